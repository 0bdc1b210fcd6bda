// A sketch as SVG, in the map's own steps.

import { s } from "../dom.js";

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{bounds: number[], shapes: (Element | false)[]}} Picture */
/**
 * @typedef {object} Look
 * @property {string} family the regions to show
 * @property {number | null} chosen
 * @property {number[]} lit the stations of the link or the piece that has been chosen
 * @property {Set<number>} faulty
 * @property {Record<string, number>} heat
 */

const CORNERS = /** @type {Record<string, number>} */ ({ triangle: 3, diamond: 4, square: 4, pentagon: 5, hexagon: 6 });
const LONGEST_LINE = 11;
const FONT_SIZE = 100;
const GOLDEN_ANGLE = 137.5;
const LANE = 0.17;

/** Colours that stay far apart, however many there are. @param {number} index */
export function hue(index) {
  return Math.round((35 + index * GOLDEN_ANGLE) % 360);
}

/** @param {number[][]} spots */
export const listed = (spots) => spots.map((spot) => spot.join(",")).join(" ");

/**
 * Text with its middle at a spot. It is set large and then scaled, because WebKit paints no font under a pixel in size.
 * @param {string | number} text
 * @param {{x?: number, y?: number, size: number, width?: number | false, kind?: string}} place
 */
export function lettering(text, { x = 0, y = 0, size, width, kind }) {
  const scale = size / FONT_SIZE;
  const squeezed = width && { textLength: width / scale, lengthAdjust: "spacingAndGlyphs" };
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return s("text", { class: kind, transform, "font-size": FONT_SIZE, dy: "0.35em", ...squeezed }, text);
}

/**
 * @param {SketchSymbol | undefined} symbol
 * @param {number} radius
 */
export function sign(symbol, radius) {
  const shape = symbol?.shape ?? "";
  if (shape === "circle") return s("circle.sign", { r: radius * 0.85 });
  if (shape === "cross") return s("path.sign", { d: `M${-radius} 0H${radius}M0 ${-radius}V${radius}` });
  if (!CORNERS[shape] && shape !== "star") return lettering(symbol?.glyph ?? "?", { size: radius * 2.4, kind: "sign" });
  const count = CORNERS[shape] ?? 10;
  const corners = Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + (shape === "square" ? 0.5 : 0))) / count;
    const reach = radius * (shape === "star" && index % 2 ? 0.5 : 1.08);
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
  return s("polygon.sign", { points: listed(corners) });
}

/**
 * The size of a station's room: one step on a lattice, and otherwise what the stations leave each other.
 * @param {SketchView} sketch
 */
export function unitOf({ form, is_square, stations }) {
  if (is_square || form === "hexagon" || stations.length < 2) return 1;
  const gaps = stations.slice(0, 200).map((one) => Math.min(...stations.map((other) => apart(one, other) || Infinity)));
  return gaps.sort((one, other) => one - other)[gaps.length >> 2] * 0.8;
}

/** @type {(one: Spot, other: Spot) => number} */
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * The first item that costs least, unless none costs less than the limit.
 * @template T
 * @param {readonly T[]} items
 * @param {(item: T) => number} cost
 */
export function least(items, cost, limit = Infinity) {
  let [best, lowest] = [/** @type {T | undefined} */ (undefined), limit];
  for (const item of items) if (cost(item) < lowest) [best, lowest] = [item, cost(item)];
  return best;
}

