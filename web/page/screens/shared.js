// A game that a link has brought to a published studio. The link may go on to ask for its sheets, or for a copy.

import { offerSheets } from "../downloads.js";
import { openRemix } from "./remix.js";
import { setupScreen } from "./setup.js";

/** @type {import("../app.js").Screen} */
export async function sharedScreen(app, root, [shared = "", then = ""]) {
  const shown = await setupScreen(app, root, [shared]);
  if (root.isConnected && then === "print") offerSheets(app, { choice: { game: shared } });
  if (root.isConnected && then === "remix") openRemix(app, shared);
  return shown;
}
