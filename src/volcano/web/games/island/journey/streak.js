/** The daily island's date on this device, and a player's run of days. */

import { firstTry } from "../../../state/days.js";

const DAY_MS = 86_400_000;

/** By the device's own calendar, so that a family's evening is all one day. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} day */
const dayBefore = (day) => new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/** Days in a row played to the end, won or not. One that is not over yet breaks nothing.
 * @param {import("../../../state/progress.js").Player} player @param {string} last */
export function streakOf(player, last) {
  const ended = (/** @type {string} */ day) => firstTry(player, day)?.playedOut;
  let [day, days] = [ended(last) ? last : dayBefore(last), 0];
  for (; ended(day); day = dayBefore(day)) days++;
  return days;
}
