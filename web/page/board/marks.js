// What is drawn over the board: where one may play, the move in hand, last moves, and what a score counts.

import { s } from "../dom.js";
import { signed } from "../words.js";
import { distance } from "./gestures.js";
import { middle, outline } from "./places.js";

/**
 * @typedef {object} Marks
 * @property {Place[]} [legal] where a move can go
 * @property {Place[]} [costly] where only a move that spends something can go
 * @property {Place[]} [origins] where a move can start
 * @property {Place[]} [ends] the first of several steps, such as the end of a line
 * @property {Place[]} [others] where a move could go, had something else not been touched first
 * @property {boolean} [byLinks] whether the keys stop at links too
 * @property {Place[]} [touched]
 * @property {Place[]} [begun] the steps that the move has so far
 * @property {Place[]} [chosen] the move in hand
 * @property {boolean} [isShown] whether the picture itself has that move
 * @property {Place[]} [last]
 * @property {Place[]} [lit]
 * @property {Place[]} [played] a move that the review finds fault with
 * @property {Place[]} [better]
 * @property {{places: Place[], points: number}} [gain]
 * @property {{points: number[], milliseconds: number}} [train]
 * @property {Place} [cursor]
 * @property {Place} [hovered]
 * @property {[Xy, Xy]} [band] a drag
 */

const NEWS = /** @type {const} */ (["last", "lit", "played", "better"]);
const CHOOSING = /** @type {const} */ (["others", "origins", "costly", "legal", "begun", "touched", "chosen"]);
/** In pixels, so that the marks can be seen however small the board is. */
const LEAST_UNIT = 7;
/** How much wider a halo is than a ring, so that it shows round a token. */
const HALO = 1.5;
const BUBBLE_TEXT = 15;

/**
 * @param {Geometry} geometry
 * @param {Marks} marks
 * @param {number} pixel the size of a pixel of the screen, in the picture's units
 */
export function drawMarks(geometry, marks, pixel) {
  const { hovered, cursor, band, gain } = marks;
  const unit = Math.max(geometry.radius, LEAST_UNIT * pixel);
  /** @type {(kind: string, places: Place[], size?: number) => Element} */
  const group = (kind, places, size = unit) =>
    s(
      `g.${kind}`,
      { "--unit": unit },
      places.map((place) => shape(geometry, place, size)),
    );
  return [
    ...[...NEWS, ...CHOOSING].map((kind) => group(kind, marks[kind] ?? [])),
    group("ends", marks.ends ?? [], unit * HALO),
    group("hovered", hovered ? [hovered] : []),
    group("cursor", cursor ? [cursor] : []),
    band && s("path.band", { d: `M${band.join("L")}`, "--unit": unit }),
    marks.train && train(geometry, marks.train, unit),
    gain && bubble(geometry, gain.places, gain.points, BUBBLE_TEXT * pixel),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {Place} place
 * @param {number} unit
 */
function shape(geometry, place, unit) {
  const corners = outline(geometry, place);
  const named = { key: place, "data-place": place };
  if (corners.length === 0) return null;
  if (corners.length === 1) return s("circle", { ...named, cx: corners[0][0], cy: corners[0][1], r: unit * 1.4 });
  // A link stops short of its points, and a cell of its neighbours.
  const centre = middle(corners);
  const inset = geometry.radius * (corners.length === 2 ? 1.5 : 0.45);
  const drawn = corners.map((corner) => {
    const share = Math.min(inset / distance(corner, centre), 0.7);
    return corner.map((at, axis) => (at + (centre[axis] - at) * share).toFixed(2));
  });
  return s(corners.length === 2 ? "polyline" : "polygon", { ...named, points: drawn.join(" ") });
}

/**
 * It runs once, and stays at the last point. Without motion, it is there from the start.
 * @param {Geometry} geometry
 * @param {NonNullable<Marks["train"]>} run
 * @param {number} unit
 */
function train(geometry, { points, milliseconds }, unit) {
  const spots = points.flatMap((point) => outline(geometry, `points:${point}`));
  if (spots.length < 2) return null;
  const way = `M${spots.join("L")}`;
  const window = (/** @type {number} */ x) => s("rect.window", { x, y: -0.45, width: 0.7, height: 0.9, rx: 0.15 });
  return s(
    "g.running",
    { key: way, "--way": `path("${way}")`, "--time": `${milliseconds}ms` },
    s(
      "g",
      { transform: `scale(${unit})` },
      s("rect", { x: -2, y: -1, width: 4, height: 2, rx: 0.9 }),
      [-1.35, -0.35, 0.65].map(window),
    ),
  );
}

/**
 * @param {Geometry} geometry
 * @param {Place[]} places
 * @param {number} points
 * @param {number} size
 */
function bubble(geometry, places, points, size) {
  const corners = places.flatMap((place) => outline(geometry, place));
  if (corners.length === 0) return null;
  const text = signed(points);
  const width = size * (0.62 * text.length + 0.9);
  const top = Math.min(...corners.map(([, y]) => y));
  const above = top - geometry.radius * 1.5 - size * 0.9;
  const x = Math.min(
    Math.max(middle(corners.filter(([, y]) => y < top + 1))[0], width / 2),
    geometry.width - width / 2,
  );
  const y = above > size ? above : Math.max(...corners.map(([, y]) => y)) + geometry.radius * 1.5 + size * 0.9;
  return s(
    "g.bubble",
    { key: `${places} ${points}`, class: points < 0 && "loss" },
    s("rect", { x: x - width / 2, y: y - size * 0.75, width, height: size * 1.5, rx: size * 0.75 }),
    s("text", { x, y: y + size * 0.36, "font-size": size }, text),
  );
}
