// The end of a game: the count, row by row, and what there is to do next.

import { button } from "../controls.js";
import { h, isCalm } from "../dom.js";
import { announce, openDialog } from "../overlays.js";
import { invitation } from "../sharing.js";
import { tr } from "../words.js";

const SLOWEST_ROW = 1300;
const WHOLE_COUNT = 12000;

export class Count {
  /** How many rows have been counted. */
  rows = Infinity;
  #timer = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get isRunning() {
    return this.rows < Infinity;
  }

  /** @param {Parts} view */
  start({ scores, result }) {
    const most = Math.max(...scores.map((sheet) => sheet.rows.length));
    announce(result?.lines.join(" ") ?? "");
    this.stop();
    if (isCalm()) return;
    this.rows = 0;
    const step = () => {
      if (++this.rows > most) this.stop();
      this.#changed();
    };
    this.#timer = setInterval(step, Math.min(SLOWEST_ROW, WHOLE_COUNT / most));
  }

  stop() {
    clearInterval(this.#timer);
    this.rows = Infinity;
  }
}

/**
 * @param {import("../screens/table.js").Sitting} sitting
 * @param {{replay: () => unknown, review: () => unknown}} open
 */
export function ending(sitting, open) {
  const { result, room, challenge, seats } = sitting.parts;
  const [headline = "", ...rest] = result?.lines ?? [];
  const isPlayer = room.owner || seats.some((seat) => seat.yours);
  return h(
    "div.ending.stack",
    h("h2", headline),
    rest.map((line) => h("p.muted", line)),
    h(
      "div.choices",
      (isPlayer || room.rematch) &&
        button(room.rematch ? tr("To the rematch") : tr("Rematch"), () => sitting.rematch(), {
          icon: "again",
          class: "primary",
        }),
      challenge && button(tr("Challenge"), () => openChallenge(sitting, challenge), { icon: "flag" }),
      button(tr("Replay"), open.replay, { icon: "play" }),
      button(tr("Review"), open.review, { icon: "hint" }),
    ),
  );
}

/**
 * @param {import("../screens/table.js").Sitting} sitting
 * @param {string} code
 */
export function openChallenge({ app, id }, code) {
  openDialog(tr("Challenge a friend"), [
    h("p.muted", tr("Whoever follows this link plays the same game, with the same cards.")),
    invitation(app, app.isServed ? app.link("challenge", code, id) : app.link("challenge", code)),
    h("p.muted.small", tr("With a Linework of their own, they need only the code:"), " ", h("code", code)),
  ]);
}
