// The tools that work between stations: links and their data, marked links, crossings and printed routes.

import { button, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { labelled, spoken, textField } from "./fields.js";
import { apart, least, routeColour } from "./shapes.js";
import { chip, dot, unused, valueFields } from "./tools.js";

/**
 * @typedef {import("./tools.js").Drawing} Drawing
 * @typedef {import("./tools.js").Spot} Spot
 * @typedef {import("./tools.js").Values} Values
 * @typedef {import("./stations.js").ToolMaker} ToolMaker
 */

const REACH = 0.25;

/**
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 */
export function linkTools(drawing, sketch) {
  return [linking, marking, routes, crossings].flatMap((make) => make(drawing, sketch) ?? []);
}

/** @type {(sketch: SketchView, pair: number[]) => SketchLink[]} */
const between = ({ links }, pair) => links.filter(({ ends }) => ends.every((end) => pair.includes(end)));

/** @type {(drawing: Drawing, spot: Spot) => SketchLink | undefined} */
function linkAt(drawing, spot) {
  const off = (/** @type {SketchLink} */ { course }) => {
    const [[x, y], [toX, toY]] = course;
    const [across, down] = [toX - x, toY - y];
    const along = Math.min(1, Math.max(0, ((spot.x - x) * across + (spot.y - y) * down) / (across ** 2 + down ** 2)));
    return apart(spot, { x: x + along * across, y: y + along * down });
  };
  return least(drawing.sketch.links, off, REACH * drawing.unit);
}

/** @type {ToolMaker} */
function linking(drawing, sketch) {
  const hasData = sketch.fields.links.length > 0;
  return {
    name: "link",
    icon: "link",
    label: "Links",
    help: `Drag from one station to another to add a link${hasData ? "" : ", or to take it away"}. Tap a link to change it.`,
    choices: () => linkForm(drawing, sketch),
    ghost: ({ from }, end) => from && [from, end],
    finish(stroke, end) {
      const pair = drawing.pairOf(stroke, end);
      drawing.pair = pair ?? (stroke.from ? [] : (linkAt(drawing, end)?.ends ?? []));
      if (!pair || (hasData && between(sketch, pair).length)) return undefined;
      return drawing.session.draw({ do: "link", station: pair[0], other: pair[1] });
    },
  };
}

/**
 * @param {Drawing} drawing
 * @param {SketchView} sketch
 */
function linkForm(drawing, sketch) {
  const [{ pair }, [station, other]] = [drawing, drawing.pair];
  const links = between(sketch, pair);
  const relay = (/** @type {(lanes: Values[]) => Values[]} */ change) =>
    drawing.drawOn((now) => ({
      do: "lanes",
      station,
      other,
      lanes: change(between(now, pair).map(({ values }) => values)),
    }));
  const lane = (/** @type {SketchLink} */ { values }, /** @type {number} */ at) =>
    h(
      "div.lane",
      { key: `${pair} ${at}` },
      valueFields(sketch.fields.links, values, (changed) =>
        relay((lanes) => lanes.with(at, { ...lanes[at], ...changed })),
      ),
      links.length > 1 &&
        iconButton("close", `Take away number ${at + 1}`, () => relay((lanes) => lanes.toSpliced(at, 1))),
    );
  return (
    links.length > 0 && [
      h("b", drawing.titleOf(pair)),
      ...links.map(lane),
      button(links.length > 1 ? "Add one more" : "Make it double", () => relay((lanes) => [...lanes, lanes[0]]), {
        icon: "plus",
        class: "quiet",
      }),
      button("Take it away", () => drawing.session.draw({ do: "link", station, other }), {
        icon: "erase",
        class: "quiet",
      }),
    ]
  );
}

/** @type {ToolMaker} */
function marking(drawing, sketch) {
  if (!sketch.link_marks.length) return undefined;
  return {
    name: "link mark",
    icon: "pencil",
    label: "Marked links",
    help: "Tap a link to mark it, and again to clear it. Or drag from one of its stations to the other.",
    brushes: sketch.link_marks,
    choices: () => sketch.link_marks.map((name) => chip(drawing, name, null, spoken(name))),
    ghost: ({ from }, end) => from && [from, end],
    finish(stroke, end) {
      const [pair, name] = [drawing.pairOf(stroke, end) ?? (!stroke.from && linkAt(drawing, end)?.ends), drawing.brush];
      if (!pair) return undefined;
      const on = !between(sketch, pair).some(({ marks }) => marks.includes(name));
      return drawing.session.draw({ do: "mark_link", station: pair[0], other: pair[1], name, on });
    },
  };
}

/** @type {ToolMaker} */
function crossings(drawing, sketch) {
  const families = Object.keys(sketch.crossings);
  const brushes = families.length ? families : ["bridges"];
  return {
    name: "crossing",
    icon: "close",
    label: "Crossings",
    help: "Tap a place where links cross to mark it, and again to clear it. The rules say what it does.",
    brushes,
    choices: () => [
      ...[...new Set([...families, drawing.brush])].map((name) => chip(drawing, name, null, spoken(name))),
      labelled(
        "Another sort",
        textField("", (name) => name.trim() && drawing.choose(name.trim().replaceAll(" ", "_")), {
          key: drawing.brush,
        }),
      ),
    ],
    finish: (_, end) => drawing.session.draw({ do: "crossing", family: drawing.brush, ...end }),
  };
}

/** @type {ToolMaker} */
function routes(drawing, { routes, fields }) {
  if (!routes) return undefined;
  const [names, { session }] = [routes.map(({ name }) => name), drawing];
  /** @type {(sketch: SketchView, name: string) => SketchPrintedRoute | undefined} */
  const named = (sketch, name) => sketch.routes?.find((each) => each.name === name);
  const rename = async (/** @type {string} */ to) => {
    const at = names.indexOf(drawing.brush);
    if (at >= 0) await session.draw({ do: "rename_route", name: drawing.brush, to });
    drawing.choose(drawing.sketch.routes?.[at]?.name ?? to.trim().replaceAll(" ", "_"));
  };
  return {
    name: "route",
    icon: "route",
    label: "Printed routes",
    help: "Tap its stations in order, or drag through them. Tap its last station to shorten it.",
    brushes: names.length ? names : ["route_1"],
    choices(name = drawing.brush, route = named(drawing.sketch, name)) {
      const change = (/** @type {Values} */ changed) =>
        drawing.drawOn((now) => ({ do: "route_values", name, values: { ...named(now, name)?.values, ...changed } }));
      return [
        ...routes.map((each, at) => chip(drawing, each.name, dot(routeColour(each, at)), spoken(each.name))),
        button("New", () => drawing.choose(unused("route_", names)), { icon: "plus", class: "quiet" }),
        labelled("Its name", textField(name, rename, { key: name })),
        ...(route ? valueFields(fields.routes, route.values, change) : []),
        route && button("Take it away", () => session.draw({ do: "route", name, stops: [] }), { class: "quiet" }),
      ];
    },
    ghost: ({ path }) => path,
    finish({ passed }) {
      const [name, begun] = [drawing.brush, drawing.chosen === null ? [] : [drawing.chosen]];
      const isFirstTap = !names.includes(name) && new Set([...begun, ...passed]).size < 2;
      drawing.chosen = isFirstTap ? (passed[0] ?? null) : null;
      if (isFirstTap || !passed.length) return undefined;
      return drawing.drawOn((now) => {
        const stops = named(now, name)?.stops ?? begun;
        const goesOn = passed[0] === stops.at(-1);
        const kept = goesOn ? stops.slice(0, -1) : stops;
        return { do: "route", name, stops: goesOn && passed.length === 1 ? kept : [...kept, ...passed] };
      });
    },
  };
}
