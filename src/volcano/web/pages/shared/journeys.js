/** The games' challenges, for the pages that show them. */

import { siteUrl } from "../../net/site.js";
import { currentPlayer, nameOf } from "../../state/household.js";
import { keptProgress } from "../../state/progress.js";
import { loadStyle } from "../../ui/assets.js";
import { prepared } from "../../ui/modules.js";
import { openTable, prepare as prepareNewTable } from "../../ui/new-table.js";
import { html } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";
import { optionsOf, prepare as prepareAbout } from "./about.js";

/** @param {string} game @returns {Promise<import("../../ui/journey.js").Journey>} */
export async function journeyOf(game) {
  const [journey] = await Promise.all([
    prepared(import(siteUrl(`games/${game}/journey/journey.js`))),
    loadText("journey"),
    loadStyle("pages/shared/journey.css"),
    prepareAbout(),
    prepareNewTable(),
  ]);
  return journey;
}

/** @param {string} game @param {AbortSignal} page @returns {import("../../ui/journey.js").TakeUp} */
export const takingUp =
  (game, page) =>
  (challenge, start = true) => {
    const player = currentPlayer();
    const asked = { challenge, start, name: nameOf(player), options: optionsOf(player, game) };
    openTable(game, asked, page);
  };

/**
 * What a challenge gave one of this device's players.
 * @param {string} game
 * @param {import("../../state/progress.js").Player} player
 * @param {import("../../ui/journey.js").Played<unknown>} played
 * @param {AbortSignal} page
 */
export async function outcomeOf(game, player, played, page) {
  const outcome = (await journeyOf(game)).outcome(player, takingUp(game, page), played);
  if (!keptProgress.isStored())
    outcome.parts.push(html("p", { role: "alert" }, t("journey.unsaved")));
  return outcome;
}
