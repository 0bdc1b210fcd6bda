// Takes in the SVG that the engine draws.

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
