// A table whose seats are not all taken yet: the invitation, and a place to type one's name.

import { avatar, bar, button, iconButton, submitting, waiting } from "../controls.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { invitation } from "../sharing.js";
import { tr } from "../words.js";
import { bots, LONGEST_NAME } from "./seat-plan.js";

/**
 * @param {import("./table.js").Sitting} sitting
 * @param {import("../dom.js").Child} tools for the bar
 */
export function gathering(sitting, tools) {
  const { room } = sitting;
  const isSeated = room.seats.some((seat) => seat.mine);
  return [
    bar("", tools),
    h(
      "main.page.narrow",
      h("div.stack", h("h1", { tabindex: -1 }, room.title), h("p.muted", room.about)),
      h(
        "div.columns",
        h(
          "div.stack",
          !isSeated && !room.owner && nameForm(sitting),
          h(
            "section.box.stack",
            h("h2", tr("At the table")),
            seatList(sitting),
            waiting(tr("Waiting for players")),
            h("p.muted.small", tr("The game starts when every seat is taken.")),
          ),
        ),
        (isSeated || room.owner) &&
          h("section.box.stack", h("h2", tr("Invite your friends")), invitation(sitting.app, sitting.link)),
      ),
    ),
  ];
}

/** @param {import("./table.js").Sitting} sitting */
function nameForm(sitting) {
  const seat = sitting.room.seats.findIndex((each) => each.open && !each.name);
  const sit = submitting(({ name }) => {
    remember("name", name);
    return sitting.sit({ name });
  });
  const name = {
    name: "name",
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    value: recall("name"),
  };
  return h(
    "form.box.stack",
    { onsubmit: sit },
    h("h2", tr("You are invited")),
    seat < 0
      ? h("p.muted", tr("Choose your seat below."))
      : [h("label.field", tr("Your name"), h("input", name)), h("button.button.primary.large", tr("Take a seat"))],
    h("p.muted.small", tr("To watch, just stay on this page.")),
  );
}

/**
 * The seats, with what this visitor may do about each.
 * @param {import("./table.js").Sitting} sitting
 */
export function seatList(sitting) {
  const { room } = sitting;
  const maySit = room.owner || !room.seats.some((seat) => seat.mine);
  return h(
    "ol.stops",
    room.seats.map((each, seat) => {
      const isTaken = !each.open && !each.bot;
      const state = each.mine ? tr("You") : isTaken ? (each.present ? tr("Here") : tr("Away")) : "";
      const free = () => sitting.ask("free", { seat });
      return h(
        "li",
        avatar(each),
        each.open && room.owner
          ? fillSeat(sitting, seat)
          : h("span.grow", { class: !each.name && "muted" }, each.name || tr("Free seat")),
        state && h("span.badge", { class: each.present && "good" }, state),
        each.open && each.name && maySit && !room.owner && button(tr("That's me"), () => sitting.sit({ seat })),
        isTaken && room.owner && iconButton("close", tr("Free the seat of {name}", { name: each.name }), free),
      );
    }),
  );
}

/**
 * @param {import("./table.js").Sitting} sitting
 * @param {number} seat
 */
function fillSeat(sitting, seat) {
  const { name } = sitting.room.seats[seat];
  const onchange = (/** @type {any} */ { target: { value } }) =>
    value === "here" ? sitting.sit({ seat }) : sitting.ask("fill", { seat, bot: value });
  const usual = name ? tr("Waiting for {name}", { name }) : tr("Waiting for a friend");
  return h(
    "select",
    { "aria-label": tr("Seat {number}", { number: seat + 1 }), onchange },
    [["", usual], ["here", tr("On this device")], ...bots()].map(([value, label]) => h("option", { value }, label)),
  );
}
