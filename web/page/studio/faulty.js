// The parts of a draft's rules that have faults. Each is shown where it belongs in the rulebook.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { labelled, textField } from "./fields.js";

const idOf = (/** @type {FaultyPart} */ part) => `faulty-${encodeURIComponent(part.keys.join("."))}`;

/**
 * For the entries of the rulebook that have any, the faulty parts that are of them or lie nearest under them.
 * Those that belong under no entry are listed for null.
 * @param {RulesView} view
 */
export function placeFaulty({ sections, faulty }) {
  /** @type {(entry: EditableRule) => EditableRule[]} */
  const walk = (entry) => [entry, ...entry.entries.flatMap(walk)];
  const entries = sections.flatMap((section) => section.entries.flatMap(walk));
  /** @type {Map<EditableRule | null, FaultyPart[]>} */
  const placed = new Map();
  for (const part of faulty ?? []) {
    const above = entries.filter(({ path }) => path.every((key, at) => key === part.path[at]));
    const beside = entries.findLast(({ path }) => path.length === 2 && path[0] === part.path[0]);
    const entry = above.toSorted((one, other) => other.path.length - one.path.length)[0] ?? beside ?? null;
    placed.set(entry, [...(placed.get(entry) ?? []), part]);
  }
  return placed;
}

/**
 * @param {FaultyPart} part
 * @param {(change: RuleChangesCommand) => unknown} change
 */
export function faultyPart(part, change) {
  const { keys, title, message, written, formula, is_removal } = part;
  const way = is_removal ? "Put it back" : keys.some((key) => key.startsWith("new ")) ? "Take it out" : "Take it back";
  return h(
    "div.faulty.stack",
    { key: idOf(part), id: idOf(part), role: "group", "aria-label": `Faulty: ${title}` },
    h(
      "div.row",
      h("span.badge.bad", "Fault"),
      h("b.grow", title),
      button(way, () => change({ do: "discard", keys })),
    ),
    h("p", message),
    written && h("pre.small", written),
    formula &&
      labelled(
        "Mend it here",
        textField(formula.text, (text) => change({ do: "formula", path: formula.path, text })),
      ),
  );
}

/**
 * Leads to each of them from the top of the rulebook.
 * @param {readonly FaultyPart[]} parts
 */
export function faultySummary(parts) {
  const jump = (/** @type {FaultyPart} */ part) =>
    document.getElementById(idOf(part))?.scrollIntoView({ block: "center" });
  return h(
    "div.fault.row.to-mend",
    { key: "to-mend" },
    h("span", "Before it can be played, mend or take out:"),
    parts.map((part) => button(part.title, () => jump(part), { key: idOf(part) })),
  );
}
