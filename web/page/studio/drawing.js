// The map editor: it turns what the pointer and the keys do into gestures, which the engine writes into the file.

import { button, iconButton } from "../controls.js";
import { h, s } from "../dom.js";
import { announce } from "../overlays.js";
import { hexagonTools, sheetTools } from "./cells.js";
import { apart, least, listed, stationsPicture, unitOf } from "./shapes.js";
import { stationTools } from "./stations.js";
import { headingForm } from "./tools.js";

/**
 * @typedef {import("./shapes.js").Spot} Spot
 * @typedef {import("./tools.js").Stroke} Stroke
 * @typedef {import("./tools.js").Tool} Tool
 */

const REACH = 0.45;
const ZOOMS = [1, 1.5, 2.25, 3.5, 5];
const ARROWS = /** @type {Record<string, number[]>} */ ({
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
});

export class Drawing {
  family = "";
  tile = "";
  /** @type {number | null} */
  chosen = null;
  /** The two stations of the link that has been chosen. @type {number[]} */
  pair = [];
  unit = 1;
  #inHand = "station";
  /** Each tool's brush. @type {Record<string, string>} */
  #brushes = {};
  /** @type {Stroke | null} */
  #stroke = null;
  /** Where the keys are pointing. @type {Spot | null} */
  #cursor = null;
  #zoom = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  get sketch() {
    return /** @type {SketchView} */ (this.session.draft.sketch);
  }

  get faulty() {
    return new Set(this.session.faults.flatMap((fault) => fault.stations));
  }

  /** @returns {Tool[]} */
  get #tools() {
    const { sketch, session } = this;
    if (!sketch.regions[this.family]) this.family = Object.keys(sketch.regions)[0] ?? "";
    if (sketch.sheet) return sheetTools(this, sketch, sketch.sheet);
    if (sketch.form === "hexagon") return hexagonTools(this, sketch);
    if (sketch.form !== "other") return stationTools(this, sketch);
    const help = "This kind of board is changed in its file.";
    return [{ name: "", icon: "pencil", label: "", help, choices: () => headingForm(session, sketch) }];
  }

  get #tool() {
    const tools = this.#tools;
    return tools.find(({ name }) => name === this.#inHand) ?? tools[0];
  }

  get brush() {
    const { name, brushes } = this.#tool;
    return this.#brushes[name] ?? brushes?.[0] ?? "";
  }

  /** @param {string} brush */
  choose(brush) {
    this.#brushes[this.#tool.name] = brush;
    this.session.changed();
  }

  /** @param {string} family */
  chooseFamily(family) {
    this.family = family;
    delete this.#brushes.region;
    this.session.changed();
  }

  /** @param {string} tile */
  chooseTile(tile) {
    this.tile = tile;
    this.choose(this.sketch.brushes.find(({ on }) => on === "cells")?.mark ?? "");
  }

  /**
   * For a gesture that restates part of the map. It is worked out once the earlier gestures have been answered.
   * @param {(sketch: SketchView) => GesturesCommand} gesture
   */
  drawOn(gesture) {
    return this.session.edit(() => ({ draw: [gesture(this.sketch)] }));
  }

  /** @param {Spot} spot */
  snapped({ x, y }) {
    return this.sketch.is_square ? { x: Math.round(x), y: Math.round(y) } : { x, y };
  }

  /** @param {Spot} spot */
  stationAt(spot) {
    const off = (/** @type {SketchStation} */ { x, y, size: [width, height] }) =>
      Math.hypot(
        Math.max(0, Math.abs(spot.x - x) - (width - 1) / 2),
        Math.max(0, Math.abs(spot.y - y) - (height - 1) / 2),
      );
    return least(this.sketch.stations, off, REACH * this.unit);
  }

  /**
   * The two stations that a drag joins, or a tap on each.
   * @param {Stroke} stroke
   * @param {Spot} end
   */
  pairOf({ from }, end) {
    const to = this.stationAt(end)?.id ?? null;
    const first = from?.id === to ? this.chosen : (from?.id ?? null);
    const isWhole = to !== null && first !== null && first !== to;
    this.chosen = isWhole || first === to ? null : to;
    return isWhole ? [first, to] : undefined;
  }

  /** @param {number[]} stations */
  titleOf(stations) {
    const found = stations.flatMap((id) => this.sketch.stations.find((each) => each.id === id) ?? []);
    return found.map(({ caption, name }) => caption || name).join(" – ");
  }

  draw() {
    if (!this.session.draft.sketch)
      return h("div.canvas", h("p.fault", "The board will show again once the file's text is mended."));
    const [tools, tool] = [this.#tools, this.#tool];
    const pick = (/** @type {string} */ name) => {
      [this.#inHand, this.#stroke, this.chosen, this.pair] = [name, null, null, []];
      this.session.changed();
    };
    return [
      tools.length > 1 &&
        h(
          "div.tools",
          { role: "toolbar", "aria-label": "Tools" },
          tools.map(({ name, icon, label }) =>
            button(label, () => pick(name), { icon, key: name, "aria-pressed": name === tool.name }),
          ),
        ),
      h(
        "div.map-editor",
        h("div.choices", { key: tool.name }, h("p.muted.small.help", tool.help), tool.choices?.()),
        h("div.canvas", this.#canvas(tool)),
        this.#zooming(),
      ),
    ];
  }

  #zooming() {
    const zoom = (/** @type {number} */ step) => ((this.#zoom += step), this.session.changed());
    return h(
      "div.magnifier",
      iconButton("plus", "Zoom in", () => zoom(1), { disabled: this.#zoom === ZOOMS.length - 1 }),
      iconButton("minus", "Zoom out", () => zoom(-1), { disabled: !this.#zoom }),
    );
  }

  /** @param {Tool} tool */
  #stations(tool) {
    const { sketch, session, family, chosen, pair, faulty, brush } = this;
    const isMeasuring = document.querySelector(".pane:not([hidden]) .measure-pane");
    const piece = sketch.kinds
      .find(({ name }) => tool.name === `pieces ${name}`)
      ?.pieces.find(({ name }) => name === brush);
    const [heat, lit] = [(isMeasuring && session.measured?.heat) || {}, Object.values(piece?.stations ?? pair)];
    return stationsPicture(sketch, this.unit, { family, chosen, lit, faulty, heat });
  }

  /** @param {Tool} tool */
  #canvas(tool) {
    if (!this.#stroke) this.unit = unitOf(this.sketch);
    const [{ unit }, stroke, { bounds, shapes }] = [this, this.#stroke, tool.picture?.() ?? this.#stations(tool)];
    const ghost = stroke && stroke.path.length > 1 && tool.ghost?.(stroke, stroke.path[stroke.path.length - 1]);
    const cursor = this.#cursor;
    return s(
      "svg.sketch",
      {
        viewBox: bounds.join(" "),
        tabindex: 0,
        role: "application",
        "aria-label": "The map. The arrows move, and Enter uses the tool.",
        "--zoom": ZOOMS[this.#zoom],
        onpointerdown: (event) =>
          event.button || (event.currentTarget.setPointerCapture(event.pointerId), this.#begin(spotOf(event))),
        onpointermove: (event) => event.buttons && this.#extend(spotOf(event)),
        onpointerup: () => this.#finish(),
        onpointercancel: () => ((this.#stroke = null), this.session.changed()),
        onkeydown: (event) => this.#onKey(event),
        onblur: () => this.#cursor && ((this.#cursor = null), queueMicrotask(this.session.changed)),
      },
      shapes,
      ghost && s("polyline.ghost", { points: listed(ghost.map(({ x, y }) => [x, y])), "stroke-width": 0.12 * unit }),
      cursor && s("circle.cursor", { cx: cursor.x, cy: cursor.y, r: 0.36 * unit, "stroke-width": 0.05 * unit }),
    );
  }

  /** @param {Spot} spot */
  #begin(spot) {
    const [run, from] = [`stroke ${performance.now()}`, this.stationAt(spot)];
    this.#stroke = { run, path: [], from, passed: [], touched: new Set() };
    this.#extend(spot);
  }

  /** @param {Spot} spot */
  #extend(spot) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const last = stroke.path.at(-1) ?? spot;
    stroke.path.push(spot);
    // A quick drag must not skip what lies between two events.
    const steps = Math.max(1, Math.ceil(apart(last, spot) / this.unit / 0.2));
    const between = Array.from({ length: steps }, (_, step) => ({
      x: last.x + ((spot.x - last.x) * (step + 1)) / steps,
      y: last.y + ((spot.y - last.y) * (step + 1)) / steps,
    }));
    for (const { id } of between.flatMap((each) => this.stationAt(each) ?? []))
      if (id !== stroke.passed.at(-1)) stroke.passed.push(id);
    const { paint, ghost } = this.#tool;
    const gestures = between.flatMap((each) => paint?.(each, stroke) ?? []);
    const fresh = gestures.filter(
      (each) => !stroke.touched.has(JSON.stringify(each)) && stroke.touched.add(JSON.stringify(each)),
    );
    if (fresh.length) this.session.draw(fresh, stroke.run);
    else if (ghost) this.session.changed();
  }

  #finish() {
    const stroke = this.#stroke;
    this.#stroke = null;
    if (stroke) this.#tool.finish?.(stroke, stroke.path[stroke.path.length - 1]);
    this.session.changed();
  }

  /** Enter taps. With the tools that drag, Space takes hold, and Space again lets go. @param {KeyboardEvent} event */
  #onKey(event) {
    const [step, { stations, form, is_square }] = [ARROWS[event.key], this.sketch];
    const cursor = (this.#cursor ??= { x: stations[0]?.x ?? 0, y: stations[0]?.y ?? 0 });
    const pace = form === "hexagon" || form === "sheet" ? 0.25 : is_square ? 1 : this.unit / 2;
    if (step) {
      this.#cursor = { x: cursor.x + step[0] * pace, y: cursor.y + step[1] * pace };
      this.#extend(this.#cursor);
      const there = this.stationAt(this.#cursor);
      announce(there ? [there.name, there.label, there.symbol].filter(Boolean).join(", ") : "Empty");
    } else if (event.key === "Enter" || event.key === " ") {
      const wasHeld = this.#stroke;
      if (!wasHeld) this.#begin(cursor);
      if (wasHeld || event.key === "Enter") this.#finish();
    } else return;
    event.preventDefault();
    this.session.changed();
  }
}

/** @param {any} event */
function spotOf({ clientX, clientY, currentTarget }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM().inverse());
  return { x, y };
}
