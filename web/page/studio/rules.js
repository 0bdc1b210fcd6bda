// The game's rulebook, in which rules are changed where they stand.

import { Refusal, refusalOf } from "../connection.js";
import { button, iconButton, setting, toggle, waiting } from "../controls.js";
import { h, slot } from "../dom.js";
import { Builder } from "./builder.js";
import { faultyPart, faultySummary, placeFaulty } from "./faulty.js";
import { labelled, numberField, select, settled, spoken, textField } from "./fields.js";
import { FormulaField } from "./formula.js";

export class Rules {
  #session;
  /** @type {RulesView | null} */
  #view = null;
  #refusal = "";
  /** @type {[string, string][]} */
  #maps = [];
  /** The entries whose formulas are on show. @type {Set<string>} */
  #opened = new Set();
  /** @type {Map<string, FormulaField>} */
  #fields = new Map();
  /** The view that each field has last been brought up to. */
  #followed = new WeakMap();
  /** @type {ReturnType<typeof placeFaulty>} */
  #faulty = new Map();
  /** Switches that have been moved, until the rulebook has caught up. @type {Map<string, boolean>} */
  #moved = new Map();
  /** The switch that last sprang back, and why. */
  #sprung = { key: "", why: "" };

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.refresh = settled(() => this.#fetch(), 0);
  }

  get title() {
    return this.#view?.heading.name ?? "";
  }

