// The tools for stations, and for the districts and the water that lie round them.

import { button, iconButton } from "../controls.js";
import { h, s } from "../dom.js";
import { labelled, select, spoken, textField } from "./fields.js";
import { linkTools } from "./links.js";
import { pieceTools } from "./pieces.js";
import { apart, hue, sign } from "./shapes.js";
import { chip, dot, headingForm, unused, valueFields } from "./tools.js";

/**
 * @typedef {import("./tools.js").Drawing} Drawing
 * @typedef {import("./tools.js").Spot} Spot
 * @typedef {(drawing: Drawing, sketch: SketchView) => import("./tools.js").Tool | undefined} ToolMaker
 */

const STRAIGHTENED = 0.09;

/**
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 */
export function stationTools(drawing, sketch) {
  const made = (/** @type {ToolMaker[]} */ ...makers) => makers.flatMap((make) => make(drawing, sketch) ?? []);
  const tools = [
    ...made(moving, placing, enlarging, regions, borders, water, starts, marks),
    ...linkTools(drawing, sketch),
    ...pieceTools(drawing, sketch),
    ...made(erasing),
  ];
  return tools.map((tool) => ({ ...tool, label: spoken(worded(tool.label, sketch)), help: worded(tool.help, sketch) }));
}

/**
 * A text about stations and links, in the game's own words for them.
 * @param {string} text
 * @param {SketchView} sketch
 */
function worded(text, { words }) {
  return text.replace(/(\ba )?\b(station|link)(s?)\b/gi, (found, article, noun, plural) => {
    const word = words[noun.toLowerCase() === "link" ? "links" : "points"]?.[plural.length];
    return word ? `${article ? (/^[aeiou]/.test(word) ? "an " : "a ") : ""}${word}` : found;
  });
}

/** @type {ToolMaker} */
const moving = (drawing, sketch) => ({
  name: "move",
  icon: "arrow",
  label: "Move",
  help: "Drag a station to move it. Tap it to name it.",
  choices: () => stationForm(drawing, sketch),
  ghost: ({ from }, end) => from && [from, drawing.snapped(end)],
  finish({ from }, end) {
    drawing.chosen = from?.id ?? null;
    if (from && drawing.stationAt(end) !== from) return drawing.session.draw({ do: "move", station: from.id, ...end });
    drawing.session.changed();
    return /** @type {HTMLElement | null} */ (document.querySelector(".station-name"))?.focus();
  },
});

/**
 * The chosen station, or else the map itself.
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 */
function stationForm(drawing, sketch) {
  const [{ session }, chosen] = [drawing, sketch.stations.find(({ id }) => id === drawing.chosen)];
  if (!chosen) return headingForm(session, sketch);
  const station = chosen.id;
  /** @type {[string, string][]} */
  const symbols = [...sketch.symbols.map(({ name }) => name), ""].map((name) => [name, spoken(name || "any")]);
  const name = (/** @type {string} */ label) => session.draw({ do: "name", station, label });
  return [
    labelled(`Name of ${chosen.name}`, textField(chosen.caption, name, { class: "station-name" })),
    symbols.length > 1 &&
      labelled(
        "Symbol",
        select(symbols, chosen.symbol, (symbol) => session.draw({ do: "symbol", station, symbol })),
      ),
    ...valueFields(sketch.fields.points, chosen.values, (changed) =>
      drawing.drawOn(({ stations }) => {
        const values = { ...stations.find(({ id }) => id === station)?.values, ...changed };
        return { do: "station_values", station, values };
      }),
    ),
    iconButton("erase", `Erase ${chosen.name}`, () => session.draw({ do: "erase", station })),
  ];
}

/** @param {SketchSymbol | undefined} symbol */
const sample = (symbol) => s("svg.sample", { viewBox: "-.2 -.2 .4 .4", "aria-hidden": true }, sign(symbol, 0.135));

