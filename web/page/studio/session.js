// One file as the page knows it: its latest draft, its faults, and the way to change it.

import { Offline, Refusal } from "../connection.js";
import { settled } from "./fields.js";

/**
 * @typedef {keyof Requests extends infer Type ? Type extends `studio.${infer Name}` ? Name : never : never} AboutFile
 * @typedef {Partial<Requests["studio.edit"]["fields"]>} Edit
 */

const LOOK_EVERY = 400;

export class Session {
  /** @type {FaultView[]} */
  faults = [];
  /** What can be played, unless there is a fault. @type {Offer | null} */
  game = null;
  canTune = false;
  /** The revision that the faults are of. */
  inspected = "";
  /** @type {{players: number, options: Record<string, boolean | number>}} */
  setUp = { players: 0, options: {} };
  /** @type {Measurement | null} */
  measured = null;
  /** Is told of anything that shows. */
  changed = () => {};
  /** Is told when a draft or a set-up has been inspected. */
  onInspected = () => {};
  /** The table of the game that is on show beside the editor. */
  table = () => "";
  /** A field with text that has been typed, but not yet entered. @type {EventTarget | null} */
  typedIn = null;
  /** Whether a change is waiting for the connection to come back. */
  isHeldUp = false;
  /** The revision before an edit from elsewhere, until the rulebook on show has caught up with that edit. */
  #behind = "";
  #unanswered = 0;
  #queue = Promise.resolve();
  #timer = 0;
  #isClosed = false;

  /**
   * @param {import("../app.js").App} app
   * @param {DraftView} draft
   */
  constructor(app, draft) {
    this.app = app;
    this.draft = draft;
    this.inspect = settled(() => this.#inspect(), 0);
    this.#watch();
  }

  /**
   * Sends a request about this file, for the set-up that is being tried.
   * @template {AboutFile} Name
   * @param {Name} name
   * @param {import("../connection.js").Given<Omit<Requests[`studio.${Name}`]["fields"], "file">>} fields
   * @returns {Promise<Requests[`studio.${Name}`]["answer"]>}
   */
  ask(name, ...[fields]) {
    const shared = { file: this.draft.name, table: this.table(), ...this.setUp };
    return this.app.ask(/** @type {any} */ (`studio.${name}`), { ...shared, ...fields });
  }

  /**
   * Changes are made one after the other. Each names the revision that was on show, so that the server can keep
   * a version that the page has not seen.
   * @param {Edit | (() => Edit)} change
   */
  edit(change) {
    this.#unanswered++;
    return this.#inTurn(() => this.#send(change instanceof Function ? change() : change)).finally(
      () => this.#unanswered--,
    );
  }

  /**
   * What was typed waits out a break in the connection. A gesture does not, since a server that has been restarted
   * numbers the stations afresh.
   * @param {Edit} change
   * @returns {Promise<void>}
   */
  async #send(change) {
    try {
      const draft = await this.ask("edit", { revision: this.draft.revision, ...change });
      [this.isHeldUp, this.#behind] = [false, ""];
      this.take(draft);
    } catch (error) {
      this.isHeldUp = error instanceof Offline && ("text" in change || "rule" in change);
      if (!this.#isClosed) this.changed();
      if (!this.isHeldUp) throw error;
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
      return this.#send(change);
    }
  }

  /**
   * @param {GesturesCommand | GesturesCommand[]} gestures
   * @param {string} [run] gestures of one run are undone together
   */
  draw(gestures, run) {
    return this.edit({ draw: [gestures].flat(), run });
  }

  /** @param {RuleChangesCommand} rule */
  change(rule) {
    return this.edit(this.#behind ? { rule, revision: this.#behind } : { rule });
  }

  /** @returns {Promise<RulesView>} */
  async rules() {
    const { revision } = this.draft;
    const view = await this.ask("rules");
    if (revision === this.draft.revision && !this.#isTyping) this.#behind = "";
    return view;
  }

  get #isTyping() {
    return this.typedIn === document.activeElement;
  }

  /** @param {DraftView | null} draft */
  take(draft) {
    if (!draft) return;
    const isNew = draft.revision !== this.draft.revision;
    this.draft = draft;
    if (this.#isClosed) return;
    this.changed();
    if (isNew) this.inspect();
  }

  /** After a break, the server may be another, with no steps to undo. */
  async reopen() {
    await this.#look("");
    this.inspect();
  }

  /**
   * An edit from elsewhere is not taken up under a change that has been begun, which would then replace it unseen.
   * @param {string} revision one that need not be sent again
   */
  #look(revision) {
    return this.#inTurn(async () => {
      const draft = await this.ask("look", { revision });
      if (!draft || this.#unanswered || this.#isTyping) return;
      if (draft.revision !== this.draft.revision) this.#behind ||= this.draft.revision;
      this.take(draft);
    });
  }

  get isChecking() {
    return this.inspected !== this.draft.revision;
  }

  get isOpen() {
    return !this.#isClosed;
  }

  /** Whether slow work may be asked for, since no change is being saved or inspected. */
  get isAtRest() {
    return this.isOpen && !this.#unanswered && !this.isChecking;
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #watch() {
    if (this.#isClosed) return;
    this.#timer = setTimeout(async () => {
      try {
        await this.#look(this.draft.revision);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      } finally {
        this.#watch();
      }
    }, LOOK_EVERY);
  }

  async #inspect() {
    const { revision, faults, game, can_tune } = await this.ask("inspect");
    [this.inspected, this.faults, this.game, this.canTune] = [revision, faults, game, can_tune];
    if (this.#isClosed) return;
    this.changed();
    if (!this.isChecking) this.onInspected();
  }
}
