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
 * @property {Place[]} [others] where a move could go, had something else not been touched first
 * @property {boolean} [byLinks] whether the keys stop at links too
 * @property {Place[]} [touched]
 * @property {Place[]} [chosen] the move in hand
 * @property {boolean} [isShown] whether the picture itself has that move
 * @property {Place[]} [last]
 * @property {Place[]} [lit]
 * @property {{places: Place[], points: number}} [gain]
 * @property {Place} [cursor]
 * @property {Place} [hovered]
 * @property {[Xy, Xy]} [band] a drag
 */

const KINDS = /** @type {const} */ (["last", "lit", "others", "origins", "costly", "legal", "touched", "chosen"]);

/**
 * @param {Geometry} geometry
 * @param {Marks} marks
 */
export function drawMarks(geometry, marks) {
  const { hovered, cursor, band, gain } = marks;
  /** @type {(kind: string, places: Place[]) => Element} */
  const group = (kind, places) =>
    s(
      `g.${kind}`,
      { "--unit": geometry.radius },
      places.map((place) => shape(geometry, place)),
    );
  return [
    ...KINDS.map((kind) => group(kind, marks[kind] ?? [])),
    group("hovered", hovered ? [hovered] : []),
    group("cursor", cursor ? [cursor] : []),
    band && s("path.band", { d: `M${band.join("L")}`, "--unit": geometry.radius }),
    gain && bubble(geometry, gain.places, gain.points),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {Place} place
 */
function shape(geometry, place) {
  const corners = outline(geometry, place);
  const named = { key: place, "data-place": place };
  if (corners.length === 0) return null;
  if (corners.length === 1)
    return s("circle", { ...named, cx: corners[0][0], cy: corners[0][1], r: geometry.radius * 1.4 });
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
 * @param {Geometry} geometry
 * @param {Place[]} places
 * @param {number} points
 */
function bubble(geometry, places, points) {
  const corners = places.flatMap((place) => outline(geometry, place));
  if (corners.length === 0) return null;
  const size = Math.max(geometry.width, geometry.height) / 30;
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
