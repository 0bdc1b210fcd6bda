// Renames, copies and deletes the folder's files, and undoes that.

import { button, iconButton, submitting } from "../controls.js";
import { h } from "../dom.js";
import { confirmThen, openDialog } from "../overlays.js";
import { labelled } from "./fields.js";

/** @typedef {import("../app.js").App} App */

/**
 * @param {App} app
 * @param {ListedFile} file
 */
export function fileButtons(app, file) {
  const { title } = file;
  return h(
    "div.file-buttons",
    iconButton("pencil", `Rename ${title}`, () => openNaming(app, file, "Rename", title)),
    iconButton("cards", `Copy ${title}`, () => openNaming(app, file, "Copy", `Copy of ${title}`)),
    iconButton("erase", `Delete ${title}`, () => openDeleting(app, file)),
  );
}

/**
 * Says what was last done, with a way back.
 * @param {App} app
 * @param {Undoable} undoable
 * @param {() => unknown} refresh
 */
export function undoing(app, { id, told }, refresh) {
  const undo = () => app.ask("studio.undo_files", { change: id }).finally(refresh);
  return h("div.undoing", { role: "status" }, h("span.grow", told), button("Undo", undo, { icon: "undo" }));
}

/**
 * @param {App} app
 * @param {ListedFile} file
 * @param {"Rename" | "Copy"} verb
 * @param {string} value
 */
function openNaming(app, { name, title }, verb, value) {
  const onsubmit = submitting(async ({ title }) => {
    await app.ask(verb === "Rename" ? "studio.rename" : "studio.copy", { name, title });
    await app.showAgain();
  });
  const field = h("input", { name: "title", type: "text", required: true, maxlength: 80, value });
  const about = verb === "Rename" ? "Its checks, and your files that build on it, follow." : "The copy credits it.";
  openDialog(
    `${verb} ${title}`,
    h("form.stack", { onsubmit }, labelled("Name", field), h("p.muted.small", about), h("button.button.primary", verb)),
  );
  /** @type {HTMLInputElement} */ (field).select();
  field.focus();
}

/**
 * @param {App} app
 * @param {ListedFile} file
 */
async function openDeleting(app, { name, title }) {
  const { own, dependants } = await app.ask("studio.deletion", { name });
  const text = [
    `${title} (${name}) will be deleted${own.length ? `, with ${own.join(", ")}` : ""}.`,
    dependants.length > 0 && `These build on it, and will stop working: ${dependants.join(", ")}.`,
    `You can undo this until you ${app.isStudioSite ? "close or reload this page" : "stop the studio"}.`,
  ];
  confirmThen({ title: "Delete this file?", text: text.filter(Boolean).join(" "), yes: "Delete" }, async () => {
    await app.ask("studio.delete", { name });
    await app.showAgain();
  });
}
