/** A person's run of days. */

import { firstTry } from "./days.js";

const DAY_MS = 86_400_000;
const SLOTS = [0, 1, 2, 3];

/** @param {string} day @param {string} later */
export const daysBetween = (day, later) => (Date.parse(later) - Date.parse(day)) / DAY_MS;

/** @param {string} day @param {number} days */
export const daysAfter = (day, days) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Days in a row on which that day's challenge was played to the end, won or not. One that is not
 * over yet breaks nothing. @param {import("./progress.js").Player} player @param {string} last */
export function streakOf(player, last) {
  const counts = (/** @type {string} */ day) =>
    SLOTS.map((slot) => firstTry(player, day, slot)).some((one) => one?.playedOut && one.onItsDay);
  let [day, days] = [counts(last) ? last : daysAfter(last, -1), 0];
  for (; counts(day); day = daysAfter(day, -1)) days++;
  return days;
}
