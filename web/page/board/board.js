// A board that draws what it is told, and reports what was touched.

import { iconButton } from "../controls.js";
import { h, s, slot, update } from "../dom.js";
import { announce } from "../overlays.js";
import { keepLegible, picture } from "../picture.js";
import { tr } from "../words.js";
import { distance, watchGestures } from "./gestures.js";
import { drawMarks } from "./marks.js";
import { leastSpacing, middle, nameOf, neighbour, outline, placeAt } from "./places.js";
import { Viewport } from "./viewport.js";

/** @typedef {(place: Place) => number} Distance how far a place is from the spot that was touched */

/**
 * @typedef {object} Touches
 * @property {(place: Place | undefined, distance: Distance) => void} tap
 * @property {(from: Place, to: Place, distance: Distance) => void} join a drag from one place to another
 * @property {() => void} [confirm] Enter, where there is no cursor
 * @property {(place: Place) => string} [describe] for a screen reader
 */

const FINGER = 22;
/** Targets whose middles are fewer pixels apart than this are enlarged, until they are `ROOMY`. */
const CROWDED = 24;
const ROOMY = 32;
const ZOOM_STEP = 1.5;
const MOST_ANIMATED = 60;

export class Board {
  /** @type {Geometry | undefined} */
  #geometry;
  #source = "";
  #subject = "";
  /** @type {import("./marks.js").Marks} */
  #marks = {};
  /** @type {Place | undefined} */
  #cursor;
  /** @type {Place | undefined} */
  #hovered;
  /** @type {[Xy, Xy] | undefined} */
  #band;
  #hasZoomedItself = false;
  #drawing = slot("div.drawing");
  #overlay = s("svg.marks", { "aria-hidden": true });
  #sheet = h("div.sheet", this.#drawing, this.#overlay);
  #frame = h("div.frame", { tabindex: 0, role: "application", onkeydown: (event) => this.#key(event) }, this.#sheet);
  #viewport = new Viewport(/** @type {HTMLElement} */ (this.#frame), /** @type {HTMLElement} */ (this.#sheet));
  #credit = h("p.map-credit");
  #on;

