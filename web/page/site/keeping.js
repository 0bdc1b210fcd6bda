// A published site's games live in the browser's storage, which Safari clears after seven days without a visit.

import { button, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { download } from "../downloads.js";
import { tr } from "../words.js";

/** @type {Promise<unknown> | undefined} */
let request;
let isOffering = false;

/**
 * Once a game has a move to lose, asks the browser to keep the site's storage. If it will not, offers the download.
 * @param {import("../screens/table.js").Sitting} sitting
 * @param {() => void} redraw
 */
export function downloadOffer({ app, room, parts }, redraw) {
  const isTrial = app.isStudioSite && parent !== window;
  if (app.isServed || isTrial || !parts.moves_made) return undefined;
  const offer = (/** @type {boolean} */ isWanted) => {
    isOffering = isWanted;
    redraw();
  };
  request ??= isStorageKept().then((isKept) => offer(!isKept));
  if (!isOffering || !room.may_save) return undefined;
  return h(
    "p.tip",
    h("span.grow.small", tr("This browser may erase your games.")),
    button(tr("Download"), async () => download(await app.ask("table.save"))),
    iconButton("close", tr("Not now"), () => offer(false)),
  );
}

async function isStorageKept() {
  try {
    return await navigator.storage.persist();
  } catch {
    return false; // a site without HTTPS cannot ask
  }
}
