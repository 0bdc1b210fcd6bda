// Installs a pack from a zip that the host drops on the start screen, or chooses there.

import { Offline, refusalOf } from "../connection.js";
import { button, fileButton, waiting } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { recall } from "../memory.js";
import { openDialog } from "../overlays.js";
import { tr } from "../words.js";

export class PackDrop {
  #app;
  #installed;

  /**
   * @param {import("../app.js").App} app
   * @param {() => unknown} installed is called when the menu has changed
   */
  constructor(app, installed) {
    this.#app = app;
    this.#installed = installed;
  }

  /** @param {HTMLElement} screen a zip may be dropped anywhere on it */
  listenOn(screen) {
    screen.ondragover = (event) => void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
    screen.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      return this.#take(file);
    };
  }

  box() {
    return h(
      "section.box.stack",
      h("h2", tr("Add a pack")),
      h("p.muted", tr("Drop a pack's zip on this page, and its maps and variants join the menu.")),
      fileButton(tr("Choose a zip"), ([file]) => this.#take(file), { accept: ".zip,application/zip" }),
    );
  }

  /** @param {File | undefined} file */
  async #take(file) {
    if (!file) return;
    const checking = () => [h("p.muted", tr("Checking the pack with a few trial games.")), waiting(file.name)];
    const dialog = openDialog(tr("Add a pack"), checking());
    const complain = (/** @type {string} */ text) => dialog.show(h("p.fault.lines", { role: "alert" }, text));
    const upload = await post(file);
    if (!upload) return complain(tr("That could not be read. If it is a folder, zip it first."));

    const install = async (/** @type {boolean} */ replace) => {
      dialog.show(checking());
      try {
        const done = await this.#app.ask("pack.install", { upload, name: file.name, replace });
        dialog.show(done.objection ? question(done) : this.#success(done));
        await this.#installed();
      } catch (error) {
        if (error instanceof Offline) dialog.close();
        complain(refusalOf(error).message);
      }
    };
    const question = (/** @type {Installation} */ { objection }) => [
      h("p", { role: "alert" }, objection),
      h("p.muted", tr("Saved games go on under the rules that they began with.")),
      h(
        "div.row",
        button(tr("Never mind"), () => dialog.close(), { class: "grow" }),
        button(tr("Replace it"), () => install(true), { class: "primary grow" }),
      ),
    ];
    await install(false);
  }

  /** @param {Installation} installation */
  #success({ name, version, playable }) {
    const entry = (/** @type {Playable} */ { title, setup: { game, map = "", variants = [] } }) =>
      h("li", h("button.entry", { onclick: () => this.#app.go("new", game, map, ...variants) }, icon("play"), title));
    return [
      h("p", { role: "status" }, tr("{name} {version} is installed.", { name, version })),
      h("ul", playable.map(entry)),
    ];
  }
}

/**
 * Gives the name of the upload, or nothing if the file could not be sent.
 * @param {File} file
 */
async function post(file) {
  const headers = { Authorization: `Bearer ${recall("key")}` };
  const response = await fetch("packs", { method: "POST", headers, body: file }).catch(() => null);
  return response?.ok ? response.text() : "";
}
