// The start: the games by their pictures, the games to go on with, and a place for a friend's code.

import { bar, button, iconButton, submitting } from "../controls.js";
import { h, s, update } from "../dom.js";
import { icon } from "../icons.js";
import { recall, visits } from "../memory.js";
import { confirmThen } from "../overlays.js";
import { openSettings } from "../settings.js";
import { allOf, figure, tr, trCount } from "../words.js";
import { PackDrop } from "./packs.js";
import { Previews } from "./previews.js";
import { setupScreen } from "./setup.js";

const FIRST_SHOWN = 4;

/** @type {import("../app.js").Screen} */
export async function homeScreen(app, root) {
  if (!app.isHost) return update(root, bar(""), visits().length > 0 ? guestTables(app) : guestNotice());
  let games = await app.ask("menu");
  /** @type {SavedGame[]} */
  let saved = games.length === 1 && !app.isServed ? await app.ask("saved") : [];
  // A site with one game has nothing to choose here, until there is a game to go on with.
  if (games.length === 1 && !app.isServed && saved.length === 0) return setupScreen(app, root, [games[0].name]);
  const previews = new Previews(app, draw);
  let shown = FIRST_SHOWN;
  const packs = new PackDrop(app, async () => {
    games = await app.ask("menu");
    draw();
  });
  if (app.isServed) packs.listenOn(root);

  function draw() {
    update(
      root,
      bar(
        "",
        app.isStudioSite && h("a.button.quiet", { href: "#/studio" }, icon("pencil"), h("span", tr("Studio"))),
        iconButton("menu", tr("Settings"), () => openSettings(app)),
      ),
      h(
        "main.page",
        h(
          "div.hero",
          h(
            "div",
            h("h1", { tabindex: -1 }, tr("Where to, tonight?")),
            h("p.muted", tr("Choose a game. Play it alone, against bots, or with friends.")),
          ),
          network(),
        ),
        h("ul.games", games.map(gameCard)),
        h("div.columns", saved.length > 0 && savedGames(), challengeForm(), app.isServed && packs.box()),
      ),
    );
  }

  /** @param {Listed} game */
  function gameCard({ name, title, about, credit }) {
    return h(
      "li",
      h(
        "a.game.box",
        { href: `#/new/${encodeURIComponent(name)}` },
        previews.of({ game: name }),
        h(
          "div.stack",
          h("h2", title),
          h("p.muted", about),
          credit && h("p.muted.small", credit),
          h("span.button.primary", tr("Play")),
        ),
      ),
    );
  }

  function savedGames() {
    const showAll = () => {
      shown = saved.length;
      draw();
    };
    return h(
      "section.box.stack",
      h("h2", tr("Your games")),
      h(
        "ul",
        saved.slice(0, shown).map((game) => h("li.saved", { key: game.name }, savedGame(game))),
      ),
      saved.length > shown && button(tr("Show all"), showAll),
    );
  }

  /** @param {SavedGame} game */
  function savedGame({ name, title, names, moves, finished, scores, caller, when, table }) {
    const progress = finished ? tr("Finished") : trCount("{count} move", "{count} moves", moves);
    const open = async () => app.enter(await app.ask("resume", { saved: name, token: recall(`token:${table}`) }));
    const remove = async () => {
      await app.ask("delete", { saved: name });
      saved = await app.ask("saved");
      draw();
    };
    const text = tr("{title}, with {names}, will be deleted. That cannot be undone.", { title, names: allOf(names) });
    const ask = () => confirmThen({ title: tr("Delete this game?"), text, yes: tr("Delete") }, remove);
    const scored = names.map((each, seat) => (seat in scores ? `${each}: ${figure(scores[seat])}` : each));
    return [
      gameEntry({ title, names: scored, finished, when }, caller ? tr("Game night") : progress, open),
      iconButton("erase", tr("Delete {title}", { title }), ask),
    ];
  }

  /** @param {string} typed a code, or a link, which may also bring a game and a score to beat */
  function takeUp(typed) {
    const [link] = typed.match(app.isStudioSite ? /#\/(challenge|play)\/\S+/ : /#\/challenge\/\S+/) ?? [];
    if (link) location.hash = link;
    else app.go("challenge", typed);
  }

  function challengeForm() {
    return h(
      "form.box.stack",
      { onsubmit: submitting(({ code }) => takeUp(code)) },
      h("h2", tr("Take up a challenge")),
      h("p.muted", tr("A friend's code or link gives you the same game and the same cards.")),
      h(
        "div.row",
        h("input.grow", { name: "code", required: true, "aria-label": tr("Challenge code"), autocomplete: "off" }),
        h("button.button", tr("Play")),
      ),
    );
  }

  draw();
  return {
    async connected() {
      saved = await app.ask("saved");
      draw();
    },
  };
}

/**
 * @param {Omit<import("../memory.js").Visit, "id">} game
 * @param {string} progress
 * @param {() => unknown} onclick
 */
function gameEntry({ title, names, finished, when }, progress, onclick) {
  const date = new Date(when).toLocaleString(document.documentElement.lang, { dateStyle: "medium" });
  return h(
    "button.entry",
    { onclick },
    icon(finished ? "flag" : "play"),
    h("span.grow", h("b", title), h("span.muted.small", [allOf(names), progress, date].filter(Boolean).join(" · "))),
  );
}

/** @param {import("../app.js").App} app */
function guestTables(app) {
  const entry = (/** @type {import("../memory.js").Visit} */ visit) =>
    gameEntry(visit, visit.finished ? tr("Finished") : "", () => app.go("table", visit.id));
  return h(
    "main.page.narrow",
    h(
      "section.box.stack",
      h("h1", { tabindex: -1 }, tr("Your tables")),
      h(
        "ul",
        visits().map((visit) => h("li", entry(visit))),
      ),
    ),
    h("p.muted", tr("To join a table, follow its link or scan its QR code.")),
  );
}

function guestNotice() {
  return h(
    "main.notice",
    network(),
    h("h1", { tabindex: -1 }, tr("You need an invitation")),
    h("p.muted", tr("To join a table, follow its link or scan its QR code.")),
    h("p.muted", tr("If this is your server, open the whole link that it printed as it started.")),
  );
}

function network() {
  const lines = {
    green: "M60 138h50l40-40h110l60-60V12",
    gold: "M120 12v16l36 36h170l44 44h60",
    blue: "M12 42h60l92 92h130l36-36h20l50-50h28",
    red: "M12 104h60l76-76h70l60 60v50",
  };
  const stops = [12, 42, 12, 104, 60, 138, 103, 73, 139, 109, 134, 42, 254, 64, 274, 84, 278, 134, 294, 64, 355, 93];
  const ends = [120, 12, 320, 12, 428, 48, 430, 108, 190, 28, 206, 98];
  const spots = [...stops, ...ends];
  return s(
    "svg.network",
    { viewBox: "0 0 442 150", "aria-hidden": true },
    Object.entries(lines).map(([colour, d]) => s("path", { d, pathLength: 1, "--colour": `var(--${colour})` })),
    spots.map((cx, index) => index % 2 === 0 && s("circle", { cx, cy: spots[index + 1], r: 6.5 })),
  );
}
