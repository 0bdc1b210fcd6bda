// What this browser remembers: its seats' tokens, and the person's settings.

/** @type {Map<string, string>} for a browser that refuses storage, until the page is closed */
const fallback = new Map();
const PREFIX = `linework:${location.pathname.replace(/[^/]*$/, "")}:`;

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(PREFIX + name) ?? fallback.get(name) ?? "";
  } catch {
    return fallback.get(name) ?? "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    fallback.set(name, value);
  }
}
