// The checks that are about the file. They are run again after each change, one at a time, once the author rests.

import { Board } from "../board/board.js";
import { refusalOf } from "../connection.js";
import { button, iconButton } from "../controls.js";
import { h, slot, update } from "../dom.js";
import { settled } from "./fields.js";
import { undoing } from "./files.js";

const REST = 700;
const BADGES = { passed: ["good", "Passes"], failed: ["bad", "Fails"], error: ["bad", "Cannot run"] };

const keyOf = (/** @type {CheckName} */ { file, name }) => `${file} ${name}`;

export class Checks {
  #session;
  /** @type {ChecksView | null} */
  #view = null;
  /** @type {Map<string, CheckOutcome & {revision: string}>} */
  #outcomes = new Map();
  /** The check that is on the board. @type {{key: string, position: CheckPosition} | null} */
  #opened = null;
  #board = new Board({ tap() {}, join() {} });

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#board.element.toggleAttribute("inert");
    this.refresh = settled(() => this.#run(), 0);
    this.refreshAtRest = settled(async () => this.refresh(), REST);
  }

  /** The words on its tab. */
  get title() {
    const checks = this.#session.game ? (this.#view?.checks ?? []) : [];
    const failing = checks.filter((check) => (this.#outcomes.get(keyOf(check))?.status ?? "passed") !== "passed");
    return failing.length ? `Checks: ${failing.length} failing` : "Checks";
  }

  async #run() {
    const session = this.#session;
    const { revision } = session.draft;
    const isWanted = () => session.game && session.isAtRest && session.draft.revision === revision;
    this.#view = await session.ask("checks");
    session.changed();
    for (const check of this.#view.checks) {
      if (!isWanted()) return void (session.game && session.isOpen && this.refreshAtRest());
      this.#outcomes.set(keyOf(check), { ...(await this.#outcomeOf(check)), revision });
      if (this.#opened?.key === keyOf(check)) await this.#open(check);
      session.changed();
    }
  }

  /**
   * @param {CheckName} check
   * @returns {Promise<CheckOutcome>}
   */
  async #outcomeOf(check) {
    try {
      return await this.#session.ask("run_check", { check });
    } catch (error) {
      return { status: "error", findings: [refusalOf(error).message], can_update: false };
    }
  }

  /** @param {CheckName} check */
  async #open(check) {
    this.#opened = null;
    try {
      const position = await this.#session.ask("show_check", { check });
      this.#opened = { key: keyOf(check), position };
      this.#board.show(position, "check", {});
    } finally {
      this.#session.changed();
    }
  }

  /** @param {HTMLElement} pane */
  drawIn(pane) {
    const [session, view] = [this.#session, this.#view];
    update(
      pane,
      view?.undoable && undoing(session.app, view.undoable, this.refresh),
      view &&
        !view.checks.length &&
        h(
          "p.muted",
          "There are no checks yet. Under Play, make some moves and choose “Keep as a check”. " +
            "From then on, you will see here if a change alters the moves or the scores of that position.",
        ),
      Boolean(view?.checks.length && session.inspected && !session.game) &&
        h("p.fault", "The checks are run once the draft's faults are mended."),
      h(
        "ul.checks",
        { "aria-label": "Checks" },
        view?.checks.map((check) => this.#check(check)),
      ),
    );
    pane.querySelector(".position:empty")?.append(this.#board.element);
  }

  /** @param {CheckName} check */
  #check(check) {
    const [session, key, title] = [this.#session, keyOf(check), check.name || check.file];
    const outcome = session.game ? this.#outcomes.get(key) : undefined;
    const isCurrent = outcome?.revision === session.draft.revision;
    const [look, words] = outcome && isCurrent ? BADGES[outcome.status] : ["", session.game ? "Running" : "Not run"];
    const position = session.game && this.#opened?.key === key ? this.#opened.position : null;
    const flip = () => (position ? ((this.#opened = null), session.changed()) : this.#open(check));
    const act = (/** @type {"update_check" | "delete_check"} */ request) => () =>
      session.ask(request, { check }).finally(this.refresh);
    return h(
      "li.box.stack",
      { key },
      h("div.row", h("b.grow", { title: check.file }, title), h("span.badge", { class: look }, words)),
      outcome?.findings.map((text) => h("p.small.finding", text)),
      h(
        "div.row",
        button("Show on the board", flip, {
          icon: "eye",
          class: "quiet",
          "aria-expanded": Boolean(position),
          disabled: !session.game || !check.name,
        }),
        outcome?.can_update &&
          button("Update", act("update_check"), {
            icon: "again",
            class: "quiet",
            title: "The game is right now: expect what it does",
          }),
        h("span.grow"),
        iconButton("erase", `Delete ${title}`, act("delete_check")),
      ),
      position && [slot("div.position"), h("p.small.muted", caption(position))],
    );
  }
}

/** @param {CheckPosition} position */
function caption({ seat, scores }) {
  return scores.length > 1 ? `As player ${seat + 1} sees it. Scores: ${scores.join(", ")}.` : `Score: ${scores[0]}.`;
}
