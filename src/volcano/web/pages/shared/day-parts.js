/** The games' daily challenges, and today's card, which they share. */

import { siteUrl } from "../../net/site.js";
import { today } from "../../state/days.js";
import { GAMES } from "../../state/games.js";
import { streakOf } from "../../state/streak.js";
import { prepared } from "../../ui/assets.js";
import { isOver, toDay } from "../../ui/day.js";
import { icon } from "../../ui/icons.js";
import { loadText, t } from "../../ui/text.js";
import { aboutGame, prepare as prepareAbout } from "./about.js";

/** @import {Player} from "../../state/progress.js" */
/** @import {Lead} from "../../ui/journey.js" */
/** @typedef {import("../../ui/day.js").DayPart & {game: string}} Part */

/** @returns {Promise<Part[]>} */
export async function dayParts() {
  await Promise.all([prepareAbout(), loadText("journey")]);
  const partOf = async (/** @type {string} */ game) => ({
    ...(await prepared(import(siteUrl(`games/${game}/daily/part.js`)))),
    game,
  });
  return Promise.all(
    GAMES.filter((game) => aboutGame(game).daily)
      .reverse()
      .map(partOf),
  );
}

/** @param {Part} part @param {Player} player @returns {Lead} */
export function leadTo(part, player) {
  const day = today();
  const { title, aim } = part.words(day);
  const art = [part.art(day), isOver(part.standing(player, day)) && icon("yes")];
  const streak = t("journey.streak", { count: streakOf(player, day) });
  return { art, title, line: streak ? `${aim} · ${streak}` : aim, way: toDay() };
}

/** It shows the first part that is still to do. @param {Part[]} parts @param {Player} player */
export function todaysCard(parts, player) {
  const part = parts.find((each) => !isOver(each.standing(player, today()))) ?? parts[0];
  return part && leadTo(part, player);
}
