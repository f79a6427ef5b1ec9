/** Which island to offer after this one. */

/** @import {Level, View} from "../types.js" */

/** @type {Level[]} */
export const LEVELS = ["easy", "tricky", "freaky", "ultimate"];
/** A win is easy if so much of the last countdown was left, and no totem was a close call. */
const TO_SPARE = 1 / 3;

/** @param {View} view */
function moreTime({ pace, time_scale }) {
  if (time_scale === null) return undefined;
  if (pace !== "young") return { pace: pace === "printed" ? "family" : "young" };
  // Past the gentlest pace, only no clock at all is gentler.
  return { time_scale: null };
}

/**
 * @param {View} view
 * @param {Pick<import("../../../ui/stage.js").Ending, "moments" | "fixed">} ending
 * @returns {{options: {level?: Level, pace?: string, time_scale?: null}, leads: boolean} | undefined}
 */
export function nextIsland(view, { moments, fixed }) {
  const { result, pace, placed, remaining_ms, countdown_ms } = view;
  // A level is only a size of hand, so it does nothing where that is chosen.
  const levels = fixed || typeof view.rules.hand === "number" ? [] : LEVELS;
  const level = levels[LEVELS.indexOf(view.level) + (result === "won" ? 1 : -1)];
  if (result === "won") {
    const spare = (remaining_ms ?? 0) >= (countdown_ms ?? 0) * TO_SPARE;
    // Young children have the most time to spare, and like the same again.
    const leads = spare && !moments.includes("close") && pace !== "young";
    return level && { options: { level }, leads };
  }
  const options = level ? { level } : moreTime(view);
  // A team that had the last totem in hand may well win the next as it is.
  return options && { options, leads: !(placed === 3 && moments.includes("almost")) };
}
