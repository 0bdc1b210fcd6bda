// A guided first game: the step's words beside the board, and the buttons of a step that is only read.

import { button, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { tr } from "../words.js";

/**
 * @param {GuideView} guide
 * @param {() => unknown} leave
 */
export function guideNote({ number, steps, text }, leave) {
  return h(
    "div.tip.guide",
    { key: number, role: "note" },
    h("p.grow", h("b.step", `${number}/${steps}`), " ", text),
    iconButton("close", tr("Leave the guide"), leave),
  );
}

/**
 * @param {GuideView} guide
 * @param {import("./turn.js").Turn} turn
 * @param {() => unknown} leave
 * @param {(() => unknown) | false} count tells the score, if the game is over and that does not happen by itself
 */
export function guideButtons({ number, steps }, turn, leave, count) {
  return h(
    "div.actions.guiding",
    button(tr("Back"), () => turn.submit("undo"), { disabled: number === 1 }),
    count && button(tr("Row by row"), count),
    h("span.grow"),
    number < steps
      ? button(tr("Next"), () => turn.submit("go_on"), { icon: "next", class: "primary" })
      : button(tr("Set up a game"), leave, { icon: "play", class: "primary" }),
  );
}
