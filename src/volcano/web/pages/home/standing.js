/** Where this player stands, for the home page. It never nags. */

import { GAMES } from "../../state/games.js";
import { currentPlayer, editPlayer } from "../../state/progress.js";
import { hasJourney, journeyOf } from "../../ui/journey.js";
import { build, html, render } from "../../ui/render.js";
import { t } from "../../ui/text.js";
import { paceQuestion } from "../shared/pace.js";
import { playerButton } from "../shared/who.js";

/** @param {AbortSignal} signal */
export async function standing(signal) {
  const journeys = await Promise.all(GAMES.filter(hasJourney).map(journeyOf));
  const [head, cards] = [build(html("header")), build(html("ul"))];
  const choose = (/** @type {string} */ chosen) => {
    editPlayer(currentPlayer().id, { pace: chosen });
    draw();
  };

  let midnight = 0;

  function draw() {
    clearTimeout(midnight);
    midnight = setTimeout(draw, new Date().setHours(24, 0, 1) - Date.now());
    const player = currentPlayer();
    head.replaceChildren(
      build(html("h2", { id: "standing" }, t("journey.standing"))),
      playerButton(draw),
    );
    cards.replaceChildren(
      ...[...journeys].reverse().flatMap((journey) => journey.standing(player)),
    );
    const note = html("p", { class: "soft" }, t("journey.pace", { context: player.pace }));
    render(question, paceQuestion(player.pace ?? "printed", choose), note);
  }

  const question = build(html("div", { class: "standing-pace" }));
  const card = build(
    html(
      "section",
      { class: "card standing", "aria-labelledby": "standing" },
      head,
      cards,
      question,
    ),
  );
  // The date may have changed, or another tab may have played.
  document.addEventListener("visibilitychange", () => document.hidden || draw(), { signal });
  signal.addEventListener("abort", () => clearTimeout(midnight));
  draw();
  return { card, draw };
}
