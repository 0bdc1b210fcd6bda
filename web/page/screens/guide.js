// A guided first game. Its table is never saved, so the address names the game, and a reload starts it again.

import { Sitting, showTable } from "./table.js";

/** @type {import("../app.js").Screen} */
export async function guideScreen(app, root, [game, map = "", ...variants]) {
  const { table, token } = await app.ask("start_guide", { choice: { game, map, variants } });
  return showTable(new Sitting(app, table, { token, leave: () => app.go("new", game) }), root);
}
