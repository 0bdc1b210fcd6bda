// What the draft does to scores and balance: a quick look first, and then the chosen bot's verdict.

import { refusalOf } from "../connection.js";
import { button, waiting } from "../controls.js";
import { h, s, update } from "../dom.js";
import { openDialog } from "../overlays.js";
import { picture } from "../picture.js";
import { figure } from "../words.js";
import { labelledUnseen, select, settled } from "./fields.js";
import { openNeedsComputer } from "./hosted.js";
import { setUp } from "./trial.js";

/** @typedef {"practised" | "greedy" | "random"} Bot */

/** @type {[Bot, string][]} */
const BOTS = [
  ["practised", "A bot that practises first"],
  ["greedy", "A greedy bot, at once"],
  ["random", "Random moves, at once"],
];
const FIRST_GAMES = 20;
const ENOUGH_TO_ADVISE = 60;

export class Measuring {
  #session;
  #shown = "";
  /** @type {Bot} */
  #bot = "practised";
  #doing = "";
  #refusal = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.refresh = settled(() => this.#measure(), 150);
  }

  get #wanted() {
    return JSON.stringify([this.#session.draft.revision, this.#session.setUp, this.#bot]);
  }

  async #measure() {
    const [session, wanted] = [this.#session, this.#wanted];
    if (!session.game || wanted === this.#shown) return;
    this.#refusal = "";
    try {
      for await (const measured of this.#looks(wanted)) {
        if (wanted !== this.#wanted) return;
        session.measured = measured;
      }
      if (wanted === this.#wanted) this.#shown = wanted;
    } catch (error) {
      [this.#refusal, session.measured] = [refusalOf(error).message, null];
    } finally {
      this.#doing = "";
      session.changed();
    }
  }

  /**
   * Ever closer looks. Practice takes a while, so a greedy bot gives the first figures.
   * @param {string} wanted
   */
  async *#looks(wanted) {
    const [session, bot] = [this.#session, this.#bot];
    const show = (/** @type {string} */ doing) => ((this.#doing = doing), session.changed());
    show("Playing trial games");
    yield session.ask("measure", { games: FIRST_GAMES, bot: bot === "practised" ? "greedy" : bot });
    for (let [step, steps] = [0, Number(bot === "practised")]; step < steps && wanted === this.#wanted; step++) {
      show(step ? `Bots are practising: ${step} of ${steps} are ready` : "A bot is practising");
      steps = await session.ask("practise", { step });
    }
    for (const games of wanted === this.#wanted ? [ENOUGH_TO_ADVISE, null] : []) {
      show("Playing trial games");
      yield session.ask("measure", { games, bot });
    }
  }

  /** @param {HTMLElement} pane */
  drawIn(pane) {
    const session = this.#session;
    const { measured, game } = session;
    update(
      pane,
      h(
        "div.row",
        setUp(session),
        labelledUnseen(
          "Played by",
          select(BOTS, this.#bot, (bot) => ((this.#bot = /** @type {Bot} */ (bot)), this.refresh())),
        ),
        h("span.grow"),
        session.canTune && button("Tune the map", () => this.#tune(), { icon: "star" }),
      ),
      h("div.working", this.#doing && waiting(this.#doing)),
      this.#refusal && h("p.fault", this.#refusal),
      !game && session.inspected && h("p.fault", "The draft can be measured once its faults are mended."),
      measured && game && measurement(measured),
    );
  }

  async #tune() {
    if (this.#session.app.isStudioSite) return openNeedsComputer("Tuning a map");
    const about = h("p.muted", "Bots are playing small changes to even the map out. This can take a minute or two.");
    const dialog = openDialog("Tune the map", [about, waiting("Tuning")]);
    const { state, has_changed, report } = await this.#session.ask("tune").catch((error) => {
      dialog.close();
      throw error;
    });
    this.#session.take(state);
    dialog.show([...report.map(section), has_changed && h("p.muted.small", "Undo takes it all back.")]);
  }
}

/** @param {Measurement} measured */
function measurement({ headline, played, sections }) {
  return h(
    "div.report.stack",
    { tabindex: 0, role: "group", "aria-label": "Measurements" },
    h("div.box.stack", h("h2.eyebrow", headline.label), h("b.headline", headline.figure), h("p.muted.small", played)),
    sections.map(section),
  );
}

/** @param {ReportSection} section */
export function section({ title, text, table, spreads, remarks, boards }) {
  return h(
    "div.box.stack",
    h("h2.eyebrow", title),
    table && figures(table),
    Object.keys(spreads).length > 0 && histogram(Object.values(spreads).map((each) => each.histogram)),
    remarks.map((remark) => h("p", remark.text, " ", h("span.muted", remark.suggestion))),
    boards.flatMap(({ caption, pictures }) => [
      ...pictures.map((svg) => h("figure.heat", picture(svg, "The board, darker where it is used more"))),
      h("p.muted.small", caption),
    ]),
    text && h("p.muted.small", text),
  );
}

/** @param {FigureTable} table */
function figures({ headings, rows, even_share, is_plot }) {
  const longest = Math.max(...rows.map(({ bar }) => Math.abs(bar?.value ?? 0)));
  /** @param {FigureRow} row */
  const line = ({ label, figures, bar, verdict, notable, detail, rank }) =>
    h(
      "tr",
      { "data-rank": rank },
      h(
        "th",
        { scope: "row" },
        label,
        detail && h("small.muted", detail),
        verdict && h("small", { class: notable ? "notable" : "muted" }, verdict),
        even_share && bar && h("span.track", { "--share": bar.value, "--fair": even_share }),
        is_plot && bar && longest > 0 && h("span.track", { "--share": Math.abs(bar.value) / longest, "--fair": 0 }),
      ),
      figures.map((each) => h("td", each)),
    );
  const heading = h("tr", [h("td"), ...headings.map((each) => h("th", each))]);
  return h("table.figures", heading, rows.map(line));
}

/** @param {Bin[][]} sides the original's bins, if there is one, and then the draft's */
function histogram(sides) {
  const bins = sides.flat();
  const [low, high] = [Math.min(...bins.map((bin) => bin.low)), Math.max(...bins.map((bin) => bin.high)) + 1];
  const density = (/** @type {Bin} */ bin) => bin.count / (bin.high + 1 - bin.low);
  const tallest = Math.max(...bins.map(density));
  const across = (/** @type {number} */ score) => (300 * (score - low)) / (high - low);
  const outline = (/** @type {Bin[]} */ side) =>
    side.map((bin) => `V${50 - (48 * density(bin)) / tallest}H${across(bin.high + 1)}`).join("");
  return s(
    "svg.histogram",
    { viewBox: "0 0 300 64", role: "img", "aria-label": `Scores from ${low} to ${high - 1}` },
    sides.map((side, index) =>
      s("path", {
        class: index < sides.length - 1 ? "before" : "after",
        d: `M${across(side[0].low)} 50${outline(side)}V50`,
      }),
    ),
    s("text", { x: 0, y: 62 }, figure(low)),
    s("text", { x: 300, y: 62, "text-anchor": "end" }, figure(high - 1)),
  );
}
