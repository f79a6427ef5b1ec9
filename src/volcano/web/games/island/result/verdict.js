/** The result panel's words and picture. */
import { loadText, t } from "../../../ui/text.js";
import { levelArt, moreTimeArt, verdictArt } from "../art/verdict.js";
import { scoreText } from "../daily/score.js";
import { LEVELS, nextIsland } from "./next.js";

/** @import {Ending, Step, Verdict} from "../../../ui/stage.js" */
/** @import {View} from "../types.js" */

export const prepare = () => loadText("island_story", "island_daily");

/** @param {View} view @param {Ending} ending @returns {Step | undefined} */
function stepAfter(view, ending) {
  const next = nextIsland(view, ending);
  if (!next) return undefined;
  const { options, leads } = next;
  const { level } = options;
  return {
    label: t("island_story.next", { context: level }),
    art: level ? levelArt(LEVELS.indexOf(level), view.result === "won") : moreTimeArt(),
    change: { options },
    leads,
    forHost: !!level,
  };
}

/** @param {View} view */
function detailOf(view) {
  const [won, { par }] = [view.result === "won", view.rules];
  // The view counts the turns that were completed, and the winning one never is.
  return par
    ? scoreText({ won, turns: view.turns + Number(won), par })
    : t("island.verdict.detail", { ...view, context: view.placed });
}

/** @param {View} view @param {Ending} ending @returns {Verdict} */
export const verdict = (view, ending) => ({
  title: t("island.verdict.title", { context: view.result }),
  detail: detailOf(view),
  art: verdictArt(view.result === "won", view.placed, view.movers.length),
  note: view.time_scale === null ? "" : t("island.verdict.pace", { context: view.pace }),
  step: stepAfter(view, ending),
});