  async #fetch() {
    const session = this.#session;
    const isLatest = session.isAtRest;
    try {
      [this.#view, this.#refusal] = [await session.rules(), ""];
      this.#faulty = placeFaulty(this.#view);
      if (!this.#maps.length) this.#maps = await this.#fetchMaps();
    } catch (error) {
      this.#refusal = refusalOf(error).message;
    }
    if (isLatest && session.isAtRest) this.#moved.clear();
    session.changed();
  }

  /** @returns {Promise<[string, string][]>} */
  async #fetchMaps() {
    const { maps } = await this.#session.ask("starts", { game: this.#session.draft.name }).catch(() => ({ maps: [] }));
    return [["", "The game's own"], ...maps.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]))];
  }

  /** @param {RuleChangesCommand} change */
  #change(change) {
    this.#sprung = { key: "", why: "" };
    return this.#session.change(change).catch((error) => {
      this.refresh();
      throw error;
    });
  }

  /**
   * A switch stays where it was put while its change is made. If it has to spring back, the reason stays under it.
   * @param {string} key
   * @param {boolean} isOn as the rulebook has it
   * @param {(on: boolean) => RuleChangesCommand} command
   */
  #switching(key, isOn, command) {
    const set = async (/** @type {boolean} */ on) => {
      const { revision } = this.#session.draft;
      this.#moved.set(key, on);
      try {
        await this.#change(command(on));
        if (revision === this.#session.draft.revision) throw new Refusal("This can be changed only under File.");
      } catch (error) {
        this.#moved.delete(key);
        this.#sprung = { key, why: refusalOf(error).message };
        this.#session.changed();
      }
    };
    const why = this.#sprung.key === key && h("p.fault.small", { role: "alert" }, this.#sprung.why);
    return { on: this.#moved.get(key) ?? isOn, set, why };
  }

  /**
   * @param {string} title
   * @param {string} about
   * @param {{on: boolean, set: (on: boolean) => unknown, why: Element | false}} switching
   */
  #toggle(title, about, { on, set, why }) {
    return h("div.switched", { key: title }, toggle(title, about, on, set), why);
  }

  /** @param {EditableRule | null} entry */
  #faultyParts(entry) {
    return this.#faulty.get(entry)?.map((part) => faultyPart(part, (change) => this.#change(change)));
  }

  draw() {
    const view = this.#view;
    if (!view) return h("div.book", this.#refusal ? h("p.fault", this.#refusal) : waiting("Reading the rules"));
    queueMicrotask(() => this.#mountFields());
    const jump = (/** @type {string} */ name) => document.getElementById(`part-${name}`)?.scrollIntoView();
    const isTheGames = (/** @type {OptionView} */ { name }) =>
      !view.house_rules.some(({ options }) => options.includes(name));
    /** @type {[string, string, import("../dom.js").Child][]} */
    const parts = [
      ...view.sections.map(
        ({ name, title, entries }) => /** @type {[string, string, any]} */ ([name, title, [this.#list(entries)]]),
      ),
      ["options", "Options", view.options.filter(isTheGames).map((option) => this.#option(option))],
      ["house-rules", "House rules", view.house_rules.map((rule) => this.#houseRule(rule, view.options))],
    ];
    const shown = parts.filter(([, , inside]) => /** @type {unknown[]} */ (inside).length);
    return h(
      "div.book",
      h(
        "nav.row",
        { "aria-label": "Parts of the rules" },
        shown.map(([name, title]) => button(title, () => jump(name), { class: "quiet", key: name })),
      ),
      (this.#refusal || !view.faulty) &&
        h("p.fault", "The file's text has a fault, so these are the rules as they last were. Mend it under File."),
      Boolean(view.faulty?.length) && faultySummary(view.faulty ?? []),
      this.#faultyParts(null),
      this.#heading(view),
      this.#adding(view.sorts),
      view.off.length > 0 &&
        h(
          "section.box",
          { key: "off" },
          h("h2", "Switched off"),
          view.off.map(({ path, label, text }) =>
            this.#toggle(
              label,
              text,
              this.#switching(path.join("."), false, (on) => ({ do: "switch", path, on })),
            ),
          ),
        ),
      shown.map(([name, title, inside]) => h("section.box", { key: name, id: `part-${name}` }, h("h2", title), inside)),
    );
  }

  /** @param {RulesView} view */
  #heading({ heading }) {
    const set = (/** @type {string} */ key) => (/** @type {string} */ text) => this.#change({ do: "title", key, text });
    const isListed = this.#maps.length > 1 && this.#maps.some(([name]) => name === heading.map);
    return h(
      "section.box.heading",
      labelled("Name", textField(heading.name, set("name"))),
      labelled("In a sentence", textField(heading.about, set("about"))),
      labelled("Credits", textField(heading.credits, set("credits"))),
      isListed && labelled("Map", select(this.#maps, heading.map, set("map"))),
    );
  }

  /** @param {RulesView["options"][number]} option */
  #option({ name, label, about, value }) {
    /** @type {(to: boolean | number) => RuleChangesCommand} */
    const command = (to) => ({ do: "option", name, text: String(to) });
    const set = (/** @type {number} */ to) => this.#change(command(to));
    return typeof value === "boolean"
      ? this.#toggle(label, about, this.#switching(`options.${name}`, value, command))
      : setting(label, about, numberField(label, value, set));
  }

  /**
   * @param {HouseRuleView} rule
   * @param {OptionView[]} all
   */
  #houseRule({ name, title, about, on, is_inherited, options, note }, all) {
    const isFaulty = this.#view?.faulty?.some(({ path }) => path[0] === "house_rules" && name.endsWith(`:${path[1]}`));
    const switching = this.#switching(name, on, (on) => ({ do: "house_rule", name, on }));
    return h(
      "div.house-rule",
      { key: name },
      is_inherited ? setting(title, about, h("span.muted", "On")) : this.#toggle(title, about, switching),
      isFaulty && h("p.fault.small", "It has a fault, which is shown at the top."),
      note && h("p.muted.small", note),
      all.filter((option) => options.includes(option.name)).map((option) => this.#option(option)),
    );
  }

  /** @param {SortOfRule[]} sorts */
  #adding(sorts) {
    const begin = (/** @type {SortOfRule} */ { name, title, about }) => {
      const open = () => new Builder(this.#session, `New ${title.toLowerCase()}`, { sort: name, path: [] });
      return button(title, open, { icon: "plus", key: name, title: about });
    };
    return h(
      "section.box",
      { key: "adding", "aria-label": "Add a rule" },
      h("h2", "Add a rule"),
      h("p.muted.small", "Build it as a sentence, by picking words."),
      h("div.row.stock", sorts.map(begin)),
    );
  }

  /**
   * @param {EditableRule[]} entries
   * @returns {Element}
   */
  #list(entries) {
    return h(
      "ul.rules",
      entries.map((entry, index) => this.#entry(entry, index)),
    );
  }

  /**
   * @param {EditableRule} entry
   * @param {number} index
   */
  #entry(entry, index) {
    const { path, label, parts, entries, fields } = entry;
    const [key, name] = [path.join("."), label || spoken(path.at(-1) ?? "")];
    const stock = path[0] === "pieces" && path.length === 2 ? this.#view?.pieces[path[1]] : undefined;
    const isCounted = stock && stock.length > 0;
    const isOff = this.#faulty.get(entry)?.some((part) => part.is_removal && part.path.join(".") === key);
    const switching = this.#switching(key, !isOff, (on) => ({ do: "switch", path, on }));
    const flip = () => (this.#opened.delete(key) || this.#opened.add(key), this.#session.changed());
    return h(
      "li.clause",
      { key: `${key} ${path.length > 1 || index}`, class: entry.change },
      h(
        "div.rule",
        h(
          "p.grow",
          label && h("b", label, parts.length > 0 && !isCounted && ". "),
          !isCounted && parts.map((part) => this.#part(part, name)),
        ),
        entry.is_sentence &&
          iconButton("pencil", `Reword ${name}`, () => new Builder(this.#session, name, { sort: "", path })),
        fields.length > 0 &&
          iconButton("formula", `Formulas of ${name}`, flip, { "aria-expanded": this.#opened.has(key) }),
        this.#switch(entry, name, switching),
      ),
      switching.why,
      this.#opened.has(key) &&
        h(
          "div.formulas",
          fields.map((field) => this.#field(field, entry)),
        ),
      entries.length > 0 && this.#list(entries),
      isCounted && this.#stock(path[1], stock),
      this.#faultyParts(entry),
    );
  }

  /**
   * @param {string | RuleNumber} part
   * @param {string} rule
   */
  #part(part, rule) {
    if (typeof part === "string") return part;
    const { path, offset, text: old } = part;
    const change = (/** @type {number} */ value) => this.#change({ do: "number", path, offset, old, new: value });
    return numberField(`${rule}: ${old}`, old, change, { key: `${path} ${offset}` });
  }

  /**
   * @param {EditableRule} entry
   * @param {string} name
   * @param {{on: boolean, set: (on: boolean) => unknown}} switching
   */
  #switch({ path, can_switch, is_own, is_sentence }, name, { on, set }) {
    if (is_sentence || (is_own && can_switch)) {
      return iconButton("close", `Take out ${name}`, () => this.#change({ do: "take_out", path }));
    }
    if (path[0] === "pieces" && path.length === 3) {
      /** @type {RuleChangesCommand} */
      const change = { do: "copies", kind: path[1], piece: path[2], number: 0 };
      return iconButton("close", `Take out ${name}`, () => this.#change(change));
    }
    const onchange = () => set(!on);
    return (
      can_switch && h("input.switch", { type: "checkbox", role: "switch", "aria-label": name, checked: on, onchange })
    );
  }

  /**
   * @param {string} kind
   * @param {PieceCount[]} stock
   */
  #stock(kind, stock) {
    const counter = (/** @type {PieceCount} */ { name, title, copies }) => {
      const set = (/** @type {number} */ number) => this.#change({ do: "copies", kind, piece: name, number });
      return h(
        "label.counter",
        { key: name, class: !copies && "out" },
        numberField(title, copies, set, { min: 0, max: 99 }),
        title,
      );
    };
    return h("div.row.stock", stock.map(counter));
  }

  /**
   * @param {EditableRule["fields"][number]} field
   * @param {EditableRule} entry
   */
  #field({ path, text }, entry) {
    const [key, label] = [path.join("."), spoken(path.slice(entry.path.length).join(" ") || path.at(-1) || "")];
    const keep = (/** @type {string} */ text) => this.#change({ do: "formula", path, text });
    const field = this.#fields.get(key) ?? new FormulaField(this.#session, { path, label, text, keep });
    if (this.#followed.get(field) !== this.#view && this.#session.game) field.follow(text);
    this.#followed.set(field, this.#view);
    this.#fields.set(key, field);
    const place = slot("div.place");
    place.dataset.field = key;
    return h("div.field", { key }, h("span.small.muted", label), place);
  }

  /** A field keeps its own element, and with it what is being typed. */
  #mountFields() {
    for (const place of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".book .place:empty"))) {
      place.append(this.#fields.get(place.dataset.field ?? "")?.element ?? "");
    }
  }
}
