/** Where this player stands, for the home page. It never nags. */

import { GAMES } from "../../state/games.js";
import { currentPlayer } from "../../state/household.js";
import { makeTimer } from "../../ui/motion.js";
import { html } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";
import { aboutGame, optionsOf, personalOptions } from "../shared/about.js";
import { journeyOf, takingUp } from "../shared/journeys.js";
import { personalQuestion } from "../shared/personal.js";
import { keepAnswer } from "../shared/suiting.js";
import { playerButton, prepare as prepareWho } from "../shared/who.js";

/** @type {{game: string, journey: import("../../ui/journey.js").Journey}[]} */
let journeys = [];

export async function prepare() {
  const games = GAMES.filter((game) => aboutGame(game).journey).reverse();
  [journeys] = await Promise.all([
    Promise.all(games.map(async (game) => ({ game, journey: await journeyOf(game) }))),
    loadText(...personalOptions().map(({ game }) => `${game}_options`)),
    prepareWho(),
  ]);
}

/** @param {() => void} redraw @param {AbortSignal} signal */
function standing(redraw, signal) {
  const player = currentPlayer();
  const cards = journeys.map(({ game, journey }) =>
    journey.standing(player, takingUp(game, signal)),
  );
  const questions = personalOptions().map(({ game, name, usual }) => {
    const chosen = optionsOf(player, game)[name] ?? usual;
    const choose = (/** @type {string} */ value) => {
      keepAnswer(game, name, value);
      redraw();
    };
    return html(
      "div",
      { class: "standing-question" },
      personalQuestion(game, name, chosen, choose),
      html("p", { class: "soft" }, t(`${game}_options.${name}.effect`, { context: chosen })),
    );
  });
  return html(
    "section",
    { class: "card standing", "aria-labelledby": "standing" },
    html("header", {}, html("h2", { id: "standing" }, t("journey.standing")), playerButton(redraw)),
    html("ul", {}, cards),
    questions,
  );
}

/** Gives the card's sketch, and asks for it to be drawn when it may have changed.
 * @param {() => void} redraw @param {AbortSignal} signal */
export function followStanding(redraw, signal) {
  const midnight = makeTimer(signal);
  // The date may have changed, or another tab may have played.
  document.addEventListener("visibilitychange", () => document.hidden || redraw(), { signal });
  return () => {
    midnight.start(redraw, new Date().setHours(24, 0, 1) - Date.now());
    return standing(redraw, signal);
  };
}
