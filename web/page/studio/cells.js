// The tools for boards of cells: a hexagon, and a sheet with its exits and tiles.

import { button } from "../controls.js";
import { s } from "../dom.js";
import { labelled, labelledUnseen, select, spoken, textField } from "./fields.js";
import { pieceTools } from "./pieces.js";
import { apart, colourOf, emblem, hexagonPicture, least, middleOf } from "./shapes.js";
import { sheetPicture, tileAt, tilesPicture } from "./sheet-shapes.js";
import { chip, dot, headingForm, unused } from "./tools.js";

/**
 * @typedef {import("./tools.js").Drawing} Drawing
 * @typedef {import("./tools.js").Spot} Spot
 * @typedef {import("./tools.js").Tool} Tool
 */

const IN_TRIANGLE = 0.288;
const IN_CELL = 0.6;
const AT_END = 0.4;

/**
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 * @param {string[]} marks
 */
function markChips(drawing, { looks }, marks) {
  const sample = (/** @type {string} */ mark) =>
    s("svg.sample", { viewBox: "-1 -1 2 2", "aria-hidden": true }, emblem(looks, mark, { x: 0, y: 0 }, 0.95));
  return marks.map((mark) => chip(drawing, mark, sample(mark), spoken(mark)));
}

/** @type {(sketch: SketchView, on: string) => string[]} */
const marksOn = ({ brushes }, on) => brushes.filter((each) => each.on === on).map(({ mark }) => mark);

/**
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 * @returns {Tool[]}
 */
export function hexagonTools(drawing, sketch) {
  const [{ stations, cells, slot, paint, tiles }, { tile }] = [sketch, drawing];
  const onPoints = tile ? [] : marksOn(sketch, "points");
  const marks = [...onPoints, ...marksOn(sketch, "cells")];
  /** @type {[string, string][]} */
  const surfaces = ["", ...tiles].map((name) => [name, name ? `Tile: ${spoken(name)}` : "The board"]);
  /** @type {Tool} */
  const painting = {
    name: "paint",
    icon: "pencil",
    label: "Paint",
    help: "Tap or drag to paint. Gates go on the rim.",
    brushes: [...marks, ""],
    picture: () => hexagonPicture(sketch, tile, drawing.faulty),
    choices: () => [
      ...markChips(drawing, sketch, marks),
      chip(drawing, "", null, "Plain"),
      tiles.length > 0 &&
        labelledUnseen(
          "What to paint",
          select(surfaces, tile, (chosen) => drawing.chooseTile(chosen)),
        ),
    ],
    paint(spot) {
      const [point, mark] = [drawing.stationAt(spot), drawing.brush];
      const isMarked = point && paint.some(([where, on, number]) => !where && on === "points" && number === point.id);
      if (onPoints.includes(mark) || (!mark && !tile && isMarked && apart(point, spot) < 0.25))
        return point && { do: "paint", tile, on: "points", number: point.id, mark };
      const isThere = (/** @type {number} */ cell) =>
        apart(middleOf(cells[cell].map((corner) => stations[corner])), spot) < IN_TRIANGLE;
      const number = (tile ? slot : [...cells.keys()]).find(isThere);
      return number === undefined ? undefined : { do: "paint", tile, on: "cells", number, mark };
    },
  };
  return [painting];
}

/**
 * @template {Spot} T
 * @param {T[]} things
 * @param {Spot} spot
 * @param {number} reach
 * @returns {T | undefined}
 */
function nearest(things, spot, reach) {
  return least(things, (each) => apart(each, spot), reach);
}

/**
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 * @param {SheetView} sheet
 * @returns {Tool[]}
 */
