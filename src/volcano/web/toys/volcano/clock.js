/**
 * The electronic volcano's clock, as a value. Times are milliseconds.
 * It answers to the same test cases as the island's clock in Python.
 */

/**
 * @typedef {object} Clock
 * @property {"waiting" | "running" | "paused" | "stopped"} status
 * @property {number} remaining
 * @property {number} at The time at which these readings hold.
 * @property {number | null} pauseLeft
 */

/** The countdown, by the number of totems placed. */
const COUNTDOWNS = [480_000, 360_000, 300_000, 240_000];
const TAUNT_AT = 60_000;
const LONGEST_PAUSE = 600_000;

/** How many times as long the countdowns are, by who is playing. The gentlest is first.
 * @type {Record<string, number>} */
export const PACES = { young: 3.5, family: 2, printed: 1 };

/** @param {string} pace @returns {Clock} */
export const waiting = (pace) => ({
  status: "waiting",
  remaining: COUNTDOWNS[0] * PACES[pace],
  at: 0,
  pauseLeft: null,
});

/** @param {Clock} clock @param {number} at @returns {Clock} */
export function advance(clock, at) {
  let passed = at - clock.at;
  if (clock.pauseLeft !== null) {
    if (passed < clock.pauseLeft) return { ...clock, at, pauseLeft: clock.pauseLeft - passed };
    passed -= clock.pauseLeft;
  } else if (clock.status !== "running") return { ...clock, at };
  const remaining = Math.max(0, clock.remaining - passed);
  return { status: remaining ? "running" : "stopped", remaining, at, pauseLeft: null };
}

/** @param {Clock} clock @returns {Clock} */
export const run = (clock) => ({ ...clock, status: "running", pauseLeft: null });

/** @param {Clock} clock @returns {Clock} */
export const pause = (clock) => ({ ...clock, status: "paused", pauseLeft: LONGEST_PAUSE });

/** @param {Clock} clock @param {number} placed Counting the new totem.
 * @param {string} pace @returns {Clock} */
export const afterTotem = (clock, placed, pace) =>
  placed < COUNTDOWNS.length
    ? { ...clock, remaining: COUNTDOWNS[placed] * PACES[pace] }
    : { ...clock, status: "stopped" };

/** @param {Clock} clock */
export const inLastMinute = (clock) => clock.remaining <= TAUNT_AT;

/** When the pause ends, the Tiki taunts or the volcano erupts. @param {Clock} clock */
export function deadline(clock) {
  if (clock.pauseLeft !== null) return clock.at + clock.pauseLeft;
  if (clock.status !== "running") return null;
  return clock.at + clock.remaining - (inLastMinute(clock) ? 0 : TAUNT_AT);
}
