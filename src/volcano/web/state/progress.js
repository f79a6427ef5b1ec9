/** What each of this device's players has done. docs/formats.md describes it. */
import { newId } from "../net/site.js";
import { lastName } from "./settings.js";
import { declare } from "./storage.js";

/**
 * @typedef {object} Attempts
 * @property {number} stars The most that one game earned.
 * @property {number} tries
 * @property {boolean} [unfinished] None of them was played to its end.
 */
/** @typedef {{id: string, name: string | null, pace: string | null, results: Record<string, Attempts>}} Player */
/** @typedef {{format: number, players: Player[], boards?: {name: string}[]}} Progress */

// As in volcano/rooms/progress.py.
const FORMAT = 1;
export const MOST_PLAYERS = 12;
export const MOST_BOARDS = 12;

/** @param {string | null} name @returns {Player} */
export const newPlayer = (name) => ({ id: newId(), name, pace: null, results: {} });

export const keptProgress = declare("progress", /** @type {Progress | null} */ (null), {
  format: FORMAT,
  isSound: ({ players }) =>
    players.length > 0 &&
    players.every(({ id, results }) => id && Object.values(results).every(Boolean)),
});
const chosenId = declare("player", "");

/** Read afresh each time, since another tab may have added to it. @returns {Progress} */
export function progress() {
  const kept = keptProgress.read();
  if (kept) return kept;
  const fresh = { format: FORMAT, players: [newPlayer(null)] };
  keptProgress.write(fresh);
  return fresh;
}

/** False if the change will last only as long as the tab. @param {(players: Player[]) => unknown} edit */
export function change(edit) {
  const kept = progress();
  edit(kept.players);
  return keptProgress.write(kept);
}

export function currentPlayer() {
  const { players } = progress();
  return players.find(({ id }) => id === chosenId.read()) ?? players[0];
}

/** Until they are given a name here, the first player goes by the one last used at a table.
 * @param {Player} player @returns {string | null} */
export function nameOf(player) {
  const { players } = progress();
  if (player.name !== null || player.id !== players[0].id) return player.name;
  const last = lastName.read() || null;
  return players.some(({ name }) => sameName(name, last)) ? null : last;
}

/** @param {string} id */
export const choosePlayer = (id) => chosenId.write(id);

/** @param {string} id @param {Partial<Player>} changes */
export const editPlayer = (id, changes) =>
  change((players) => Object.assign(players.find((each) => each.id === id) ?? {}, changes));

/** @param {string} name */
export function addPlayer(name) {
  const player = newPlayer(name);
  change((players) => players.push(player));
  choosePlayer(player.id);
}

/** @param {string} id */
export function removePlayer(id) {
  change((players) => {
    const others = players.filter((each) => each.id !== id);
    players.splice(0, players.length, ...(others.length ? others : [newPlayer(null)]));
  });
}

/** @param {string | null} one @param {string | null} other */
export const sameName = (one, other) =>
  !!one && one.normalize("NFKC").toLowerCase() === other?.normalize("NFKC").toLowerCase();

/** The first of a kind's challenges that is not won, from 1.
 * @param {Player} player @param {string} kind */
export function nextOf({ results }, kind) {
  let number = 1;
  while (results[`${kind}/${number}`]?.stars) number++;
  return number;
}
