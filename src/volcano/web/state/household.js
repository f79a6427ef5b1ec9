/** This device's people, and which of them is playing. */
import { change, chosenId, MOST_PLAYERS, newPlayer, progress } from "./progress.js";

/** @import {Player} from "./progress.js" */

export const people = () => progress().players;

/** An id outlasts a merger. @param {Player[]} players @param {string | undefined} wanted */
export const withId = (players, wanted = "") =>
  players.find(({ id }) => id === wanted) ?? players.find(({ was }) => was?.includes(wanted));

/** Those of them who are still here, once each. @param {(string | undefined)[]} ids */
export const withIds = (ids, players = people()) => [
  ...new Set(ids.flatMap((id) => withId(players, id) ?? [])),
];

export const currentPlayer = (players = people()) => withId(players, chosenId.read()) ?? players[0];

/** @param {string} id */
export const choosePlayer = (id) => chosenId.write(id);

/** @param {string} id @param {Partial<Player>} changes */
export const editPlayer = (id, changes) =>
  change((players) => Object.assign(withId(players, id) ?? {}, changes));

/** @param {string | null} name @param {string} [face] @returns {Player | null} Null if there is no room. */
export const addPlayer = (name, face) =>
  change((players) => {
    if (players.length >= MOST_PLAYERS) return null;
    const player = { ...newPlayer(name, players), ...(face && { face }) };
    players.push(player);
    return player;
  });
