/** What a person's history says: their score over time, their records, and a habit to work on. */

import { sameName, withId } from "./progress.js";

/** @import {Played, Totals} from "./history.js" */
/** @import {Player} from "./progress.js" */
/**
 * What a coached game's trend.js exports.
 * @typedef {object} Yardsticks
 * @property {Record<string, number>} LANDMARKS The mean score of each level of bot, lowest first.
 * @property {boolean} [GUIDED] Whether its usual game shows advice, so that the page says how to earn a score.
 * @property {Record<string, {sound: number[], chances: number}>} HABITS The most important first: the
 *   shares between which sound play keeps, and the fewest chances that say anything.
 */
/** A game, or a month of those that were folded.
 * @typedef {{at: number, score: number, weight: number, level: number, isMonth?: boolean}} Point */

/** So many games tell the levels apart. */
export const ENOUGH_GAMES = 5;
/** With a long history, the level is taken over more games, and is the steadier for it. */
const LONGEST_SPAN = 15;
const GAMES_FOR_A_HABIT = 3;
/** A score this near a landmark has reached it. As a share of the gap to the one below. */
const NEAR = 0.1;
const Z = 1.96;

/** @param {{score: number, weight: number}[]} marks */
function mean(marks) {
  const total = marks.reduce((sum, { weight }) => sum + weight, 0);
  const share = (/** @type {number} */ weight) => (total ? weight / total : 1 / marks.length);
  return marks.reduce((sum, { score, weight }) => sum + score * share(weight), 0);
}

/** Whether the later are better by more than chance would make them.
 * @param {Point[]} first @param {Point[]} last */
function isClearRise(first, last) {
  const [was, is] = [mean(first), mean(last)];
  const squares = [
    ...first.map(({ score }) => (score - was) ** 2),
    ...last.map(({ score }) => (score - is) ** 2),
  ];
  const variance = squares.reduce((sum, each) => sum + each) / (squares.length - 2);
  return is - was >= Math.max(1, Z * Math.sqrt(variance / first.length + variance / last.length));
}

/** Each point's `level` is the mean of the `span` games up to it. `rise` is 0 unless it is clear.
 * @param {{games: Played[], earlier: Totals}} history */
export function scoresOf({ games, earlier }) {
  const marked = games.flatMap(({ at, score, weight = 0 }) =>
    score === undefined ? [] : { at, score, weight },
  );
  const span = Math.min(Math.max(ENOUGH_GAMES, Math.floor(marked.length / 5)), LONGEST_SPAN);
  const months = Object.entries(earlier.months).sort();
  /** @type {Point[]} */
  const before = months.map(([month, [, weight, score]]) => {
    const at = Date.parse(`${month}-15`) / 1000;
    return { at, score, weight, level: score, isMonth: true };
  });
  /** @type {Point[]} */
  const latest = marked.map((game, place) => {
    const upTo = marked.slice(Math.max(0, place + 1 - span), place + 1);
    const lead = before.slice(-1).map(({ score }) => ({
      score,
      weight: (span - upTo.length) * game.weight,
    }));
    return { ...game, level: mean([...lead, ...upTo]) };
  });
  const points = [...before, ...latest];
  const level = points.at(-1)?.level ?? 0;
  const first = before.length ? before.slice(0, 1) : latest.slice(0, span);
  const isClear = latest.length >= 2 * span && isClearRise(first, latest.slice(-span));
  const count = months.reduce((sum, [, [scored]]) => sum + scored, marked.length);
  return { points, count, span, level, rise: isClear ? Math.round(level - mean(first)) : 0 };
}

/** The highest level of bot that a score has reached, and the one after it.
 * @param {number} score @param {Yardsticks["LANDMARKS"]} landmarks */
export function standing(score, landmarks) {
  const [levels, marks] = [Object.keys(landmarks), Object.values(landmarks)];
  const gapBelow = (/** @type {number} */ place) =>
    Math.abs(marks[place] - marks[place ? place - 1 : 1]);
  const passed = marks.filter((mark, place) => score >= mark - NEAR * gapBelow(place)).length;
  return { reached: passed ? levels[passed - 1] : undefined, next: levels.at(passed) };
}

/** Wilson's 95% interval. @param {number} times @param {number} chances */
function likelyShares(times, chances) {
  const spread = Z * Math.sqrt((times * (chances - times)) / chances + (Z * Z) / 4);
  return [-spread, spread].map((side) => (times + (Z * Z) / 2 + side) / (chances + Z * Z));
}

/** The most important habit that is clearly outside sound play, and which way it should go.
 * @param {Played[]} games @param {Yardsticks["HABITS"]} habits */
export function habitOf(games, habits) {
  for (const [name, { sound, chances: fewest }] of Object.entries(habits)) {
    const counts = games.map((game) => game.habits?.[name] ?? [0, 0]).filter(([, of]) => of > 0);
    const [times, chances] = [0, 1].map((at) => counts.reduce((sum, each) => sum + each[at], 0));
    if (counts.length < GAMES_FOR_A_HABIT || chances < fewest) continue;
    const [least, most] = likelyShares(times, chances);
    const way = most < sound[0] ? "more" : least > sound[1] && "less";
    if (way) return { name, way, inTen: Math.round((10 * times) / chances) };
  }
  return null;
}

/**
 * One of `person`, `guest` and `bot` says who it is. A guest with no name is "".
 * @typedef {{person?: Player, guest?: string, bot?: string, games: number, yours: number, theirs: number}} Met
 */

/** Those who were merged since are one, and those who were removed are left out. Most met first.
 * @param {Totals} totals @param {Player} own @param {Player[]} household @returns {Met[]} */
export function recordsOf({ others }, own, household) {
  /** @type {Map<Player | string, Met>} */
  const records = new Map();
  for (const [key, [games, yours, theirs]] of Object.entries(others)) {
    const [kind, which] = key.split(/:(.*)/s);
    // One of the household may have played on a phone of their own.
    const named = household.find((each) => each !== own && sameName(each.name, which));
    const person = kind === "id" ? withId(household, which) : kind === "name" ? named : undefined;
    if (person === own || (kind === "id" && !person)) continue;
    const who = person ? { person } : kind === "bot" ? { bot: which } : { guest: which };
    const met = records.get(person ?? key) ?? { ...who, games: 0, yours: 0, theirs: 0 };
    met.games += games;
    met.yours += yours;
    met.theirs += theirs;
    records.set(person ?? key, met);
  }
  return [...records.values()].sort((one, other) => other.games - one.games);
}
