// A table: the gathering, the game or the caller, as its room stands.

import { bar, button, entry, iconButton } from "../controls.js";
import { h, update } from "../dom.js";
import { download, offerSheets } from "../downloads.js";
import { recall, remember } from "../memory.js";
import { closeDialogs, openDialog } from "../overlays.js";
import { openChallenge } from "../play/ending.js";
import { Play } from "../play/play.js";
import { openRulebook } from "../rulebook.js";
import { openSettings } from "../settings.js";
import { invitation } from "../sharing.js";
import { speak, tr, trCount } from "../words.js";
import { caller, callerKey } from "./caller.js";
import { gathering, seatList } from "./gathering.js";

/** This browser's place at a table. */
export class Sitting {
  parts = /** @type {Parts} */ ({});

  /**
   * @param {import("../app.js").App} app
   * @param {string} id
   */
  constructor(app, id) {
    this.app = app;
    this.id = id;
    this.ask = app.ask.bind(app);
  }

  get room() {
    return this.parts.room;
  }

  get link() {
    return this.app.link("table", this.id);
  }

  get token() {
    return recall(`token:${this.id}`);
  }

  /** @param {object} request of the table's protocol */
  play(request) {
    return this.ask("play", { request });
  }

  /** @param {{seat?: number, name?: string}} wish */
  async sit(wish) {
    const { token } = await this.ask("sit", wish);
    if (token) remember(`token:${this.id}`, token);
  }

  async rematch() {
    const table = this.room.rematch || (await this.ask("rematch")).table;
    this.app.enter({ table, token: this.token });
  }
}

/** @type {import("../app.js").Screen} */
export async function tableScreen(app, root, [id = ""]) {
  const sitting = new Sitting(app, id);
  /** @type {Play | undefined} */
  let play;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let seatsDialog;

  function draw() {
    const { room, call, choices } = sitting.parts;
    const tools = [
      button(tr("Rules"), () => openRulebook(app.ask("rulebook")), { icon: "book", class: "quiet rules" }),
      iconButton("menu", tr("Menu"), () => openSettings(app, menu)),
    ];
    const hadFocus = root.contains(document.activeElement);
    app.entitle(root, choices?.length > 0 && room.seats.length > 1 ? `● ${room.title}` : room.title);
    seatsDialog?.show(seats());
    if (!room.started) update(root, gathering(sitting, tools));
    else update(root, bar(room.title, tools), warnings(), call ? caller(sitting, call) : play?.draw());
    // What had the focus may have gone with the move that it made.
    if (hadFocus && (!root.contains(document.activeElement) || document.activeElement?.matches(":disabled"))) {
      const next = root.querySelector(".hand-over button, .ending button") ?? root.querySelector(".frame, h1");
      /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
    }
  }

  function warnings() {
    const { room } = sitting;
    const mayJoin = room.seats.some((seat) => seat.open) && !room.seats.some((seat) => seat.mine);
    return h(
      "div.warnings",
      !room.is_saved && h("p.fault", { role: "alert" }, tr("The game cannot be saved just now. Is the disk full?")),
      room.fault && h("p.fault", { role: "alert" }, room.fault),
      mayJoin && h("p.request.row", h("span.grow", tr("A seat is free.")), button(tr("Take a seat"), openSeats)),
    );
  }

  function seats() {
    const { watchers } = sitting.room;
    return [
      !sitting.parts.call && seatList(sitting),
      watchers > 0 &&
        h("p.muted.small", trCount("{count} person is watching.", "{count} people are watching.", watchers)),
      app.isServed && [h("h3.eyebrow", tr("Link to this table")), invitation(app, sitting.link)],
    ];
  }

  function openSeats() {
    seatsDialog = openDialog(tr("At the table"), seats(), { closed: () => (seatsDialog = undefined) });
  }

  function menu() {
    const { room, challenge, moves_made, can_redo } = sitting.parts;
    /** @type {typeof entry} */
    const item = (name, label, act) =>
      entry(name, label, () => {
        closeDialogs();
        return act();
      });
    return h(
      "div",
      item("person", tr("Seats and invitation"), openSeats),
      moves_made > 0 && item("play", tr("Replay"), () => play?.openReplay(moves_made)),
      can_redo && item("again", tr("Redo"), () => play?.redo()),
      challenge && item("flag", tr("Challenge a friend"), () => openChallenge(sitting, challenge)),
      room.may_save && item("save", tr("Download the saved game"), async () => download(await app.ask("save"))),
      item("print", tr("Print the sheets"), () => offerSheets(app, {})),
    );
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const isTyping = event.target instanceof Element && event.target.closest("input:not([type=range]), select, dialog");
    if (isTyping || event.altKey || !sitting.room) return;
    const act = sitting.parts.call ? callerKey(sitting, sitting.parts.call, event) : play?.key(event);
    if (!act) return;
    event.preventDefault();
    return act();
  }

  addEventListener("keydown", key);
  return {
    connected: () => app.ask("join", { table: id, token: sitting.token }),
    pushed({ type, table, changed }) {
      if (type !== "room" || table !== id) return;
      const { room, call, speech } = Object.assign(sitting.parts, changed);
      speak(speech.language, speech.words);
      if (room.started && !call) (play ??= new Play(sitting, draw)).follow();
      draw();
    },
    left() {
      removeEventListener("keydown", key);
      play?.close();
      app.ask("leave").catch(() => {});
    },
  };
}
