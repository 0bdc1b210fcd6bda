// Narrows the legal moves down to one, by what has been touched on the board and chosen beside it.

/**
 * A question that tells the remaining moves apart: which action, or one of the things that it chooses.
 * @typedef {{name: string, label: string, options: FacetOption[], value: string | undefined}} Facet
 * @typedef {{value: string, pick: PickView, moves: MoveView[]}} FacetOption
 * @typedef {import("../board/board.js").Distance} Distance
 */

const ACTION = " action";
const MOST_PLACES_LISTED = 6;

export class Selection {
  /** @type {Place[]} */
  touched = [];
  /** @type {Map<string, string>} */
  #values = new Map();
  /** @type {MoveView | undefined} */
  #exact;
  /** @type {Distance | undefined} set while the last thing touched is a cell, in which a finger can lean to one side */
  #distance;

  /** @param {MoveView[]} all */
  constructor(all) {
    this.all = all;
    this.passes = all.filter((move) => move.is_pass);
    this.moves = all.filter((move) => !move.is_pass);
  }

  get isEmpty() {
    return !this.#exact && this.touched.length === 0 && this.#values.size === 0;
  }

  clear() {
    this.touched = [];
    this.#values.clear();
    this.#exact = this.#distance = undefined;
  }

  /** The moves that fit all that has been touched and chosen. */
  get remaining() {
    return this.#exact ? [this.#exact] : this.#fitting(this.touched, this.#values);
  }

  /** The moves that fit what has been chosen beside the board. */
  get reachable() {
    return this.#fitting([], this.#values);
  }

