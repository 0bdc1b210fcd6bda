// Choosing the map, the variants, the options and the seats.

import { Refusal } from "../connection.js";
import { bar, button, iconButton, segments, setting, submitting, toggle } from "../controls.js";
import { h, update } from "../dom.js";
import { offerSheets } from "../downloads.js";
import { openDialog } from "../overlays.js";
import { openRulebook } from "../rulebook.js";
import { openSettings } from "../settings.js";
import { tr } from "../words.js";
import { Previews } from "./previews.js";
import { isShared, remixButton } from "./remix.js";
import { nameInput, SeatPlan } from "./seat-plan.js";

/** @type {import("../app.js").Screen} */
export async function setupScreen(app, root, [game, map = "", ...variants]) {
  let offer = await app.ask("offer", { choice: { game, map, variants } });
  /** It runs ahead of the offer while a change is on its way to the engine. */
  let choice = offer.setup;
  let fault = "";
  let changes = 0;
  /** @type {ListedWay[]} */
  let ways = [];
  let hasGuide = false;
  const previews = new Previews(app, draw);
  const seats = new SeatPlan(app, draw);

  /** @param {Partial<Setup>} changed */
  async function change(changed) {
    const [before, number] = [choice, ++changes];
    choice = { ...choice, ...changed };
    draw();
    try {
      const fresh = await app.ask("offer", { choice });
      if (number !== changes) return;
      [offer, choice, fault] = [fresh, fresh.setup, ""];
    } catch (error) {
      if (number === changes) [choice, fault] = [before, error instanceof Refusal ? error.message : ""];
      if (!(error instanceof Refusal)) throw error;
    } finally {
      draw();
    }
    await findWays();
  }

  /** It takes trial games to know, for which the rest of the screen does not wait. The same goes for the guide. */
  async function findWays() {
    const number = changes;
    const answers = await Promise.all([app.ask("ways", { choice }), app.ask("has_guide", { choice })]);
    if (number === changes) [ways, hasGuide] = answers;
    draw();
  }

  /** The offer with as many seats as have just been chosen. */
  function seated() {
    return { ...offer, open_seats: (choice.players ?? offer.players) - offer.rivals.length };
  }

  /**
   * @param {Setup["way"]} way
   * @param {{kind: string, name: string}[]} plan
   */
  async function start(way, plan = seats.take(seated())) {
    app.enter(await app.ask("create", { choice: { ...choice, way }, seats: plan }));
  }

  /**
   * On paper every seat is a person's, so the names that the plan lacks are asked for first.
   * @param {ListedWay} way
   */
  function startOnPaper(way) {
    const names = seats.take(seated()).map((seat) => (seat.kind === "here" ? seat.name.trim() : ""));
    const person = (/** @type {string} */ name) => ({ kind: "here", name });
    const begin = (/** @type {string[]} */ all) => start(way.name, all.map(person));
    if (names.length === 1 || names.every(Boolean)) return begin(names);
    const field = (/** @type {string} */ value, /** @type {number} */ seat) =>
      h("label.field", tr("Player {number}", { number: seat + 1 }), nameInput({ name: `seat ${seat}`, value }));
    openDialog(
      tr("Who is playing?"),
      h(
        "form.stack",
        { onsubmit: submitting((fields) => begin(Object.values(fields))) },
        names.map(field),
        h("button.button.primary.large", way.name === "caller" ? tr("Turn the first card") : tr("Start")),
      ),
    );
  }

  function learn() {
    const { map, variants } = offer.setup;
    app.go("guide", game, ...(map || variants.length > 0 ? [map, ...variants] : []));
  }

  function draw() {
    app.entitle(root, offer.title);
    update(
      root,
      bar(
        "",
        button(tr("Rules"), () => openRulebook(app.ask("rulebook", { choice })), { icon: "book", class: "quiet" }),
        iconButton("menu", tr("Settings"), () => openSettings(app)),
      ),
      h(
        "main.page",
        h(
          "form.setup",
          { onsubmit: submitting(() => start("screen")) },
          h(
            "div.stack.showcase",
            h("h1", { tabindex: -1 }, offer.title),
            h("p.muted", offer.about),
            app.isStudioSite && isShared(game) && h("div.row", remixButton(app, game)),
            h("div.box", previews.of({ game, map: offer.setup.map, variants: offer.setup.variants })),
            h("p.muted.small", offer.credits),
          ),
          h(
            "div.stack",
            players(),
            offer.maps.length > 1 && maps(),
            optionsUnder().length > 0 && group(tr("Options"), optionsUnder().map(option)),
            offer.variants.length > 0 && group(tr("Variants"), offer.variants.map(variant)),
            offer.house_rules.length > 0 && houseRules(),
            gameNight(),
            h(
              "div.launch.stack",
              fault && h("p.fault", { role: "alert" }, fault),
              h(
                "div.row",
                hasGuide && button(tr("Learn to play"), learn, { class: "large", key: "learn" }),
                h("button.button.primary.large.grow", tr("Start")),
              ),
            ),
          ),
        ),
      ),
    );
  }

  function players() {
    /** @type {[number, string][]} */
    const counts = offer.counts.map((count) => [count, String(count - offer.rivals.length)]);
    return group(
      tr("Players"),
      h(
        "div.stack",
        counts.length > 1 &&
          segments(tr("Players"), counts, choice.players ?? offer.players, (players) => change({ players })),
        seats.draw(seated()),
      ),
    );
  }

  function maps() {
    // Without the house rules, or each tick would have every map drawn again.
    const variants = offer.setup.variants.filter((each) => !offer.house_rules.some(({ name }) => name === each));
    const tile = (/** @type {Listed} */ { name, title }) =>
      h(
        "button",
        { type: "button", key: name, "aria-pressed": name === choice.map, onclick: () => change({ map: name }) },
        previews.of({ game, map: name, variants }),
        title,
      );
    const chosen = offer.maps.find(({ name }) => name === choice.map);
    return group(tr("Map"), [
      h("div.maps", offer.maps.map(tile)),
      h("p.muted.small", chosen?.about, " ", chosen?.credit),
    ]);
  }

  /** @param {ListedOption} option */
  function option({ name, title, about, default: usual, least, most }) {
    const value = choice.options[name] ?? usual;
    const set = (/** @type {boolean | number} */ fresh) => change({ options: { ...choice.options, [name]: fresh } });
    if (typeof value === "boolean") return toggle(title, about, value, set);
    const onchange = (/** @type {any} */ { target }) => target.reportValidity() && set(target.valueAsNumber);
    return setting(
      title,
      about,
      h("input", { type: "number", required: true, min: least, max: most, value, onchange }),
    );
  }

  /** @param {Listed} variant */
  function variant({ name, title, about, credit }) {
    const others = () => choice.variants.filter((each) => each !== name);
    return toggle(title, `${about} ${credit}`.trim(), choice.variants.includes(name), (on) =>
      change({ variants: on ? [...others(), name] : others() }),
    );
  }

  /**
   * The numbers of a house rule that is ticked or, without one, all the other options.
   * @param {ListedHouseRule} [rule]
   */
  function optionsUnder(rule) {
    const ticked = offer.house_rules.filter(({ name }) => offer.setup.variants.includes(name));
    return offer.options.filter(({ name }) => ticked.find(({ options }) => options.includes(name)) === rule);
  }

  /** They are many, so they stay folded under the names of those that are ticked. */
  function houseRules() {
    const ticked = offer.house_rules.filter(({ name }) => choice.variants.includes(name)).map(({ title }) => title);
    const summary = ticked.join(" · ") || tr("Small changes to the rules, to mix as you like.");
    return group(
      tr("House rules"),
      h(
        "details",
        h(
          "summary.setting",
          h(
            "span.grow",
            h("b", tr("Choose from {count}", { count: offer.house_rules.length })),
            h("span.muted.small", summary),
          ),
        ),
        offer.house_rules.map((rule) =>
          h("div.house-rule", { key: rule.name }, variant(rule), optionsUnder(rule).map(option)),
        ),
      ),
    );
  }

  function gameNight() {
    const other = (/** @type {ListedWay} */ way) =>
      h(
        "div.row",
        { key: way.name },
        button(way.action, () => (way.is_on_paper ? startOnPaper(way) : start(way.name)), { icon: "cards" }),
        h("span.muted.small", way.about),
      );
    return group(
      tr("Game night"),
      h(
        "div.stack",
        h(
          "div.row",
          button(tr("Print the sheets"), () => offerSheets(app, { choice }), { icon: "print" }),
        ),
        ways.filter((way) => way.name !== "screen").map(other),
      ),
    );
  }

  draw();
  return { connected: findWays };
}

/**
 * @param {string} title
 * @param {import("../dom.js").Child} content
 */
function group(title, content) {
  return h("fieldset.box", { key: title }, h("legend", h("h2", title)), content);
}
