// The boxes, tracks and tables of a game's printed sheet, filled in.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { tr } from "../words.js";

/**
 * Arrows are on the board already.
 * @param {SheetPart} part
 */
export function sheetPart(part) {
  if (part.form === "arrows") return null;
  return h(
    "div.sheet-part",
    { key: part.name, role: "group", "aria-label": part.label },
    h("h2.eyebrow", part.label),
    part.form === "table" ? table(part) : part.rows.map((row) => h("div.sheet-row", heading(row), boxes(row, part))),
  );
}

/** @param {SheetRow} row */
function heading({ heading, colour }) {
  return heading && h("span.sheet-heading", colour && h("span.swatch", { "--colour": colour }), heading);
}

/**
 * A screen reader is told how many boxes are ticked, and not each of them.
 * @param {SheetRow} row
 * @param {SheetPart} part
 */
function boxes({ cells, holds_text }, { form }) {
  const counted = cells.filter(({ caption }) => caption !== "0");
  const done = tr("{done} of {all}", { done: cells.filter(({ ticked }) => ticked).length, all: counted.length });
  const isRead = holds_text || cells.some(({ caption }) => caption);
  return h(
    "span.sheet-cells",
    { class: `of-${form}`, ...(isRead ? {} : { role: "img", "aria-label": done }) },
    cells.map(({ printed, caption, written, ticked }) =>
      h(
        "span.sheet-cell",
        h("b", { class: ticked && "ticked" }, printed || written || (ticked && icon("check"))),
        caption && h("span.muted", caption),
      ),
    ),
  );
}

/** @param {SheetPart} part */
function table({ columns, rows }) {
  const line = (/** @type {SheetRow} */ row) =>
    h(
      "tr",
      row.heading ? h("th", { scope: "row" }, heading(row)) : h("td"),
      row.cells.map(({ printed, written }) => h("td", printed || h("b", written))),
    );
  const heads = columns.map((column) => h("th.muted", { scope: "col" }, column));
  return h("table", h("thead", h("tr", h("td"), heads)), h("tbody", rows.map(line)));
}
