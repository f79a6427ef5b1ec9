/** What the daily island adds to its result. */

import { firstTry, today } from "../../../state/days.js";
import { streakOf } from "../../../state/streak.js";
import { toDay } from "../../../ui/day.js";
import { icon } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { scoreOf, scoreText } from "./score.js";

/** @param {import("../../../state/progress.js").Player} player @param {string} day
 * @param {boolean} isFirst @returns {import("../../../ui/journey.js").Outcome} */
export function dayOutcome(player, day, isFirst) {
  const first = scoreOf(player, day);
  const line = isFirst
    ? firstTry(player, day)?.onItsDay && t("journey.streak", { count: streakOf(player, today()) })
    : t("island_daily.practice", {
        score: first && scoreText(first),
        context: !!first && "scored",
      });
  return {
    parts: [line && html("p", { class: "soft" }, line)],
    onward: html("a", toDay(day), icon("calendar"), html("span", {}, t("island_daily.onward"))),
  };
}
