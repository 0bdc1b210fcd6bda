// The page's own words, from the catalogue that the engine sends.

/** @type {Record<string, string[]>} */
let catalogue = {};

/**
 * @param {string} language
 * @param {Record<string, string[]>} messages
 */
export function speak(language, messages) {
  document.documentElement.lang = language;
  catalogue = messages;
}

/**
 * @param {string} message
 * @param {Record<string, string | number>} [values]
 */
export function tr(message, values = {}) {
  return filled(catalogue[message]?.[0] ?? message, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Record<string, string | number>} [values]
 */
export function trCount(one, many, count, values = {}) {
  const forms = catalogue[one] ?? [one, many];
  const isOne = new Intl.PluralRules(document.documentElement.lang).select(Math.abs(count)) === "one";
  return filled(forms[isOne ? 0 : forms.length - 1], { count, ...values });
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {string[]} items */
export function allOf(items) {
  return new Intl.ListFormat(document.documentElement.lang).format(items);
}

/** @param {number} points */
export function figure(points) {
  return String(points).replace("-", "−");
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? figure(points) : `+${points}`;
}
