// The place under the thumb: what is being asked, the answers, and the button that makes the move.

import { button, gain, iconButton, submitting } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { figure, signed, tr } from "../words.js";
import { openMoveList } from "./move-list.js";
import { piece } from "./panels.js";
import { targets } from "./selection.js";

/**
 * @param {Parts} view
 * @param {import("./turn.js").Turn} turn
 */
export function dock(view, turn) {
  const { selection } = turn;
  const isAsked = selection.all.length > 0;
  return [
    turn.refusal
      ? h("p.question.refused", { role: "alert", key: turn.refusal }, turn.refusal)
      : selection.chosen && !selection.isEmpty
        ? inHand(selection.chosen, turn)
        : h("p.question", { class: !isAsked && "muted" }, view.question, h("span.prompt", turn.prompt)),
    view.chance?.hand_size && view.viewer !== null && dealForm(turn),
    h(
      "div.facets",
      turn.hints && hints(turn.hints, turn),
      !turn.hints && selection.facets.map((each) => facet(each, view, turn)),
    ),
    view.seats.some((seat) => seat.yours) && actions(view, turn),
  ];
}

/**
 * @param {MoveView} move
 * @param {import("./turn.js").Turn} turn
 */
function inHand(move, turn) {
  const rows = turn.preview?.move === move.text ? turn.preview.rows : [];
  return h(
    "p.question.in-hand",
    h("b", move.is_pass ? move.label : move.caption),
    turn.gain !== null && !move.is_pass && gain(turn.gain),
    move.asks
      ? h("span.asks.small", move.asks)
      : h("span.muted.small", rows.map(([heading, points]) => `${heading} ${signed(points)}`).join(" · ")),
  );
}

/**
 * @param {import("./selection.js").Facet} facet
 * @param {Parts} view
 * @param {import("./turn.js").Turn} turn
 */
function facet({ name, label, options, value: chosen }, view, turn) {
  const gainsDiffer = new Set(options.flatMap(({ moves }) => moves.map((move) => move.gain))).size > 1;
  return h(
    "div.chips",
    { key: name, role: "group", "aria-label": label || tr("Kind of move") },
    label && !options.every(({ pick }) => pick.face) && h("span.eyebrow", label),
    options.map(({ value, pick, moves }) => {
      const gains = new Set(moves.map((move) => move.gain));
      const [points] = gains;
      const isWhole = label || turn.selection.touched.length > 0 || moves.every((move) => targets(move).length === 0);
      return h(
        "button.chip",
        {
          key: value,
          class: moves.every((move) => move.asks) && "costly",
          "aria-pressed": value === chosen,
          onclick: () => turn.select((selection) => selection.answer(name, value)),
        },
        pick.face && piece(pick.face, "token", view),
        h("span", { class: pick.face?.kind === "layouts" && "unseen" }, pick.shown || tr("None")),
        isWhole && gainsDiffer && gains.size === 1 && points ? gain(points) : null,
      );
    }),
  );
}

/**
 * @param {{move: string, expected: number}[]} hints
 * @param {import("./turn.js").Turn} turn
 */
function hints(hints, turn) {
  const close = () => turn.select(() => (turn.hints = undefined));
  return h(
    "div.chips",
    { key: "hints", role: "group", "aria-label": tr("Hints") },
    iconButton("close", tr("Close"), close),
    hints.map(({ move: text, expected }) => {
      const move = turn.selection.all.find((each) => each.text === text);
      const onclick = () => move && turn.select((selection) => selection.take(move));
      return h(
        "button.chip",
        { "aria-pressed": move === turn.selection.chosen, onclick },
        move?.caption,
        h("span.badge", { title: tr("What the search bot expects in the end") }, `≈ ${figure(Math.round(expected))}`),
      );
    }),
  );
}

/**
 * @param {Parts} view
 * @param {import("./turn.js").Turn} turn
 */
function actions(view, turn) {
  const { chosen, passes, all, isEmpty } = turn.selection;
  const isAsked = all.length > 0;
  const clear = () => turn.select((selection) => selection.clear());
  const pass = (/** @type {MoveView} */ move) =>
    button(move.label, () => turn.select((selection) => selection.take(move)));
  const mayHint = all.length > 1 && !view.chance && !turn.isThinking;
  return h(
    "div.actions",
    isEmpty
      ? iconButton("undo", tr("Undo"), () => turn.submit("undo"), { disabled: !view.can_undo })
      : iconButton("close", tr("Start the move again"), clear),
    view.can_redo && iconButton("redo", tr("Redo"), () => turn.submit("redo")),
    view.guide
      ? button(tr("Show me"), () => turn.hint(), { icon: "hint" })
      : [
          iconButton("hint", tr("Hint"), () => turn.hint(), { disabled: !mayHint, "aria-busy": turn.isThinking }),
          iconButton("list", tr("All moves"), () => openMoveList(turn), { disabled: !isAsked }),
        ],
    h("span.grow"),
    !chosen && passes.map(pass),
    (chosen || (isAsked && passes.length === 0)) &&
      h(
        "button.button.primary",
        { key: "confirm", class: chosen?.asks && "costly", disabled: !chosen, onclick: () => turn.confirm() },
        icon("check"),
        h("span", isEmpty && chosen ? chosen.label || chosen.shown : tr("Confirm")),
      ),
  );
}

/**
 * For a game that was begun in the terminal with real cards.
 * @param {import("./turn.js").Turn} turn
 */
function dealForm(turn) {
  return h(
    "form.row",
    { onsubmit: submitting(({ outcome }) => turn.submit("supply", { outcome: outcome || null })) },
    h("input.grow", {
      name: "outcome",
      "aria-label": tr("The hands"),
      placeholder: tr("Leave it empty to deal by chance"),
    }),
    h("button.button.primary", tr("Confirm")),
  );
}
