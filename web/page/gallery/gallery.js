// What a gallery's page cannot do by itself: know its own address, copy a command, and search.

import { applyTheme } from "../settings.js";

const SHOWN_FOR = 2000;

/**
 * @param {string} selector
 * @param {ParentNode} [parent]
 */
function all(selector, parent = document) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** The gallery's folder, spelt so that no shell reads anything into it. */
function ownAddress() {
  const { origin, pathname } = new URL(".", location.href);
  return origin + pathname.slice(0, -1).replace(/[^\w/.~%-]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/** @param {HTMLElement} command */
function offerToCopy(command) {
  const [[code], [button]] = [all("code", command), all("button", command)];
  const label = button.textContent;
  button.hidden = !navigator.clipboard;
  button.onclick = async () => {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = button.dataset.done ?? "";
    setTimeout(() => (button.textContent = label), SHOWN_FOR);
  };
}

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {string} query */
function showOnly(query) {
  const words = plain(query).split(/\s+/);
  for (const pack of all(".pack")) {
    for (const card of all(".card", pack)) {
      const parts = all("h3, .eyebrow, .maker, .about", card).map((each) => each.textContent);
      const text = plain([pack.id, ...parts].join(" "));
      card.hidden = !words.every((word) => text.includes(word));
    }
    for (const group of [...all(".cards", pack), pack]) group.hidden = all(".card", group).every((card) => card.hidden);
  }
  all(".nothing")[0].hidden = all(".pack").some((pack) => !pack.hidden);
}

applyTheme();
for (const place of all(".address")) place.textContent = ownAddress();
all(".command").forEach(offerToCopy);
const search = /** @type {HTMLInputElement} */ (all("[type=search]")[0]);
search.hidden = false;
search.oninput = () => showOnly(search.value);
for (const jump of all("nav a")) jump.onclick = () => showOnly((search.value = ""));
