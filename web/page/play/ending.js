// The end of a game: the count, row by row, and what there is to do next.

import { button, gain, toggle } from "../controls.js";
import { h, isCalm } from "../dom.js";
import { announce, openDialog } from "../overlays.js";
import { remixButton } from "../screens/remix.js";
import { invitation } from "../sharing.js";
import { tr } from "../words.js";
import { ownClaim, scoreToBeatAt } from "./score-to-beat.js";

const SLOWEST_ROW = 1500;
const WHOLE_COUNT = 12000;
/** A row with a train lasts longer, by the time that the train takes. */
const MILLISECONDS_A_LINK = 260;

/** It goes on by itself, unless the person has asked for less motion. Then they start it, and turn each row. */
export class Count {
  /** How many rows have been counted. */
  rows = Infinity;
  #timer = 0;
  #sitting;
  #changed;

  /**
   * @param {import("../screens/table.js").Sitting} sitting
   * @param {() => void} changed
   */
  constructor(sitting, changed) {
    this.#sitting = sitting;
    this.#changed = changed;
  }

  get isRunning() {
    return this.rows < Infinity;
  }

  /** @returns {ScoreRow | undefined} the row that is being told, of the sheet on show */
  get row() {
    const { scores, sheet } = this.#sitting.parts;
    return scores[sheet].rows[this.rows - 1];
  }

  /** The points that this row's train passes, and how long it takes. */
  get train() {
    const { row } = this;
    const { counted } = this.#sitting.parts.scene;
    const points = counted.find((each) => each.row === row?.name && each.item === row.item)?.train ?? [];
    return { points, milliseconds: points.length * MILLISECONDS_A_LINK };
  }

  /** The game has just ended. */
  begin() {
    announce(this.#sitting.parts.result?.lines.join(" ") ?? "");
    if (!isCalm()) this.start();
  }

  start = () => {
    this.rows = 0;
    this.#next();
  };

  #next = () => {
    const most = Math.max(...this.#sitting.parts.scores.map((sheet) => sheet.rows.length));
    clearTimeout(this.#timer);
    if (++this.rows > most) this.stop();
    else if (isCalm())
      announce(this.row ? [`${this.row.heading}: ${this.row.points}.`, ...this.row.notes].join(" ") : "");
    else {
      const lasts = Math.min(SLOWEST_ROW, WHOLE_COUNT / most) + this.train.milliseconds;
      this.#timer = setTimeout(this.#next, lasts);
    }
    this.#changed();
    document.querySelector(".score-sheet .counting")?.scrollIntoView({ block: "nearest" });
  };

  stop() {
    clearTimeout(this.#timer);
    this.rows = Infinity;
  }

  /** What the dock shows meanwhile. */
  controls() {
    const { row } = this;
    const skip = () => {
      this.stop();
      this.#changed();
    };
    return h(
      "div.actions.count",
      h(
        "p.question.grow",
        h("span.eyebrow", tr("Counting up")),
        row && h("span", h("b", row.heading), " ", gain(row.points)),
      ),
      button(tr("Skip"), skip),
      isCalm() && button(tr("Next"), this.#next, { class: "primary" }),
    );
  }
}

/**
 * @param {import("../screens/table.js").Sitting} sitting
 * @param {{count: () => unknown, replay: () => unknown, review: () => unknown}} open
 */
export function ending(sitting, open) {
  const { result, room, challenge, seats } = sitting.parts;
  const [headline = "", ...rest] = result?.lines ?? [];
  const isPlayer = room.owner || seats.some((seat) => seat.yours);
  return h(
    "div.ending.stack",
    h("h2", headline),
    rest.map((line) => h("p.muted", line)),
    scoreToBeatAt(sitting.id),
    h(
      "div.choices",
      (isPlayer || room.rematch) &&
        button(room.rematch ? tr("To the rematch") : tr("Rematch"), () => sitting.rematch(), {
          icon: "again",
          class: "primary",
        }),
      challenge && button(tr("Challenge"), () => openChallenge(sitting, challenge), { icon: "flag" }),
      isCalm() && button(tr("Row by row"), open.count, { icon: "list" }),
      button(tr("Replay"), open.replay, { icon: "play" }),
      button(tr("Review"), open.review, { icon: "hint" }),
      sitting.shared && remixButton(sitting.app, sitting.shared),
    ),
  );
}

/**
 * @param {import("../screens/table.js").Sitting} sitting
 * @param {string} code
 */
export function openChallenge({ app, id, shared, parts }, code) {
  const claim = ownClaim(parts);
  const source = app.isServed ? id : shared;
  /** @type {(withClaim: boolean) => import("../dom.js").Child} */
  const content = (withClaim) => [
    h("p.muted", tr("Whoever follows this link plays the same game, with the same cards.")),
    claim.length > 0 &&
      toggle(tr("With my name and score"), tr("They are shown as the one to beat."), withClaim, (isOn) =>
        dialog.show(content(isOn)),
      ),
    invitation(app, app.link("challenge", code, ...(withClaim ? [source, ...claim] : source ? [source] : []))),
    !shared && h("p.muted.small", tr("With a Linework of their own, they need only the code:"), " ", h("code", code)),
  ];
  const dialog = openDialog(tr("Challenge a friend"), content(claim.length > 0));
}
