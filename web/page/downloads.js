// Files that the engine makes, handed to the browser to keep.

import { button, waiting } from "./controls.js";
import { h } from "./dom.js";
import { openDialog } from "./overlays.js";
import { printPages } from "./site/printing.js";
import { tr } from "./words.js";

const KEPT_FOR = 60000;

/** @param {Download} file */
export function download({ name, type, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}

/**
 * @param {import("./app.js").App} app
 * @param {{choice?: Partial<Setup>}} game without a choice, the game at the table
 */
export function offerSheets(app, game) {
  const print = async (/** @type {string} */ paper) => {
    dialog.show(waiting(tr("Drawing the sheets")));
    try {
      if (app.isStudioSite) printPages(await app.ask("studio.sheet_pages", { ...game, paper }));
      else download(await app.ask("sheets", { ...game, paper }));
    } finally {
      dialog.close();
    }
  };
  const dialog = openDialog(tr("Print the sheets"), [
    h("p.muted", tr("A PDF with the sheet, and the cards to cut out. Which paper do you have?")),
    h(
      "div.row",
      button("A4", () => print("a4"), { class: "grow" }),
      button("US Letter", () => print("letter"), { class: "grow" }),
    ),
  ]);
}
