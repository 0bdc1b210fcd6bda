// A map of a city's real places, on which the picked stations stand out. It reports what was tapped or marked.

import { distance, watchGestures } from "../board/gestures.js";
import { Viewport } from "../board/viewport.js";
import { button, iconButton } from "../controls.js";
import { h, s, update } from "../dom.js";
import { announce } from "../overlays.js";
import { least } from "./shapes.js";

/** Lengths are in pixels. */
const [REACH, MARGIN, LINE_HEIGHT, CLEAR] = [18, 36, 14, 9];
const GOLDEN_ANGLE = 137.5;
const ARROWS = /** @type {Record<string, Xy>} */ ({
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
});
const SIDES = ["ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown"].map((key) => ARROWS[key]);
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = "600 12px system-ui, sans-serif";

/**
 * Stations are given by their keys, and an area by its left, top, right and bottom.
 * @typedef {{picked: Set<string>, kept: readonly string[], dropped: readonly string[], area: readonly number[]}} Shown
 */

export class RealPlaces {
  #sheet = h("div.places-sheet");
  #frame = h("div.places-frame", this.#sheet);
  #viewport = new Viewport(this.#frame, this.#sheet);
  #caption = h("p.places-caption.small");
  #tools = h("div.places-tools.row");
  element = h("div.places", { "data-own": true }, this.#frame, this.#tools, this.#caption);
  #city;
  #on;
  #ground;
  /** @type {Shown} */
  #shown = { picked: new Set(), kept: [], dropped: [], area: [] };
  /** The part of the city that fills the frame before any zoom. @type {number[]} */
  #bounds;
  #showsAll = true;
  #isMarking = false;
  /** An area that is being dragged. @type {number[] | null} */
  #marked = null;
  /** The station that the pointer or the keys are at. @type {RealStation | undefined} */
  #current;
  #scale = 1;
  /** @type {Xy} */
  #shift = [0, 0];

  /**
   * @param {CityView} city
   * @param {{toggle: (station: RealStation) => void, area: (area: number[]) => void}} on
   */
  constructor(city, on) {
    this.#city = city;
    this.#on = on;
    this.#ground = ground(city);
    this.#bounds = boundsOf(city.stations.map(({ spot }) => spot));
    const label = "The real places. Arrow keys move between the stations, and Enter keeps or drops one.";
    Object.assign(this.#frame, { tabIndex: 0, onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event) });
    this.#frame.setAttribute("role", "application");
    this.#frame.setAttribute("aria-label", label);
    new ResizeObserver(() => this.#draw()).observe(this.#sheet);
    watchGestures(this.#viewport, {
      tap: (spot) => this.#toggle(this.#stationAt(spot)),
      hover: (spot) => spot && this.#pointAt(this.#stationAt(spot)),
      grabs: () => this.#isMarking,
      drag: (from, to) => ((this.#marked = to && this.#between(from, to)), this.#draw()),
      drop: (from, to) => this.#keepTo(this.#between(from, to)),
    });
  }

  /** @param {Shown} shown */
  show(shown) {
    this.#shown = shown;
    this.#draw();
  }

  /** Fills the frame with the picked stations, or with them all. */
  lookAt(all = false) {
    const picked = this.#city.stations.filter(({ key }) => this.#shown.picked.has(key));
    this.#showsAll = all || !picked.length;
    this.#bounds = boundsOf((this.#showsAll ? this.#city.stations : picked).map(({ spot }) => spot));
    this.#viewport.zoom(0);
    this.#draw();
  }

  /** @param {RealStation} station */
  reveal(station) {
    const [[x, y], { width, height }] = [this.#onSheet(station.spot), this.#sheet.getBoundingClientRect()];
    if (x < 0 || y < 0 || x > width || y > height) {
      const [left, top, right, bottom] = this.#bounds;
      this.#bounds = boundsOf([[left, top], [right, bottom], station.spot]);
      this.#draw();
    }
    const [[across, down], box] = [this.#onSheet(station.spot), this.#sheet.getBoundingClientRect()];
    this.#viewport.reveal([box.left + across, box.top + down]);
    this.#pointAt(station);
  }

  /** @param {Xy} spot @returns {Xy} */
  #onSheet([x, y]) {
    return [x * this.#scale + this.#shift[0], y * this.#scale + this.#shift[1]];
  }

  /** @param {Xy} onScreen @returns {Xy} */
  #inCity([x, y]) {
    const { left, top } = this.#sheet.getBoundingClientRect();
    return [(x - left - this.#shift[0]) / this.#scale, (y - top - this.#shift[1]) / this.#scale];
  }

  /** @param {Xy} from @param {Xy} to */
  #between(from, to) {
    return boundsOf([this.#inCity(from), this.#inCity(to)]);
  }

  /** @param {Xy} onScreen */
  #stationAt(onScreen) {
    const spot = this.#inCity(onScreen);
    return least(this.#city.stations, (each) => {
      const away = distance(each.spot, spot) * this.#scale;
      return away < REACH ? away : Infinity;
    });
  }

  /** @param {RealStation | undefined} station */
  #pointAt(station) {
    if (station === this.#current) return;
    this.#current = station;
    this.#draw();
  }

  /** @param {RealStation | undefined} station */
  #toggle(station) {
    if (!station) return;
    this.#current = station;
    this.#on.toggle(station);
  }

  /** @param {number[]} area */
  #keepTo(area) {
    this.#isMarking = false;
    this.#on.area(area);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const way = ARROWS[event.key];
    if (!way && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (way) return this.#move(way);
    const { left, top, right, bottom } = this.#frame.getBoundingClientRect();
    if (this.#isMarking) this.#keepTo(this.#between([left, top], [right, bottom]));
    else this.#toggle(this.#current);
  }

  /** To the nearest station that lies that way, or at first to the best-known pick. @param {Xy} way */
  #move([across, down]) {
    const [{ stations }, from] = [this.#city, this.#current?.spot];
    const next = from
      ? least(stations, ({ spot: [x, y] }) => {
          const ahead = (x - from[0]) * across + (y - from[1]) * down;
          return ahead > 0 ? ahead + 2 * Math.abs((x - from[0]) * down + (y - from[1]) * across) : Infinity;
        })
      : (stations.find(({ key }) => this.#shown.picked.has(key)) ?? stations[0]);
    if (!next) return;
    this.reveal(next);
    announce(this.#described(next));
  }

  /** @param {RealStation} station */
  #described({ key, name, lines, is_interchange }) {
    const calling = lines && ` ${is_interchange ? "An interchange of" : "Line"} ${lines}.`;
    const state = this.#shown.picked.has(key) ? "is on the map" : "is left out";
    return `${name} ${state}.${calling || (is_interchange ? " An interchange." : "")}`;
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.#sheet;
    const [left, top, right, bottom] = this.#bounds;
    if (width <= 2 * MARGIN || height <= 2 * MARGIN) return;
    this.#scale = 1 / (Math.max((right - left) / (width - 2 * MARGIN), (bottom - top) / (height - 2 * MARGIN)) || 1);
    this.#shift = [(width - (left + right) * this.#scale) / 2, (height - (top + bottom) * this.#scale) / 2];
    const { picked, kept, dropped, area } = this.#shown;
    const picks = this.#city.stations.filter(({ key }) => picked.has(key));
    const [x1, y1, x2, y2] = this.#marked ?? area;
    const at = (/** @type {RealStation} */ { spot }) => `translate(${this.#onSheet(spot)})`;
    const transform = `translate(${this.#shift}) scale(${this.#scale})`;
    const pick = (/** @type {RealStation} */ each) =>
      s("circle.pick", {
        class: [each.is_interchange && "interchange", kept.includes(each.key) && "kept-on"].filter(Boolean).join(" "),
        r: each.is_interchange ? 5.5 : 5,
        transform: at(each),
      });
    const crossed = this.#city.stations.filter(({ key }) => dropped.includes(key));
    update(
      this.#sheet,
      s(
        "svg",
        { "aria-hidden": true },
        s(
          "g",
          { transform },
          s("g.ground", { "data-own": true }, this.#sheet.firstChild ? [] : this.#ground),
          x1 !== undefined && s("rect.area", { x: x1, y: y1, width: x2 - x1, height: y2 - y1 }),
        ),
        s("g.picks", picks.map(pick)),
        s(
          "g.drops",
          crossed.map((each) => s("path", { d: "M-5-5 5 5M-5 5 5-5", transform: at(each) })),
        ),
        s("g.names", this.#names(picks, width)),
        this.#current && s("circle.current", { r: 11, transform: at(this.#current) }),
      ),
    );
    this.#drawControls();
  }

  #drawControls() {
    const mark = () => ((this.#isMarking = !this.#isMarking), this.#frame.focus(), this.#draw());
    update(
      this.#tools,
      iconButton("plus", "Zoom in", () => this.#viewport.zoom(1.6)),
      iconButton("minus", "Zoom out", () => this.#viewport.zoom(1 / 1.6)),
      iconButton("fit", this.#showsAll ? "Show the picks" : "Show all the stations", () =>
        this.lookAt(!this.#showsAll),
      ),
      button("Mark an area", mark, { icon: "area", class: "quiet", "aria-pressed": this.#isMarking }),
    );
    this.#caption.textContent = this.#isMarking
      ? "Drag round the area to pick from, or press Enter for all that is in view."
      : this.#current
        ? this.#described(this.#current)
        : "Tap a station to keep or drop it. Large ones are picked, and rings are interchanges.";
  }

  /**
   * The names of the picks, and then of the districts, wherever there is room.
   * @param {RealStation[]} picks
   * @param {number} width
   */
  #names(picks, width) {
    const spots = picks.map(({ spot }) => this.#onSheet(spot));
    const taken = spots.map(([x, y]) => [x - 6, y - 6, x + 6, y + 6]);
    /** @type {(text: string, spot: Xy, sides: Xy[], look: string) => Element | undefined} */
    const named = (text, [x, y], sides, look) => {
      const [wide, high] = [ruler.measureText(text).width / 2 + 1, LINE_HEIGHT / 2];
      for (const [across, down] of sides) {
        const [cx, cy] = [x + across * (wide + CLEAR), y + down * (high + CLEAR - 2)];
        const box = [cx - wide, cy - high, cx + wide, cy + high];
        const meets = (/** @type {number[]} */ [left, top, right, bottom]) =>
          box[0] < right && left < box[2] && box[1] < bottom && top < box[3];
        if (box[0] < 0 || box[2] > width || taken.some(meets)) continue;
        taken.push(box);
        return s("text", { class: look, x: cx, y: cy + 4 }, text);
      }
    };
    const middle = (/** @type {RealShape} */ { outlines }) => {
      const [left, top, right, bottom] = boundsOf(least(outlines, ({ length }) => -length) ?? []);
      return this.#onSheet([(left + right) / 2, (top + bottom) / 2]);
    };
    const areas = this.#city.districts.filter(({ outlines }) => outlines.length);
    return [
      ...picks.map(({ name }, at) => named(name, spots[at], SIDES, "")),
      ...areas.map((each) => named(each.name, middle(each), [[0, 0], ...SIDES], "of-district")),
    ];
  }
}

/** All that no choice changes, in the city's own units. @param {CityView} city */
function ground({ districts, waters, lines, stations }) {
  const outline = (/** @type {Xy[][]} */ rings) => rings.map((ring) => `M${ring.join(" ")}`).join("");
  const dots = (/** @type {RealStation[]} */ some) => some.map(({ spot }) => `M${spot}h0.0001`).join("");
  const changes = dots(stations.filter((each) => each.is_interchange));
  return [
    ...districts.map(({ outlines }) => s("path.district", { d: outline(outlines) })),
    ...waters.map(({ outlines }) => s("path.water", { d: outline(outlines) })),
    s("path.stream", { d: outline(waters.flatMap((each) => each.lines)) }),
    ...lines.map((tracks, number) =>
      s("path.real-line", {
        d: outline(tracks.map((ends) => ends.map((end) => stations[end].spot))),
        "--hue": (number * GOLDEN_ANGLE) % 360,
      }),
    ),
    s("path.stops", { d: dots(stations) }),
    s("path.changes", { d: changes }),
    s("path.holes", { d: changes }),
  ];
}

/** Left, top, right and bottom. @param {Xy[]} spots */
function boundsOf(spots) {
  return spots.reduce(
    ([left, top, right, bottom], [x, y]) => [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
}
