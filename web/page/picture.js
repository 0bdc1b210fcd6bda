// Takes in the SVG that the engine draws, and keeps its text large enough to read.

import { trusted } from "./trusted.js";

const SHAPES = new Set([
  "svg",
  "g",
  "path",
  "circle",
  "ellipse",
  "rect",
  "line",
  "polygon",
  "polyline",
  "text",
  "tspan",
]);
const MOST_KEPT = 200;
const SMALLEST_TEXT = 11.1; // pixels, with a little to spare for rounding
/** @type {Map<string, Element>} */
const parsed = new Map();

/**
 * A picture that fills the room it is given. Only shapes and text get through, whatever the source holds.
 * @param {string} source
 * @param {string} [label] for a screen reader; without one the picture is only an ornament
 */
export function picture(source, label) {
  if (parsed.size > MOST_KEPT) parsed.clear();
  const original = parsed.get(source) ?? parse(source);
  parsed.set(source, original);
  const svg = /** @type {SVGSVGElement} */ (document.importNode(original, true));
  svg.classList.add("picture");
  svg.setAttribute("role", "img");
  svg.setAttribute(label ? "aria-label" : "aria-hidden", label || "true");
  return svg;
}

/** @param {string} source */
function parse(source) {
  const root = new DOMParser().parseFromString(trusted.createHTML(source), "image/svg+xml").documentElement;
  for (const element of [root, ...root.querySelectorAll("*")]) {
    if (element !== root && !SHAPES.has(element.localName)) element.remove();
    for (const name of element.getAttributeNames()) {
      if (/^on|href$|^style$|^id$/.test(name)) element.removeAttribute(name);
    }
  }
  root.removeAttribute("width");
  root.removeAttribute("height");
  return root;
}

/**
 * Watches the picture in the holder. Text that would be too small is enlarged, or else hidden until there is room.
 * @param {Element} holder
 */
export function keepLegible(holder) {
  const fit = () => fitSmallPrint(holder);
  new ResizeObserver(fit).observe(holder);
  new MutationObserver(fit).observe(holder, { childList: true });
}

/** @typedef {{left: number, top: number, right: number, bottom: number}} Edges */

/** @param {Element} holder */
function fitSmallPrint(holder) {
  const svg = holder.querySelector("svg");
  const { width, height } = holder.getBoundingClientRect();
  if (!svg || !width || !height) return;
  const whole = svg.viewBox.baseVal;
  const scale = Math.min(width / whole.width, height / whole.height);
  const groups = /** @type {SVGGElement[]} */ ([...svg.querySelectorAll("[data-print]")]);
  for (const hidden of svg.querySelectorAll("[display]")) hidden.removeAttribute("display");
  const prints = groups.map((group) => {
    const [x, y, size, growth] = String(group.dataset.print).split(" ").map(Number);
    const factor = Math.max(1, SMALLEST_TEXT / (size * scale));
    return { group, x, y, factor, fits: factor <= growth, box: group.getBBox() };
  });
  /** @type {Edges[]} */
  const names = [];
  for (const { group, x, y, factor, fits, box } of prints) {
    // It grows about its centre, and is then pushed back inside the picture.
    const [wide, high] = [box.width * factor, box.height * factor];
    const left = Math.max(0, Math.min(x + (box.x - x) * factor, whole.width - wide));
    const top = Math.max(0, Math.min(y + (box.y - y) * factor, whole.height - high));
    const edges = { left, top: top + high / 8, right: left + wide, bottom: top + high - high / 8 };
    const isName = Boolean(group.querySelector(".label, .region-name, .heading"));
    const yieldsToNames = isName || Boolean(group.querySelector(".tag[data-on^=links]"));
    if (!fits || (yieldsToNames && factor > 1 && names.some((other) => overlap(edges, other)))) {
      // A piece on a point or in a cell stays in sight, and loses only its text.
      const isPiece = group.querySelector(".tag:not([data-on^=links])");
      for (const part of isPiece ? group.querySelectorAll("text") : [group]) part.setAttribute("display", "none");
      group.removeAttribute("transform");
      continue;
    }
    if (isName) names.push(edges);
    const grown = `translate(${left - box.x * factor} ${top - box.y * factor}) scale(${factor})`;
    group.setAttribute("transform", factor > 1 ? grown : "scale(1)");
  }
}

/**
 * @param {Edges} one
 * @param {Edges} other
 */
function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}
