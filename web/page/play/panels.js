// What a game shows beside its board: texts, progress, and pieces such as cards, dice, tiles and counters.

import { placesOf } from "../board/places.js";
import { h } from "../dom.js";
import { picture } from "../picture.js";
import { tr, trCount } from "../words.js";
import { isSame } from "./selection.js";

const MOST_SPREAD = 6;
/** Where the styles put a whole column beside the board. */
const ROOMY = "(min-width: 860px) and (min-height: 500px)";

/**
 * @typedef {object} Handling
 * @property {(id: string, places: Place[], content: import("../dom.js").Child) => Element} [lighting]
 * @property {(face: Face, from: Panel) => (() => void) | undefined} [taking] what a tap on a piece does, if anything
 */

/**
 * Whether it belongs next to the board, as the cards that the move depends on do.
 * @param {Panel} panel
 */
export function isAtHand(panel) {
  return !panel.long && panel.details.some(hasPieces) && !panel.details.some(isWordy);
}

/** @param {Detail} detail */
function hasPieces(detail) {
  return detail.faces.length > 0 || detail.hidden > 0;
}

/**
 * Pieces that all lie face down say nothing without their words.
 * @param {Detail} detail
 */
function isWordy({ goal, faces, hidden }) {
  return goal > 0 || faces.some((face) => face.text) || (hidden > 0 && faces.length === 0);
}

/**
 * @param {Panel} panel
 * @param {Pick<DrawnPosition, "faces">} art
 * @param {Handling} [handling]
 */
export function panel(panel, art, handling = {}) {
  const { name, label, items, details, long } = panel;
  const isPlain = !details.some((each) => hasPieces(each) || each.goal || each.colour || placesOf(each.lights).length);
  const isRow = details.length > 0 && details.every(hasPieces) && !details.some(isWordy);
  const body =
    isPlain && (items.length === 1 || items.every((text) => text.length <= 2))
      ? h("p", panel.text)
      : isRow
        ? h(
            "div.pieces",
            details.map((detail) => pieces(detail, panel, art, handling)),
            items.length === 1 &&
              details[0].faces.length === 1 &&
              h("p.caption", items[0].replace(/^[^\p{L}\p{N}]+ /u, "")),
          )
        : h(
            "ul.items",
            items.map((_, index) => h("li", item(panel, index, art, handling))),
          );
  const key = `${name} ${label}`;
  const classes = [long && "long", panel.stands_out && "stands-out", `of-${isRow ? panel.look : "text"}`];
  return long && !isRow
    ? h("details.panel", { key, open: matchMedia(ROOMY).matches }, h("summary.eyebrow", label), body)
    : h(
        "div.panel",
        { key, class: classes.filter(Boolean).join(" "), role: "group", "aria-label": label },
        h("h2.eyebrow", label),
        body,
      );
}

/**
 * @param {Detail} detail
 * @param {Panel} panel
 * @param {Pick<DrawnPosition, "faces">} art
 * @param {Handling} handling
 */
function pieces({ faces, hidden }, panel, art, { taking }) {
  const { look } = panel;
  const copies = (/** @type {Face} */ face) => faces.filter((each) => isSame(each, face));
  const isStacked = faces.length > MOST_SPREAD;
  const shown = (isStacked ? faces.filter((face) => copies(face)[0] === face) : faces).map((face) => {
    const [drawn, onclick] = [piece(face, look, art, isStacked ? copies(face).length : 1), taking?.(face, panel)];
    return onclick ? h("button.takeable", { onclick }, drawn) : drawn;
  });
  return [...shown, hidden > 0 && faceDown(hidden, look)];
}

/**
 * @param {Panel} panel
 * @param {number} index
 * @param {Pick<DrawnPosition, "faces">} art
 * @param {Handling} handling
 */
function item(panel, index, art, handling) {
  const [text, detail] = [panel.items[index], panel.details[index]];
  if (!detail) return h("div.item", text);
  const { progress, goal, colour, faces } = detail;
  const about = faces.length === 1 && !text.includes(faces[0].text) && faces[0].text;
  const content = [
    hasPieces(detail)
      ? h("span.pieces", pieces(detail, panel, art, {}))
      : colour && h("span.swatch", { "--colour": colour }),
    h(
      "span.grow",
      h("span", text),
      about && h("span.muted.small", about),
      goal > 0 &&
        h("span.progress", {
          role: "img",
          "aria-label": tr("{done} of {all}", { done: progress, all: goal }),
          class: progress >= goal && "done",
          "--share": Math.min(Math.max(progress / goal, 0), 1),
        }),
    ),
  ];
  const places = placesOf(detail.lights);
  return places.length > 0 && handling.lighting
    ? handling.lighting(`${panel.name} ${index}`, places, content)
    : h("div.item", content);
}

/**
 * @param {Face} face
 * @param {string} look card, die, tile or counter; or token, for its sign alone
 * @param {Pick<DrawnPosition, "faces">} art
 * @param {number} copies
 */
export function piece(face, look, { faces }, copies = 1) {
  const key = `${face.kind}:${face.number}`;
  const { svg = "", colour = "", on_colour = "" } = faces[key] ?? {};
  const name = copies > 1 ? `${copies} × ${face.name}` : face.name;
  const named = look === "token" ? { "aria-hidden": true } : { role: "img", "aria-label": name, title: name };
  return h(
    "span.piece",
    {
      key,
      class: `${look} of-${face.kind.replace(/\W/g, "")}`,
      "--colour": colour,
      "--on-colour": on_colour,
      ...named,
    },
    h("span.sign", svg && picture(svg)),
    copies > 1 && h("b.copies", copies),
  );
}

/**
 * Pieces of which only the number is known.
 * @param {number} count
 * @param {string} look
 */
function faceDown(count, look) {
  const label = trCount("{count} face down", "{count} face down", count);
  return h("span.piece.face-down", { class: look, role: "img", "aria-label": label, title: label }, h("b", count));
}
