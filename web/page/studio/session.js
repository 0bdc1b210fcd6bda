// One file as the page knows it: its latest draft, its faults, and the way to change it.

import { Refusal } from "../connection.js";
import { settled } from "./fields.js";

const LOOK_EVERY = 400;

export class Session {
  /** @type {StudioFault[]} */
  faults = [];
  /** What can be played, unless there is a fault. @type {Playable | null} */
  game = null;
  /** The revision that the faults are of. */
  inspected = 0;
  /** @type {{players: number, options: Record<string, boolean | number>}} */
  setUp = { players: 0, options: {} };
  /** @type {Measured | null} */
  measured = null;
  /** Is told of anything that shows. */
  changed = () => {};
  /** Is told when a draft or a set-up has been inspected. */
  onInspected = () => {};
  #queue = Promise.resolve();
  #timer = 0;
  #isClosed = false;

  /**
   * @param {import("../app.js").App} app
   * @param {Draft} draft
   */
  constructor(app, draft) {
    this.app = app;
    this.draft = draft;
    this.inspect = settled(() => this.#inspect(), 0);
    this.#watch();
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   */
  ask(type, fields) {
    return this.app.ask(`studio.${type}`, { file: this.draft.name, ...this.setUp, ...fields });
  }

  /**
   * Changes are made one after the other.
   * @param {object | (() => object)} change
   */
  edit(change) {
    return this.#inTurn(async () => this.take(await this.ask("edit", change instanceof Function ? change() : change)));
  }

  /**
   * @param {object | object[]} gestures
   * @param {string} [run] gestures of one run are undone together
   */
  draw(gestures, run) {
    return this.edit({ draw: [gestures].flat(), run });
  }

  /** @param {object} rule */
  change(rule) {
    return this.edit({ rule });
  }

  /** @param {Draft | null} draft */
  take(draft) {
    if (!draft) return;
    const isNew = draft.revision !== this.draft.revision;
    this.draft = draft;
    this.changed();
    if (isNew) this.inspect();
  }

  /** After a break, the server may be another, which counts its revisions afresh. */
  async reopen() {
    await this.#inTurn(async () => this.take(await this.ask("look")));
    this.inspect();
  }

  get isChecking() {
    return this.inspected !== this.draft.revision;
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
        await this.#inTurn(async () => this.take(await this.ask("look", { revision: this.draft.revision })));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      } finally {
        this.#watch();
      }
    }, LOOK_EVERY);
  }

  async #inspect() {
    const { revision, faults, game } = await this.ask("inspect");
    [this.inspected, this.faults, this.game] = [revision, faults, game];
    if (this.#isClosed) return;
    this.changed();
    if (!this.isChecking) this.onInspected();
  }
}
