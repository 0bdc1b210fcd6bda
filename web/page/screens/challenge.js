// A friend's challenge: the same game and cards, at a table of one's own.

import { bar, submitting } from "../controls.js";
import { h, update } from "../dom.js";
import { picture } from "../picture.js";
import { rememberClaim, scoreToBeat } from "../play/score-to-beat.js";
import { tr } from "../words.js";
import { SeatPlan } from "./seat-plan.js";

/** @type {import("../app.js").Screen} */
export async function challengeScreen(app, root, [code = "", from = "", score, name]) {
  const game = await app.ask("challenge", { code, source: from });
  const seats = new SeatPlan(app, draw);
  const start = async () => {
    const admission = await app.ask("take_challenge", { code, source: from, seats: seats.take(game.offer) });
    rememberClaim(admission.table, [score, name]);
    app.enter(admission, { replace: true });
  };

  function draw() {
    update(
      root,
      bar(""),
      h(
        "main.page",
        h(
          "form.setup",
          { onsubmit: submitting(start) },
          h(
            "div.stack.showcase",
            h("div.box", h("div.preview", picture(game.picture))),
            h("p.muted.small", game.offer.credits),
          ),
          h(
            "div.stack",
            h("p.eyebrow", tr("A challenge")),
            h("h1", { tabindex: -1 }, game.title),
            h("p.muted", game.offer.about),
            h("p", tr("You get the same cards as your friend had. Can you do better?")),
            scoreToBeat([score, name]),
            h("div.box", seats.draw(game.offer)),
            h("button.button.primary.large", tr("Start")),
          ),
        ),
      ),
    );
  }

  app.entitle(root, game.title);
  draw();
}
