// A sheet of cells as SVG, and its tiles side by side.

import { s } from "../dom.js";
import { spoken } from "./fields.js";
import { apart, colourOf, emblem, lettering, listed, roomFor } from "./shapes.js";

/**
 * @typedef {import("./shapes.js").Picture} Picture
 * @typedef {import("./shapes.js").Spot} Spot
 * @typedef {SketchView["looks"]} Looks
 */

const PITCH = 1.5;

/**
 * @param {SheetView} sheet
 * @param {Looks} looks
 * @returns {Picture}
 */
export function sheetPicture({ squares, outline, ends }, looks) {
  const cell = (/** @type {SheetSquare} */ { column, row, x, y, is_cell, marks }) =>
    s(
      "g.sheet-cell",
      { key: `${column} ${row}`, class: !is_cell && "hole", transform: `translate(${x} ${y})` },
      s("polygon", { points: listed(outline) }),
      marks.map((mark, at) => emblem(looks, mark, { x: (at - (marks.length - 1) / 2) * 0.4, y: 0 }, 0.3)),
    );
  const exits = squares.flatMap(({ x, y, rim }) =>
    Object.entries(rim).map(([end, mark]) => {
      const at = { x: x + ends[end][0], y: y + ends[end][1] };
      return mark ? emblem(looks, mark, at, 0.22) : s("circle.end", { cx: at.x, cy: at.y, r: 0.05 });
    }),
  );
  const [holes, cells] = [false, true].map((is) => squares.filter(({ is_cell }) => is_cell === is).map(cell));
  return { bounds: roomFor(squares, 0.9), shapes: [s("g.holes", holes), s("g.cells", cells), s("g.exits", exits)] };
}

/** @param {SheetView} sheet */
function laidOut({ tiles }) {
  const columns = Math.max(3, Math.ceil(Math.sqrt(tiles.length)));
  return tiles.map((tile, at) => ({ ...tile, x: (at % columns) * PITCH, y: Math.floor(at / columns) * PITCH }));
}

/**
 * @param {SheetView} sheet
 * @param {Spot} spot
 */
export function tileAt(sheet, spot) {
  return laidOut(sheet).find((tile) => apart(tile, spot) < PITCH / 2);
}

/**
 * @param {SheetView} sheet
 * @param {Looks} looks
 * @param {string[]} chosen
 * @param {boolean} dimsOthers
 * @returns {Picture}
 */
export function tilesPicture(sheet, looks, chosen, dimsOthers) {
  const { outline, ends, sorts } = sheet;
  const track = (/** @type {[string, string[]]} */ [sort, [from, to]]) => {
    const d = to ? `M${ends[from]}Q0,0 ${ends[to]}` : `M${ends[from]}L0,0`;
    const line = s("path.track", { d, "--colour": colourOf(looks, sort, sorts) }, s("title", sort));
    return to ? [s("path.casing", { d }), line] : [line];
  };
  const tiles = laidOut(sheet);
  const shapes = tiles.map(({ name, tracks, x, y }) =>
    s(
      "g.sheet-cell",
      {
        key: name,
        class: chosen.includes(name) ? "chosen" : dimsOthers && "dimmed",
        transform: `translate(${x} ${y})`,
        "data-tile": name,
      },
      s("polygon", { points: listed(outline) }),
      tracks.toSorted((one, other) => one[1].length - other[1].length).flatMap(track),
      tracks.some(([, { length }]) => length === 1) && s("circle.end", { r: 0.075 }),
      Object.values(ends).map(([cx, cy]) => s("circle.end", { cx, cy, r: 0.045 })),
      lettering(spoken(name), { y: 0.73, size: 0.16, width: name.length > 16 && 1.4 }),
    ),
  );
  return { bounds: roomFor([{ x: 2 * PITCH, y: PITCH }, { x: 0, y: 0 }, ...tiles], 1), shapes };
}
