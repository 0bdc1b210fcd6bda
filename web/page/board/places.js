// Where the board's elements are, and which one a finger meant.

import { distance } from "./gestures.js";

/** Within this share of the slack, a wanted point is taken before the cell or the link that it lies on. */
const POINT_REACH = 0.55;

/**
 * @param {Geometry} geometry
 * @param {Place} place
 * @returns {Xy[]} a point's centre, a link's ends or a cell's corners; nothing for a point not to be touched
 */
export function outline(geometry, place) {
  const [kind, number] = place.split(":");
  if (kind === "links") return geometry.links[+number];
  if (kind === "cells") return geometry.cells[+number];
  const point = geometry.points[+number];
  return point ? [point] : [];
}

/**
 * @param {Xy[]} corners
 * @returns {Xy}
 */
export function middle(corners) {
  const mean = (/** @type {number} */ axis) => corners.reduce((sum, each) => sum + each[axis], 0) / corners.length;
  return [mean(0), mean(1)];
}

/**
 * @param {Geometry} geometry
 * @param {Place} place
 */
export function nameOf(geometry, place) {
  const [kind, number] = place.split(":");
  return geometry.names[kind][+number];
}

/** @param {Elements} elements */
export function placesOf({ points, links, cells }) {
  const named = (/** @type {string} */ kind, /** @type {number[]} */ all) => all.map((each) => `${kind}:${each}`);
  const undirected = links.map((link) => link & ~1);
  return [...new Set([...named("cells", cells), ...named("links", undirected), ...named("points", points)])];
}

/**
 * The place under a spot. One that is wanted may be missed by up to `slack`, so small targets are finger-sized.
 * @param {Geometry} geometry
 * @param {Xy} spot
 * @param {Place[]} wanted
 * @param {number} slack
 */
export function placeAt(geometry, spot, wanted, slack) {
  const all = (/** @type {"points" | "links" | "cells"} */ kind) => geometry[kind].map((_, at) => `${kind}:${at}`);
  /** @type {(places: Place[], reach: number) => Place | undefined} */
  const nearest = (places, reach) =>
    places
      .map((place) => ({ place, gap: gap(geometry, place, spot) }))
      .filter(({ gap }) => gap <= reach)
      .sort((a, b) => a.gap - b.gap)[0]?.place;
  const solid = wanted.filter((place) => !place.startsWith("links"));
  const links = all("links").filter((_, link) => link % 2 === 0);
  const points = wanted.filter((place) => place.startsWith("points"));
  return (
    nearest(points, slack * POINT_REACH - geometry.radius) ??
    nearest(solid, 0) ??
    (geometry.cells.length ? undefined : nearest(all("points"), 0)) ??
    nearest(wanted, geometry.cells.length ? slack / 3 : slack) ??
    nearest([...all("points"), ...all("cells")], geometry.cells.length ? 0 : slack / 3) ??
    nearest(links, slack / 3)
  );
}

/**
 * The least distance from the middle of one of these places to that of a rival of the same kind.
 * @param {Geometry} geometry
 * @param {Place[]} places
 * @param {Place[]} rivals
 */
export function leastSpacing(geometry, places, rivals) {
  const located = (/** @type {Place[]} */ all) =>
    all.map((place) => ({ kind: place.split(":")[0], at: middle(outline(geometry, place)) }));
  const others = located(rivals);
  return located(places)
    .flatMap(({ kind, at }) => others.filter((other) => other.kind === kind).map((other) => distance(at, other.at)))
    .reduce((least, each) => (each > 0 && each < least ? each : least), Infinity);
}

/**
 * How far a spot is from a place. It is below zero on a point, which lies over the cells.
 * @param {Geometry} geometry
 * @param {Place} place
 * @param {Xy} spot
 */
function gap(geometry, place, spot) {
  const corners = outline(geometry, place);
  if (corners.length < 2) return corners.length ? distance(corners[0], spot) - geometry.radius : Infinity;
  const sides = corners.map((corner, at) => /** @type {[Xy, Xy]} */ ([corner, corners[(at + 1) % corners.length]]));
  const turns = sides.map(([a, b]) => (b[0] - a[0]) * (spot[1] - a[1]) - (b[1] - a[1]) * (spot[0] - a[0]));
  if (corners.length > 2 && (turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0))) return 0;
  return Math.min(...sides.map(([a, b]) => fromSegment(spot, a, b)));
}

/** @type {(spot: Xy, a: Xy, b: Xy) => number} */
function fromSegment(spot, a, b) {
  const along = ((spot[0] - a[0]) * (b[0] - a[0]) + (spot[1] - a[1]) * (b[1] - a[1])) / (distance(a, b) ** 2 || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return distance(spot, [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]);
}

/**
 * Where an arrow key leads. Left and right go in reading order, so they reach every place.
 * @param {Geometry} geometry
 * @param {Place[]} places
 * @param {Place | undefined} from
 * @param {string} key
 */
export function neighbour(geometry, places, from, key) {
  const spots = places
    .map((place) => ({ place, at: middle(outline(geometry, place)) }))
    .sort((a, b) => Math.round(a.at[1] - b.at[1]) || a.at[0] - b.at[0]);
  const index = spots.findIndex(({ place }) => place === from);
  const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  if (index < 0) return spots.at(Math.min(step, 0))?.place;
  if (key === "ArrowLeft" || key === "ArrowRight") return spots.at((index + step) % spots.length)?.place;
  const [x, y] = spots[index].at;
  const effort = (/** @type {Xy} */ at) => Math.abs(at[1] - y) + 2 * Math.abs(at[0] - x);
  const beyond = spots.filter(({ at }) => (at[1] - y) * step > 1);
  return beyond.sort((a, b) => effort(a.at) - effort(b.at))[0]?.place ?? from;
}
