// What a tool of the map editor is, and the controls that the tools share.

import { h } from "../dom.js";
import { labelled, select, spoken, textField } from "./fields.js";

/**
 * @typedef {import("./drawing.js").Drawing} Drawing
 * @typedef {import("./shapes.js").Spot} Spot
 * @typedef {import("../dom.js").Child} Child
 * @typedef {SketchStation["values"]} Values
 */

/**
 * @typedef {object} Stroke A tap or a drag.
 * @property {string} run
 * @property {Spot[]} path
 * @property {SketchStation | undefined} from the station where it began
 * @property {number[]} passed the stations on its way
 * @property {Set<string>} touched the gestures that it has made
 * @property {boolean} [on] whether it puts a mark on or takes it off, as the first thing that it touched decided
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {import("../icons.js").IconName} icon
 * @property {string} label
 * @property {string} help
 * @property {string[]} [brushes] the usual one first
 * @property {() => Child} [choices]
 * @property {(spot: Spot, stroke: Stroke) => GesturesCommand | undefined} [paint] what it does to all that it passes
 * @property {(stroke: Stroke, end: Spot) => unknown} [finish]
 * @property {(stroke: Stroke, end: Spot) => Spot[] | undefined} [ghost] a line that shows what it would do
 * @property {() => import("./shapes.js").Picture} [picture] what it works on, unless that is the board's stations
 */

/**
 * @param {Drawing} drawing
 * @param {string} value
 * @param {Child} look
 * @param {string} label
 * @param {import("../dom.js").Attributes} [more]
 */
export function chip(drawing, value, look, label, more) {
  const onclick = () => drawing.choose(value);
  return h(
    "button.brush-chip",
    { type: "button", key: value, "aria-pressed": drawing.brush === value, onclick, ...more },
    look,
    label,
  );
}

/** @param {string} colour */
export const dot = (colour) => colour && h("span.tint.ink", { "--colour": colour });

/**
 * The first of "stem 1", "stem 2" and so on that is free.
 * @param {string} stem
 * @param {string[]} taken
 */
export function unused(stem, taken) {
  let number = 1;
  while (taken.includes(stem + number)) number++;
  return stem + number;
}

/**
 * A control for each value that can be typed or chosen from a list.
 * @param {DataField[]} fields
 * @param {Values} values
 * @param {(changed: Values) => unknown} change
 */
export function valueFields(fields, values, change) {
  return fields.flatMap((field) => {
    const control = controlOf(field, values[field.name] ?? field.usual, (value) => change({ [field.name]: value }));
    return control ? [labelled(spoken(field.name), control)] : [];
  });
}

/**
 * @param {DataField} field
 * @param {Values[string]} value
 * @param {(value: Values[string]) => unknown} set
 */
function controlOf({ sort, choices }, value, set) {
  const text = String(value ?? "");
  /** @type {(type: string, read: (input: HTMLInputElement) => Values[string]) => Element} */
  const input = (type, read) =>
    h("input", {
      type,
      value: text,
      checked: value === true,
      onchange: ({ target }) => (target.validity.valid ? set(read(target)) : target.reportValidity()),
    });
  if (sort === "number") return input("number", (box) => (box.value ? box.valueAsNumber : null));
  if (sort === "switch") return input("checkbox", (box) => box.checked);
  if (sort === "colour") return input("color", (box) => box.value);
  if (sort === "word") return textField(text, set);
  /** @type {[string, string][]} */
  const words = [["", "None"], ...choices.map(([name]) => /** @type {[string, string]} */ ([name, spoken(name)]))];
  return sort === "choice" && select(words, text, set);
}

/**
 * @param {import("./session.js").Session} session
 * @param {SketchView} sketch
 */
export function headingForm(session, { heading }) {
  const field = (/** @type {string} */ key) =>
    textField(heading[key], (text) => session.draw({ do: "title", key, text }));
  return [
    labelled("Name of the map", field("name")),
    labelled("In a sentence", field("about")),
    labelled("Credits", field("credits")),
  ];
}
