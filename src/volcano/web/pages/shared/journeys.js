/** The games' challenges, for the pages that show them. */

import { siteUrl } from "../../net/site.js";
import { wasFirstTry } from "../../state/credit.js";
import { dayOf } from "../../state/days.js";
import { keptProgress } from "../../state/progress.js";
import { loadStyle, prepared } from "../../ui/assets.js";
import { html } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";
import { playChallenge, prepare as prepareTables } from "./tables.js";

/** @param {string} game @returns {Promise<import("../../ui/journey.js").Journey>} */
export async function journeyOf(game) {
  const [journey] = await Promise.all([
    prepared(import(siteUrl(`games/${game}/journey/journey.js`))),
    loadText("journey"),
    loadStyle("pages/shared/journey.css"),
    prepareTables(),
  ]);
  return journey;
}

/** @param {string} game @param {AbortSignal} page @returns {import("../../ui/journey.js").TakeUp} */
export const takingUp =
  (game, page) =>
  (challenge, start = true) =>
    playChallenge(game, challenge, start, page);

/**
 * What a challenge gave one of this device's players.
 * @param {string} name The game's.
 * @param {import("../../state/progress.js").Player} player
 * @param {Omit<import("../../ui/journey.js").Played, "isFirst"> & {code: string, number: number}} game
 * @param {AbortSignal} page
 */
export async function outcomeOf(name, player, { code, number, ...game }, page) {
  const day = dayOf(game.challenge);
  const played = { ...game, isFirst: !!day && wasFirstTry(code, number, player, day) };
  const outcome = (await journeyOf(name)).outcome(player, takingUp(name, page), played);
  if (!keptProgress.isStored())
    outcome.parts.push(html("p", { role: "alert" }, t("journey.unsaved")));
  return outcome;
}
