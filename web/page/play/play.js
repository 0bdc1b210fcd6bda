// The game on screen: the players, the board, the cards at hand, the dock, and the sheets beside them.

import { Board } from "../board/board.js";
import { placesOf } from "../board/places.js";
import { avatar, button, iconButton, segments } from "../controls.js";
import { h, isCalm } from "../dom.js";
import { announce, openDialog } from "../overlays.js";
import { tr } from "../words.js";
import { dock } from "./dock.js";
import { Count, ending } from "./ending.js";
import { guideButtons, guideNote } from "./guide.js";
import { openMoveList } from "./move-list.js";
import { isAtHand, panel } from "./panels.js";
import { Replay } from "./replay.js";
import { isSame } from "./selection.js";
import { countedBy, legend, log, players, scoreSheet, tip } from "./sheets.js";
import { Turn } from "./turn.js";
import { UndoNotice } from "./undo.js";

export class Play {
  /** @type {Replay | undefined} */
  #replay;
  /** @type {{id: string, places: Place[], isPinned: boolean} | undefined} what is lit on the board */
  #lit;
  #tab = "score";
  /** Once there has been a tray it keeps its room, or the board would jump. */
  #hasTray = false;
  /** The same goes for the row of answers in the dock. */
  #hasFacets = false;
  /** Whether a phone shows the score, the log and the long panels, in place of what is at hand. */
  #isReading = false;
  /** @type {{logged: number, question: string, isOver: boolean, step?: number} | undefined} */
  #told;
  #sitting;
  #changed;
  #turn;
  #undo;
  #count;
  #board;

