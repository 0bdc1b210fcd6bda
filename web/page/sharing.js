// Links for other devices, with their QR codes.

import { button } from "./controls.js";
import { h, s, slot } from "./dom.js";
import { toast } from "./overlays.js";
import { tr } from "./words.js";

const QUIET_ZONE = 3;

/**
 * @param {import("./app.js").App} app
 * @param {string} link
 */
export function invitation(app, link) {
  const select = (/** @type {any} */ event) => event.target.select();
  return h(
    "div.invitation.stack",
    { key: link },
    app.isServed && (app.isShared ? code(app, link) : onlyHere()),
    h(
      "div.row",
      h("input.grow", { readonly: true, value: link, "aria-label": tr("Link"), onfocus: select }),
      button(tr("Copy"), () => copy(link), { icon: "link" }),
    ),
  );
}

function onlyHere() {
  const words = tr("This link works only on this computer. For phones on your network, start again with {command}.");
  const [before, after] = words.split("{command}");
  return h("p.muted", before, h("code", "linework serve --lan"), after);
}

/** @type {Map<string, Element>} */
const codes = new Map();

/**
 * @param {import("./app.js").App} app
 * @param {string} link
 */
function code(app, link) {
  const known = codes.get(link);
  if (known) return known;
  const holder = slot("div");
  codes.set(link, holder);
  app.ask("qr", { link }).then(
    (/** @type {string[]} */ rows) => {
      const side = rows.length + 2 * QUIET_ZONE;
      const runs = rows.flatMap((row, y) =>
        [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
      );
      const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
      holder.append(
        s("svg.code", { viewBox, role: "img", "aria-label": tr("QR code") }, s("path", { d: runs.join("") })),
      );
    },
    () => codes.delete(link),
  );
  return holder;
}

/** @param {string} text */
async function copy(text) {
  // A page on a home network is not a secure context, and has no clipboard to write to.
  const field = [...document.querySelectorAll("input")].findLast((input) => input.value === text);
  field?.select();
  if (document.execCommand("copy")) return toast(tr("Copied."));
  await navigator.clipboard.writeText(text);
  toast(tr("Copied."));
}
