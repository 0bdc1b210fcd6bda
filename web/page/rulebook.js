// The game's rulebook, over whatever screen is on show.

import { waiting } from "./controls.js";
import { h } from "./dom.js";
import { openDialog } from "./overlays.js";
import { picture } from "./picture.js";
import { tr } from "./words.js";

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
 * @param {RuleEntry[]} entries
 * @returns {Element}
 */
function rules(entries) {
  return h("ul", entries.map(rule));
}

/** @param {RuleEntry} rule */
function rule({ label, text, entries, svg, table }) {
  return h(
    "li",
    h("p", label && h("b", label), label && text && ". ", text),
    svg && h("figure", picture(svg, label || text)),
    table?.length > 0 && ruleTable(table),
    entries.length > 0 && rules(entries),
  );
}

/** @param {string[][]} rows The first holds the headings. */
function ruleTable(rows) {
  const cells = rows.map((row, number) => row.map((text) => h(number === 0 ? "th" : "td", text)));
  return h(
    "table",
    { tabindex: 0 }, // a wide one scrolls
    cells.map((row) => h("tr", row)),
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
