// The dialog in which a rule is built as a sentence. The server has the grammar, and this only shows what it offers.

import { Board } from "../board/board.js";
import { Refusal, refusalOf } from "../connection.js";
import { button, waiting } from "../controls.js";
import { h, slot } from "../dom.js";
import { openDialog, toast } from "../overlays.js";
import { labelled, numberField, settled } from "./fields.js";

const SEARCHED_FROM = 12;

document.head.append(h("link", { rel: "stylesheet", href: new URL("builder.css", import.meta.url).href }));

export class Builder {
  #session;
  #rule;
  #dialog;
  /** @type {SentenceView | null} */
  #view = null;
  /** @type {SentencePreview | null} */
  #preview = null;
  /** @type {string | null} */
  #title = null;
  #search = "";
  #refusal = "";
  #unanswered = 0;
  #queue = Promise.resolve();
  #board = new Board({ tap() {}, join() {} });
  #place = slot("div.sample");
  #showSample = settled(() => this.#fetchPreview(), 0);

  /**
   * Opens the dialog, for a new rule of a sort or else for the rule at a path.
   * @param {import("./session.js").Session} session
   * @param {string} heading
   * @param {{sort: string, path: string[]}} rule
   */
  constructor(session, heading, rule) {
    this.#session = session;
    this.#rule = rule;
    this.#place.append(this.#board.element);
    this.#board.element.toggleAttribute("inert");
    this.#dialog = openDialog(heading, waiting("Reading the rules"), { wide: true });
    this.#pick({});
  }

