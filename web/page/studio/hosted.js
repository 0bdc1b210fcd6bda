// What only a published studio has: links to share, and work that is kept in the browser.

import { button, fileButton, waiting } from "../controls.js";
import { h } from "../dom.js";
import { download } from "../downloads.js";
import { icon } from "../icons.js";
import { recall, remember } from "../memory.js";
import { openDialog, toast } from "../overlays.js";
import { invitation } from "../sharing.js";
import { base64Of } from "./city-files.js";
import { labelled, select, settled } from "./fields.js";
import { LICENCES } from "./packing.js";

/** @typedef {import("../app.js").App} App */

const LARGEST_FILE = 20 * 2 ** 20;
/** Some chat programs cut a longer message. */
const LONG_LINK = 2000;
const TYPING_PAUSE = 300;

/** @param {import("./session.js").Session} session */
export async function openSharing(session) {
  const dialog = openDialog("Share", []);
  const signature = { author: recall("author"), licence: recall("licence") || LICENCES[0][0] };
  /** It is empty while it lags behind the signature. */
  let link = "";

  async function makeLink() {
    const signed = JSON.stringify(signature);
    const made = await session.ask("link", signature).catch((error) => {
      dialog.close();
      throw error;
    });
    if (signed === JSON.stringify(signature)) link = location.origin + location.pathname + made;
    draw();
  }
  const makeLinkAtRest = settled(makeLink, TYPING_PAUSE);

  /** @type {(field: keyof typeof signature, value: string) => void} */
  function sign(field, value) {
    remember(field, (signature[field] = value));
    link = "";
    draw();
    makeLinkAtRest();
  }

  function draw() {
    const oninput = (/** @type {any} */ { target }) => sign("author", target.value);
    const choose = (/** @type {string} */ licence) => sign("licence", licence);
    dialog.show([
      h("p.muted", "The game is in the link itself, and nothing is uploaded. After a change, share a new link."),
      labelled("Your name", h("input", { type: "text", maxlength: 80, value: signature.author, oninput })),
      labelled("Licence", select(LICENCES, signature.licence, choose)),
      h(
        "div.stack.link-to-share",
        link ? invitation(session.app, link) : waiting("Making the link"),
        link && h("div.row", h("a.button", { href: link }, icon("play"), h("span", "Open it"))),
      ),
      link.length > LONG_LINK &&
        h("p.muted.small", `It has ${link.length} characters. If a chat cuts it short, send it by email.`),
    ]);
  }
  draw();
  await makeLink();
}

/** @param {App} app */
export async function downloadWork(app) {
  download(await app.ask("studio.download_work"));
}

/**
 * @param {App} app
 * @param {File[]} files
 */
export async function openFiles(app, files) {
  const names = [];
  for (const file of files) {
    const base64 = await base64Of(file.slice(0, LARGEST_FILE + 1)); // enough for the engine to see that it is too large
    names.push(...(await app.ask("studio.bring_in", { name: file.name, base64 })));
  }
  await app.showAgain();
  toast(names.length === 1 ? `Opened ${names[0]}.` : `Opened ${names.length} files.`);
}

/**
 * The heading of the list of files.
 * @param {App} app
 * @param {boolean} hasWork
 */
export function keptInBrowser(app, hasWork) {
  if (hasWork) navigator.storage?.persist?.().catch(() => {});
  return [
    h(
      "div.row.keeping",
      h("h2.eyebrow.grow", "In this browser"),
      fileButton("Open a file", (files) => openFiles(app, files), { multiple: true, accept: ".zip,.yaml,.yml" }),
      hasWork && button("Download my work", () => downloadWork(app), { icon: "save" }),
    ),
    hasWork && h("p.muted.small", "A browser may erase what it keeps, so download a copy now and then."),
  ];
}

/** @param {string} work such as "Fitting a real city" */
export function openNeedsComputer(work) {
  openDialog("This needs Linework on a computer", [
    h("p", `${work} uses libraries that this site does not have. To do it:`),
    h(
      "ol.steps",
      h("li", "Install Linework, as its README describes."),
      h("li", "To go on with what you have made here, choose “Download my work”, and unzip it."),
      h("li", "In that folder, run ", h("code", "linework studio"), ". It is this same page, with every tool."),
      h("li", "Bring the map's file back with “Open a file”, to share it by a link."),
    ),
  ]);
}
