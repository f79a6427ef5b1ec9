/**
 * Each person's calendar: their first try at each of a day's challenges. Slot 0 is the one that is
 * played at a table, and the puzzles follow. A day is one short string, since decades must fit
 * in a browser's storage. docs/programmers/formats.md describes it.
 */

/** What is read of a player. @typedef {{days?: Days, results: Record<string, import("../net/frames.js").Attempts>}} Player */
/** By month, then by day of the month. @typedef {Record<string, Record<string, string>>} Days */
/**
 * @typedef {object} Try
 * @property {number} minute When it began, from the start of its day.
 * @property {string} outcome One of `OUTCOMES`.
 * @property {number[]} figures
 */
/**
 * @typedef {object} FirstTry
 * @property {boolean} ended Whether it reached its end.
 * @property {boolean} playedOut Whether it did, or a later one.
 * @property {boolean} won
 * @property {boolean} onItsDay
 * @property {number[]} figures The challenge's own, such as its turns and its par.
 */

// As in volcano/rooms/progress.py.
const [LATEST_MINUTE, LARGEST_FIGURE, MOST_FIGURES] = [99_999_999, 9999, 4];
const MINUTE_MS = 60_000;
/** A day's evening lasts until four in the morning, so that midnight breaks nobody's streak. */
const DAY_MINUTES = 28 * 60;
/** Begun, left for a later try that ended, lost and won. Of one try, the later ones know more. */
const OUTCOMES = ["", "x", "l", "w"];
const UNTRIED = "-";

/** @param {number} time */
const onTheWall = (time) => time - new Date(time).getTimezoneOffset() * MINUTE_MS;

/** By the device's own calendar, so that a family's evening is all one day. */
export const today = (now = Date.now()) => new Date(onTheWall(now)).toISOString().slice(0, 10);

/** The day of a challenge that has one. @param {string} challenge */
export const dayOf = (challenge) => challenge.match(/^\w+\/(\d{4}-\d\d-\d\d)$/)?.[1];

/** @param {string} day */
function minuteOf(day, now = Date.now()) {
  const minute = Math.floor((onTheWall(now) - Date.parse(day)) / MINUTE_MS);
  return Math.min(Math.max(minute || 0, 0), LATEST_MINUTE);
}

/** @param {string} [text] @returns {Try | null} */
function parsed(text = "") {
  const [, minute, outcome, figures] = text.match(/^(\d+)([xlw]?)([\d/]*)$/) ?? [];
  return minute
    ? { minute: Number(minute), outcome, figures: figures ? figures.split("/").map(Number) : [] }
    : null;
}

/** @param {Try | null} one */
function spelt(one) {
  if (!one) return UNTRIED;
  const figures = one.figures.map((each) => Math.min(Math.max(each, 0), LARGEST_FIGURE));
  return one.minute + one.outcome + figures.slice(0, MOST_FIGURES).join("/");
}

/** @param {Player} player @param {string} day */
const triesOn = ({ days }, day) =>
  days?.[day.slice(0, 7)]?.[day.slice(8)]?.split(" ").map(parsed) ?? [];

/** @param {Try} one */
const hasEnded = ({ outcome }) => outcome === "w" || outcome === "l";

/** The same whichever is given first. @param {Try} one @param {Try} other @returns {Try} */
function firstOf(one, other) {
  const [first, second] = [one, other].sort(
    (a, b) =>
      a.minute - b.minute ||
      OUTCOMES.indexOf(b.outcome) - OUTCOMES.indexOf(a.outcome) ||
      (spelt(a) < spelt(b) ? -1 : 1),
  );
  return first.outcome || !second.outcome ? first : { ...first, outcome: "x" };
}

/** It stands unless an earlier try is known. @param {Player} player @param {string} day
 * @param {number} slot @param {Try} made */
export function noteFirst(player, day, slot, made) {
  const tries = triesOn(player, day);
  tries[slot] = firstOf(tries[slot] ?? made, made);
  player.days ??= {};
  player.days[day.slice(0, 7)] ??= {};
  player.days[day.slice(0, 7)][day.slice(8)] = Array.from(tries, spelt).join(" ");
}

/** When their first try began. @param {Player} player @param {string} day */
export const firstMinute = (player, day, slot = 0) => triesOn(player, day)[slot]?.minute;

/** A minute for a new try that is after each one's first, whatever has been done to the clock.
 * @param {Player[]} players @param {string} day @param {number} slot @param {number} [now] */
export const nextMinute = (players, day, slot, now) =>
  Math.max(minuteOf(day, now), ...players.map((each) => (firstMinute(each, day, slot) ?? -1) + 1));

/** @param {Player} player @param {string} day @returns {FirstTry | null} */
export function firstTry(player, day, slot = 0) {
  const made = triesOn(player, day)[slot];
  // Formats 1 and 2 kept a day among the results, and only its best.
  const older = slot === 0 ? player.results[`daily/${day}`] : undefined;
  const endedThen = !!older && !older.unfinished;
  if (older && !(made && hasEnded(made))) {
    const playedOut = endedThen || !!made?.outcome;
    return { ended: endedThen, playedOut, won: older.stars > 0, onItsDay: true, figures: [] };
  }
  if (!made) return null;
  const { minute, outcome, figures } = made;
  const onItsDay = minute < DAY_MINUTES || endedThen;
  return { ended: hasEnded(made), playedOut: !!outcome, won: outcome === "w", onItsDay, figures };
}

/** @param {Player} player */
const inCalendar = ({ days = {} }) =>
  Object.keys(days).flatMap((month) => Object.keys(days[month]).map((day) => `${month}-${day}`));

/** Those on which they tried anything, oldest first. @param {Player} player */
export function daysOf(player) {
  const older = Object.keys(player.results).flatMap((challenge) => dayOf(challenge) ?? []);
  return [...new Set([...older, ...inCalendar(player)])].sort();
}

/** @param {Player} own @param {Player} other */
export function absorbDays(own, other) {
  for (const day of inCalendar(other))
    for (const [slot, made] of triesOn(other, day).entries())
      if (made) noteFirst(own, day, slot, made);
}

/** A day's table that was won at the first try is one. @param {Player} player */
export const starsOf = (player) =>
  Object.values(player.results).reduce((sum, { stars }) => sum + stars, 0) +
  inCalendar(player).filter(
    (day) => triesOn(player, day)[0]?.outcome === "w" && !player.results[`daily/${day}`]?.stars,
  ).length;