/** @param {Spot[]} spots */
export function middleOf(spots) {
  const mean = (/** @type {"x" | "y"} */ axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return { x: mean("x"), y: mean("y") };
}

/**
 * The bounds of some spots, with a margin.
 * @param {Spot[]} spots
 * @param {number} margin
 */
export function roomFor(spots, margin) {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [x, y, Math.max(...xs) + margin - x, Math.max(...ys) + margin - y];
}

/** @param {number} index */
const spareColour = (index) => `oklch(58% 0.15 ${hue(index)})`;

/** @type {(route: SketchPrintedRoute, index: number) => string} */
export const routeColour = ({ colour }, index) => colour || spareColour(index);

/**
 * The game's own colour for a mark or a track, if it has one.
 * @param {SketchView["looks"]} looks
 * @param {string} name
 * @param {string[]} [among]
 */
export function colourOf(looks, name, among = Object.keys(looks)) {
  return looks[name]?.colour || spareColour(among.indexOf(name));
}

/**
 * A mark as the game draws it: its icon or its glyph, on a disc of its colour.
 * @param {SketchView["looks"]} looks
 * @param {string} mark
 * @param {Spot} at
 * @param {number} radius
 * @param {Spot} [middle] of the board, which an icon may be turned to or from
 */
export function emblem(looks, mark, at, radius, middle) {
  const { icon, glyph, ink, turned } = looks[mark] ?? {};
  const outward = middle && turned ? (Math.atan2(at.y - middle.y, at.x - middle.x) * 180) / Math.PI + 90 : 0;
  return s(
    "g.emblem",
    {
      transform: `translate(${at.x} ${at.y}) scale(${radius})`,
      "data-mark": mark,
      "--colour": colourOf(looks, mark),
      "--on-colour": ink || "#fff",
    },
    s("title", mark),
    s("circle", { r: 1 }),
    icon
      ? s("path", { d: icon, transform: `rotate(${outward + (middle && turned === "inward" ? 180 : 0)}) scale(0.6)` })
      : lettering(glyph || mark[0], { size: 1.3 }),
  );
}

/** @param {number} column @returns {string} */
const letters = (column) =>
  (column > 25 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

/** A long name takes two lines, and a line that is still too long is squeezed. @param {string} label */
function nameplate(label) {
  const spaces = [...label.matchAll(/ /g)].map(({ index }) => index);
  const [cut] = spaces.sort((one, other) => Math.abs(2 * one - label.length) - Math.abs(2 * other - label.length));
  const lines = label.length > LONGEST_LINE && cut ? [label.slice(0, cut), label.slice(cut + 1)] : [label];
  return s(
    "g.label",
    { "aria-label": label },
    lines.map((line, index) =>
      lettering(line, { y: 0.39 + 0.17 * index, size: 0.155, width: line.length > LONGEST_LINE && 0.96 }),
    ),
  );
}

/** @param {SketchView} sketch */
function lattice({ size: [width, height] }) {
  const upTo = (/** @type {number} */ count) => Array.from({ length: count + 1 }, (_, index) => index);
  return s(
    "g.lattice",
    s("path", {
      d: upTo(height)
        .flatMap((y) => upTo(width).map((x) => `M${x} ${y}h0`))
        .join(""),
    }),
    upTo(width - 1).map((x) => lettering(letters(x), { x, y: -0.72, size: 0.24 })),
    upTo(height - 1).map((y) => lettering(y + 1, { x: -0.75, y, size: 0.24 })),
  );
}

/**
 * A link with data has the colour of its first word, and shows its first number.
 * @param {SketchView} sketch
 * @param {number} unit
 */
function linkShapes({ links, fields }, unit) {
  const laid = links.map((link) => {
    const [[x, y], [toX, toY]] = link.course;
    const stretch = (link.shift * LANE * unit) / Math.hypot(toX - x, toY - y);
    const [across, down] = [(y - toY) * stretch, (toX - x) * stretch];
    const along = 0.5 + link.shift * 0.12;
    const middle = { x: x + (toX - x) * along + across, y: y + (toY - y) * along + down };
    return { ...link, middle, d: `M${x + across} ${y + down}L${toX + across} ${toY + down}` };
  });
  /** @type {(kind: string, width: number, chosen: typeof laid) => Element} */
  const drawn = (kind, width, chosen) =>
    s(`path.${kind}`, { "stroke-width": width * unit, d: chosen.map(({ d }) => d).join("") });
  const withData = (/** @type {(typeof laid)[number]} */ { values, d, middle }) => {
    const colours = fields.links.map(({ name, choices }) => choices.find(([word]) => word === values[name])?.[1]);
    const number = Object.values(values).find((value) => typeof value === "number");
    return s(
      "g.laden",
      { "--colour": colours.find(Boolean) ?? "var(--edge)" },
      s("path", { d, "stroke-width": 0.085 * unit }),
      number !== undefined && [
        s("circle", { cx: middle.x, cy: middle.y, r: 0.11 * unit, "stroke-width": 0.035 * unit }),
        lettering(number, { ...middle, size: 0.15 * unit }),
      ],
    );
  };
  const plain = laid.filter(({ values }) => !Object.keys(values).length);
  return [
    s(
      "g.links",
      drawn(
        "marked",
        0.12,
        laid.filter(({ marks }) => marks.length),
      ),
      drawn(
        "plain",
        0.028,
        plain.filter(({ crosses }) => !crosses),
      ),
      drawn(
        "crossing",
        0.028,
        plain.filter(({ crosses }) => crosses),
      ),
    ),
    s("g.laden-links", laid.filter(({ values }) => Object.keys(values).length).map(withData)),
  ];
}

/**
 * A lattice has a spare column and row, to grow into.
 * @param {SketchView} sketch
 * @param {number} unit
 * @param {Look} look
 * @returns {Picture}
 */
export function stationsPicture(sketch, unit, { family, chosen, lit, faulty, heat }) {
  const byId = new Map(sketch.stations.map((station) => [station.id, station]));
  const at = (/** @type {number} */ id) => byId.get(id) ?? { x: 0, y: 0, size: [1, 1] };
  const along = (/** @type {number[]} */ ids) => listed(ids.map(at).map(({ x, y }) => [x, y]));
  /** @type {(kind: string, size: number[], radius: number) => Element} */
  const rounded = (kind, [columns, rows], radius) => {
    const [width, height] = [columns - 1 + 2 * radius, rows - 1 + 2 * radius];
    return s(`rect.${kind}`, { x: -width / 2, y: -height / 2, width, height, rx: radius });
  };
  const marks = Object.entries(sketch.marks);
  const tint = (/** @type {[string, number[]]} */ [name, ids], /** @type {number} */ index) =>
    s(
      "g.district",
      { key: name, "--hue": hue(index) },
      ids.map(at).map(({ x, y, size }) => {
        const [width, height] = size.map((count) => count * unit);
        return s("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: unit / 7 });
      }),
    );
  const station = (/** @type {SketchStation} */ { id, name, x, y, symbol, label, caption, size }) => {
    const colour = sketch.starts.find((start) => start.station === id);
    const tags = marks.filter(([, ids]) => ids.includes(id)).map(([mark]) => mark);
    return s(
      "g.station",
      {
        key: id,
        class: [(id === chosen || lit.includes(id)) && "chosen", faulty.has(id) && "faulty", colour && "start"]
          .filter(Boolean)
          .join(" "),
        transform: `translate(${x} ${y}) scale(${unit})`,
        "data-station": name,
        "--colour": colour ? (colour.looks.colour ?? colour.piece) : "",
      },
      s("title", [name, label, symbol, ...tags].filter(Boolean).join(", ")),
      heat[name] > 0 && s("circle.warmth", { r: 0.46, opacity: heat[name] }),
      rounded("halo", size, 0.4),
      rounded("disc", size, sketch.symbols.length ? 0.27 : 0.17),
      sketch.symbols.length > 0 &&
        sign(
          sketch.symbols.find((each) => each.name === symbol),
          0.135,
        ),
      tags.map((tag, index) =>
        s(
          "g.tag",
          { transform: `translate(${index % 2 ? -0.27 : 0.27} -0.27)` },
          s("circle", { r: 0.12 }),
          lettering(tag[0].toUpperCase(), { size: 0.16 }),
        ),
      ),
      caption && nameplate(caption),
    );
  };
  const borders = Object.values(sketch.borders);
  const crossing = (/** @type {number[][]} */ places, /** @type {number} */ index) =>
    places.map(([cx, cy]) => s("circle", { cx, cy, r: 0.15 * unit, "--colour": spareColour(index) }));
  const shapes = [
    s("g.districts", (sketch.regions[family] ?? []).map(tint)),
    sketch.is_square && lattice(sketch),
    s(
      "g.rivers",
      { "stroke-width": 0.2 * unit },
      borders.flatMap(({ areas }) => areas.map((area) => s("polygon", { points: listed(area) }))),
      borders.flatMap(({ lines }) => lines.map((line) => s("polyline", { points: listed(line) }))),
    ),
    lit.length > 1 && s("polyline.lit", { points: along(lit), "stroke-width": 0.45 * unit }),
    ...linkShapes(sketch, unit),
    s(
      "g.printed-routes",
      { "stroke-width": 0.11 * unit },
      sketch.routes?.map((route, at) =>
        s("polyline", { points: along(route.stops), "--colour": routeColour(route, at) }),
      ),
    ),
    s("g.crossings", { "stroke-width": 0.06 * unit }, Object.values(sketch.crossings).flatMap(crossing)),
    s("g.stations", sketch.stations.map(station)),
  ];
  const [width, height] = sketch.size;
  return {
    bounds: sketch.is_square ? [-1, -1, width + 1.7, height + 1.7] : roomFor(sketch.stations, 1.2 * unit),
    shapes,
  };
}

/**
 * @param {SketchView} sketch
 * @param {string} tile none for the board itself
 * @param {Set<number>} faulty
 * @returns {Picture}
 */
export function hexagonPicture({ stations, cells, looks, paint, slot }, tile, faulty) {
  const middle = middleOf(stations);
  const painted = new Map(
    paint.filter((each) => each[0] === tile).map(([, on, number, mark]) => [`${on} ${number}`, mark]),
  );
  /** @type {(on: string, number: number, at: Spot, shape: Element) => Element} */
  const paintable = (on, number, at, shape) => {
    const [mark, isFaulty] = [painted.get(`${on} ${number}`), on === "points" && faulty.has(number)];
    return s(
      `g.hex-${on}`,
      { key: `${on} ${number}`, class: isFaulty && "faulty", "data-on": on, "data-number": number },
      shape,
      isFaulty && s("circle.halo", { cx: at.x, cy: at.y, r: 0.36 }),
      mark && emblem(looks, mark, at, 0.24, middle),
    );
  };
  const cell = (/** @type {number} */ number) => {
    const corners = cells[number].map((corner) => stations[corner]);
    const outline = s("polygon", { points: listed(corners.map(({ x, y }) => [x, y])) });
    return paintable("cells", number, middleOf(corners), outline);
  };
  const point = (/** @type {SketchStation} */ { id, x, y }) =>
    paintable("points", id, { x, y }, s("circle.end", { cx: x, cy: y, r: 0.06 }));
  const shapes = [s("g.hexagon", (tile ? slot : [...cells.keys()]).map(cell), !tile && stations.map(point))];
  return { bounds: roomFor(stations, 1), shapes };
}
