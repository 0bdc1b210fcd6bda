// What there is to read during a game: the players and their scores, the log, the key to the board, and the tips.

import { nameOf, placesOf } from "../board/places.js";
import { avatar, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { recall, remember } from "../memory.js";
import { picture } from "../picture.js";
import { figure, signed, tr } from "../words.js";
import { sheetPart } from "./sheet-parts.js";

/**
 * What a row counts on the board.
 * @param {SceneView} scene
 * @param {ScoreRow} row
 */
export function countedBy(scene, row) {
  const counted = scene.counted.filter((each) => each.row === row.name && each.item === row.item);
  return counted.flatMap((each) => placesOf(each.lights));
}

/**
 * @param {DrawnPosition} position
 * @param {NonNullable<import("./panels.js").Handling["lighting"]>} lighting
 * @param {number} [counted] how many rows have been counted so far
 */
export function scoreSheet({ scores, forecast, sheet, scene }, lighting, counted = Infinity) {
  const shown = forecast[sheet] ?? scores[sheet];
  const { rows, rating } = shown;
  const line = (/** @type {ScoreRow} */ row, /** @type {number} */ index) => {
    const notes = [row.working, ...row.notes].filter(Boolean);
    const content = [
      h(
        "span.grow",
        h("span", row.heading),
        notes.map((note) => h("span.muted.small", note)),
      ),
      h("b.points", { key: row.points, class: !row.points && "muted" }, row.unknown ? "?" : figure(row.points)),
    ];
    const places = countedBy(scene, row);
    return h(
      "li",
      { class: index === counted - 1 && "counting" },
      places.length > 0 ? lighting(`row ${index}`, places, content) : h("div.item", content),
    );
  };
  return h(
    "div.score-sheet",
    h("ul.items", rows.slice(0, counted).map(line)),
    h(
      "p.total",
      h("span.grow", forecast[sheet] ? tr("If it ended now") : tr("Total")),
      h("b", figure(totalOf(shown, counted)), rows.some((row) => row.unknown) && "+?"),
    ),
    rating &&
      counted > rows.length && [
        h("p.muted.small", tr("Rating: {value}", { value: rating.working || figure(rating.value) })),
        h("p.muted", rating.text),
      ],
    counted > rows.length && scene.sheet.map(sheetPart),
  );
}

/**
 * @param {ScoreSheet} sheet
 * @param {number} counted
 */
function totalOf({ rows }, counted) {
  return rows.slice(0, counted).reduce((sum, row) => sum + (row.unknown ? 0 : row.points), 0);
}

/**
 * A total that can be compared with the others: the rows that are known on every sheet, and then what the rest add.
 * @param {ScoreSheet[]} sheets
 * @param {number} seat
 * @param {number} counted
 */
function comparable(sheets, seat, counted) {
  const secret = sheets.flatMap(({ rows }) => rows.filter((row) => row.unknown));
  const apart = sheets[seat].rows
    .slice(0, counted)
    .filter((row) => secret.some(({ name, item }) => name === row.name && (!item || item === row.item)));
  const more = apart.reduce((sum, row) => sum + row.points, 0);
  const rest = apart.some((row) => row.unknown) ? "+?" : more ? signed(more) : "";
  return { total: totalOf(sheets[seat], counted) - more, rest };
}

/**
 * @param {Parts} view
 * @param {DrawnPosition} position
 * @param {(seat: number) => unknown} look
 * @param {number} counted
 */
export function players(view, position, look, counted) {
  const isLive = position === view;
  const player = (/** @type {Parts["seats"][number]} */ seat, /** @type {number} */ number) => {
    const { total, rest } = comparable(position.scores, number, counted);
    const colour = position.scene.seat_colours[number];
    const isAway = !seat.bot && !view.room.seats[number].present && !view.result;
    const hasWon = isLive && counted === Infinity && view.seats.length > 1 && view.result?.winners.includes(number);
    const state = hasWon ? tr("Winner") : isAway ? tr("Away") : isLive && seat.to_act ? tr("To move") : "";
    return h(
      "button.player",
      {
        class: [isLive && seat.to_act && "to-act", isAway && "away", hasWon && "winner", colour && "coloured"]
          .filter(Boolean)
          .join(" "),
        "aria-pressed": number === position.sheet,
        "--colour": colour,
        onclick: () => look(number),
      },
      hasWon ? h("span.avatar", icon("star")) : avatar(seat),
      h("span.who", h("span.name", seat.name), h("span.state", [seat.team, state].filter(Boolean).join(" · "))),
      h("b.points", { key: total }, figure(total), rest && h("span.muted.small", { title: tr("Secret points") }, rest)),
    );
  };
  return h(
    "div.players",
    { role: "group", "aria-label": tr("Players"), "--count": view.seats.length },
    view.seats.map(player),
  );
}

/**
 * The latest first.
 * @param {LogLine[]} entries
 * @param {import("./panels.js").Handling["lighting"]} [lighting] shows a turn on the board, if that is in view
 */
export function log(entries, lighting) {
  if (entries.length === 0) return h("p.muted", tr("Nothing has happened yet."));
  return h(
    "ol.log",
    entries.toReversed().map(({ kind, number, text, caption, remarks, elements }) => {
      const notes = remarks.map((remark) => h("span.muted.small", remark));
      const lit = elements.length > 0 && lighting?.(`log ${number}`, elements, h("span.grow", caption, notes));
      return h("li", { class: `of-${kind}` }, lit || [text, notes]);
    }),
  );
}

/** @param {DrawnPosition} position */
export function legend({ legend, scene, geometry }) {
  const layers = scene.layers.filter(({ label, members }) => label && members.length > 0);
  const inWords = layers.map(({ label, on, members, texts }) => {
    const named = members.flatMap((member, at) => {
      const isRepeat = on === "links" && member % 2 && members[at - 1] === member - 1 && texts[at - 1] === texts[at];
      return isRepeat ? [] : nameOf(geometry, `${on}:${member}`) + (texts[at] ? ` (${texts[at]})` : "");
    });
    return h("li", `${label}: ${named.join(", ")}`);
  });
  return [
    h(
      "ul.legend",
      legend.map(({ label, svg }) => h("li", h("span.sample", picture(svg)), label)),
    ),
    h("details.panel", h("summary.eyebrow", tr("The board in words")), h("ul.stack.small", inWords)),
  ];
}

const MOST_REMEMBERED = 300;

/**
 * @param {Parts} view
 * @param {() => void} changed
 */
export function tip(view, changed) {
  const read = recall("tips read").split("\n");
  const keyOf = (/** @type {{name: string}} */ { name }) => `${view.room.game} ${name}`;
  const first = view.scene.tips.find((each) => !read.includes(keyOf(each)));
  if (!first || recall("tips") === "off" || view.viewer === null || view.result) return null;
  const dismiss = () => {
    remember("tips read", [...read, keyOf(first)].slice(-MOST_REMEMBERED).join("\n"));
    changed();
  };
  return h(
    "div.tip",
    { key: first.name, role: "note" },
    icon("hint"),
    h("p.grow.small", first.text),
    iconButton("check", tr("Got it"), dismiss),
  );
}