/** @type {ToolMaker} */
function placing(drawing, { symbols }) {
  const brushes = [...symbols.map(({ name }) => name), ""];
  return {
    name: "station",
    icon: "pin",
    label: "Stations",
    help: `Tap an empty place to add a station${symbols.length ? ", or a station to give it this symbol" : ""}.`,
    brushes,
    choices: () =>
      symbols.length > 0 && brushes.map((name, at) => chip(drawing, name, sample(symbols[at]), spoken(name || "any"))),
    paint(spot, { from }) {
      const there = from && drawing.stationAt(spot);
      return there && { do: "symbol", station: there.id, symbol: drawing.brush };
    },
    finish: ({ from }, end) =>
      from || drawing.stationAt(end) || drawing.session.draw({ do: "place", ...end, symbol: drawing.brush }),
  };
}

/** @type {ToolMaker} */
function enlarging(drawing, { form, is_square }) {
  if (form !== "grid" || !is_square) return undefined;
  return {
    name: "large",
    icon: "fit",
    label: "Large",
    help: "Drag from corner to corner to make one large station. Tap one of its squares to make it small again.",
    ghost({ path }, end) {
      const [one, other] = [drawing.snapped(path[0]), drawing.snapped(end)];
      return [one, { x: other.x, y: one.y }, other, { x: one.x, y: other.y }, one];
    },
    finish({ path: [start], from }, end) {
      if (!from && !apart(drawing.snapped(start), drawing.snapped(end))) return undefined;
      return drawing.session.draw({ do: "enlarge", corner: [start.x, start.y], opposite: [end.x, end.y] });
    },
  };
}

/** @type {ToolMaker} */
function regions(drawing, sketch) {
  const [{ family, session }, families] = [drawing, Object.keys(sketch.regions)];
  if (!families.length) return undefined;
  const names = sketch.regions[family].map(([name]) => name);
  const rename = async (/** @type {string} */ to) => {
    if (names.includes(drawing.brush)) await session.draw({ do: "rename_region", family, name: drawing.brush, to });
    drawing.choose(to.trim());
  };
  return {
    name: "region",
    icon: "area",
    label: spoken(families[0]),
    help: "Drag over stations to put them in this one.",
    brushes: names,
    choices: () => [
      families.length > 1 &&
        select(
          families.map((name) => [name, spoken(name)]),
          family,
          (name) => drawing.chooseFamily(name),
        ),
      ...[...new Set([...names, drawing.brush])]
        .filter(Boolean)
        .map((name, index) => chip(drawing, name, h("span.tint"), name, { "--hue": hue(index) })),
      button("New", () => drawing.choose(unused("Area ", names)), { icon: "plus", class: "quiet" }),
      drawing.brush && textField(drawing.brush, rename, { "aria-label": "Its name", key: drawing.brush }),
    ],
    paint: onStation(drawing, (station) => ({ do: "region", station, family, name: drawing.brush })),
  };
}

/**
 * @param {Drawing} drawing
 * @param {(station: number, stroke: import("./tools.js").Stroke) => GesturesCommand} gesture
 * @returns {import("./tools.js").Tool["paint"]}
 */
function onStation(drawing, gesture) {
  return (spot, stroke) => {
    const there = drawing.stationAt(spot);
    return there && gesture(there.id, stroke);
  };
}

/** @type {(drawing: Drawing, names: string[]) => Element[]} */
const chipsIfSeveral = (drawing, names) =>
  names.length > 1 ? names.map((name) => chip(drawing, name, null, spoken(name))) : [];

/** @type {ToolMaker} */
function borders(drawing, sketch) {
  const brushes = Object.keys(sketch.borders);
  if (!brushes.length) return undefined;
  const lay = (/** @type {Xy[]} */ line) => drawing.session.draw({ do: "course", border: drawing.brush, line });
  return {
    name: "border",
    icon: "wave",
    label: spoken(brushes[0]),
    help: "Drag across the map to draw it, from edge to edge.",
    brushes,
    choices: () => [...chipsIfSeveral(drawing, brushes), button("Take it away", () => lay([]), { class: "quiet" })],
    ghost: ({ path }) => path,
    finish: ({ path }, end) => apart(path[0], end) > drawing.unit && lay(corners(path, drawing.unit)),
  };
}