  /**
   * Where the steps of some moves begin, such as at the end of a line, the moves that only lead there are left out.
   * @param {Place[]} touched
   * @param {Map<string, string>} values
   */
  #fitting(touched, values) {
    const isStart = this.moves.some(({ steps }) => steps.length > 0 && steps[0].place === touched[0]);
    return this.moves.filter(
      (move) =>
        (!isStart || move.steps.length === 0 || move.steps[0].place === touched[0]) &&
        touched.every((place) => touches(move, place)) &&
        [...values].every(([name, value]) => valueOf(move, name) === value),
    );
  }

  /**
   * The move in hand. Once its place is settled, the plainest of those that go there stands in until one is chosen.
   * Of those that use a touched cell in different ways, it is the one whose steps are nearest to the finger.
   */
  get chosen() {
    if (this.#exact || this.all.length === 1) return this.#exact ?? this.all[0];
    const moves = this.remaining;
    if (this.isEmpty || moves.length === 0) return undefined;
    const distance = moves.every(({ steps }) => steps.length > 0) ? this.#distance : undefined;
    const where = new Set(moves.map(placeKey));
    if (moves.length > 1 && !distance && (this.touched.length === 0 || where.size > 1)) return undefined;
    const cost = (/** @type {MoveView} */ move) =>
      (move.asks ? 100 : 0) + move.picks.filter((pick) => pick.value).length;
    const reach = (/** @type {MoveView} */ { steps }) =>
      steps.reduce((sum, { place }) => sum + (distance?.(place) ?? 0), 0);
    return moves.toSorted((a, b) => cost(a) - cost(b) || reach(a) - reach(b))[0];
  }

  /** The steps that need no touch: those that have had one, those of the move in hand, and those that leave no choice. */
  get settled() {
    const [first = [], ...others] = this.remaining.filter(({ steps }) => steps.length > 0).map(stepPlaces);
    const open = first.findIndex((place, at) => others.some((places) => places[at] !== place));
    const { chosen } = this;
    return [...this.touched, ...first.slice(0, Math.max(open, 0)), ...(chosen ? stepPlaces(chosen) : [])];
  }

  /**
   * Narrows by a place. Failing that, the place stands in for the latest touches, and at last for all of them.
   * @param {Place} place
   * @param {Distance} [distance]
   * @returns {boolean} false, and nothing changes, if no move goes there
   */
  touch(place, distance) {
    const earlier = this.touched.filter((each) => each !== place);
    for (const values of [this.#values, new Map()]) {
      for (let kept = earlier.length; kept >= 0; kept--) {
        const touched = [...earlier.slice(0, kept), place];
        if (this.#fitting(touched, values).length === 0) continue;
        [this.touched, this.#values, this.#exact] = [touched, values, undefined];
        this.#distance = place.startsWith("cells") ? distance : undefined;
        return true;
      }
    }
    return false;
  }

  /**
   * A drag, which has a direction.
   * @param {Place} from
   * @param {Place} to
   * @param {Distance} distance
   */
  join(from, to, distance) {
    if (this.#fitting([from, to], new Map()).length === 0) return false;
    this.touched = [];
    this.touch(from);
    this.touch(to, distance);
    this.touched = [from, to];
    return true;
  }

  /** @param {MoveView} move */
  take(move) {
    this.clear();
    this.#exact = move;
  }

  /**
   * Answers a facet, or takes the answer back. The answers to later facets go with it.
   * @param {string} name
   * @param {string} value
   */
  answer(name, value) {
    const facets = this.facets;
    const before = facets.slice(
      0,
      facets.findIndex((facet) => facet.name === name),
    );
    const isRepeated = this.#values.get(name) === value && this.touched.length === 0;
    this.#values = new Map(before.map((facet) => [facet.name, facet.value ?? ""]));
    if (!isRepeated) this.#values.set(name, value);
    this.#exact = undefined;
  }

  /**
   * Chooses a piece by its face, wherever it lies beside the board.
   * @param {Face} face
   * @param {string} action
   */
  takePiece(face, action) {
    const move = this.moves.find((each) => each.action === action && pickWith(each, face));
    const pick = move && pickWith(move, face);
    if (!pick) return;
    this.#exact = undefined;
    this.#values = new Map([
      [ACTION, action],
      [pick.name, pick.value ?? ""],
    ]);
    if (this.remaining.length === 0) this.touched = [];
  }

  /** @param {Face} face */
  actionsWith(face) {
    return [...new Set(this.moves.filter((move) => pickWith(move, face)).map((move) => move.action))];
  }

  /** Whether some moves go to the same place, or to none, and so can be told apart only beside the board. */
  get needsFacets() {
    return new Set(this.moves.map(placeKey)).size < this.moves.length || this.facets.length > 0;
  }

  /** The questions to show: those that are answered, and the next. The board's are answered on the board, and first. */
  get facets() {
    /** @type {Facet[]} */
    const facets = [];
    const inHand = this.#exact ? undefined : this.chosen;
    const isUntouched = this.touched.length === 0;
    let moves = this.#fitting(this.touched, new Map());
    for (let index = -1; moves.length > 1 && index < moves[0].picks.length; index++) {
      const { name, label, targets: places } = index < 0 ? actionPick(moves[0]) : moves[0].picks[index];
      const options = optionsOf(moves, name);
      const value = this.#values.get(name) ?? (inHand && valueOf(inHand, name));
      const isBoardsTurn = moves.every((move) => targets(move).length > 0 && (isUntouched || move.steps.length > 0));
      const isForTheBoard = places.length > 0 && (isBoardsTurn || options.length > MOST_PLACES_LISTED);
      const isForLater = isBoardsTurn && value === undefined;
      if (options.length < 2 || isForTheBoard || isForLater) continue;
      facets.push({ name, label, options, value });
      if (value === undefined) break;
      moves = moves.filter((move) => valueOf(move, name) === value);
    }
    return facets;
  }
}

/** @type {(a: Face, b: Face) => boolean} */
export function isSame(a, b) {
  return a.kind === b.kind && a.name === b.name;
}

/** @type {(move: MoveView, face: Face) => PickView | undefined} */
function pickWith(move, face) {
  return move.picks.find((pick) => pick.face && isSame(pick.face, face));
}

/** @param {MoveView} move */
function placeKey(move) {
  return targets(move).toSorted().join();
}

/** @param {MoveView} move */
function stepPlaces(move) {
  return move.steps.map((step) => step.place);
}

/** @param {MoveView} move */
export function targets(move) {
  return move.picks.flatMap((pick) => pick.targets);
}

/** @param {MoveView} move */
export function origins(move) {
  return move.picks.flatMap((pick) => pick.origins);
}

/**
 * @param {MoveView} move
 * @param {Place} place
 */
export function touches(move, place) {
  return move.picks.some((pick) => pick.targets.includes(place) || pick.origins.includes(place));
}

/**
 * @param {MoveView} move
 * @returns {PickView}
 */
function actionPick(move) {
  const [value, shown] = move.action ? [move.action, move.label] : [move.text, move.shown];
  return { name: ACTION, label: "", value, shown, targets: [], origins: [], face: null };
}

/**
 * @param {MoveView} move
 * @param {string} name
 */
function pickOf(move, name) {
  return name === ACTION ? actionPick(move) : move.picks.find((pick) => pick.name === name);
}

/**
 * @param {MoveView} move
 * @param {string} name
 */
function valueOf(move, name) {
  return pickOf(move, name)?.value ?? "";
}

/**
 * @param {MoveView[]} moves
 * @param {string} name
 */
function optionsOf(moves, name) {
  /** @type {Map<string, FacetOption>} */
  const options = new Map();
  for (const move of moves) {
    const [value, pick] = [valueOf(move, name), pickOf(move, name)];
    if (pick && !options.has(value)) options.set(value, { value, pick, moves: [] });
    options.get(value)?.moves.push(move);
  }
  return [...options.values()];
}
