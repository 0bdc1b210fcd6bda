// From a real city's files to a map: drop them, see what was picked among the real places, and correct it.

import { button, segments, submitting, toggle, waiting } from "../controls.js";
import { h, update } from "../dom.js";
import { icon } from "../icons.js";
import { announce, openDialog } from "../overlays.js";
import { picture } from "../picture.js";
import { CityDraft } from "./city-draft.js";
import { chosenIn, onDrop } from "./city-files.js";
import { columnQuestion, corrections, howToRead, undoer, whatToPick } from "./city-forms.js";
import { labelled, select } from "./fields.js";
import { section } from "./measuring.js";
import { RealPlaces } from "./real-places.js";

document.head.append(h("link", { rel: "stylesheet", href: new URL("city.css", import.meta.url).href }));

const LOOK_EVERY = 500;
/** @type {[string, string][]} */
const VIEWS = [
  ["places", "Real places"],
  ["map", "The map"],
  ["report", "Report"],
];
/** @type {File[]} */
let dropped = [];

/** For the city screen, which comes next. @param {File[]} files */
export function keepDropped(files) {
  dropped = files;
}

/** The folder that a file came in, or else its own name. @param {File} file */
const topOf = ({ name }) => name.split("/")[0];

/** @type {import("../app.js").Screen} */
export async function cityScreen(app, root) {
  /** @type {ListedFile[]} */
  const games = await app.ask("studio.city_games");
  const draft = new CityDraft(app, games[0]?.name ?? "");
  /** @type {{city: CityView, map: RealPlaces} | null} */
  let places = null;
  let [view, isTuned, hasLeft] = ["places", false, false];

  /** @param {File[]} more */
  function take(more) {
    const tops = new Set(more.map(topOf));
    if (more.length) draft.setFiles([...draft.files.filter((file) => !tops.has(topOf(file))), ...more]);
  }

  /** @param {RealStation} station */
  function flip({ key, name }) {
    draft.toggle(key);
    announce(`${draft.picked.has(key) ? "Kept" : "Dropped"} ${name}`);
  }

  const make = submitting(async ({ title }) => {
    const made = app.ask("studio.create_from_city", { title, choices: draft.wish, tuned: isTuned });
    const { file, report } = await (isTuned ? whileTuning(app, made) : made);
    if (hasLeft) return;
    if (!report.length) return app.go("studio", "edit", file);
    const open = button("Open the map", () => app.go("studio", "edit", file), { class: "primary" });
    openDialog("The map is tuned", [h("p", `It is saved as ${file}.`), open, ...report.map(section)]);
  });

  /** @param {CityView} city */
  function placesOf(city) {
    if (places?.city === city) return places.map;
    const map = new RealPlaces(city, { toggle: flip, area: (area) => draft.choose({ area, town: "" }) });
    places = { city, map };
    return map;
  }

  function canvas() {
    if (draft.question) return columnQuestion(draft, draft.question);
    if (!draft.city) {
      const formats = "GTFS, CSV, xlsx, JSON, GeoJSON, TopoJSON, KML, shapefiles, GeoPackage or OpenStreetMap data";
      return h(
        "div.canvas.dropping",
        icon("pin"),
        h("h2", "Drop your city's files or folder here"),
        h("p.muted", `Its stations, and its water and districts if you have them, as ${formats}.`),
      );
    }
    const show = (/** @type {string} */ chosen) => ((view = chosen), draft.showPicture(view === "map"));
    const notes = (/** @type {string} */ title, /** @type {string[]} */ texts) =>
      texts.length ? [h("h2.eyebrow", title), ...texts.map((text) => h("p", text))] : [];
    return [
      segments("What to show", VIEWS, view, show),
      h("div.places-holder", { hidden: view !== "places", "data-own": true }),
      view === "map" && h("div.made-map", draft.picture && picture(draft.picture, "The map, before any tuning")),
      view === "report" &&
        h(
          "div.city-report.stack",
          { tabindex: 0, role: "group", "aria-label": "Report" },
          notes("What was found and picked", draft.findings),
          notes("What was read", draft.city.notes),
        ),
    ];
  }

  /** A map may name more stations than were asked for, round its edge. @param {CityView} city */
  function tally({ stations }) {
    const picks = stations.filter(({ key }) => draft.picked.has(key));
    const [changes, more] = [picks.filter((each) => each.is_interchange), picks.length - draft.wish.stations];
    const edge = more > 0 ? ` (${more} for the edge)` : "";
    return `Picked ${picks.length} of ${stations.length} stations${edge}. Interchanges: ${changes.length}.`;
  }

  function fileButtons() {
    const onchange = (/** @type {any} */ { target }) => take(chosenIn(target));
    const remove = (/** @type {string} */ top) => draft.setFiles(draft.files.filter((file) => topOf(file) !== top));
    const chooser = (/** @type {string} */ label, /** @type {boolean} */ webkitdirectory) =>
      h("label.button.grow", label, h("input.unseen", { type: "file", multiple: true, webkitdirectory, onchange }));
    return [
      h("div.row", chooser("Choose files", false), chooser("Choose a folder", true)),
      h(
        "div.row.chips",
        { key: "files" },
        [...new Set(draft.files.map(topOf))].map((top) => undoer(top, () => remove(top))),
      ),
    ];
  }

  /** @param {CityView} city */
  function aboutCity(city) {
    const about = "Bots even it out, in a minute or two.";
    return [
      ...whatToPick(draft, city),
      ...corrections(draft, city, (station) => (flip(station), places?.map.reveal(station))),
      h(
        "form.stack.box",
        { onsubmit: make, key: "make" },
        labelled("Name of the map", h("input", { type: "text", name: "title", required: true, maxlength: 80 })),
        toggle("Tune it", about, isTuned, (checked) => ((isTuned = checked), draw(false))),
        h("button.button.primary", { disabled: Boolean(draft.refusal) || draft.isReading }, "Make the map"),
      ),
    ];
  }

  /** @param {boolean} hasMoved */
  function draw(hasMoved) {
    if (hasLeft) return;
    const { city, busy, refusal } = draft;
    /** @type {[string, string][]} */
    const named = games.map(({ name, title }) => [name, title]);
    update(
      root,
      h(
        "header.bar",
        h("a.button.round.quiet", { href: "#/studio", "aria-label": "All files" }, icon("back")),
        h("h1.grow", { tabindex: -1 }, "Use a real city"),
      ),
      h(
        "main.editing.city",
        { ...onDrop(take), "aria-busy": Boolean(busy) },
        h(
          "section.editor",
          canvas(),
          h(
            "div.city-status",
            h("p.small.muted", { role: "status" }, busy || (city && !refusal && tally(city))),
            busy && waiting(busy),
          ),
          refusal && h("p.fault", { role: "alert" }, refusal),
        ),
        h(
          "section.beside.stack",
          fileButtons(),
          games.length > 1 &&
            labelled(
              "For the game",
              select(named, draft.game, (name) => draft.setGame(name)),
            ),
          city && aboutCity(city),
          draft.files.length > 0 && howToRead(draft),
        ),
      ),
    );
    if (!city) return;
    const [isNew, map, holder] = [places?.city !== city, placesOf(city), root.querySelector(".places-holder")];
    if (map.element.parentNode !== holder) holder?.replaceChildren(map.element);
    map.show({ ...draft.choices, picked: draft.picked });
    if (hasMoved || isNew) map.lookAt();
  }

  app.entitle(root, "Use a real city");
  draft.changed = draw;
  draw(false);
  take(dropped.splice(0));
  return { connected: () => draft.files.length && draft.sendAgain(), left: () => (hasLeft = true) };
}

/**
 * Shows how far the tuning is. Closing the dialog stops it, and the map is then saved as it was.
 * @template T
 * @param {import("../app.js").App} app
 * @param {Promise<T>} made
 */
async function whileTuning(app, made) {
  const [task, gauge] = [h("p", "Starting"), h("progress.tuning", { "aria-label": "Tuning" })];
  const dialog = openDialog("Tuning the map", [task, gauge, button("Stop, and use it untuned", () => dialog.close())]);
  const timer = setInterval(async () => {
    const { task: doing, done, total } = await app.ask("studio.city_tuning", { stop: !gauge.closest("dialog[open]") });
    if (!total) return;
    task.textContent = doing;
    Object.assign(gauge, { max: total, value: done });
  }, LOOK_EVERY);
  try {
    return await made;
  } finally {
    clearInterval(timer);
    dialog.close();
  }
}
