// The way into the studio, and its first screen: the folder's files, and the ways to start another.

import { bar, button, submitting, waiting } from "../controls.js";
import { h, update } from "../dom.js";
import { icon } from "../icons.js";
import { openDialog } from "../overlays.js";
import { onDrop } from "./city-files.js";
import { cityScreen, keepDropped } from "./city.js";
import { editorScreen } from "./editor.js";
import { labelled, select } from "./fields.js";
import { fileButtons, undoing } from "./files.js";
import { keptInBrowser, openFiles, openNeedsComputer } from "./hosted.js";

const styled = new Promise((resolve) => {
  const href = new URL("studio.css", import.meta.url).href;
  document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
});

/** @type {import("../app.js").Screen} */
export async function studioScreen(app, root, [part = "", ...rest]) {
  await styled;
  root.classList.add("studio");
  return (part === "edit" ? editorScreen : part === "city" ? cityScreen : folderScreen)(app, root, rest);
}

/** @typedef {import("../app.js").App} App */
/** @typedef {Requests["studio.create"]["fields"]} NewFile */

const KINDS = /** @type {Record<string, string>} */ ({
  map: "Map",
  variant: "House rules",
  game: "Game",
  "": "Faulty",
});

/** @type {import("../app.js").Screen} */
async function folderScreen(app, root) {
  /** @type {FolderView} */
  const { folder, files, library, undoable } = await app.ask("studio.contents");
  const ofKind = (/** @type {string} */ kind) => [...library, ...files].filter((each) => each.kind === kind);
  const isSite = app.isStudioSite;
  const games = [...ofKind("game"), ...ofKind("variant")];

  /** @type {(name: import("../icons.js").IconName, title: string, about: string, start: () => unknown) => Element} */
  const way = (name, title, about, onclick) =>
    h("button.way.box", { type: "button", onclick }, icon(name), h("b", title), h("span.muted.small", about));

  app.entitle(root, "Studio");
  update(
    root,
    bar("", h("a.button.quiet", { href: "#/" }, icon("play"), h("span", "Play"))),
    h(
      "main.folder",
      onDrop((dropped) => (isSite ? openFiles(app, dropped) : (keepDropped(dropped), app.go("studio", "city")))),
      h(
        "header",
        h("h1", { tabindex: -1 }, "Studio"),
        h("p.muted", "Draw a map or change a rule, and try it at once."),
      ),
      h(
        "div.ways",
        way("pencil", "Draw a map", "Start blank, or from any map.", () => openNewMap(app, games)),
        isSite
          ? way("pin", "Use a real city", "This needs Linework on a computer. See how.", () =>
              openNeedsComputer("Fitting a real city to a sheet"),
            )
          : way("pin", "Use a real city", "Drop its files or their folder here, such as a GTFS feed.", () =>
              app.go("studio", "city"),
            ),
        way("book", "Change the rules", "Numbers, cards, scoring and house rules.", () => openNewVariant(app, games)),
      ),
      isSite ? keptInBrowser(app, files.length > 0) : h("h2.eyebrow", `In the folder ${folder}`),
      undoable && undoing(app, undoable, () => app.showAgain()),
      !files.length && h("p.muted", "Nothing yet. What you make is saved here as you go, as ordinary files."),
      h(
        "ul.files",
        files.map((file) =>
          h(
            "li",
            h(
              "a.box",
              { href: `#/studio/edit/${encodeURIComponent(file.name)}` },
              h("span.row", h("b.grow", file.title), h("span.badge", KINDS[file.kind])),
              h("span.muted.small", file.name),
            ),
            fileButtons(app, file),
          ),
        ),
      ),
    ),
  );
}

/** @param {ListedFile[]} entries @returns {[string, string][]} */
const named = (entries) => entries.map((each) => [each.name, each.title]);

/**
 * @param {App} app
 * @param {NewFile} wish
 */
async function create(app, wish) {
  app.go("studio", "edit", await app.ask("studio.create", wish));
}

/** @param {string} placeholder */
function nameField(placeholder) {
  return labelled("Name", h("input", { name: "title", type: "text", required: true, maxlength: 80, placeholder }));
}

/**
 * @param {App} app
 * @param {ListedFile[]} games
 */
function openNewVariant(app, games) {
  openDialog(
    "Change the rules",
    h(
      "form.stack",
      { onsubmit: submitting(({ title, game }) => create(app, { title, game, how: "variant" })) },
      nameField("Our house rules"),
      labelled("Of the game", select(named(games), games[0].name, undefined, "game")),
      h("button.button.primary", "Start"),
    ),
  );
}

/**
 * @param {App} app
 * @param {ListedFile[]} games
 */
async function openNewMap(app, games) {
  const dialog = openDialog("Draw a map", waiting("Looking"));

  /** @param {string} game */
  async function draw(game) {
    document.querySelector("dialog .primary")?.setAttribute("inert", "");
    const { blank, invented, maps } = await app.ask("studio.starts", { game });
    document.querySelector("dialog .primary")?.removeAttribute("inert");
    /** @type {[string, string][]} */
    const fresh = [
      ["blank:", "A blank board"],
      ["invented:", "An invented city"],
    ];
    /** @type {[string, string][]} */
    const copies = named(maps).map(([name, title]) => [`copy:${name}`, `A copy of ${title}`]);
    /** @type {[string, string][]} */
    const own = [["copy:", "A copy of its own map"]];
    const starts = [...fresh.filter((_, at) => [blank, invented][at]), ...(copies.length ? copies : own)];
    const onsubmit = submitting(async ({ title, start }) => {
      const [how, map] = [start.slice(0, start.indexOf(":")), start.slice(start.indexOf(":") + 1)];
      await create(app, {
        title,
        game,
        how: /** @type {NewFile["how"]} */ (how),
        map,
        seed: Math.floor(Math.random() * 10000),
      });
    });
    dialog.show(
      h(
        "form.stack",
        { onsubmit },
        nameField("Our town"),
        labelled("For the game", select(named(games), game, draw)),
        labelled("Start from", select(starts, starts[0][0], undefined, "start")),
        button("Start", () => {}, { class: "primary", type: "submit" }),
      ),
    );
  }
  await draw(games[0].name);
}
