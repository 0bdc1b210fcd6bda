// A table: the gathering, the game or the caller, as its room stands.

import { Refusal } from "../connection.js";
import { bar, button, entry, iconButton } from "../controls.js";
import { h, update } from "../dom.js";
import { download, offerSheets } from "../downloads.js";
import { forgetVisit, recall, remember, rememberVisit } from "../memory.js";
import { closeDialogs, openDialog } from "../overlays.js";
import { openChallenge } from "../play/ending.js";
import { Play } from "../play/play.js";
import { isAskedToAllow } from "../play/undo.js";
import { openRulebook } from "../rulebook.js";
import { openSettings } from "../settings.js";
import { invitation } from "../sharing.js";
import { downloadOffer } from "../site/keeping.js";
import { allOf, speak, tr, trCount } from "../words.js";
import { caller, callerKey } from "./caller.js";
import { gathering, nameForm, offerToLeave, seatList } from "./seats.js";
import { openRemix } from "./remix.js";

/** This browser's place at a table. */
export class Sitting {
  parts = /** @type {Parts} */ ({});
  /** The name by which a link brought this game, if one did. */
  shared = "";
  /** The token by which the engine knows this tab. */
  #joinedWith = "";

  /**
   * @param {import("../app.js").App} app
   * @param {string} id
   * @param {{token: string, leave: () => unknown}} [guided] for a guide, whose token the browser does not keep
   */
  constructor(app, id, guided) {
    this.guided = guided;
    this.app = app;
    this.id = id;
    this.ask = app.ask;
  }

  get room() {
    return this.parts.room;
  }

  get link() {
    return this.app.link("table", this.id);
  }

  get token() {
    return this.guided?.token ?? recall(`token:${this.id}`);
  }

  get isSeated() {
    return this.room.seats.some((seat) => seat.mine);
  }

  async join() {
    this.#joinedWith = this.token;
    try {
      await this.ask("join", { table: this.id, token: this.token });
      if (this.app.isStudioSite) this.shared = await this.ask("shared_name");
    } catch (error) {
      if (error instanceof Refusal) forgetVisit(this.id);
      throw error;
    }
  }

  /** A browser is one person, so a seat that another of its tabs takes is this tab's too. */
  followOtherTabs = () => this.token !== this.#joinedWith && this.join();

  /** @param {{seat?: number, name?: string}} wish */
  async sit(wish) {
    const { token } = await this.ask("sit", { ...wish, token: this.token });
    if (token) remember(`token:${this.id}`, (this.#joinedWith = token));
  }

  async leave() {
    for (const [seat, { mine }] of this.room.seats.entries()) if (mine) await this.ask("free", { seat });
    this.app.go();
  }

  async rematch() {
    const table = this.room.rematch || (await this.ask("rematch"));
    this.app.enter({ table, token: this.token });
  }
}

/** @type {import("../app.js").Screen} */
export async function tableScreen(app, root, [id = ""]) {
  return showTable(new Sitting(app, id), root);
}

/**
 * @param {Sitting} sitting
 * @param {HTMLElement} root
 * @returns {import("../app.js").Shown}
 */
export function showTable(sitting, root) {
  const { app, id } = sitting;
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
    const isWanted = choices?.length > 0 || isAskedToAllow(sitting.parts);
    app.entitle(root, isWanted && room.seats.length > 1 ? `● ${room.title}` : room.title);
    seatsDialog?.show(seats());
    if (!room.started) update(root, gathering(sitting, tools));
    else
      update(
        root,
        bar(room.title, !call && play?.tools(), tools),
        warnings(),
        call ? caller(sitting, call) : play?.draw(),
      );
    // What had the focus may have gone with the move that it made.
    if (hadFocus && (!root.contains(document.activeElement) || document.activeElement?.matches(":disabled"))) {
      const next =
        root.querySelector(".hand-over button, .ending button, .guiding .primary") ?? root.querySelector(".frame, h1");
      /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
    }
  }

  function warnings() {
    const { room } = sitting;
    const vacancy = !sitting.parts.call && !sitting.parts.result && seatNotice();
    return h(
      "div.warnings",
      !room.is_saved && h("p.fault", { role: "alert" }, tr("The game cannot be saved just now. Is the disk full?")),
      room.fault && h("p.fault", { role: "alert" }, room.fault),
      !sitting.guided && downloadOffer(sitting, draw),
      vacancy && h("p.request.row", h("span.grow", vacancy), button(tr("Seats"), openSeats)),
    );
  }

  function seatNotice() {
    const { seats, manages } = sitting.room;
    const names = seats.flatMap(({ open, name }, seat) => (open ? [name || sitting.parts.seats[seat].name] : []));
    if (names.length > 0) {
      const who = allOf(names);
      return trCount("The seat of {who} is free.", "The seats of {who} are free.", names.length, { who });
    }
    const hasPeople = seats.some((seat) => !seat.bot);
    return manages && hasPeople && !sitting.isSeated && tr("You are watching. To play here, free a seat and take it.");
  }

  function seats() {
    const { watchers } = sitting.room;
    return [
      !sitting.parts.call && [!sitting.room.manages && nameForm(sitting), seatList(sitting)],
      watchers > 0 &&
        h("p.muted.small", trCount("{count} person is watching.", "{count} people are watching.", watchers)),
      app.isServed && [h("h3.eyebrow", tr("Link to this table")), invitation(app, sitting.link)],
    ];
  }

  function openSeats() {
    seatsDialog = openDialog(tr("At the table"), seats(), { closed: () => (seatsDialog = undefined) });
  }

  function menu() {
    const { room, challenge, moves_made } = sitting.parts;
    const hasCompany = room.seats.some((seat) => !seat.mine && !seat.bot);
    /** @type {typeof entry} */
    const item = (name, label, act) =>
      entry(name, label, () => {
        closeDialogs();
        return act();
      });
    if (sitting.guided) return item("close", tr("Leave the guide"), sitting.guided.leave);
    return h(
      "div",
      item("person", tr("Seats and invitation"), openSeats),
      moves_made > 0 && item("play", tr("Replay"), () => play?.openReplay(moves_made)),
      challenge && item("flag", tr("Challenge a friend"), () => openChallenge(sitting, challenge)),
      room.may_save && item("save", tr("Download the saved game"), async () => download(await app.ask("table.save"))),
      item("print", tr("Print the sheets"), () => offerSheets(app, {})),
      sitting.shared && item("pencil", tr("Make my own version"), () => openRemix(app, sitting.shared)),
      sitting.isSeated && hasCompany && item("close", tr("Leave the table"), () => offerToLeave(sitting)),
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
  addEventListener("storage", sitting.followOtherTabs);
  return {
    connected: () => sitting.join().then(() => sitting.shared && draw()),
    pushed(push) {
      if (push.type !== "room" || push.table !== id) return;
      const { changed } = push;
      Object.assign(sitting.parts, changed);
      const { room, call, speech, result } = sitting.parts;
      speak(speech.language, speech.words);
      if (!app.isHost && (changed.room || changed.result)) {
        const names = room.seats.map((seat) => seat.name).filter(Boolean);
        rememberVisit({ id, title: room.title, names, finished: Boolean(result), when: new Date().toISOString() });
      }
      if (room.started && !call) (play ??= new Play(sitting, draw)).follow();
      draw();
    },
    left() {
      removeEventListener("keydown", key);
      removeEventListener("storage", sitting.followOtherTabs);
      play?.close();
      app.ask("leave").catch(() => {});
    },
  };
}
