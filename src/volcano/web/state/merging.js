/** Making one person of two, here or from a progress file, and removing people. Nothing is lost for good. */

import { absorbDays } from "./days.js";
import { absorbHistory } from "./history.js";
import * as kept from "./progress.js";
import { choosePlayer, currentPlayer, withId, withIds } from "./progress.js";
import { declare } from "./storage.js";

/** @import {Player, Progress} from "./progress.js" */

/** With no more games than this, a device is taken for its owner's new one. */
const FIRST_EVENING = 3;

/** Those who can be brought back, the latest first, and the id of a blank who took the last one's place. */
const removed = declare(
  "removed",
  /** @type {{players: Player[], standIn?: string}} */ ({ players: [] }),
  {
    format: 1,
    isSound: ({ players }) => players.every(({ id, results }) => id && results),
  },
);

/** @param {Player} own @param {Player} other */
function absorb(own, other) {
  absorbDays(own, other);
  absorbHistory(own, other);
  kept.absorb(own, other);
}

/** @param {Player} player */
const thingsDone = ({ results, days = {}, history = {} }) =>
  Object.keys(results).length +
  Math.max(
    Object.values(days).flatMap(Object.keys).length,
    Object.values(history).flatMap(({ games }) => games).length - Object.keys(results).length,
  );

/** Someone who played here with no name turns out to be one who has arrived.
 * @param {Player[]} players @param {Player} own @param {Player} arrived */
function join(players, own, arrived) {
  const [face, id] = [own.name ? own.face : arrived.face, arrived.id];
  absorb(own, arrived);
  const was = own.was?.map((each) => (each === id ? own.id : each));
  Object.assign(own, { id, face, was });
  players.splice(players.indexOf(arrived), 1);
}

/** No two have one face, or a child could not tell which is theirs. @param {Player[]} players */
function tellApart(players) {
  players.forEach((player, place) => {
    const taken = players.slice(0, place).some(({ face }) => face === player.face);
    if (taken || !kept.FACES.includes(player.face)) player.face = kept.freeFace(players);
  });
}

/** @param {Player} player */
const idsOf = ({ id, was = [] }) => [id, ...was];

/** @param {Player} player */
const isBlank = (player) => !player.name && !thingsDone(player);

/**
 * Null, with nothing changed, if there would be too many players or files. `doubt` names someone
 * here who may be one of those who arrived, which only a person can tell.
 * @param {Progress} file
 * @returns {{doubt: {own: Player, among: Player[]} | null} | null}
 */
export function merge(file) {
  const loaded = structuredClone(file.format < kept.FORMAT ? kept.upgraded(file) : file);
  const here = kept.progress();
  const { players } = here;
  const chosen = currentPlayer(players);
  const [unmatched, gone] = [new Set(players), removedPlayers()];
  /** @type {Player[]} */
  const strangers = [];
  for (const arriving of loaded.players) {
    // An old file brings back someone who was removed, with all that they have earned since.
    for (const former of withIds(idsOf(arriving), gone)) absorb(arriving, former);
    const met = [...players, ...strangers];
    const [byId] = withIds(idsOf(arriving), met);
    const same = byId ?? met.find((each) => kept.sameName(arriving.name, each.name));
    if (same) absorb(same, arriving);
    else strangers.push(arriving);
    if (same) unmatched.delete(same);
  }
  // Two people with different names of their own are two people.
  const couldBe = (/** @type {Player} */ own) =>
    strangers.filter((other) => (!own.name || !other.name) && (isBlank(own) || !isBlank(other)));
  // Among several, someone with only a face is a person all the same.
  const doubtful = [chosen, ...players].filter((each) => players.length === 1 || !isBlank(each));
  const own = doubtful.find((each) => unmatched.has(each) && couldBe(each).length);
  const among = own ? couldBe(own) : [];
  const alone = players.length === 1 && among.length === 1;
  const isNew = own && thingsDone(own) <= FIRST_EVENING;
  const sure = isNew && (isBlank(own) || (alone && !(own.name && among[0].name)));
  players.push(...strangers);
  if (sure) join(players, own, among[0]);
  if (players.length > kept.MOST_PLAYERS) return null;
  // Those who have a name have had the chance to choose a face.
  tellApart([...players].sort((one, other) => Number(!one.name) - Number(!other.name)));

  for (const list of Object.keys(loaded).filter((field) => field !== "players")) {
    const files = kept.filesOfBoth(list, here, loaded);
    if (files.length > kept.MOST_FILES) return null;
    if (files.length) here[list] = files;
  }
  const members = (/** @type {kept.Group} */ group) =>
    `${withIds(group.players, players)
      .map(({ id }) => id)
      .sort()}`;
  const known = new Set(here.groups?.map(members));
  const added = loaded.groups?.filter((group) => !known.has(members(group))) ?? [];
  if (added.length) here.groups = [...(here.groups ?? []), ...added].slice(0, kept.MOST_GROUPS);
  kept.keptProgress.write(here);
  choosePlayer(chosen.id);
  return { doubt: own && !sure ? { own, among } : null };
}

/** The answer to a doubt: these two are one person. @param {string} ownId @param {string} arrivedId */
export function settleDoubt(ownId, arrivedId) {
  kept.change((players) => {
    const [own, arrived] = withIds([ownId, arrivedId], players);
    if (arrived) join(players, own, arrived);
  });
}

/** The second becomes part of the first. @param {string} stayingId @param {string} goingId */
export function unite(stayingId, goingId) {
  kept.change((players) => {
    const [staying, going] = withIds([stayingId, goingId], players);
    if (!going) return;
    absorb(staying, going);
    players.splice(players.indexOf(going), 1);
  });
}

/** Those who were removed and have not come back, the latest first. */
export const removedPlayers = () =>
  removed.read().players.filter(({ id }) => !withId(kept.progress().players, id));

/** There is always somebody. @param {string} id */
export function removePlayer(id) {
  const here = kept.progress();
  const player = withId(here.players, id);
  if (!player) return;
  const others = here.players.filter((other) => other !== player);
  here.players = others.length ? others : [kept.newPlayer(null, [])];
  const earlier = removed.read().standIn;
  const gone = player.id === earlier && isBlank(player) ? [] : [player];
  removed.write({
    players: [...gone, ...removedPlayers()].slice(0, kept.MOST_PLAYERS),
    standIn: others.length ? earlier : here.players[0].id,
  });
  kept.keptProgress.write(here, removed);
}

/** False if there is no room. Whoever has taken their name since is taken for them. @param {string} id */
export function bringBack(id) {
  const player = withId(removedPlayers(), id);
  if (!player) return true;
  return kept.change((players) => {
    const standIn = players.find((each) => each.id === removed.read().standIn && isBlank(each));
    const same = standIn ?? players.find(({ name }) => kept.sameName(name, player.name));
    if (!same && players.length >= kept.MOST_PLAYERS) return false;
    if (same) absorb(player, same);
    if (same) players[players.indexOf(same)] = player;
    else players.push(player);
    tellApart(players);
    return true;
  });
}

/** Drops someone who was removed, with their name and stars. @param {string} id */
export const forgetForGood = (id) =>
  removed.write({ ...removed.read(), players: removedPlayers().filter((each) => each.id !== id) });