  /**
   * @param {import("../screens/table.js").Sitting} sitting
   * @param {() => void} changed
   */
  constructor(sitting, changed) {
    this.#sitting = sitting;
    this.#changed = changed;
    this.#turn = new Turn(sitting, changed);
    this.#undo = new UndoNotice(this.#turn, changed);
    this.#count = new Count(sitting, changed);
    this.#board = new Board({
      tap: (place, distance) => this.#isChoosing && this.#turn.tap(place, distance),
      join: (from, to, distance) => this.#isChoosing && this.#turn.join(from, to, distance),
      confirm: () => this.#isChoosing && this.#turn.confirm(),
      describe: (place) => this.#turn.describe(place),
    });
  }

  get #isChoosing() {
    const { viewer, sheet } = this.#sitting.parts;
    return !this.#replay && viewer === sheet;
  }

  /** Takes in a new view, and tells a screen reader what has happened. */
  follow() {
    const view = this.#sitting.parts;
    const [before, logged] = [this.#told, view.log.at(-1)?.number ?? 0];
    this.#turn.follow();
    this.#undo.follow(view);
    if (this.#replay && this.#replay.at > view.moves_made) void this.#replay.go(view.moves_made);
    this.#told = { logged, question: view.question, isOver: Boolean(view.result), step: view.guide?.number };
    if (view.guide && view.guide.number !== before?.step) {
      [this.#lit, this.#isReading] = [undefined, false];
      announce(view.guide.text);
    }
    if (!before) return;
    const news = view.log.filter((entry) => entry.number > before.logged);
    announce(news.flatMap((entry) => [entry.text, ...entry.remarks]).join(". "));
    if (news.length > 0 || view.question !== before.question) {
      this.#lit = undefined;
      announce(view.question);
    }
    if (view.result && !before.isOver) {
      [this.#tab, this.#isReading] = ["score", false];
      this.#count.begin();
    }
    if (!view.result) this.#count.stop();
  }

  close() {
    this.#count.stop();
    this.#replay?.close();
  }

  /** @param {KeyboardEvent} event */
  key({ key, ctrlKey, metaKey, shiftKey }) {
    const turn = this.#turn;
    if (this.#replay) return key === "Escape" && this.#closeReplay;
    if (ctrlKey || metaKey) {
      const type = /** @type {const} */ ({ z: shiftKey ? "redo" : "undo", y: "redo" })[key.toLowerCase()];
      return type && (() => turn.submit(type));
    }
    if (turn.selection.all.length === 0) return undefined;
    return {
      Escape: () => turn.select((selection) => selection.clear()),
      b: () => this.#board.focus(),
      h: () => turn.hint(),
      m: () => openMoveList(turn),
    }[key];
  }

  /** The buttons that a phone has in its top bar. */
  tools() {
    const read = () => {
      this.#isReading = !this.#isReading;
      this.#changed();
    };
    const isAllOnShow = this.#replay ? this.#replay.review : this.#sitting.parts.result;
    return h(
      "div.phone-tools",
      !isAllOnShow && button(tr("Score"), read, { class: "sheets-switch", "aria-pressed": this.#isReading }),
      iconButton("zoom", tr("Zoom in or out"), () => this.#board.toggleZoom(), { class: "quiet zoom-switch" }),
    );
  }

  /** @param {number} at */
  openReplay(at) {
    this.#replay?.close();
    this.#replay = new Replay(this.#sitting, this.#changed);
    return this.#replay.go(at);
  }

  #leaveGuide = () => this.#sitting.guided?.leave();

  #closeReplay = () => {
    this.#replay?.close();
    this.#replay = undefined;
    this.#changed();
  };

  /** @param {number} sheet */
  #look(sheet) {
    this.#lit = undefined;
    if (this.#replay) return this.#replay.go(this.#replay.at, sheet);
    return this.#sitting.ask("table.view", { sheet: sheet === this.#sitting.parts.viewer ? null : sheet });
  }

  /** @type {NonNullable<import("./panels.js").Handling["lighting"]>} */
  #lighting = (id, places, content) => {
    const isPinned = Boolean(this.#lit?.isPinned && this.#lit.id === id);
    /** @param {boolean} on @param {boolean} pinned */
    const light = (on, pinned) => {
      this.#lit = on ? { id, places, isPinned: pinned } : undefined;
      this.#changed();
      if (on && pinned) this.#board.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
    };
    const hover = (/** @type {boolean} */ on) => (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && !this.#lit?.isPinned && light(on, false);
    const events = { onclick: () => light(!isPinned, true), onpointerenter: hover(true), onpointerleave: hover(false) };
    return h("button.item", { "aria-pressed": isPinned, title: tr("Show it on the board"), ...events }, content);
  };

  /**
   * A piece that lies in two panels, such as a market and a hand, stands for a different action in each.
   * @type {NonNullable<import("./panels.js").Handling["taking"]>}
   */
  #taking = (face, from) => {
    const holds = (/** @type {Panel} */ each) =>
      each.details.some(({ faces }) => faces.some((one) => isSame(one, face)));
    const rank = this.#sitting.parts.scene.panels.filter(holds).indexOf(from);
    const action = this.#isChoosing ? this.#turn.selection.actionsWith(face)[rank] : undefined;
    return action ? () => this.#turn.select((selection) => selection.takePiece(face, action)) : undefined;
  };

  draw() {
    const view = this.#sitting.parts;
    const position = this.#replay?.position ?? view;
    const counted = this.#count.rows;
    const handling = { lighting: this.#lighting, taking: this.#taking };
    const panels = (/** @type {(each: Panel) => boolean} */ isWanted) =>
      position.scene.panels.filter(isWanted).map((each) => panel(each, position, handling));
    const atHand = panels(isAtHand);
    const [facts, long] = [panels((each) => !isAtHand(each) && !each.long), panels((each) => each.long)];
    const isReading = this.#isReading || Boolean(this.#replay?.review);
    this.#hasFacets ||= this.#turn.selection.needsFacets;
    this.#hasTray ||= atHand.length > 0;
    const isOver = Boolean(view.result) && !this.#replay;
    const board = (this.#isChoosing && this.#turn.board) || position.board;
    this.#board.show({ board, geometry: position.geometry }, `${position.sheet}`, this.#marks(position));
    return h(
      "main.play",
      { class: isOver ? "over" : isReading && "reading" },
      players(view, position, (seat) => this.#look(seat), counted),
      h("div.stage", this.#board.element, this.#board.zoomButtons),
      view.guide ? guideNote(view.guide, this.#leaveGuide) : !this.#replay && tip(view, this.#changed),
      h(
        "div.side",
        this.#hasTray &&
          !isOver &&
          h("section.tray", { "aria-label": tr("At hand"), tabindex: atHand.length > 0 && 0 }, atHand),
        h(
          "section.dock",
          {
            "aria-label": tr("Your move"),
            "aria-busy": this.#turn.isSending,
            class: [view.choices.length > 0 && "asked", this.#hasFacets && "with-facets"].filter(Boolean).join(" "),
          },
          this.#undo.draw(view),
          this.#dock(view),
        ),
        h(
          "div.sheets",
          { tabindex: 0, role: "group", "aria-label": tr("Sheets") },
          this.#replay?.findings(),
          facts.length > 0 && !isOver && h("div.facts.box.panels", facts),
          long.length > 0 && !isOver && h("div.box.panels", long),
          h("section.box.stack", this.#tabs(position)),
        ),
      ),
    );
  }

  /**
   * @param {DrawnPosition} position
   * @returns {import("../board/marks.js").Marks}
   */
  #marks(position) {
    const { sheet, scene, last_turns, log } = position;
    const view = this.#sitting.parts;
    const counting = this.#count.row;
    if (counting) {
      const places = countedBy(scene, counting);
      return { lit: places, gain: { places, points: counting.points }, train: this.#count.train };
    }
    // A last move is marked only where this side of the board shows something of it.
    const shown = new Set(
      scene.layers.flatMap(({ on, members }) => members.map((each) => `${on}:${on === "links" ? each & ~1 : each}`)),
    );
    const latest = this.#replay ? log.filter((entry) => entry.kind === "turn").slice(-1) : last_turns;
    const turns = latest.filter(({ seat }) => this.#replay || (seat !== view.viewer && !view.result));
    const own = turns.filter(({ seat }) => seat === sheet || view.shares_board);
    const last = own.flatMap(({ elements }) => elements).filter((place) => shown.has(place));
    const pointed = view.guide && !this.#lit?.isPinned ? view.guide.lights : this.#lit?.places;
    const lit = pointed ?? (this.#isChoosing ? this.#litByMove(scene) : []);
    if (this.#replay?.finding) return { lit, ...this.#replay.finding.marks };
    return { last, lit, ...(this.#isChoosing ? this.#turn.marks : {}) };
  }

  /**
   * A piece that the move in hand chooses, such as a ticket, lights up what it does in its panel.
   * @param {SceneView} scene
   */
  #litByMove({ panels }) {
    const picked = this.#turn.selection.chosen?.picks.flatMap(({ face }) => face ?? []) ?? [];
    return panels
      .flatMap(({ details }) => details)
      .filter(({ faces }) => faces.length === 1 && picked.some((face) => isSame(face, faces[0])))
      .flatMap(({ lights }) => placesOf(lights));
  }

  /** @param {Parts} view */
  #dock(view) {
    const { viewer, sheet, seats, hand_over, result } = view;
    if (this.#replay) return this.#replay.controls(this.#closeReplay);
    if (this.#count.isRunning) return this.#count.controls();
    if (view.guide && !view.guide.move) {
      return guideButtons(view.guide, this.#turn, this.#leaveGuide, Boolean(result) && isCalm() && this.#count.start);
    }
    if (result) {
      const review = () => Promise.all([this.openReplay(view.moves_made), this.#replay?.startReview()]);
      return ending(this.#sitting, { count: this.#count.start, replay: () => this.openReplay(0), review });
    }
    if (hand_over !== null) {
      const { name } = seats[hand_over];
      return h(
        "div.hand-over.stack",
        h("div.row", avatar(seats[hand_over]), h("h2.grow", tr("Pass the device to {name}", { name }))),
        button(tr("I am {name}", { name }), () => this.#turn.submit("sit_down"), { class: "primary large" }),
      );
    }
    if (viewer !== null && sheet !== viewer) {
      return h(
        "div.actions",
        h("p.question.grow", tr("You are looking at {name}.", { name: seats[sheet].name })),
        button(tr("Back"), () => this.#look(viewer), { class: view.choices.length > 0 && "primary" }),
      );
    }
    const whose = viewer === null && tr("You are looking at {name}.", { name: seats[sheet].name });
    return [dock(view, this.#turn), whose && h("p.muted.small", whose)];
  }

  /** @param {DrawnPosition} position */
  #tabs(position) {
    /** @type {[string, string][]} */
    const tabs = [
      ["score", tr("Score")],
      ["log", tr("Log")],
      ["key", tr("Key")],
    ];
    const choose = (/** @type {string} */ tab) => {
      this.#tab = tab;
      this.#changed();
    };
    const whole = async () => openDialog(tr("Log"), log(await this.#sitting.ask("table.log")), { wide: true });
    return [
      segments(tr("Sheets"), tabs, this.#tab, choose),
      this.#tab === "score" && scoreSheet(position, this.#lighting, this.#count.rows),
      this.#tab === "log" && [
        log(position.log, this.#lighting),
        position.log.length > 0 && button(tr("Show all"), whole),
      ],
      this.#tab === "key" && legend(position),
    ];
  }
}
