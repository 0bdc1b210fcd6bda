import { App } from "./app.js";
import { challengeScreen } from "./screens/challenge.js";
import { homeScreen } from "./screens/home.js";
import { setupScreen } from "./screens/setup.js";
import { tableScreen } from "./screens/table.js";

new App({ "": homeScreen, new: setupScreen, table: tableScreen, challenge: challengeScreen });
