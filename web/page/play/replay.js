// Stepping through the game, and the search bot's review of a seat's moves.

import { refusalOf } from "../connection.js";
import { button, gain, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { announce } from "../overlays.js";
import { tr } from "../words.js";

/** @typedef {Lapse & {marks: {played: Place[], better: Place[]}}} Finding */

const STEP_TIME = 800;

export class Replay {
  /** @type {DrawnPosition | undefined} */
  position;
  at = 0;
  /** @type {{seat: number, reached: number, lapses: Finding[], isDone: boolean} | undefined} */
  review;
  #timer = 0;
  #isFetching = false;
  #isClosed = false;
  #sitting;
  #changed;

  /**
   * @param {import("../screens/table.js").Sitting} sitting
   * @param {() => void} changed
   */
  constructor(sitting, changed) {
    this.#sitting = sitting;
    this.#changed = changed;
    this.sheet = sitting.parts.sheet;
  }

  get #last() {
    return this.#sitting.parts.moves_made;
  }

  /** What the review has found about the move that comes next, if anything. */
  get finding() {
    return this.review?.lapses.find(({ number, player }) => number === this.at + 1 && player === this.sheet);
  }

  /**
   * One position is fetched at a time, so a slider that is dragged skips those between.
   * @param {number} at
   * @param {number} sheet
   */
  async go(at, sheet = this.sheet) {
    [this.at, this.sheet] = [Math.min(Math.max(at, 0), this.#last), sheet];
    if (this.#isFetching) return;
    this.#isFetching = true;
    const asked = { after: this.at, sheet };
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, 60));
      this.position = await this.#sitting.ask("table.position", asked).catch((error) => void refusalOf(error));
      this.#changed();
      await pause;
    } finally {
      this.#isFetching = false;
    }
    if (asked.after !== this.at || asked.sheet !== this.sheet) await this.go(this.at);
    else announce(this.position?.log.at(-1)?.text ?? "");
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #run() {
    this.#timer = setInterval(() => {
      if (this.at + 1 >= this.#last) this.#pause();
      return this.go(this.at + 1);
    }, STEP_TIME);
    return this.go(this.at < this.#last ? this.at : 0);
  }

  close() {
    this.#pause();
    this.#isClosed = true;
  }

  async startReview() {
    const review = { seat: this.sheet, reached: 0, lapses: /** @type {Finding[]} */ ([]), isDone: false };
    this.review = review;
    while (!review.isDone && !this.#isClosed && this.review === review) {
      this.#changed();
      const asked = { seat: review.seat, after: review.reached };
      const { number, lapse, played, better } = await this.#sitting.ask("table.review", asked);
      if (lapse) review.lapses.push({ ...lapse, marks: { played, better } });
      [review.reached, review.isDone] = [number ?? this.#last, number === null];
    }
    this.#changed();
  }

  /** @param {() => void} done */
  controls(done) {
    const to = (/** @type {number} */ at) => {
      this.#pause();
      return this.go(at);
    };
    const slider = { type: "range", min: 0, max: this.#last, value: this.at, "aria-label": tr("Move") };
    return [
      h(
        "p.question.in-hand",
        h("b", tr("Move {number} of {all}", { number: this.at, all: this.#last })),
        this.finding
          ? [h("span.key.played.small", tr("Played")), h("span.key.better.small", tr("Better"))]
          : h("span.muted.small", this.position?.log.findLast((entry) => entry.kind === "turn")?.caption),
      ),
      h("input", { ...slider, oninput: (event) => to(event.target.valueAsNumber) }),
      h(
        "div.actions",
        iconButton("back", tr("One move back"), () => to(this.at - 1), { "data-repeats": true }),
        this.#timer
          ? iconButton("pause", tr("Pause"), () => to(this.at), { key: "run" })
          : iconButton("play", tr("Play it through"), () => this.#run(), { key: "run" }),
        iconButton("next", tr("One move on"), () => to(this.at + 1), { "data-repeats": true }),
        h("span.grow"),
        button(tr("Done"), done),
      ),
    ];
  }

  findings() {
    if (!this.review) return null;
    const { seat, reached, lapses, isDone } = this.review;
    const lapse = (/** @type {Lapse} */ { number, played, better, gain: points }) =>
      h(
        "li",
        h(
          "button.item",
          { "aria-pressed": this.at === number - 1, onclick: () => this.go(number - 1, seat) },
          h(
            "span.grow",
            h(
              "span",
              better === played
                ? tr("{move} was better in another place", { move: played })
                : tr("{better} was better than {played}", { better, played }),
            ),
            h("span.muted.small", tr("Move {number} of {all}", { number, all: this.#last })),
          ),
          gain(Math.round(points)),
        ),
      );
    return h(
      "section.box.stack.review",
      h("h2.eyebrow", tr("Review: {name}", { name: this.#sitting.parts.seats[seat].name })),
      h("ul.items", lapses.map(lapse)),
      !isDone &&
        h("span.progress", { role: "progressbar", "aria-label": tr("Review"), "--share": reached / this.#last }),
      h(
        "p.muted.small",
        { role: "status" },
        !isDone
          ? tr("The search bot is going through the moves.")
          : lapses.length > 0
            ? tr("The gains are estimates, from what could be known at the time.")
            : tr("The search bot found no move that was clearly better."),
      ),
    );
  }
}
