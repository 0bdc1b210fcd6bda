// The studio's screens: the shelf, a city being brought in, or one file on the bench.

import { h } from "../dom.js";
import { benchScreen } from "./bench.js";
import { cityScreen } from "./city.js";
import { shelfScreen } from "./shelf.js";

const styled = new Promise((resolve) => {
  const href = new URL("studio.css", import.meta.url).href;
  document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
});

/** @type {import("../app.js").Screen} */
export async function studioScreen(app, root, [part = "", ...rest]) {
  await styled;
  root.classList.add("studio");
  return (part === "edit" ? benchScreen : part === "city" ? cityScreen : shelfScreen)(app, root, rest);
}
