/** What each of this device's players has done. docs/formats.md describes it. */
import { newId } from "../base/dom.js";
import { recall, remember } from "../base/storage.js";

/** @typedef {{stars: number, tries: number}} Attempts The most that one game earned, and how many were finished. */
/** @typedef {{id: string, name: string | null, pace: string | null, results: Record<string, Attempts>}} Player */
/** @typedef {{format: number, players: Player[], boards?: {name: string}[]}} Progress */

// As in volcano/rooms/progress.py.
const FORMAT = 1;
export const MOST_PLAYERS = 12;
export const MOST_BOARDS = 12;

/** @param {string | null} name @returns {Player} */
const newPlayer = (name) => ({ id: newId(), name, pace: null, results: {} });

/** @param {any} kept */
const isSound = (kept) =>
  kept.format === FORMAT &&
  kept.players?.length > 0 &&
  kept.players.every?.(
    (/** @type {any} */ player) =>
      player?.id && player.results && Object.values(player.results).every(Boolean),
  );

/** Read afresh each time, since another tab may have added to it. @returns {Progress} */
export function progress() {
  const kept = recall("progress", /** @type {any} */ (null));
  if (kept && isSound(kept)) return kept;
  // Whatever this release cannot read is put aside, and not written over.
  if (kept) remember(`progress.unread.${newId()}`, kept);
  const fresh = { format: FORMAT, players: [newPlayer(null)] };
  remember("progress", fresh);
  return fresh;
}

/** @param {(players: Player[]) => unknown} edit */
function change(edit) {
  const kept = progress();
  edit(kept.players);
  remember("progress", kept);
}

export function currentPlayer() {
  const { players } = progress();
  return players.find(({ id }) => id === recall("player", "")) ?? players[0];
}

/** Until they are given a name here, the first player goes by the one last used at a table.
 * @param {Player} player @returns {string | null} */
export const nameOf = (player) =>
  player.name ?? (player.id === progress().players[0].id ? recall("name", null) : null);

/** @param {string} id */
export const choosePlayer = (id) => remember("player", id);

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

/** Says whose a table's results are, whoever is chosen by the time that it ends. @param {string} code */
export const claimTable = (code) =>
  remember(`counted.${code}`, { player: currentPlayer().id, number: 0 });

/**
 * Counts a finished game once, however often its result is shown. Gives whose it was.
 * @param {{code: string, number: number, challenge: string}} game
 * @param {number} stars
 */
export function count({ code, number, challenge }, stars) {
  const counted = recall(`counted.${code}`, { player: "", number: 0 });
  const player = progress().players.find(({ id }) => id === counted.player) ?? currentPlayer();
  if (counted.number >= number) return player;
  const before = player.results[challenge] ?? { stars: 0, tries: 0 };
  player.results[challenge] = { stars: Math.max(before.stars, stars), tries: before.tries + 1 };
  editPlayer(player.id, player);
  remember(`counted.${code}`, { player: player.id, number });
  return player;
}

/**
 * Adds a file's players to this device's, and keeps the better of two results. False, with nothing
 * changed, if that would make too many of them, or of boards.
 * @param {Progress} loaded
 */
export function merge(loaded) {
  const kept = progress();
  const isBlank = (/** @type {Player} */ each) => !each.name && !Object.keys(each.results).length;
  const players = kept.players.filter((each) => !isBlank(each));
  for (const arriving of loaded.players) {
    const called = arriving.name?.toLowerCase();
    const same =
      players.find(({ id }) => id === arriving.id) ??
      players.find((each) => called && nameOf(each)?.toLowerCase() === called);
    if (!same) players.push(arriving);
    for (const [challenge, { stars, tries }] of same ? Object.entries(arriving.results) : []) {
      const own = same?.results[challenge] ?? { stars, tries };
      const best = { stars: Math.max(stars, own.stars), tries: Math.max(tries, own.tries) };
      Object.assign(same?.results ?? {}, { [challenge]: best });
    }
  }
  const both = [...(kept.boards ?? []), ...(loaded.boards ?? [])];
  const boards = [...new Map(both.map((board) => [JSON.stringify(board), board])).values()];
  if (players.length > MOST_PLAYERS || boards.length > MOST_BOARDS) return false;
  remember("progress", { ...kept, players, ...(boards.length ? { boards } : {}) });
  return true;
}

/** The first of a kind's challenges that is not won, from 1.
 * @param {Player} player @param {string} kind */
export function nextOf({ results }, kind) {
  let number = 1;
  while (results[`${kind}/${number}`]?.stars) number++;
  return number;
}