export function sheetTools(drawing, sketch, sheet) {
  const [onCells, onEnds] = [marksOn(sketch, "cells"), marksOn(sketch, "points")];
  const picture = () => sheetPicture(sheet, sketch.looks);
  const rim = sheet.squares.flatMap(({ column, row, x, y, rim }) =>
    Object.entries(rim).map(([end, mark]) => {
      const [across, down] = sheet.ends[end];
      return { column, row, end, mark, x: x + across, y: y + down };
    }),
  );
  /** @type {Tool[]} */
  const tools = [
    {
      name: "cell",
      icon: "grid",
      label: "Cells",
      help: "Tap or drag to add cells, or to make holes.",
      picture,
      choices: () => headingForm(drawing.session, sketch),
      paint(spot, stroke) {
        const square = nearest(sheet.squares, spot, IN_CELL);
        return square && { do: "cell", column: square.column, row: square.row, on: (stroke.on ??= !square.is_cell) };
      },
    },
    {
      name: "mark",
      icon: "star",
      label: "Marks",
      help: "Tap cells to mark them, and again to clear them.",
      brushes: onCells,
      picture,
      choices: () => markChips(drawing, sketch, onCells),
      paint(spot, stroke) {
        const [square, name] = [nearest(sheet.squares, spot, IN_CELL), drawing.brush];
        if (!square?.is_cell) return undefined;
        stroke.on ??= !square.marks.includes(name);
        return { do: "mark_cell", column: square.column, row: square.row, name, on: stroke.on };
      },
    },
    {
      name: "exit",
      icon: "flag",
      label: "Exits",
      help: "Tap the edge of the sheet to put one there, and again to clear it.",
      brushes: onEnds,
      picture,
      choices: () => markChips(drawing, sketch, onEnds),
      finish(_, spot) {
        const there = nearest(rim, spot, AT_END);
        const name = there?.mark === drawing.brush ? "" : drawing.brush;
        return there && drawing.session.draw({ do: "mark_end", ...there, name });
      },
    },
    tileTool(drawing, sketch, sheet),
  ];
  return [...tools.filter(({ brushes }) => brushes?.length !== 0), ...pieceTools(drawing, sketch)];
}

/**
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 * @param {SheetView} sheet
 * @returns {Tool}
 */
function tileTool(drawing, { looks }, sheet) {
  const [{ session, tile }, names] = [drawing, sheet.tiles.map(({ name }) => name)];
  const brushes = sheet.sorts.length ? sheet.sorts : ["track"];
  /** The tile that is changed keeps its place, and a new one comes last. */
  async function change(/** @type {GesturesCommand} */ gesture, /** @type {number} */ at) {
    await session.draw(gesture);
    drawing.tile = drawing.sketch.sheet?.tiles.at(at)?.name ?? "";
    session.changed();
  }
  const rename = (/** @type {string} */ to) => change({ do: "rename_tile", name: tile, to }, names.indexOf(tile));
  const add = () => change({ do: "add_tile", name: unused("tile_", names), sort: drawing.brush }, -1);
  return {
    name: "tile",
    icon: "tile",
    label: "Tiles",
    help: sheet.has_middles
      ? "Tap a tile's side for a track to its middle. Drag from side to side for one that passes by. Do it again to take it away."
      : "Drag from one track end of a tile to another. Do it again to take the track away.",
    brushes,
    picture: () => tilesPicture(sheet, looks, [tile], false),
    choices: () => [
      ...brushes.map((sort) => chip(drawing, sort, dot(colourOf(looks, sort, sheet.sorts)), spoken(sort))),
      button("New tile", add, { icon: "plus", class: "quiet" }),
      names.includes(tile) && labelled("Its name", textField(tile, rename, { key: tile })),
      names.includes(tile) &&
        button("Take it out", () => session.draw({ do: "drop_tile", name: tile }), { icon: "erase", class: "quiet" }),
    ],
    ghost: ({ path }, end) => [path[0], end],
    finish({ path }, end) {
      const there = tileAt(sheet, path[0]);
      if (!there) return undefined;
      const spots = Object.entries(sheet.ends).map(([name, [x, y]]) => ({ name, x: there.x + x, y: there.y + y }));
      const touched = [path[0], end].flatMap(
        (spot) => nearest([...spots, { ...there, name: "" }], spot, 1)?.name || [],
      );
      const ends = [...new Set(touched)];
      drawing.tile = there.name;
      if (ends.length < (sheet.has_middles ? 1 : 2)) return undefined;
      return session.draw({ do: "track", tile: there.name, sort: drawing.brush, ends });
    },
  };
}
