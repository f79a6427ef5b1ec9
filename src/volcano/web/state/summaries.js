/** Asking tables about this device's games there. Whatever it has earned is counted on the way. */
import { call } from "../net/api.js";
import { edition, Refused } from "../net/site.js";
import { awaitsMarks, awaitsResult, credit } from "./credit.js";
import { dropTable, forgetTable, myTables, tokenFor } from "./tickets.js";

/** @import {Summary} from "../net/frames.js" */

// Fewer than the wrong codes that a server allows at once, since it may have deleted them all.
const ASKED_AT_ONCE = 50;
const CAUGHT_UP_WITH = 10;
/** Seconds between asking for marks that are being worked out. After that, the next visit asks. */
const MARKS_AFTER = [3, 3, 6, 12, 30, 60];

/** By table. @type {Map<string, Promise<void>>} */
const following = new Map();

/** @param {string} code */
const asThisDevice = (code) => ({ headers: { "volcano-token": tokenFor(code) ?? "" } });

/** @param {unknown} problem @param {string[]} codes */
const isOneOf = (problem, ...codes) => problem instanceof Refused && codes.includes(problem.code);

/** @param {string} code @returns {Promise<Summary>} */
export async function summaryOf(code) {
  const summary = await call(`tables/${code}`, undefined, asThisDevice(code));
  if (summary.yours) credit(code, summary.yours);
  if (awaitsMarks(code) && !following.has(code)) following.set(code, followMarks(code));
  return summary;
}

/** It outlasts the page that began it. @param {string} code */
async function followMarks(code) {
  for (const seconds of MARKS_AFTER) {
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    if (awaitsMarks(code)) await summaryOf(code).catch(() => {});
    if (!awaitsMarks(code)) break;
  }
  following.delete(code);
}

/** One for each table whose marks are on their way, settled when they are in or given up. */
export const marksToCome = () => [...following.values()];

/** Takes the first few off `unasked`, and gives those of them that answer. @param {string[]} unasked */
export async function askSome(unasked) {
  const asking = unasked.splice(0, ASKED_AT_ONCE).map((code) =>
    summaryOf(code).catch((problem) => {
      // Only a server deletes tables unasked. A browser's storage may be back next time.
      if (isOneOf(problem, "no_table") && edition.hasServer) forgetTable(code);
      return [];
    }),
  );
  return (await Promise.all(asking)).flat();
}

/** Counts the games that have ended while this device was away. */
export const catchUp = () => askSome(myTables().slice(0, CAUGHT_UP_WITH).filter(awaitsResult));

/** @param {string} code @param {number} [number] A finished game's; with none, the table goes. */
export async function removeGame(code, number) {
  const path = number ? `tables/${code}/games/${number}` : `tables/${code}`;
  await call(path, undefined, { method: "DELETE", ...asThisDevice(code) }).catch((problem) => {
    // Another tab may have removed it.
    if (!isOneOf(problem, "no_table", "no_game", "players_only")) throw problem;
  });
}

/** A table lists only its latest games, so it may have more than were removed. @param {string} code */
export const dropIfEmpty = (code) =>
  summaryOf(code).then(
    ({ yours }) => yours?.has_part || yours?.finished.length || dropTable(code),
    (problem) => isOneOf(problem, "no_table") && dropTable(code),
  );

/** Practice that is over is on no list, so nobody could remove it. The latest table stays, since
 * Back may lead to it. @param {Summary[]} tables */
export function clearPractice(tables) {
  const isLeft = (/** @type {Summary} */ { code, status, practice }) =>
    practice && status === "over" && code !== myTables()[0];
  return Promise.allSettled(
    tables.filter(isLeft).map(({ code }) => removeGame(code).then(() => dropIfEmpty(code))),
  );
}
