// From a real city's files to a map: drop them, choose the area and the stations, and have them fitted to a sheet.

import { Refusal } from "../connection.js";
import { button, submitting, waiting } from "../controls.js";
import { h, s, update } from "../dom.js";
import { icon } from "../icons.js";
import { spotOf } from "./drawing.js";
import { labelled, select } from "./fields.js";
import { apart, listed } from "./shapes.js";

const PIECE = 1_200_000;
const BETWEEN_PIECES = 60;
/** @type {File[]} */
let dropped = [];

/** For the city screen, which comes next. @param {File[]} files */
export function keepDropped(files) {
  dropped = files;
}

/** The attributes of a place that takes files. @param {(files: File[]) => unknown} take */
export function onDrop(take) {
  return {
    ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    ondrop: (/** @type {DragEvent} */ event) => (event.preventDefault(), take([...(event.dataTransfer?.files ?? [])])),
  };
}

/** @param {Blob} blob @returns {Promise<string>} */
export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Refusal("That could not be read. If it is a folder, drop the files inside it."));
    reader.readAsDataURL(blob);
  });
}

/** @type {import("../app.js").Screen} */
export async function cityScreen(app, root) {
  /** @type {ListedFile[]} */
  const games = await app.ask("studio.city_games");
  let game = games[0]?.name ?? "";
  /** @type {File[]} */
  let files = [];
  /** @type {CityView | null} */
  let city = null;
  /** @type {number[]} */
  let area = [];
  /** @type {import("./shapes.js").Spot | null} */
  let corner = null;
  let [busy, refusal] = ["", ""];
  const wanted = new Set();

  /**
   * @param {string} task
   * @param {() => Promise<unknown>} work
   */
  async function working(task, work) {
    [busy, refusal] = [task, ""];
    draw();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.message;
    } finally {
      busy = "";
      draw();
    }
  }

  /** @param {File[]} more */
  const take = (more) =>
    working("Reading the files", async () => {
      files = [...files.filter((file) => !more.some(({ name }) => name === file.name)), ...more];
      [city, area] = [null, []];
      wanted.clear();
      for (const file of files) {
        for (let start = 0; start < file.size || !start; start += PIECE) {
          const base64 = await base64Of(file.slice(start, start + PIECE));
          await app.ask("studio.upload", { name: file.name, base64, afresh: file === files[0] && !start });
          await new Promise((resolve) => setTimeout(resolve, BETWEEN_PIECES));
        }
      }
      if (files.length) city = await app.ask("studio.city", { game });
    });

  const fit = submitting(({ title, stations }) =>
    working("Fitting the stations to a sheet", async () => {
      const wish = { game, title, area, stations: Number(stations), include: [...wanted] };
      app.go("studio", "edit", await app.ask("studio.create_from_city", wish));
    }),
  );

  const isInside = (/** @type {CityView["stations"][number]} */ [, x, y]) =>
    !area.length || (area[0] <= x && x <= area[2] && area[1] <= y && y <= area[3]);

  /** @param {CityView} city */
  function plot({ stations, river }) {
    const [xs, ys] = [stations.map((each) => each[1]), stations.map((each) => each[2])];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
    const dot = Math.max(width, height) / 220 || 1;
    const onpointermove = (/** @type {PointerEvent} */ event) => {
      const { x, y } = spotOf(event);
      if (!corner || apart(corner, { x, y }) < 3 * dot) return;
      area = [Math.min(corner.x, x), Math.min(corner.y, y), Math.max(corner.x, x), Math.max(corner.y, y)];
      draw();
    };
    const onpointerup = (/** @type {PointerEvent} */ event) => {
      const spot = spotOf(event);
      const away = (/** @type {CityView["stations"][number]} */ [, x, y]) => apart(spot, { x, y });
      const [nearest] = stations.toSorted((one, other) => away(one) - away(other));
      if (corner && apart(corner, spot) < 3 * dot && away(nearest) < 4 * dot) toggle(nearest[0]);
      corner = null;
    };
    return s(
      "svg.plot",
      {
        viewBox: `${left - 8 * dot} ${top - 8 * dot} ${width + 16 * dot} ${height + 16 * dot}`,
        role: "img",
        "aria-label": "The city's stations",
        onpointerdown: (event) => (event.currentTarget.setPointerCapture(event.pointerId), (corner = spotOf(event))),
        onpointermove,
        onpointerup,
      },
      s("polyline", { points: listed(river), "stroke-width": 1.6 * dot }),
      area.length > 0 && s("rect", { x: area[0], y: area[1], width: area[2] - area[0], height: area[3] - area[1] }),
      s(
        "g",
        stations.map((each) => {
          const [name, cx, cy, lines] = each;
          const look = wanted.has(name) ? "wanted" : !isInside(each) && "outside";
          return s(
            "circle",
            { class: look, cx, cy, r: dot * (wanted.has(name) ? 1.8 : Math.min(1.5, 0.6 + 0.2 * lines)) },
            s("title", name),
          );
        }),
      ),
    );
  }

  /** @param {string} name */
  function toggle(name) {
    if (!wanted.delete(name) && city?.stations.some((each) => each[0] === name)) wanted.add(name);
    draw();
  }

  /** @param {CityView} city */
  function form({ stations, notes, usual }) {
    const onchange = (/** @type {any} */ { target }) => (toggle(target.value), (target.value = ""));
    return h(
      "form.stack",
      { onsubmit: fit },
      h("p", h("b", `${stations.filter(isInside).length} stations.`), " Drag on the picture to keep to an area."),
      area.length > 0 && button("Use the whole city", () => ((area = []), draw())),
      labelled("Name of the map", h("input", { type: "text", name: "title", required: true, maxlength: 80 })),
      labelled(
        "Stations on the sheet",
        h("input", { type: "number", name: "stations", min: 8, max: 150, value: usual }),
      ),
      labelled("Must be on it: tap or type a station", h("input", { type: "text", list: "stations", onchange })),
      h(
        "datalist",
        { id: "stations", "data-own": true, key: stations.length },
        stations.map(([value]) => h("option", { value })),
      ),
      h("button.button.primary", { disabled: Boolean(busy) }, "Make the map"),
      h(
        "div.row",
        [...wanted].map((name) => button(name, () => toggle(name), { icon: "close", key: name })),
      ),
      h(
        "details",
        h("summary.small", "What was read"),
        notes.map((note) => h("p.small.muted", note)),
      ),
    );
  }

  function draw() {
    const onchange = (/** @type {any} */ event) => take([...event.target.files]);
    const drop = (/** @type {File} */ file) => ((files = files.filter((each) => each !== file)), take([]));
    update(
      root,
      h(
        "header.bar",
        h("a.button.round.quiet", { href: "#/studio", "aria-label": "All files" }, icon("back")),
        h("h1.grow", { tabindex: -1 }, "Use a real city"),
      ),
      h(
        "main.editing.city",
        onDrop(take),
        h(
          "section.editor",
          city
            ? h("div.canvas", plot(city))
            : h(
                "div.canvas.dropping",
                icon("pin"),
                h("h2", "Drop your city's files here"),
                h(
                  "p.muted",
                  "Its stations as CSV, xlsx, GeoJSON, KML, a shapefile or a GTFS zip. Add its river and its districts, if you have them.",
                ),
              ),
        ),
        h(
          "section.beside.stack",
          h(
            "label.button",
            icon("plus"),
            "Choose files",
            h("input.unseen", { type: "file", multiple: true, onchange }),
          ),
          h(
            "div.row.dropped",
            files.map((file) => button(file.name, () => drop(file), { icon: "close", class: "quiet", key: file.name })),
          ),
          games.length > 1 &&
            labelled(
              "For the game",
              select(
                games.map(({ name, title }) => [name, title]),
                game,
                (name) => ((game = name), take([])),
              ),
            ),
          busy && [h("p.muted", { role: "status" }, busy), waiting(busy)],
          refusal && h("p.fault", { role: "alert" }, refusal),
          city && form(city),
        ),
      ),
    );
  }

  app.entitle(root, "Use a real city");
  draw();
  if (dropped.length) take(dropped.splice(0));
}
