// The draft, played beside the editor. It follows each change, with the same cards and the moves that are still legal.

import { button } from "../controls.js";
import { h, slot, update } from "../dom.js";
import { remember } from "../memory.js";
import { toast } from "../overlays.js";
import { labelled, labelledUnseen, numberField, select, settled } from "./fields.js";

const PAUSE = 350;

export class Trial {
  #session;
  #onCheckKept;
  #frame = /** @type {HTMLIFrameElement} */ (h("iframe", { title: "The draft, to play" }));
  #shown = "";

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} onCheckKept
   */
  constructor(session, onCheckKept) {
    this.#session = session;
    this.#onCheckKept = onCheckKept;
    this.refresh = settled(() => this.#open(false), PAUSE);
    session.table = () => this.#frame.contentWindow?.location.hash.match(/^#\/table\/([^/]+)/)?.[1] ?? "";
  }

  /** After a break, the server may be another, which does not have the table. */
  forget() {
    this.#shown = "";
  }

  /** @param {boolean} afresh */
  async #open(afresh) {
    const session = this.#session;
    const wanted = JSON.stringify([session.inspected, session.setUp]);
    if (!session.game || session.isChecking || (wanted === this.#shown && !afresh)) return;
    const { table, token } = await session.ask("try_out", { afresh });
    remember(`token:${table}`, token);
    this.#shown = wanted;
    // Setting `src` would add to the history, and Back would then step through old drafts.
    this.#frame.contentWindow?.location.replace(`${location.origin}${location.pathname}#/table/${table}`);
  }

  /** @param {HTMLElement} pane */
  drawIn(pane) {
    const session = this.#session;
    const keep = async () => {
      toast(`Kept as a check, in ${await session.ask("check")}.`);
      this.#onCheckKept();
    };
    update(
      pane,
      h(
        "div.row",
        setUp(session),
        h("span.grow"),
        button("New deal", () => this.#open(true), { icon: "again", class: "quiet", disabled: !session.game }),
        button("Keep as a check", keep, { icon: "flag", class: "quiet", disabled: !session.game }),
      ),
      !session.game && session.inspected && h("p.fault", "The draft can be played once its faults are mended."),
      slot("div.framed"),
    );
    if (!this.#frame.isConnected) pane.querySelector(".framed")?.append(this.#frame);
  }
}

/**
 * The number of players and the options with which the draft is played and measured.
 * @param {import("./session.js").Session} session
 */
export function setUp(session) {
  const { game } = session;
  if (!game) return null;
  const values = game.setup.options;
  /** @param {Partial<import("./session.js").Session["setUp"]>} change */
  const choose = (change) => ((session.setUp = { ...session.setUp, ...change }), session.inspect());
  const set = (/** @type {string} */ name, /** @type {boolean | number} */ value) =>
    choose({ options: { ...session.setUp.options, [name]: value } });
  const seated = (/** @type {number} */ count) => (count > 1 ? `${count} players` : "Solo");
  /** @type {[string, string][]} */
  const counts = game.counts.map((count) => [String(count), seated(count - game.rivals.length)]);
  const on = Object.values(values).filter((value) => value === true).length;
  return [
    labelledUnseen(
      "Players",
      select(counts, String(game.players), (count) => choose({ players: Number(count) })),
    ),
    game.options.length > 0 &&
      h(
        "details.options",
        h("summary.button.quiet", on ? `Options (${on})` : "Options"),
        h(
          "div.box.stack",
          game.options.map(({ name, title, least, most }) =>
            typeof values[name] === "boolean"
              ? h(
                  "label.row",
                  { key: name },
                  h("input", { type: "checkbox", checked: values[name], onchange: () => set(name, !values[name]) }),
                  title,
                )
              : labelled(
                  title,
                  numberField(title, values[name], (number) => set(name, number), { min: least, max: most }),
                ),
          ),
        ),
      ),
  ];
}
