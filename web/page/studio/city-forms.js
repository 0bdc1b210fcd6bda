// The controls beside a city's real places: what to pick from, the corrections, and how its files are read.

import { button, submitting, toggle } from "../controls.js";
import { h } from "../dom.js";
import { labelled, select, spoken, textField } from "./fields.js";

/** @typedef {import("./city-draft.js").CityDraft} CityDraft */

const MOST_OFFERED = 3000;
/** @type {WeakMap<CityView, {byName: Map<string, RealStation>, list: Element}>} */
const directories = new WeakMap();

/** @param {CityDraft} draft @param {CityView} city */
export function whatToPick(draft, { towns, modes }) {
  const { town, area, modes: chosen } = draft.choices;
  const used = chosen.length ? chosen : modes.map(([mode]) => mode);
  const tick = (/** @type {[string, number]} */ [mode, stops]) => {
    const checked = used.includes(mode);
    const next = checked ? used.filter((each) => each !== mode) : [...used, mode];
    const onchange = () => draft.choose({ modes: next.length < modes.length ? next : [] });
    const box = h("input", { type: "checkbox", checked, disabled: !next.length, onchange });
    return h("label.row", box, `${spoken(mode)} (${stops})`);
  };
  const onchange = (/** @type {any} */ { target }) =>
    target.reportValidity() && draft.choose({ stations: Number(target.value) });
  /** @type {[string, string][]} */
  const named = towns.map(([key, name, count]) => [key, `${spoken(name)} (${count} stations)`]);
  return [
    labelled(
      "Stations to pick",
      h("input", { type: "number", min: 4, max: 200, required: true, value: draft.wish.stations, onchange }),
    ),
    towns.length > 0 &&
      labelled(
        "Town",
        select([["", area.length ? "The marked area" : "The main one"], ...named], town, (town) =>
          draft.choose({ town, area: [] }),
        ),
      ),
    modes.length > 1 && h("fieldset.modes.row", h("legend.small.muted", "Kinds of stop"), modes.map(tick)),
    area.length > 0 && button("Forget the marked area", () => draft.choose({ area: [] }), { icon: "area" }),
  ];
}

/** Stations of one name are told apart by their lines, or else by a number. @param {CityView} city */
function directoryOf(city) {
  const byName = new Map();
  for (const station of city.stations) {
    const { name, lines } = station;
    const longer = [name, `${name} (${lines || 2})`].find((each) => !byName.has(each));
    byName.set(longer ?? `${name} (${byName.size})`, station);
  }
  const options = [...byName.keys()].slice(0, MOST_OFFERED).map((value) => h("option", { value }));
  return { byName, list: h("datalist", { id: "stations", "data-own": true, key: Math.random() }, options) };
}

/**
 * @param {CityDraft} draft
 * @param {CityView} city
 * @param {(station: RealStation) => void} flip keeps or drops it
 */
export function corrections(draft, city, flip) {
  const directory = directories.get(city) ?? directoryOf(city);
  directories.set(city, directory);
  const [{ kept, dropped }, { apart }] = [draft.choices, draft.reading];
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    const field = event.target.elements.station;
    const typed = field.value.trim().toLowerCase();
    const [, station] = [...directory.byName].find(([name]) => name.toLowerCase() === typed) ?? [];
    field.setCustomValidity(station ? "" : "There is no station of that name. Choose one from the list.");
    if (!field.reportValidity() || !station) return;
    field.value = "";
    flip(station);
  };
  const oninput = (/** @type {any} */ { target }) => target.setCustomValidity("");
  const chip = (/** @type {RealStation} */ { key, name }) => {
    const others = (/** @type {string[]} */ keys) => keys.filter((each) => each !== key);
    const undo = () => draft.choose({ kept: others(kept), dropped: others(dropped) });
    return undoer(`${kept.includes(key) ? "Kept" : "Dropped"}: ${name}`, undo);
  };
  return [
    h(
      "form.paired",
      { onsubmit, key: "station" },
      labelled("A station, by name", h("input", { type: "text", name: "station", list: "stations", oninput })),
      h("button.button", "Keep or drop"),
      directory.list,
    ),
    keepingApart(draft, city),
    h(
      "div.row.chips",
      city.stations.filter(({ key }) => kept.includes(key) || dropped.includes(key)).map(chip),
      apart.map((name) => undoer(`Apart: ${name}`, () => draft.read({ apart: apart.filter((each) => each !== name) }))),
    ),
  ];
}

/** @param {CityDraft} draft @param {CityView} city */
function keepingApart(draft, { stations }) {
  /** @type {Map<string, string>} */
  const merged = new Map();
  for (const station of stations) {
    for (const name of station.merged) {
      const others = station.merged.filter((each) => each !== name).join(", ");
      const words = others ? `${name}, from ${others}` : `${name}, into its parts`;
      if (!merged.has(name) && !draft.reading.apart.includes(name)) merged.set(name, words);
    }
  }
  const onsubmit = submitting(({ name }) => draft.read({ apart: [...draft.reading.apart, name] }));
  return (
    merged.size > 0 &&
    h(
      "form.paired",
      { onsubmit, key: "apart" },
      labelled("Stations that were merged", select([...merged].slice(0, MOST_OFFERED), "", undefined, "name")),
      h("button.button", "Keep apart"),
    )
  );
}

/** A choice that a press takes back. @param {string} label @param {() => unknown} undo */
export function undoer(label, undo) {
  return button(label, undo, { icon: "close", class: "quiet", key: label, title: "Take it back" });
}

/** @param {CityDraft} draft @param {ColumnQuestion} question */
export function columnQuestion(draft, { key, text, columns }) {
  const answer = (/** @type {number} */ column) => draft.read({ answers: { ...draft.reading.answers, [key]: column } });
  return h(
    "div.which-column.stack",
    { role: "group", "aria-label": text },
    h("p", { role: "alert" }, h("b", text)),
    columns.map(([column, words]) => button(words, () => answer(column))),
    button("None of these", () => answer(-1), { class: "quiet" }),
  );
}

/** These stay when the files cannot be read, since one of them may be the cause or the cure. @param {CityDraft} draft */
export function howToRead(draft) {
  const { city, reading } = draft;
  /** @type {(label: string, name: "river" | "encoding" | "projection", placeholder: string) => Element} */
  const text = (label, name, placeholder) =>
    labelled(
      label,
      textField(reading[name], (value) => draft.read({ [name]: value.trim() }), { placeholder }),
    );
  /** @type {[string, string][]} */
  const languages = (city?.languages ?? []).map((code) => [code, languageName(code)]);
  return [
    Object.keys(reading.answers).length > 0 && undoer("Your choice of columns", () => draft.read({ answers: {} })),
    languages.length > 0 &&
      labelled(
        "Language of the names",
        select([["", "As in the files"], ...languages], reading.names, (names) => draft.read({ names })),
      ),
    h(
      "details",
      h("summary", "How the files are read"),
      h(
        "div.stack",
        text("The only water to use", "river", "Its name, or none"),
        text("Encoding of the tables", "encoding", "Such as cp1250"),
        text("Projection of positions in metres", "projection", "Such as EPSG:27700"),
        toggle("Turn it over", "If north is at the bottom", reading.flip, (flip) => draft.read({ flip })),
      ),
    ),
  ];
}

/** @param {string} code as a file has it, which may be no language's */
function languageName(code) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}
