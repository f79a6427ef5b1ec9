/** This device's people, and which of them is playing. */
import { change, newPlayer, progress } from "./progress.js";
import { lastName } from "./settings.js";
import { declare } from "./storage.js";

/** @import {Player, Progress} from "./progress.js" */

const chosenId = declare("player", "");

/** @param {string | null} one @param {string | null} other */
export const sameName = (one, other) =>
  !!one && one.normalize("NFKC").toLowerCase() === other?.normalize("NFKC").toLowerCase();

/** @param {Player[]} players @param {string} wanted */
export const withId = (players, wanted) => players.find(({ id }) => id === wanted);

export const currentPlayer = (players = progress().players) =>
  withId(players, chosenId.read()) ?? players[0];

/** Until they are given a name here, the first player goes by the one last used at a table.
 * @param {Player} player */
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
  change((players) => Object.assign(withId(players, id) ?? {}, changes));

/** @param {string} name @returns {string} Their id. */
export function addPlayer(name) {
  const player = newPlayer(name);
  change((players) => players.push(player));
  return player.id;
}

/** There is always somebody. @param {string} id */
export function removePlayer(id) {
  change((players) => {
    const others = players.filter((each) => each.id !== id);
    players.splice(0, players.length, ...(others.length ? others : [newPlayer(null)]));
  });
}

/** As a progress file holds it, which names every option that a person may have.
 * @param {Progress} kept @param {string[]} options */
export function asFile(kept, options) {
  const unchosen = Object.fromEntries(options.map((option) => [option, null]));
  const players = kept.players.map((player) => {
    const { id, name: _, results, ...chosen } = player;
    return { id, name: nameOf(player), ...unchosen, ...chosen, results };
  });
  return JSON.stringify({ ...kept, players }, null, 1);
}
