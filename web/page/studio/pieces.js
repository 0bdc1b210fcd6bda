// A tool for each kind of piece that a map names. The kind's fields say how it is used: a ticket has two stations to
// tap, a die has tiles, and a card has only a form.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { labelled, spoken, textField } from "./fields.js";
import { tileAt, tilesPicture } from "./sheet-shapes.js";
import { chip, dot, valueFields } from "./tools.js";

/**
 * @typedef {import("./tools.js").Drawing} Drawing
 * @typedef {import("./tools.js").Tool} Tool
 */

/**
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 */
export function pieceTools(drawing, sketch) {
  return sketch.kinds.map((kind) => pieceTool(drawing, sketch, kind));
}

/**
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 * @param {SketchKind} kind
 * @returns {Tool}
 */
function pieceTool(drawing, sketch, { name: kind, fields, pieces }) {
  const [{ session }, brushes] = [drawing, pieces.map(({ name }) => name)];
  const ofSort = (/** @type {string} */ sort) => fields.filter((each) => each.sort === sort).map(({ name }) => name);
  const [places, [field]] = [ofSort("station"), ofSort("tiles")];
  const joins = places.length === 2;
  const chosen = () => pieces.find(({ name }) => name === drawing.brush);

  async function add(/** @type {{name?: string, stations?: Record<string, number>}} */ piece) {
    await session.draw({ do: "add_piece", kind, ...piece });
    drawing.choose(drawing.sketch.kinds.find(({ name }) => name === kind)?.pieces.at(-1)?.name ?? "");
  }

  const titleOf = (/** @type {SketchPiece} */ { name, stations }) =>
    (joins && drawing.titleOf(Object.values(stations))) || spoken(name);

  const form = (/** @type {SketchPiece} */ { name: piece, values, colour }) =>
    h(
      "div.lane",
      { key: piece },
      valueFields(fields, { ...values, colour }, (values) => session.draw({ do: "piece_values", kind, piece, values })),
      button("Take it out", () => session.draw({ do: "drop_piece", kind, piece }), { icon: "erase", class: "quiet" }),
    );

  /** @type {Tool} */
  const tool = {
    name: `pieces ${kind}`,
    icon: "cards",
    label: spoken(kind),
    help: "Choose one to change it, or type the name of a new one.",
    brushes,
    choices: (piece = chosen()) => [
      piece && h("b", titleOf(piece)),
      piece && form(piece),
      !joins &&
        labelled(
          "Add one called",
          textField("", (name) => add({ name }), { key: pieces.length }),
        ),
      ...pieces.map((each) => chip(drawing, each.name, dot(each.colour), titleOf(each))),
    ],
  };
  if (field && sketch.sheet) {
    const { sheet, looks } = sketch;
    return {
      ...tool,
      icon: "die",
      help: `Choose one, and tap the tiles that are its ${field.replaceAll("_", " ")}.`,
      picture: () => tilesPicture(sheet, looks, chosen()?.tiles[field] ?? [], true),
      finish(_, end) {
        const [piece, tile] = [chosen(), tileAt(sheet, end)?.name];
        if (!piece || !tile) return undefined;
        const on = !piece.tiles[field].includes(tile);
        return session.draw({ do: "piece_tile", kind, piece: piece.name, field, tile, on });
      },
    };
  }
  if (joins) {
    return {
      ...tool,
      icon: "ticket",
      help: "Drag from one station to another, or tap them both, to add one.",
      ghost: ({ from }, end) => from && [from, end],
      finish(stroke, end) {
        const pair = drawing.pairOf(stroke, end);
        return pair && add({ stations: { [places[0]]: pair[0], [places[1]]: pair[1] } });
      },
    };
  }
  if (!places.length) return tool;
  return {
    ...tool,
    icon: "flag",
    help: places.length > 1 ? "Choose one, and drag through its stations." : "Choose one, and tap its station.",
    finish: ({ passed }, _, piece = chosen()?.name) =>
      piece &&
      session.draw(
        passed
          .slice(0, places.length)
          .map((station, at) => ({ do: "start", station, kind, piece, field: places[at], looks: {} })),
      ),
  };
}
