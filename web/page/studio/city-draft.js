// A city on its way to being a map: its files, what the author has chosen, and what the studio made of those.

import { refusalOf } from "../connection.js";
import { upload } from "./city-files.js";
import { settled } from "./fields.js";

/** Several quick taps make one map. */
const PAUSE = 150;
const READING = "Reading the files";
const NO_CORRECTIONS = { area: [], town: "", modes: [], kept: [], dropped: [] };
const AS_IT_COMES = { apart: [], names: "", river: "", encoding: "", projection: "", flip: false, answers: {} };

export class CityDraft {
  /** @type {File[]} */
  files = [];
  /** @type {Required<CityReadingInput>} */
  reading = AS_IT_COMES;
  /** Until the author gives a number of stations, it is 0. @type {Required<CityChoicesInput>} */
  choices = { stations: 0, ...NO_CORRECTIONS };
  /** @type {CityView | null} */
  city = null;
  /** @type {ColumnQuestion | null} */
  question = null;
  /** The keys of the stations on the map. @type {Set<string>} */
  picked = new Set();
  /** @type {string[]} */
  findings = [];
  /** The map as SVG, once it has been asked for. */
  picture = "";
  wantsPicture = false;
  busy = "";
  refusal = "";
  /** Is told of anything that shows, and whether the picks may now lie in another part of the city. */
  changed = /** @type {(hasMoved: boolean) => void} */ (() => {});
  #app;
  /** What is out of date. Each step makes those after it so. */
  #stale = { files: false, city: false, picks: false };
  #isSent = false;
  #mayMove = false;
  #catchUp = settled(() => this.#work(), PAUSE);

  /**
   * @param {import("../app.js").App} app
   * @param {string} game
   */
  constructor(app, game) {
    this.#app = app;
    this.game = game;
  }

  /** The choices, as the studio is asked for them. */
  get wish() {
    return { ...this.choices, stations: this.choices.stations || (this.city?.usual ?? 0) };
  }

  get isReading() {
    return this.busy === READING;
  }

  /** @param {File[]} files */
  setFiles(files) {
    this.files = files;
    [this.reading, this.choices] = [AS_IT_COMES, { ...this.choices, ...NO_CORRECTIONS }];
    this.sendAgain();
  }

  /** After a break in the connection, the server may be another, which has none of the files. */
  sendAgain() {
    this.#mayMove = true;
    this.#outdate("files");
  }

  /** @param {string} game */
  setGame(game) {
    [this.game, this.choices.stations, this.#mayMove] = [game, 0, true];
    this.#outdate("city");
  }

  /** @param {CityReadingInput} change */
  read(change) {
    this.reading = { ...this.reading, ...change };
    if ("flip" in change || "projection" in change) {
      [this.choices, this.#mayMove] = [{ ...this.choices, ...NO_CORRECTIONS }, true];
    }
    this.#outdate("city");
  }

  /** @param {Partial<CityChoicesInput>} change */
  choose(change) {
    this.choices = { ...this.choices, ...change };
    this.#mayMove ||= !change.kept;
    this.#outdate("picks");
  }

  /** Keeps a station that is left out, or drops one that is picked. It shows at once. @param {string} key */
  toggle(key) {
    const [kept, dropped] = [this.choices.kept, this.choices.dropped].map((keys) =>
      keys.filter((each) => each !== key),
    );
    const wasPicked = this.picked.delete(key);
    if (!wasPicked) this.picked.add(key);
    this.choose(wasPicked ? { kept, dropped: [...dropped, key] } : { kept: [...kept, key], dropped });
  }

  /** @param {boolean} isWanted */
  showPicture(isWanted) {
    this.wantsPicture = isWanted;
    this.changed(false);
    this.#catchUp();
  }

  /** @param {"files" | "city" | "picks"} step */
  #outdate(step) {
    this.#stale[step] = true;
    this.#begin(step === "picks" && !this.isReading ? "Making the map" : READING);
    this.#catchUp();
  }

  /** @param {string} task */
  #begin(task) {
    this.busy = task;
    this.changed(false);
  }

  get #isStale() {
    return Object.values(this.#stale).includes(true);
  }

  async #work() {
    if (this.#isStale) [this.refusal, this.picture] = ["", ""];
    try {
      await this.#readFiles();
      await this.#pick();
      if (this.wantsPicture && this.picked.size && !this.picture && !this.#isStale && !this.refusal) {
        this.#begin("Drawing the map");
        this.picture = await this.#app.ask("studio.city_picture", { choices: this.wish });
      }
    } catch (error) {
      [this.refusal, this.picked, this.findings] = [refusalOf(error).message, new Set(this.choices.kept), []];
    }
    if (this.#isStale) return;
    this.busy = "";
    this.changed(this.#mayMove);
    this.#mayMove = false;
  }

  async #readFiles() {
    const { files, city } = this.#stale;
    if (!files && !city) return;
    this.#stale = { files: false, city: false, picks: false };
    let answer = null;
    try {
      if (files || !this.#isSent) {
        this.#isSent = false;
        await upload(this.#app, this.files);
        this.#isSent = true;
      }
      if (this.files.length) answer = await this.#app.ask("studio.city", { game: this.game, reading: this.reading });
    } finally {
      [this.city, this.question] = [answer?.city ?? null, answer?.question ?? null];
    }
    this.#stale.picks = true;
  }

  async #pick() {
    if (!this.#stale.picks) return;
    this.#stale.picks = false;
    if (!this.city || this.#isStale) return;
    this.#begin("Making the map");
    const { picked, findings } = await this.#app.ask("studio.city_picks", { choices: this.wish });
    if (!this.#isStale) [this.picked, this.findings] = [new Set(picked), findings];
  }
}
