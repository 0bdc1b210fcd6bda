// A game's tips, each shown until it has been read once in this browser.

import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { recall, remember } from "../memory.js";
import { tr } from "../words.js";

const MOST_REMEMBERED = 300;

/**
 * @param {Parts} view
 * @param {() => void} changed
 */
export function tip(view, changed) {
  const read = recall("tips read").split("\n");
  const keyOf = (/** @type {{name: string}} */ { name }) => `${view.room.game} ${name}`;
  const first = view.scene.tips.find((each) => !read.includes(keyOf(each)));
  if (!first || recall("tips") === "off" || view.viewer === null || view.result) return null;
  const dismiss = () => {
    remember("tips read", [...read, keyOf(first)].slice(-MOST_REMEMBERED).join("\n"));
    changed();
  };
  return h(
    "div.tip",
    { key: first.name, role: "note" },
    icon("hint"),
    h("p.grow.small", first.text),
    iconButton("check", tr("Got it"), dismiss),
  );
}
