/** A score in turns, against par. */

import { firstTry } from "../../../state/days.js";
import { t } from "../../../ui/text.js";

/** @typedef {{won: boolean, turns: number, par: number}} Score */

/** @param {Score} score */
export function scoreText({ won, turns, par }) {
  const result = t("island_daily.result", { count: turns, context: won && "won" });
  const context = turns > par ? "over" : turns < par && "under";
  return won ? t("island_daily.against", { result, by: Math.abs(turns - par), context }) : result;
}

/** That of their first try, if it has one.
 * @param {import("../../../state/progress.js").Player} player @param {string} day @returns {Score | null} */
export function scoreOf(player, day) {
  const { won = false, figures: [turns, par] = [] } = firstTry(player, day) ?? {};
  return turns && par ? { won, turns, par } : null;
}
