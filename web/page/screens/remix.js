// Starting one's own version of a game that a link has brought to a published studio.

import { button, submitting } from "../controls.js";
import { h } from "../dom.js";
import { openDialog } from "../overlays.js";
import { tr } from "../words.js";

/** @param {string} game its name on the menu, of which engine/packs/links.py gives the spelling */
export function isShared(game) {
  return /^(link|pack):/.test(game);
}

/**
 * @param {import("../app.js").App} app
 * @param {string} shared
 */
export function remixButton(app, shared) {
  return button(tr("Make my own version"), () => openRemix(app, shared), { icon: "pencil" });
}

/**
 * @param {import("../app.js").App} app
 * @param {string} shared
 */
export function openRemix(app, shared) {
  const start = async (/** @type {Record<string, string>} */ { title }) =>
    app.go("studio", "edit", await app.ask("studio.remix", { shared, title }));
  openDialog(
    tr("Make my own version"),
    h(
      "form.stack",
      { onsubmit: submitting(start) },
      h("p.muted", tr("You get a copy to change, which credits the original. Your other work stays as it is.")),
      h("label.field", tr("Name"), h("input", { name: "title", type: "text", required: true, maxlength: 80 })),
      h("button.button.primary", tr("Make the copy")),
    ),
  );
}
