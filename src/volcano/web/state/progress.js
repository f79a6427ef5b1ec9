/** What this device's people have done, and the files that they keep. docs/formats.md describes it. */
import { newId } from "../net/site.js";
import { declare } from "./storage.js";

/** Any other field is an option that a game remembers for them.
 * @typedef {{id: string, name: string | null, results: Record<string, import("../net/frames.js").Attempts>, [option: string]: unknown}} Player */
/** Any other field is a list of files.
 * @typedef {{format: number, players: Player[], [list: string]: unknown}} Progress */
/** @typedef {{name: string}} KeptFile */

// As in volcano/rooms/progress.py.
export const FORMAT = 1;
export const MOST_PLAYERS = 12;
export const MOST_FILES = 12;

export const keptProgress = declare("progress", /** @type {Progress | null} */ (null), {
  format: FORMAT,
  isSound: ({ players }) =>
    players.length > 0 &&
    players.every(({ id, results }) => id && Object.values(results).every(Boolean)),
});

/** @param {string | null} name @returns {Player} */
export const newPlayer = (name) => ({ id: newId(), name, results: {} });

/** @returns {Progress} */
export function progress() {
  const kept = keptProgress.read();
  if (kept) return kept;
  const fresh = { format: FORMAT, players: [newPlayer(null)] };
  keptProgress.write(fresh);
  return fresh;
}

/** Starts from what is stored, so that nothing of another tab's is lost.
 * @param {(players: Player[]) => unknown} edit */
export function change(edit) {
  const kept = progress();
  edit(kept.players);
  keptProgress.write(kept);
}

/** @param {string} list @returns {KeptFile[]} */
export function keptFiles(list, from = progress()) {
  const files = from[list];
  return Array.isArray(files) ? files.filter((file) => typeof file?.name === "string") : [];
}

/** False if they will last only as long as the tab. @param {string} list @param {KeptFile[]} files */
export const keepFiles = (list, files) => keptProgress.write({ ...progress(), [list]: files });

/** @param {Player} player */
export const starsOf = ({ results }) =>
  Object.values(results).reduce((sum, { stars }) => sum + stars, 0);

/** The first of a kind's challenges that is not won, from 1.
 * @param {Player} player @param {string} kind */
export function nextOf({ results }, kind) {
  let number = 1;
  while (results[`${kind}/${number}`]?.stars) number++;
  return number;
}
