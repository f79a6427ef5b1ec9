/** This device's people, what they have done, and the files that they keep. docs/formats.md describes it. */
import { newId } from "../net/site.js";
import { readAloud } from "./settings.js";
import { declare } from "./storage.js";

/**
 * Any other field is an answer that is remembered for them, such as a game's option.
 * @typedef {{id: string, name: string | null, face: string, results: Record<string, import("../net/frames.js").Attempts>,
 *   tips?: string[], was?: string[], [answer: string]: unknown}} Player
 */
/** What these people answered together. @typedef {{players: string[], [answer: string]: unknown}} Group */
/** Any other field is a list of files.
 * @typedef {{format: number, players: Player[], groups?: Group[], [list: string]: unknown}} Progress */
/** @typedef {{name: string}} KeptFile */

// As in volcano/rooms/progress.py.
export const FORMAT = 2;
export const MOST_PLAYERS = 12;
export const MOST_FILES = 12;
export const MOST_GROUPS = 24;
export const MOST_MARKS = 200;
export const FACES =
  "fox panda frog cat rabbit lion koala octopus penguin dog elephant bee whale unicorn mouse sheep".split(
    " ",
  );

/** The id of whoever plays when nobody else is seated. */
export const chosenId = declare("player", "");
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

/** Format 1 had no faces, and read aloud to whoever chose the young children's pace.
 * @param {Progress} older @returns {Progress} */
export const upgraded = (older) => ({
  ...older,
  format: FORMAT,
  players: older.players.map((player, place) => ({
    ...player,
    face: FACES[place],
    ...(player.pace === "young" && { read_aloud: true }),
  })),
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

/** An upgrade is stored at once, since the settings that it takes in go on changing. */
let justUpgraded = false;

export const keptProgress = declare("progress", /** @type {Progress | null} */ (null), {
  format: FORMAT,
  upgrade(older) {
    justUpgraded = true;
    return withDeviceSettings(upgraded(older));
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
  keptProgress.write(fresh);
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
