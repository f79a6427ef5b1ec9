/** This device's people, what they have done, and the files that they keep. docs/programmers/formats.md describes it. */

import { newId } from "../net/site.js";
import { readAloud } from "./settings.js";
import { declare } from "./storage.js";

/**
 * Any other field is an answer that is remembered for them, such as a game's option.
 * @typedef {{id: string, name: string | null, face: string, results: Record<string, import("../net/frames.js").Attempts>,
 *   days?: import("./days.js").Days, history?: Record<string, import("./history.js").History>,
 *   tips?: string[], was?: string[], [answer: string]: unknown}} Player
 */
/** What these people answered together. @typedef {{players: string[], [answer: string]: unknown}} Group */
/** Any other field is a list of files.
 * @typedef {{format: number, players: Player[], groups?: Group[], [list: string]: unknown}} Progress */
/** @typedef {{name: string}} KeptFile */

// As in volcano/rooms/progress.py.
export const FORMAT = 3;
export const MOST_PLAYERS = 12;
export const MOST_FILES = 12;
export const MOST_GROUPS = 24;
export const MOST_MARKS = 200;
export const FACES =
  "fox panda frog cat rabbit lion koala octopus penguin dog elephant bee whale unicorn mouse sheep".split(
    " ",
  );

/** The id of whoever plays when nobody else is seated. */
const chosenId = declare("player", "");
/** Beside format 1, the name last typed at a table. */
const typedName = declare("name", "");

/** @param {string | null} one @param {string | null} other */
export const sameName = (one, other) =>
  !!one && one.normalize("NFKC").toLowerCase() === other?.normalize("NFKC").toLowerCase();

/** @param {Player[]} players */
export const freeFace = (players) =>
  FACES.find((face) => players.every((other) => other.face !== face)) ?? FACES[0];

/** @param {string | null} name @param {Player[]} others @returns {Player} */
export const newPlayer = (name, others) => ({
  id: newId(),
  name,
  face: freeFace(others),
  results: {},
});

/** @param {string[]} marks */
const once = (marks) => [...new Set(marks)].slice(-MOST_MARKS);

/** Keeps the better of each two results, and the name, face and answers of the first.
 * @param {Player} own @param {Player} other */
export function absorb(own, other) {
  for (const [challenge, theirs] of Object.entries(other.results)) {
    const ours = own.results[challenge] ?? theirs;
    own.results[challenge] = {
      stars: Math.max(ours.stars, theirs.stars),
      tries: Math.max(ours.tries, theirs.tries),
      ...(ours.unfinished && theirs.unfinished && { unfinished: true }),
    };
  }
  // Tables, companies and saved files go on finding them by either id.
  const was = [...(own.was ?? []), ...(other.was ?? []), other.id].filter((id) => id !== own.id);
  if (was.length) own.was = once(was);
  if (other.tips) own.tips = once([...(own.tips ?? []), ...other.tips]);
  for (const field of Object.keys(other)) own[field] ??= other[field];
}

/** @param {string} list @param {Progress[]} both */
export function filesOfBoth(list, ...both) {
  const files = both.flatMap((each) => keptFiles(list, each));
  return [...new Map(files.map((each) => [JSON.stringify(each), each])).values()];
}

/** Format 1 had no faces, and read aloud to whoever chose the young children's pace.
 * @param {Progress} older @returns {Progress} */
export const upgraded = (older) => ({
  ...older,
  format: FORMAT,
  players: older.players.map((player, place) =>
    older.format > 1
      ? player
      : { ...player, face: FACES[place], ...(player.pace === "young" && { read_aloud: true }) },
  ),
});

/** Takes in the name and the reading aloud that were the whole device's. @param {Progress} kept */
function withDeviceSettings(kept) {
  const [{ players }, name] = [kept, typedName.read()];
  const chosen = players.find(({ id }) => id === chosenId.read()) ?? players[0];
  if (readAloud.read() || chosen.read_aloud) chosen.read_aloud = readAloud.read();
  if (!name || players.some((player) => sameName(name, player.name))) return kept;
  if (players[0].name === null) players[0].name = name;
  else if (players.length < MOST_PLAYERS) players.push(newPlayer(name, players));
  return kept;
}

/** An older copy of the games, in another tab, puts the household aside and starts afresh. Whoever
 * played there with no name is whoever was playing. @param {Progress} own @param {Progress} since */
function rejoined(own, since) {
  const { players } = own;
  for (const other of since.players) {
    const same = players.find(({ id, name }) => id === other.id || sameName(name, other.name));
    const chosen = players.find(({ id }) => id === chosenId.read()) ?? players[0];
    if (same || !other.name || players.length >= MOST_PLAYERS) absorb(same ?? chosen, other);
    else players.push({ ...other, face: freeFace(players) });
  }
  for (const list in since)
    if (list !== "players" && keptFiles(list, since).length)
      own[list] = filesOfBoth(list, own, since);
  return own;
}

/** An upgrade is stored at once, since the settings that it takes in go on changing. */
let justUpgraded = false;

export const keptProgress = declare("progress", /** @type {Progress | null} */ (null), {
  format: FORMAT,
  upgrade(older, aside) {
    justUpgraded = true;
    return aside.length || older.format > 1
      ? [...aside, older].map(upgraded).reduce(rejoined)
      : withDeviceSettings(upgraded(older));
  },
  isSound: ({ players, groups = [] }) =>
    players.length > 0 &&
    players.every(({ id, results }) => id && Object.values(results).every(Boolean)) &&
    groups.every((group) => Array.isArray(group.players)),
});

/** @returns {Progress} */
export function progress() {
  const kept = keptProgress.read();
  if (kept && !justUpgraded) return kept;
  justUpgraded = false;
  const fresh = kept ?? withDeviceSettings({ format: FORMAT, players: [newPlayer(null, [])] });
  if (keptProgress.write(fresh) && kept) keptProgress.dropAside();
  return fresh;
}

/** Starts from what is stored, so that nothing of another tab's is lost.
 * @template T @param {(players: Player[], kept: Progress) => T} edit */
export function change(edit) {
  const kept = progress();
  const outcome = edit(kept.players, kept);
  keptProgress.write(kept);
  return outcome;
}

/** @param {string} list @returns {KeptFile[]} */
export function keptFiles(list, from = progress()) {
  const files = from[list];
  return Array.isArray(files) ? files.filter((file) => typeof file?.name === "string") : [];
}

/** False if they will last only as long as the tab. @param {string} list @param {KeptFile[]} files */
export const keepFiles = (list, files) => keptProgress.write({ ...progress(), [list]: files });

/** The first of a kind's challenges that is not won, from 1.
 * @param {Player} player @param {string} kind */
export function nextOf({ results }, kind) {
  let number = 1;
  while (results[`${kind}/${number}`]?.stars) number++;
  return number;
}

/** @type {{players: Player[], text?: string}} */
let parsed = { players: [] };

/** Not to be changed. Every drawing asks, and years of games are slow to parse. */
export function people() {
  if (parsed.text !== keptProgress.latest())
    parsed = { players: progress().players, text: keptProgress.latest() };
  return parsed.players;
}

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
