// The form that makes a pack. It remembers the last pack's version, and warns of failing checks.

import { button, submitting } from "../controls.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { labelled, select } from "./fields.js";

/** @type {[string, string][]} */
export const LICENCES = [
  ["CC-BY-4.0", "Anyone may share and change it, if they name me"],
  ["CC0-1.0", "Anyone may do anything with it"],
  ["All rights reserved", "Ask me first"],
];
const MOST_NAMED = 5;

export class PackForm {
  #session;
  #draw;
  /** @type {PackPlan | null} */
  #plan = null;
  /** The checks that the author has been warned of. @type {readonly string[]} */
  #failing = [];

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} draw
   */
  constructor(session, draw) {
    this.#session = session;
    this.#draw = draw;
    this.#fetchPlan();
  }

  async #fetchPlan() {
    this.#plan = await this.#session.ask("pack_plan");
    this.#draw();
  }

  /** @param {Record<string, string>} fields */
  async #make({ author, licence, version }) {
    remember("author", author);
    const made = await this.#session.ask("export_pack", { author, licence, version, anyway: this.#failing.length > 0 });
    this.#failing = made.failing;
    if (made.kept) await this.#fetchPlan();
    return made;
  }

  /**
   * @param {(making: Promise<Exported>) => Promise<void>} follow
   * @param {boolean} disabled
   */
  draw(follow, disabled) {
    if (!this.#plan) return null;
    const [{ version, last }, failing] = [this.#plan, this.#failing];
    const author = last?.author ?? recall("author");
    const named = failing.slice(0, MOST_NAMED).join(", ") + (failing.length > MOST_NAMED ? " and others" : "");
    const since = last?.version === version ? "nothing has changed since" : "you have made changes since";
    return h(
      "form.stack",
      { onsubmit: submitting((fields) => follow(this.#make(fields)).then(showItsEnd)) },
      h("p.muted.small", "One file for friends who have Linework, with its checks."),
      labelled("Your name", h("input", { type: "text", name: "author", required: true, value: author })),
      labelled("Licence", select(LICENCES, last?.licence ?? LICENCES[0][0], undefined, "licence")),
      h(
        "div.row.version",
        labelled("Version", h("input", { type: "text", name: "version", required: true, size: 8, value: version })),
        button("Raise it", raiseVersion, { icon: "plus" }),
      ),
      last && h("p.muted.small", `The last pack was version ${last.version}, and ${since}.`),
      failing.length > 0 &&
        h(
          "p.fault",
          { role: "alert" },
          `No pack yet: ${failing.length > 1 ? `${failing.length} checks fail` : "a check fails"} (${named}). `,
          "The tab Checks says why.",
        ),
      h("div.row", h("button.button", { disabled }, failing.length ? "Make it anyway" : "Make the pack")),
    );
  }
}

function showItsEnd() {
  document.querySelector("dialog .exporting:last-child")?.scrollIntoView({ block: "end" });
}

function raiseVersion() {
  const field = /** @type {HTMLInputElement} */ (document.querySelector("dialog [name=version]"));
  field.value = field.value.trim().replace(/\d+$/, (number) => String(Number(number) + 1));
}
