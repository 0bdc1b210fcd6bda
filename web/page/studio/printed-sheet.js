// The sheet as it will be printed, and the forms that add its boxes, tracks, tables and arrows and say where they go.

import { refusalOf } from "../connection.js";
import { button, submitting, toggle, waiting } from "../controls.js";
import { h, update } from "../dom.js";
import { picture } from "../picture.js";
import { labelled, select, settled, spoken, textField } from "./fields.js";

/** @typedef {[string, string][]} Choices */
/** @typedef {Extract<RuleChangesCommand, {do: "add_sheet_part"}>["form"]} Form */

const FIRST_SIZE = "5";
const MOST_BOXES = 120;
/** @type {Choices} */
const SIDES = [
  ["", "With the scores"],
  ["above", "Above the map"],
  ["below", "Below the map"],
  ["left", "Left of the map"],
  ["right", "Right of the map"],
];
/** @type {Record<string, string>} */
const FORMS = { boxes: "Boxes", track: "A numbered track", table: "A table", arrows: "Arrows on the map" };

export class PrintedSheet {
  #session;
  /** @type {PrintedSheetView | null} */
  #view = null;
  #refusal = "";
  /** The `for` of the part that is being added. */
  #rows = "";
  /** The block whose form is open, "+" for the new part's, or "=" for that of the page. */
  #open = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.refresh = settled(() => this.#fetch(), 0);
  }

  async #fetch() {
    try {
      [this.#view, this.#refusal] = [await this.#session.ask("printed_sheet"), ""];
    } catch (error) {
      this.#refusal = refusalOf(error).message;
    }
    this.#session.changed();
  }

  /** @param {HTMLElement} pane */
  drawIn(pane) {
    const view = this.#view;
    if (this.#refusal || !view)
      return update(pane, this.#refusal ? h("p.muted", this.#refusal) : waiting("Laying out the sheet"));
    const pages = view.pages.map((svg, at) => h("figure.printed", picture(svg, `Page ${at + 1} of the sheet`)));
    const forms =
      this.#session.draft.kind === "map"
        ? h("p.muted.small", "The boxes round the map belong to the rules. To change them, choose Change the rules.")
        : this.#forms(view);
    return update(pane, h("div.report.stack", { tabindex: 0 }, forms, pages));
  }

  /** @param {PrintedSheetView} view */
  #forms(view) {
    const session = this.#session;
    const tab = (/** @type {string} */ name, /** @type {string} */ label) => {
      const onclick = () => ((this.#open = this.#open === name ? "" : name), session.changed());
      return h("button.brush-chip", { type: "button", key: name, "aria-pressed": this.#open === name, onclick }, label);
    };
    const block = view.blocks.find(({ name }) => name === this.#open);
    return [
      h(
        "div.blocks",
        tab("+", "Add a part"),
        tab("=", "The page"),
        view.blocks.map(({ name, label }) => tab(name, label)),
        view.removed.map((name) =>
          button(`Put back ${spoken(name)}`, () => session.change({ do: "restore_sheet_part", name }), {
            class: "quiet",
            key: name,
          }),
        ),
      ),
      block ? this.#block(block) : this.#open === "+" ? this.#adding(view) : this.#open === "=" && this.#page(view),
    ];
  }

  /** @param {PrintedSheetView} view */
  #page({ colour, sideways, shared }) {
    /** @type {(key: "colour" | "sideways" | "shared") => (value: string | boolean) => unknown} */
    const set = (key) => (value) => this.#session.change({ do: "sheet_setting", key, value });
    const onchange = (/** @type {any} */ { target }) => set("colour")(target.value);
    return h(
      "div.box.stack",
      labelled("Colour", h("input", { type: "color", value: colour, onchange })),
      toggle("Sideways", "For a wide map.", sideways, set("sideways")),
      toggle("Shared", "One sheet has score boxes for all the players.", shared, set("shared")),
    );
  }

  /** @param {PrintedSheetView} view */
  #adding(view) {
    const { rows, sizes, fills, arrows } = view.offers.find((each) => each.rows === this.#rows) ?? view.offers[0];
    /** @type {Record<string, string | undefined>} */
    const first = { boxes: FIRST_SIZE, track: FIRST_SIZE, table: [...fills, ...sizes][0]?.[0], arrows: arrows[0]?.[0] };
    const onsubmit = submitting(async ({ label, form }) => {
      const formula = first[form] ?? "";
      await this.#session.change({ do: "add_sheet_part", label, form: /** @type {Form} */ (form), rows, formula });
      await this.#fetch();
      this.#open = this.#view?.blocks.findLast((block) => block.form)?.name ?? "";
      this.#session.changed();
    });
    /** @type {Choices} */
    const sets = view.offers.map(({ rows, words }) => [
      rows,
      rows ? `One for each of the ${words.toLowerCase()}` : words,
    ]);
    return h(
      "form.box.part-form",
      { onsubmit },
      labelled("Its heading", h("input", { type: "text", name: "label", required: true, maxlength: 60 })),
      labelled(
        "Rows",
        select(sets, rows, (chosen) => ((this.#rows = chosen), this.#session.changed())),
      ),
      labelled(
        "Made of",
        select(
          Object.entries(FORMS).filter(([form]) => first[form]),
          "boxes",
          undefined,
          "form",
        ),
      ),
      h("button.button.primary", "Add it"),
    );
  }

  /** @param {SheetBlock} block */
  #block(block) {
    const [session, { name, side, form }] = [this.#session, block];
    const place = (/** @type {any} */ side) => session.change({ do: "place_on_sheet", name, side });
    const isOnMap = form === "arrows" || Boolean(block.values.at);
    return h(
      "div.box.part-form",
      { key: name },
      block.offers && this.#part(block, block.offers),
      !isOnMap && labelled("Where", select(SIDES, side, place)),
      form && button("Take it out", () => session.change({ do: "drop_sheet_part", name }), { icon: "erase" }),
    );
  }

  /**
   * @param {SheetBlock} block
   * @param {SheetOffers} offers
   */
  #part({ name, label, form, values, columns }, { sizes, fills, places }) {
    const session = this.#session;
    const set = (/** @type {any} */ key) => (/** @type {string} */ text) =>
      session.change({ do: "sheet_part", name, key, text });
    /** A formula that is not on offer stays, as it is written. @type {(key: string, choices: Choices) => Element} */
    const choice = (key, choices) => {
      const isListed = choices.some(([formula]) => formula === values[key]);
      return select(isListed ? choices : [...choices, [values[key], values[key]]], values[key], set(key));
    };
    const heading = labelled("Its heading", textField(label, set("label")));
    if (form === "arrows") return [heading];
    if (form === "table") {
      const column = (/** @type {[string, string]} */ [formula, words]) =>
        toggle(words, "", columns.includes(formula), (on) => session.change({ do: "sheet_column", name, formula, on }));
      return [heading, ...[...fills, ...sizes].map(column)];
    }
    const isNumber = /^\d+$/.test(values[form]);
    const onchange = (/** @type {any} */ { target }) => target.reportValidity() && set(form)(target.value);
    return [
      heading,
      labelled("How many", choice(form, [[isNumber ? values[form] : FIRST_SIZE, "A number"], ...sizes])),
      isNumber &&
        labelled(
          "The number",
          h("input", { type: "number", min: 1, max: MOST_BOXES, required: true, value: values[form], onchange }),
        ),
      labelled("On screen, filled by", choice("filled", [["", "Nothing"], ...fills])),
      form === "boxes" && places.length > 0 && labelled("On the map", choice("at", [["", "No"], ...places])),
    ];
  }
}
