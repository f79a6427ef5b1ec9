/** A game's page of challenges. */

import { GAMES } from "../../state/games.js";
import { currentPlayer } from "../../state/progress.js";
import { catchUp } from "../../state/summaries.js";
import { homeButton } from "../../ui/icons.js";
import { languageButton } from "../../ui/language.js";
import { html, render } from "../../ui/render.js";
import { t } from "../../ui/text.js";
import { aboutGame, prepare as prepareAbout } from "../shared/about.js";
import { journeyOf, takingUp } from "../shared/journeys.js";
import { playerButton, prepare as prepareWho } from "../shared/who.js";

export const STYLES = ["ui/shell.css"];

/** @param {URLSearchParams} params */
export async function load(params) {
  await Promise.all([prepareAbout(), prepareWho()]);
  const games = GAMES.filter((game) => aboutGame(game).journey);
  const game = games.find((each) => each === params.get("game")) ?? games[0];
  return { game, journey: (await journeyOf(game)).journey };
}

/** @param {HTMLElement} root @param {Awaited<ReturnType<typeof load>>} data @param {AbortSignal} signal */
export function mount(root, { game, journey }, signal) {
  const title = t(`${game}_about.journey`);
  const language = languageButton();

  function draw() {
    if (signal.aborted) return;
    const bar = [homeButton(), html("h1", {}, title), playerButton(draw, signal), language];
    const challenges = journey(currentPlayer(), takingUp(game, signal));
    render(root, html("main", { class: "journey" }, html("header", {}, bar), challenges));
  }

  document.title = title;
  document.body.className = "dusk";
  draw();
  root.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  addEventListener("pageshow", draw, { signal });
  catchUp().then(draw);
}
