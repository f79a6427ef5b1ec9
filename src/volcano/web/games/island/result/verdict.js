/** The result panel's words and picture. */
import { loadText, t } from "../../../ui/text.js";
import { levelArt, moreTimeArt, verdictArt } from "../art/verdict.js";
import { LEVELS, nextIsland } from "./next.js";

/** @import {Ending, Step, Verdict} from "../../../ui/stage.js" */
/** @import {View} from "../types.js" */

export const prepare = () => loadText("island_story");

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

/** @param {View} view @param {Ending} ending @returns {Verdict} */
export const verdict = (view, ending) => ({
  title: t("island.verdict.title", { context: view.result }),
  detail: t("island.verdict.detail", { ...view, context: view.placed }),
  art: verdictArt(view.result === "won", view.placed, view.movers.length),
  note: t("island.verdict.pace", { context: view.pace }),
  step: stepAfter(view, ending),
});