  /**
   * Picks are sent one after the other, each on top of the answer to the last.
   * @param {Record<string, string>} picks
   * @param {string} [at] the slot whose words to offer next, if not the first that is empty
   */
  #pick(picks, at = "") {
    this.#unanswered++;
    this.#draw();
    const send = async () => {
      try {
        const before = JSON.stringify(this.#view?.picks);
        this.#view = await this.#session.ask("sentence", {
          ...this.#rule,
          picks: { ...this.#view?.picks, ...picks },
          at,
        });
        this.#title ??= this.#view.title;
        this.#search = this.#refusal = "";
        if (JSON.stringify(this.#view.picks) !== before) this.#showSample();
      } catch (error) {
        this.#refusal = refusalOf(error).message;
      } finally {
        this.#unanswered--;
        this.#draw();
        this.#keepFocus();
      }
    };
    const done = this.#queue.then(send);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** The word that was pressed has left the list, so the keyboard goes on from what has come instead. */
  #keepFocus() {
    const form = this.#place.closest("form");
    if (!form || form.querySelector("input.figure:focus, input[name=title]:focus")) return;
    const next = form.querySelector(".offered button") ?? form.querySelector(".finish :is(input, button)");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  async #fetchPreview() {
    try {
      this.#preview = await this.#session.ask("sentence_preview", { ...this.#rule, picks: this.#view?.picks ?? {} });
      this.#board.show(this.#preview, "sample", { [this.#preview.forbids ? "played" : "lit"]: this.#preview.lit });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#preview = null;
    }
    this.#draw();
  }

  /** @param {SubmitEvent} event */
  async #keep(event) {
    event.preventDefault();
    await this.#queue;
    const picks = this.#view?.picks ?? {};
    await this.#session.change({ do: "sentence", ...this.#rule, picks, title: this.#title ?? "" });
    this.#dialog.close();
    if (!this.#rule.path.length) toast("The rule is now in the rulebook below.");
  }

  #draw() {
    const view = this.#view;
    const refusal = this.#refusal && h("p.fault", this.#refusal);
    if (!view) return this.#dialog.show(refusal || waiting("Reading the rules"));
    return this.#dialog.show(
      h(
        "form.builder.studio",
        { "aria-busy": this.#unanswered > 0, onsubmit: (event) => this.#keep(event) },
        h(
          "p.sentence",
          { role: "group", "aria-label": "The sentence" },
          view.stretches.map((stretch, index) => this.#stretch(stretch, index, view)),
        ),
        h("div.choosing.stack", refusal, view.at && this.#offered(view), view.is_whole && this.#finish(view)),
        h("div.trying", this.#place, h("p.remarks", { role: "status" }, this.#preview && remarks(this.#preview))),
      ),
    );
  }

  /**
   * @param {Stretch} stretch
   * @param {number} index
   * @param {SentenceView} view
   */
  #stretch({ text, slot, role }, index, view) {
    const key = `${slot} ${role}`;
    if (role === "number") {
      const set = (/** @type {number} */ number) => this.#pick({ [slot]: String(number) }, view.at);
      const count = view.stretches.slice(0, index + 1).filter((each) => each.role === "number").length;
      return numberField(`Number ${count}`, text, set, { key, min: 0, max: 999 });
    }
    const [, before, words, after] = text.match(/^([\s,]*)(.*?)(\s*)$/) ?? [];
    const onclick = () => this.#pick({}, slot);
    const label = role === "more" ? `Add “${words}”` : undefined;
    const attributes = { type: "button", key, onclick, "aria-label": label, "aria-pressed": slot === view.at };
    return [before, words && h(`button.${role}`, attributes, role === "more" ? `+ ${words}` : words), after];
  }

  /** @param {SentenceView} view */
  #offered({ at, offered, picks, can_be_left_out }) {
    const wanted = this.#search.toLowerCase().split(/\s+/);
    const has = (/** @type {string} */ text) => wanted.every((word) => text.toLowerCase().includes(word));
    const found = [
      ...offered.filter(({ text }) => has(text)),
      ...offered.filter(({ text, leads_to }) => !has(text) && has(`${text} ${leads_to}`)),
    ];
    const list = (/** @type {string} */ name, /** @type {WordOnOffer[]} */ words) =>
      words.length > 0 &&
      h(
        "div.words",
        { role: "group", "aria-label": name, key: name },
        words.map(({ pick, text }) => {
          const onclick = () => this.#pick({ [at]: pick });
          const parts = text.split(/[‹›]/).map((part, index) => (index % 2 ? h("i", part) : part));
          return h("button", { type: "button", key: pick, onclick, class: picks[at] === pick && "now" }, parts);
        }),
      );
    const oninput = (/** @type {any} */ event) => ((this.#search = event.target.value), this.#draw());
    const search = { type: "search", "aria-label": "Find a word", placeholder: "Find a word", value: this.#search };
    const denials = found.filter((word) => word.is_denial);
    return [
      offered.length >= SEARCHED_FROM && h("input", { ...search, oninput, key: at }),
      h(
        "div.offered",
        { key: at },
        list(
          "Words",
          found.filter((word) => !word.is_denial),
        ),
        denials.length > 0 && h("p.small.muted", "Or the opposite"),
        list("Opposites", denials),
        !found.length && h("p.muted", "No words here have that in them."),
      ),
      can_be_left_out && button("Leave this part out", () => this.#pick({ [at]: "" }), { icon: "close" }),
    ];
  }

  /** @param {SentenceView} view */
  #finish({ needs_title, formulas, note }) {
    const oninput = (/** @type {any} */ event) => (this.#title = event.target.value);
    const name = { type: "text", name: "title", required: true, maxlength: 60, value: this.#title, oninput };
    return h(
      "div.finish.stack",
      needs_title && labelled("Name", h("input", name)),
      note && h("p.small", note),
      h("button.button.primary", this.#rule.path.length ? "Change it" : "Add it"),
      formulas.length > 0 &&
        h(
          "details.small.muted",
          h("summary", "As a formula"),
          formulas.map((formula) => h("code", formula)),
        ),
    );
  }
}

/** @param {SentencePreview} preview */
function remarks({ remarks }) {
  return [h("span.muted", remarks.length ? "In this sample game: " : "A sample game."), remarks.join(" ")];
}
