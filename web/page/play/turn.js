// The player's turn: choosing a move, seeing what it would do, and making it.

import { Refusal, refusalOf } from "../connection.js";
import { announce } from "../overlays.js";
import { signed, tr, trCount } from "../words.js";
import { origins, Selection, targets, touches } from "./selection.js";

export class Turn {
  selection = new Selection([]);
  /** Why the last thing tried was refused. */
  refusal = "";
  /** @type {Preview & {move: string} | undefined} */
  preview;
  /** @type {Hint[] | undefined} */
  hints;
  isThinking = false;
  isSending = false;
  #question = "";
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

  /** Starts afresh if the question has changed. Another seat's move in the same turn leaves the move in hand alone. */
  follow() {
    const { choices, viewer, log, question } = this.#sitting.parts;
    const asked = JSON.stringify([viewer, question, log.at(-1)?.number, choices.map((move) => move.text)]);
    if (asked === this.#question) return;
    this.#question = asked;
    this.selection = new Selection(choices);
    [this.refusal, this.preview, this.hints] = ["", undefined, undefined];
  }

  /** @param {(selection: Selection) => unknown} change */
  select(change) {
    const before = this.selection.chosen;
    change(this.selection);
    this.refusal = "";
    this.#changed();
    const { chosen, remaining, isEmpty } = this.selection;
    if (chosen && chosen !== before) return this.#lookAhead(chosen);
    if (!chosen && !isEmpty) announce(trCount("{count} move", "{count} moves", remaining.length));
  }

  /** @param {MoveView} move */
  async #lookAhead(move) {
    if (!move.action) return;
    const preview = await this.#sitting.ask("table.preview", { move: move.text }).catch(refusalOf);
    if (preview instanceof Refusal || this.selection.chosen !== move) return;
    this.preview = { ...preview, move: move.text };
    announce(`${preview.text} ${move.asks}`);
    this.#changed();
  }

  /**
   * A second tap on where the move in hand goes makes it, unless it has a question to ask first.
   * @param {Place | undefined} place
   * @param {import("../board/board.js").Distance} distance
   */
  tap(place, distance) {
    const { selection } = this;
    const { chosen, touched } = selection;
    if (selection.all.length === 0) return;
    if (place && touched.at(-1) === place && chosen && !chosen.asks && targets(chosen).includes(place)) {
      return this.confirm();
    }
    if (!place || touched.at(-1) === place) return this.select((each) => each.clear());
    if (selection.moves.some((move) => touches(move, place))) return this.select((each) => each.touch(place, distance));
    const start = touched.find((each) => selection.remaining.some((move) => origins(move).includes(each)));
    return this.explain({ elements: start && place.startsWith("points") ? [start, place] : [place] });
  }

  /**
   * @param {Place} from
   * @param {Place} to
   * @param {import("../board/board.js").Distance} distance
   */
  join(from, to, distance) {
    const exists = this.selection.moves.some((move) => touches(move, from) && touches(move, to));
    return exists ? this.select((each) => each.join(from, to, distance)) : this.explain({ elements: [from, to] });
  }

  /** @param {{elements: Place[]} | {move: string}} tried */
  async explain(tried) {
    this.refusal = await this.#sitting.ask("table.why", tried).catch((error) => refusalOf(error).message);
    this.selection.clear();
    this.#changed();
  }

  /** @param {MoveView | undefined} move */
  async confirm(move = this.selection.chosen) {
    if (move?.action) await this.submit("move", { move: move.text });
    else if (move) await this.submit("supply", { outcome: move.text });
  }

