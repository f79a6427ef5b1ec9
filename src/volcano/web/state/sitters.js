/** Who played a game, which of them are of this household, and which moments are theirs to see. */

import { asTaken, tableName } from "./company.js";
import { currentPlayer, people, sameName, withId } from "./progress.js";
import { counted } from "./tickets.js";

/** @import {Found, Phrase, Sitter} from "../net/frames.js" */
/** With their name in the reader's language. A saved game does not say what help a person had.
 * @typedef {Sitter & {helpUnknown: boolean, person?: import("./progress.js").Player}} Known */

const MOST_MOMENTS = 3;

/**
 * This device's players first. A table says who they were; a saved game has only names to go by.
 * @param {Sitter[]} sitters @param {string} table Its code, if any. @param {Map<string, string>} stock
 * @returns {Known[]}
 */
export function recognise(sitters, table, stock) {
  const [household, ids] = [people(), new Map(table ? counted(table).read().names : [])];
  const named = (/** @type {string} */ name) =>
    household.find((each) => sameName(name, asTaken(tableName(each))));
  const known = sitters.map((sitter) => {
    const mayBeOurs = table ? sitter.you : !sitter.bot;
    const person = mayBeOurs
      ? (withId(household, ids.get(sitter.name)) ?? named(sitter.name))
      : undefined;
    const name = stock.get(sitter.name) ?? sitter.name;
    return {
      ...sitter,
      name,
      person,
      you: sitter.you || !!person,
      helpUnknown: !table && !sitter.bot,
    };
  });
  const rank = (/** @type {Known} */ { you, bot }) => (you ? 0 : bot ? 2 : 1);
  return known.sort((one, other) => rank(one) - rank(other));
}

/** The place of whoever is playing on this device, or else of the first. @param {Known[]} sitters */
export function likeliest(sitters) {
  const { id } = currentPlayer();
  return Math.max(
    0,
    sitters.findIndex(({ person }) => person?.id === id),
  );
}

/** @param {Sitter} sitter @param {number} entry */
const held = ({ since, until }, entry) => since <= entry && entry < (until ?? Infinity);

/** By seat. @param {Known[]} sitters @param {number} entry */
export const sittersAt = (sitters, entry) =>
  sitters.filter((sitter) => held(sitter, entry)).sort((one, other) => one.seat - other.seat);

/** @param {Found} found */
export const isSlip = ({ highlight }) => highlight.played.grade === "costly";

/** A good move that Hint may have given is shown for its lesson, and credited to nobody.
 * @param {Found} found @param {Known} sitter */
export const kindOf = (found, { helpUnknown }) =>
  isSlip(found) ? "slip" : helpUnknown ? "example" : "find";

/** A sentence, but for its names and numbers. @param {Phrase} why @returns {string} */
function lessonOf({ key, values }) {
  const parts = /** @type {Phrase[]} */ (Object.values(values ?? {}));
  return [key, ...parts.filter((part) => part?.key).map(lessonOf)].join();
}

/** Praise is for what they found by themselves. @param {Found} found @param {Known} sitter */
function isOwn(found, { covered, hinted, guided, helpUnknown }) {
  const { entry, pointed_out } = found.highlight;
  const wasTold =
    hinted.includes(entry) || (pointed_out && (helpUnknown || guided.includes(entry)));
  return !covered.includes(entry) && (isSlip(found) || !wasTold);
}

/**
 * The weightiest, with one of each kind if there is one, praise first, and no lesson twice if there
 * is another. Those that are `shown` keep their places, so that nothing moves while it is being read.
 * @param {Found[]} found @param {Known} sitter @param {Found[]} shown
 */
export function momentsOf(found, sitter, shown = []) {
  const own = found
    .filter(
      (each) => each === found.find(({ highlight }) => highlight.entry === each.highlight.entry),
    )
    .filter((each) => held(sitter, each.highlight.entry) && isOwn(each, sitter))
    .sort((one, other) => other.highlight.stake - one.highlight.stake);
  const leading = [own.find((each) => !isSlip(each)), own.find(isSlip)].filter((each) => !!each);
  const lessons = own.map(({ highlight }) => lessonOf(highlight.played.why));
  const varied = own.filter((_, place) => lessons.indexOf(lessons[place]) === place);
  const chosen = [...new Set([...leading, ...varied, ...own])].slice(0, MOST_MOMENTS);
  const fresh = chosen.filter((each) => !shown.includes(each));
  const kept = shown.flatMap((each) => (chosen.includes(each) ? each : (fresh.shift() ?? [])));
  return [...kept, ...fresh];
}
