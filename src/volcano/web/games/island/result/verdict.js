/** The result panel's words and picture. */
import { t } from "../../../ui/text.js";
import { verdictArt } from "../art/verdict.js";

/** @import {View} from "../types.js" */

/** @param {View} view */
function moreTime({ pace }) {
  if (pace !== "young") return { pace: pace === "printed" ? "family" : "young" };
  // Past the gentlest pace, only no clock at all is gentler.
  return { time_scale: null };
}

/** @param {View} view @returns {import("../../../ui/stage.js").Verdict} */
export function verdict(view) {
  const options = view.result === "lost" && moreTime(view);
  return {
    title: t("island.verdict.title", { context: view.result }),
    detail: t("island.verdict.detail", { ...view, context: view.placed }),
    art: verdictArt(view.result === "won", view.placed, view.movers.length),
    note: t("island.verdict.pace", { context: view.pace }),
    easier: options ? { label: t("island.verdict.easier"), options } : undefined,
  };
}