  /**
   * Sends a request that changes the game, against the revision on show.
   * @template {"move" | "supply" | "undo" | "redo" | "go_on" | "consent" | "sit_down"} Type
   * @param {Type} type
   * @param {import("../connection.js").Given<Omit<Requests[`table.${Type}`]["fields"], "revision">>} fields
   */
  async submit(type, ...[fields]) {
    if (this.isSending) return;
    this.isSending = true;
    this.#changed();
    try {
      await this.#sitting.ask(/** @type {any} */ (`table.${type}`), {
        ...fields,
        revision: this.#sitting.parts.revision,
      });
      this.selection.clear();
      this.refusal = "";
    } catch (error) {
      const { guide } = this.#sitting.parts;
      if (guide) this.selection.clear();
      this.refusal = refusalOf(error).message;
      if (guide?.move) this.refusal += ` ${tr("Try “Show me”.")}`;
    } finally {
      this.isSending = false;
      this.#changed();
    }
  }

  async hint() {
    const { selection } = this;
    const wanted = selection.all.find((move) => move.text === this.#sitting.parts.guide?.move);
    if (wanted) return this.select((each) => each.take(wanted));
    this.isThinking = true;
    this.#changed();
    try {
      const hints = await this.#sitting.ask("table.hint");
      if (selection !== this.selection) return;
      this.hints = hints;
      const best = selection.all.find((move) => move.text === hints[0]?.move);
      if (best) await this.select((each) => each.take(best));
    } finally {
      this.isThinking = false;
      this.#changed();
    }
  }

  /** The board as it would be after the move in hand. */
  get board() {
    const { chosen, isEmpty } = this.selection;
    return !isEmpty && this.preview?.move === chosen?.text ? this.preview?.board : undefined;
  }

  /** What the move in hand would score, as far as it is known. */
  get gain() {
    const { chosen } = this.selection;
    return chosen?.gain ?? (this.preview?.move === chosen?.text ? this.preview?.gain : null) ?? null;
  }

  /** @param {Place} place */
  describe(place) {
    const moves = this.selection.moves.filter((move) => touches(move, place));
    if (moves.length !== 1) return trCount("{count} move", "{count} moves", moves.length);
    const [{ caption, gain }] = moves;
    return gain === null ? caption : tr("{move}, for {points}", { move: caption, points: signed(gain) });
  }

  /** What the game says to touch next, unless that depends on the kind of move. */
  get prompt() {
    const { chosen, remaining, settled } = this.selection;
    if (chosen || remaining.some((move) => targets(move).length === 0)) return "";
    const steps = remaining.flatMap((move) => nextStep(move, settled) ?? move.steps.slice(-1));
    const prompts = new Set(steps.map((step) => step.prompt));
    return prompts.size === 1 ? [...prompts][0] : "";
  }

  /** @returns {import("../board/marks.js").Marks} */
  get marks() {
    const { chosen, remaining, reachable, touched, settled } = this.selection;
    const next = (/** @type {MoveView} */ move) => nextStep(move, settled)?.place ?? (chosen ? [] : marked([move]));
    const legal = [...new Set(remaining.filter((move) => !move.asks).flatMap(next))];
    const costly = [...new Set(remaining.flatMap(next))].filter((place) => !legal.includes(place));
    const starts = reachable.flatMap((move) => move.steps[0]?.place ?? marked([move]));
    const nearby = marked(reachable.filter(({ steps }) => steps.length > 1 && settled.includes(steps[0].place)));
    const gain = this.gain;
    return {
      legal,
      costly,
      ends: legal.filter((place) => remaining.some(({ steps }) => steps.length > 1 && steps[0].place === place)),
      origins: [...new Set(reachable.filter(({ steps }) => steps.length !== 1).flatMap(origins))],
      others: [...new Set([...starts, ...nearby])].filter((place) => !legal.includes(place) && !costly.includes(place)),
      byLinks: this.selection.moves.some(isOnLinksAlone),
      touched,
      begun: chosen ? [] : settled,
      chosen: chosen ? marked([chosen]) : [],
      isShown: Boolean(this.board) && this.board !== this.#sitting.parts.board,
      gain: chosen && gain ? { places: marked([chosen]), points: gain } : undefined,
    };
  }
}

/**
 * @param {MoveView} move
 * @param {Place[]} settled
 */
function nextStep(move, settled) {
  return move.steps.find((step) => !settled.includes(step.place));
}

/** @param {MoveView} move */
function isOnLinksAlone(move) {
  const places = marked([move]);
  return places.length > 0 && places.every((place) => place.startsWith("links"));
}

/**
 * Where a move takes a cell, or is made by one touch, its other places would only crowd the picture.
 * @param {MoveView[]} moves
 */
function marked(moves) {
  const places = moves.flatMap((move) => {
    if (move.steps.length === 1) return move.steps[0].place;
    const cells = targets(move).filter((place) => place.startsWith("cells"));
    return cells.length > 0 ? cells : targets(move);
  });
  return [...new Set(places)];
}