  /** @param {Touches} on */
  constructor(on) {
    this.#on = on;
    keepLegible(this.#drawing);
    const zoom = (/** @type {number} */ factor) => () => this.#viewport.zoom(factor);
    this.element = h("div.board", this.#frame, this.#credit);
    this.zoomButtons = h(
      "div.zoom",
      iconButton("minus", tr("Zoom out"), zoom(1 / ZOOM_STEP)),
      iconButton("plus", tr("Zoom in"), zoom(ZOOM_STEP)),
    );
    this.#frame.setAttribute("aria-label", tr("Board. The arrows go through the places to play, and Enter chooses."));
    this.#frame.addEventListener("blur", () => this.#point(undefined));
    new ResizeObserver(() => this.#drawMarks()).observe(this.#sheet);
    watchGestures(this.#viewport, {
      tap: (spot) => {
        this.#cursor = undefined;
        on.tap(this.#placeAt(spot), this.#distanceFrom(spot));
        this.#makeRoom(spot);
      },
      hover: (spot) => this.#hover(spot),
      grabs: (spot) => this.#marks.origins?.includes(this.#placeAt(spot) ?? "") ?? false,
      drag: (from, to) => this.#drag(from, to),
      drop: (from, to) => {
        const [start, end] = [this.#placeAt(from), this.#placeAt(to)];
        if (start && end && start !== end) on.join(start, end, this.#distanceFrom(to));
        else on.tap(start, this.#distanceFrom(from));
        this.#makeRoom(to);
      },
    });
  }

  /**
   * Shapes that are new since the last picture of the same subject are drawn in.
   * @param {Pick<DrawnPosition, "board" | "geometry">} art
   * @param {string} subject
   * @param {import("./marks.js").Marks} marks
   */
  show({ board, geometry }, subject, marks) {
    if (board !== this.#source) this.#replacePicture(board, subject === this.#subject);
    [this.#source, this.#subject, this.#geometry, this.#marks] = [board, subject, geometry, marks];
    if (!this.#wanted().includes(this.#cursor ?? "")) this.#cursor = undefined;
    this.#credit.textContent = geometry.credit;
    this.element.classList.toggle("credited", Boolean(geometry.credit));
    this.element.style.setProperty("--shape", `${geometry.width} / ${geometry.height}`);
    this.#overlay.setAttribute("viewBox", `0 0 ${geometry.width} ${geometry.height}`);
    this.#overlay.classList.toggle("shown", Boolean(marks.isShown));
    this.#overlay.classList.toggle("by-links", Boolean(marks.byLinks));
    if (this.#hasZoomedItself && !marks.touched?.length) this.#showWhole();
    this.#drawMarks();
  }

  /** Goes closer, or back to the whole board. */
  toggleZoom() {
    if (this.#viewport.isZoomed) this.#showWhole();
    else this.#viewport.zoom(ZOOM_STEP ** 2, undefined, true);
  }

  #showWhole() {
    this.#hasZoomedItself = false;
    this.#viewport.zoom(0, undefined, true);
  }

  /**
   * Zooms in if what may be touched next is too small for a finger. What is under the finger stays there.
   * @param {Xy} spot
   */
  #makeRoom(spot) {
    const { touched = [], legal = [], costly = [], chosen = [], byLinks } = this.#marks;
    if (!this.#geometry || touched.length === 0) return;
    const atHand = [...touched, ...legal, ...costly, ...chosen].filter(
      (place) => byLinks || !place.startsWith("links"),
    );
    const pixels = leastSpacing(this.#geometry, atHand, this.#wanted()) * this.#matrix().a;
    if (pixels >= CROWDED) return;
    this.#hasZoomedItself ||= !this.#viewport.isZoomed;
    this.#viewport.zoom(ROOMY / pixels, spot, true);
  }

  focus() {
    this.#frame.focus({ preventScroll: true });
  }

  /**
   * @param {string} source
   * @param {boolean} animated
   */
  #replacePicture(source, animated) {
    const fresh = picture(source);
    if (animated) {
      const known = new Set([...picture(this.#source).querySelectorAll("[data-layer]")].map(likeness));
      const added = [...fresh.querySelectorAll("[data-layer]")].filter((shape) => !known.has(likeness(shape)));
      for (const shape of added.length <= MOST_ANIMATED ? added : []) {
        const isStroke = shape.matches("path[fill=none]:not([stroke-dasharray])");
        if (isStroke) shape.setAttribute("pathLength", "1");
        shape.classList.add(isStroke ? "drawn-in" : "faded-in");
      }
    }
    this.#drawing.replaceChildren(fresh);
  }

  #drawMarks() {
    if (!this.#geometry) return;
    const pointed = { cursor: this.#cursor, hovered: this.#hovered, band: this.#band };
    update(this.#overlay, drawMarks(this.#geometry, { ...this.#marks, ...pointed }, 1 / (this.#matrix().a || 1)));
  }

  #wanted() {
    const { legal = [], costly = [], origins = [], others = [] } = this.#marks;
    return [...new Set([...legal, ...costly, ...origins, ...others])];
  }

  #matrix() {
    return /** @type {SVGSVGElement} */ (this.#overlay).getScreenCTM() ?? new DOMMatrix();
  }

  /**
   * @param {Xy} spot on the screen
   * @returns {Xy} in the picture
   */
  #inside(spot) {
    const { x, y } = new DOMPoint(...spot).matrixTransform(this.#matrix().inverse());
    return [x, y];
  }

  /** @param {Xy} spot */
  #placeAt(spot) {
    return this.#geometry && placeAt(this.#geometry, this.#inside(spot), this.#wanted(), FINGER / this.#matrix().a);
  }

  /**
   * @param {Xy} spot
   * @returns {Distance}
   */
  #distanceFrom(spot) {
    const [geometry, inside] = [this.#geometry, this.#inside(spot)];
    return (place) => (geometry ? distance(middle(outline(geometry, place)), inside) : 0);
  }

  /** @param {Xy | null} spot */
  #hover(spot) {
    const place = spot ? this.#placeAt(spot) : undefined;
    const hovered = place && this.#wanted().includes(place) ? place : undefined;
    if (hovered === this.#hovered) return;
    this.#hovered = hovered;
    this.#frame.classList.toggle("pointing", Boolean(hovered));
    this.#drawMarks();
  }

  /**
   * @param {Xy} from
   * @param {Xy | null} to
   */
  #drag(from, to) {
    const start = this.#placeAt(from);
    this.#band = to && start && this.#geometry ? [middle(outline(this.#geometry, start)), this.#inside(to)] : undefined;
    this.#hover(to);
    this.#drawMarks();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#geometry) return;
    if (key.startsWith("Arrow")) {
      const places = this.#wanted().filter((place) => !place.startsWith("links") || this.#marks.byLinks);
      this.#point(neighbour(this.#geometry, places, this.#cursor, key));
    } else if (key === "Enter" || key === " ") {
      if (event.repeat) return event.preventDefault();
      if (this.#cursor) this.#on.tap(this.#cursor, () => 0);
      else this.#on.confirm?.();
    } else if ("+=-".includes(key)) this.#viewport.zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  /** @param {Place | undefined} place */
  #point(place) {
    this.#cursor = place;
    this.#drawMarks();
    if (!place || !this.#geometry) return;
    const { x, y } = new DOMPoint(...middle(outline(this.#geometry, place))).matrixTransform(this.#matrix());
    this.#viewport.reveal([x, y]);
    announce([nameOf(this.#geometry, place), this.#on.describe?.(place)].filter(Boolean).join(". "));
  }
}

/** @param {Element} shape */
function likeness(shape) {
  const where = shape.getAttribute("data-on") ?? shape.getAttribute("d");
  return [shape.localName, where, ...["data-layer", "stroke", "fill"].map((name) => shape.getAttribute(name))].join();
}
