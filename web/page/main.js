import { App } from "./app.js";
import { challengeScreen } from "./screens/challenge.js";
import { guideScreen } from "./screens/guide.js";
import { homeScreen } from "./screens/home.js";
import { setupScreen } from "./screens/setup.js";
import { sharedScreen } from "./screens/shared.js";
import { tableScreen } from "./screens/table.js";

/** @type {import("./app.js").Screen} */
const studio = async (...given) => (await import("./studio/studio.js")).studioScreen(...given);

new App({
  "": homeScreen,
  new: setupScreen,
  play: sharedScreen,
  table: tableScreen,
  guide: guideScreen,
  challenge: challengeScreen,
  studio,
});
