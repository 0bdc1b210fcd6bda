// The game's rulebook, over whatever screen is on show.

import { waiting } from "./controls.js";
import { h } from "./dom.js";
import { openDialog } from "./overlays.js";
import { picture } from "./picture.js";
import { tr } from "./words.js";

/**
 * @typedef {{label: string, text: string, entries: Rule[], svg?: string, table?: string[][]}} Rule
 * @typedef {{title: string, about: string, credits: string, sections: {title: string, entries: Rule[]}[]}} Rulebook
 */

/** @param {Promise<Rulebook>} asked */
export async function openRulebook(asked) {
  const dialog = openDialog(tr("Rules"), waiting(tr("Rules")), { wide: true });
  const book = await asked.catch((error) => {
    dialog.close();
    throw error;
  });
  dialog.show(
    h(
      "article.rulebook",
      h("p.lead", h("b", book.title), ". ", book.about),
      book.sections.map(({ title, entries }) => h("section", h("h3", title), rules(entries))),
      h("section", h("h3", tr("On this page")), h("ul", pageHelp())),
      h("p.muted.small", book.credits),
    ),
  );
}

/**
 * @param {Rule[]} entries
 * @returns {Element}
 */
function rules(entries) {
  return h("ul", entries.map(rule));
}

/** @param {Rule} rule */
function rule({ label, text, entries, svg, table }) {
  const row = (/** @type {string[]} */ cells) =>
    h(
      "tr",
      cells.map((cell, index) => h(index ? "td" : "th", { scope: !index && "row" }, cell)),
    );
  return h(
    "li",
    h("p", label && h("b", label), label && text && ". ", text),
    svg && h("figure", picture(svg, label || text)),
    table && h("div.scrolls", { tabindex: 0 }, h("table", table.map(row))),
    entries?.length > 0 && rules(entries),
  );
}

function pageHelp() {
  return [
    tr("Tap a marked place, or drag to it, to see what the move would score. Tap it again, or confirm, to make it."),
    tr("Tap a place that is not marked to learn why you may not play there."),
    tr("Tap a player to see their side of the game, or a line of the score to see what it counts."),
    tr("Keys: B goes to the board, M lists the moves, H gives a hint, Escape starts the move again, Ctrl+Z undoes."),
  ].map((text) => h("li", text));
}
