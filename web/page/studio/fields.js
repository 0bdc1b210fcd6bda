// The small controls that the studio's forms share.

import { Refusal } from "../connection.js";
import { h } from "../dom.js";

/**
 * @param {string} label
 * @param {import("../dom.js").Child} control
 */
export function labelled(label, control) {
  return h("label.field", { key: label }, h("span.small.muted", label), control);
}

/**
 * A control whose label only a screen reader gives.
 * @param {string} label
 * @param {import("../dom.js").Child} control
 */
export function labelledUnseen(label, control) {
  return h("label", h("span.unseen", label), control);
}

/**
 * @param {[string, string][]} choices each value with its words
 * @param {string} chosen
 * @param {(value: string) => unknown} [choose]
 * @param {string} [name]
 */
export function select(choices, chosen, choose, name) {
  return h(
    "select",
    { name, key: choices.join(), onchange: (event) => choose?.(event.target.value) },
    choices.map(([value, text]) => h("option", { key: value, value, selected: value === chosen }, text)),
  );
}

/**
 * A text that counts once it is left, or on Enter.
 * @param {string} value
 * @param {(text: string) => unknown} change
 * @param {import("../dom.js").Attributes} [more]
 */
export function textField(value, change, more = {}) {
  return h("input", { type: "text", value, onchange: (event) => change(event.target.value), ...more });
}

/**
 * @param {string} label
 * @param {number | string} value
 * @param {(value: number) => unknown} change
 * @param {import("../dom.js").Attributes} [more]
 */
export function numberField(label, value, change, more = {}) {
  const onchange = async (/** @type {any} */ { target }) => {
    try {
      if (!target.value || !target.validity.valid) throw new Refusal(`That needs a whole number${range(more)}.`);
      await change(Number(target.value));
    } catch (error) {
      target.value = value;
      throw error;
    }
  };
  const width = String(value).length;
  return h("input.figure", { type: "number", "aria-label": label, value, "--digits": width, onchange, ...more });
}

/** @param {import("../dom.js").Attributes} limits */
function range({ min, max }) {
  if (typeof min !== "number") return typeof max === "number" ? `, ${max} at most` : "";
  return typeof max === "number" ? ` from ${min} to ${max}` : `, ${min} or more`;
}

/** @param {string} name */
export function spoken(name) {
  const words = name.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * Runs the work after a pause, and never twice at once. Calls that come meanwhile make one more run.
 * @param {() => Promise<unknown>} work
 * @param {number} pause
 */
export function settled(work, pause) {
  let timer = 0;
  let running = Promise.resolve();
  let isWanted = false;
  const run = () => {
    if (isWanted) return;
    isWanted = true;
    running = running.catch(() => {}).then(async () => void ((isWanted = false), await work()));
  };
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, pause);
  };
}
