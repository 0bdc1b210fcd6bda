// The ways to give a draft to other people.

import { button, waiting } from "../controls.js";
import { h } from "../dom.js";
import { download } from "../downloads.js";
import { icon } from "../icons.js";
import { openDialog } from "../overlays.js";
import { printPages } from "../site/printing.js";
import { labelledUnseen, select } from "./fields.js";
import { PackForm } from "./packing.js";

/** @type {[string, string][]} */
const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
];

/** @param {import("./session.js").Session} session */
export function openExporting(session) {
  const isSite = session.app.isStudioSite;
  const dialog = openDialog(isSite ? "Print or download" : "Hand it on", []);
  let paper = "a4";
  let making = "";
  /** @type {Record<string, string>} */
  const kept = {};
  const pack = new PackForm(session, draw);

  /**
   * @param {string} what
   * @param {Promise<Exported | void>} asked
   */
  async function make(what, asked) {
    making = what;
    draw();
    try {
      const made = await asked;
      if (made?.download) download(made.download);
      if (made && !isSite) kept[what] = made.kept;
    } finally {
      making = "";
      draw();
    }
  }

  const print = (/** @type {"sheets" | "rules"} */ what) =>
    make(
      what,
      isSite ? session.ask("pages", { what, paper }).then(printPages) : session.ask("export_pdf", { what, paper }),
    );

  async function invite() {
    if (!session.game) return;
    const { counts, open_seats } = session.game;
    const players = open_seats > 1 ? session.game.players : (counts[1] ?? counts[0]);
    const seats = Array.from({ length: players }, (_, seat) => ({ kind: seat ? "friend" : "here" }));
    session.app.enter(await session.ask("friends", { players, seats }));
  }

  /** @type {(name: import("../icons.js").IconName, title: string, whats: string[], ...inside: any[]) => Element} */
  const part = (name, title, whats, ...inside) =>
    h(
      "section.stack.exporting",
      h("h3.row", icon(name), title),
      ...inside,
      whats.includes(making) && waiting("Making it"),
      whats.map((what) => kept[what] && h("p.small.done", `It is in your folder, as ${kept[what]}.`)),
    );

  function draw() {
    const disabled = Boolean(making);
    dialog.show([
      part(
        "print",
        "On paper",
        ["sheets", "rules"],
        h(
          "div.row",
          button("Sheets", () => print("sheets"), { disabled }),
          button("Rulebook", () => print("rules"), { disabled }),
          labelledUnseen(
            "Paper",
            select(PAPERS, paper, (chosen) => (paper = chosen)),
          ),
        ),
      ),
      !isSite &&
        part(
          "phone",
          "At a table",
          [],
          !session.app.isShared && h("p.muted.small", "For friends' own phones, start the studio with --lan."),
          h("div.row", button("Invite friends", invite, { disabled })),
        ),
      !isSite &&
        part(
          "link",
          "As a site",
          ["site"],
          h("p.muted.small", "A folder to put on any file host. Friends follow a link, and install nothing."),
          h(
            "div.row",
            button("Make the site", () => make("site", session.ask("export_site")), { disabled }),
          ),
        ),
      part(
        "save",
        "As a pack",
        ["pack"],
        pack.draw((asked) => make("pack", asked), disabled),
      ),
    ]);
  }
  draw();
}
