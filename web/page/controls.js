// The controls that several screens use.

import { h } from "./dom.js";
import { icon, logo } from "./icons.js";
import { signed } from "./words.js";

/** @typedef {import("./icons.js").IconName} IconName */
/** @typedef {import("./dom.js").Attributes} Attributes */

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes & {icon?: IconName}} [more]
 */
export function button(label, onclick, { icon: name, ...more } = {}) {
  return h("button.button", { type: "button", key: name, onclick, ...more }, name && icon(name), h("span", label));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [more]
 */
export function iconButton(name, label, onclick, more = {}) {
  const attributes = { type: "button", key: name, onclick, "aria-label": label, title: label, class: "quiet", ...more };
  return h("button.button.round", attributes, icon(name));
}

/**
 * A button that opens the browser's chooser of files. The same file can be chosen twice running.
 * @param {string} label
 * @param {(files: File[]) => Promise<unknown>} take
 * @param {Attributes} field
 */
export function fileButton(label, take, field) {
  const onchange = (/** @type {any} */ { target }) => take([...target.files]).finally(() => (target.value = ""));
  return h("label.button.file", icon("plus"), label, h("input.unseen", { type: "file", onchange, ...field }));
}

/**
 * A line of a menu.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function entry(name, label, onclick) {
  return h("button.entry", { type: "button", onclick }, icon(name), label);
}

/**
 * One of a few.
 * @template {string | number} T
 * @param {string} label
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function segments(label, choices, chosen, choose) {
  return h(
    "div.segments",
    { role: "group", "aria-label": label },
    choices.map(([value, text]) =>
      h("button", { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) }, text),
    ),
  );
}

/**
 * A sentence with a switch.
 * @param {string} title
 * @param {string} about
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(title, about, checked, change) {
  const onchange = (/** @type {any} */ event) => change(event.target.checked);
  return setting(title, about, h("input.switch", { type: "checkbox", role: "switch", checked, onchange }));
}

/**
 * @param {string} title
 * @param {string} about
 * @param {Element} control
 */
export function setting(title, about, control) {
  return h("label.setting", { key: title }, h("span.grow", h("b", title), h("span.muted.small", about)), control);
}

/**
 * The strip along the top of a screen. Without a title it has Linework's name.
 * @param {string} title
 * @param {import("./dom.js").Child[]} tools
 */
export function bar(title, ...tools) {
  return h(
    "header.bar",
    h("a.brand", { href: "#/", "aria-label": "Linework" }, logo(), !title && "Linework"),
    title ? h("h1.grow", { tabindex: -1 }, title) : h("span.grow"),
    ...tools,
  );
}

/** @param {{name: string, bot?: boolean}} seat */
export function avatar({ name, bot }) {
  const words = name.split(" ");
  const last = words[words.length - 1];
  const initial = /^\d\d?$/.test(last) ? last : [...name][0]?.toUpperCase();
  return h("span.avatar", { class: !name && !bot && "empty", "aria-hidden": true }, bot ? icon("bot") : initial);
}

/** @param {number} points */
export function gain(points) {
  return h("span.badge", { class: points > 0 ? "good" : points < 0 && "bad" }, signed(points));
}

/** @param {string} label */
export function waiting(label) {
  return h("div.train", { role: "progressbar", "aria-label": label });
}

/**
 * A form's `onsubmit`.
 * @param {(fields: Record<string, string>) => unknown} use
 */
export function submitting(use) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
    return use(Object.fromEntries([...data].map(([name, value]) => [name, String(value).trim()])));
  };
}