/** @type {ToolMaker} */
function water(drawing, { borders }) {
  const brushes = Object.keys(borders).length ? Object.keys(borders) : ["water"];
  return {
    name: "water",
    icon: "drop",
    label: "Lakes",
    help: "Drag round a lake or a harbour. Tap one to take it away.",
    brushes,
    choices: () => chipsIfSeveral(drawing, brushes),
    ghost: ({ path }) => [...path, path[0]],
    finish({ path }, end) {
      const [{ brush: border, session, unit }, away] = [drawing, path.map((spot) => apart(spot, path[0]))];
      const turn = away.indexOf(Math.max(...away));
      if (away[turn] > unit / 3) {
        const outline = [...corners(path.slice(0, turn + 1), unit), ...corners(path.slice(turn), unit).slice(1)];
        return session.draw({ do: "water", border, outline });
      }
      const position = borders[border]?.areas.findLastIndex((area) => encloses(area, end)) ?? -1;
      return position >= 0 && session.draw({ do: "drain", border, position });
    },
  };
}

/** @type {ToolMaker} */
function starts(drawing, { starts }) {
  if (!starts.length) return undefined;
  const chosen = () => starts.find(({ piece }) => piece === drawing.brush);
  const spare = starts.find(({ used }) => !used);
  return {
    name: "start",
    icon: "flag",
    label: `${spoken(starts[0].field)}s`,
    help: "Choose a colour, and tap its station.",
    brushes: starts.map(({ piece }) => piece),
    choices(start = chosen()) {
      return [
        ...starts
          .filter((each) => each.used || each === start)
          .map(({ piece, looks }) => chip(drawing, piece, dot(looks.colour ?? piece), spoken(piece))),
        spare && button("Another", () => drawing.choose(spare.piece), { icon: "plus", class: "quiet" }),
        start?.used &&
          button(`Take out ${start.piece}`, () => drawing.session.draw({ do: "drop_piece", ...start }), {
            class: "quiet",
          }),
      ];
    },
    finish(_, end) {
      const [start, there] = [chosen(), drawing.stationAt(end)];
      return start && there && drawing.session.draw({ ...start, do: "start", station: there.id });
    },
  };
}

/** @type {ToolMaker} */
function marks(drawing, { marks }) {
  const brushes = Object.keys(marks);
  if (!brushes.length) return undefined;
  return {
    name: "mark",
    icon: "star",
    label: "Marks",
    help: "Tap stations to mark them, and again to clear them.",
    brushes,
    choices: () => brushes.map((name) => chip(drawing, name, null, spoken(name))),
    paint: onStation(drawing, (station, stroke) => {
      stroke.on ??= !marks[drawing.brush]?.includes(station);
      return { do: "mark", station, name: drawing.brush, on: stroke.on };
    }),
  };
}

/** @type {ToolMaker} */
const erasing = (drawing) => ({
  name: "erase",
  icon: "erase",
  label: "Erase",
  help: "Tap a station to take it away.",
  paint: onStation(drawing, (station) => ({ do: "erase", station })),
});

/**
 * The few corners that keep a line close to its course.
 * @param {Spot[]} path
 * @param {number} unit
 * @returns {Xy[]}
 */
function corners(path, unit) {
  const [first, last] = [path[0], path[path.length - 1]];
  const off = path.map(
    ({ x, y }) =>
      Math.abs((last.x - first.x) * (first.y - y) - (first.x - x) * (last.y - first.y)) / (apart(first, last) || 1),
  );
  const worst = off.indexOf(Math.max(...off));
  if (off[worst] <= STRAIGHTENED * unit) return [first, last].map(({ x, y }) => [x, y]);
  return [...corners(path.slice(0, worst + 1), unit).slice(0, -1), ...corners(path.slice(worst), unit)];
}

/** @type {(outline: number[][], spot: Spot) => boolean} */
function encloses(outline, { x, y }) {
  const crossed = outline.filter(([x1, y1], index) => {
    const [x2, y2] = outline[(index + 1) % outline.length];
    return y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
  });
  return crossed.length % 2 === 1;
}
