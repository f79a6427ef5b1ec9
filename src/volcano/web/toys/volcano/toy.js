/**
 * The volcano as a toy. It is only a log of what was done and when, so that a reload loses nothing
 * and an undo is a line taken out.
 */
import { advance, afterTotem, deadline, inLastMinute, pause, run, waiting } from "./clock.js";

/** The press that starts the drums has the game's pace, unless it is the printed one.
 * @typedef {{do: "press", at: number, pace?: string} | {do: "place", at: number, slot: number}} Entry */
/** `undone` has the logs as they were before each undo, the latest last.
 * @typedef {{log: Entry[], undone: Entry[][]}} Toy */
/** @typedef {"switched_on" | "placed" | "won" | "taunted" | "erupted"} Scene */
/** @typedef {"off" | "waiting" | "running" | "paused" | "won" | "lost"} Phase */
/**
 * @typedef {object} Reading
 * @property {Phase} phase
 * @property {string} pace
 * @property {import("./clock.js").Clock} clock
 * @property {number[]} filled The slots that hold totems, in the order in which they were filled.
 */

export const SLOTS = [0, 1, 2, 3];
export const DIE = ["2", "3", "4", "4", "5", "5", "6", "6", "tiki1", "tiki2", "draw", "draw"];
/** @type {Toy} */
export const UNUSED = { log: [], undone: [] };
const PRINTED = "printed";
// What happened longer ago than this, while the screen slept, gets no scene.
const STALE_MS = 3000;

/** @param {Entry[]} log @param {number} now
 * @param {string} answer Who is playing. A game that has started keeps its own. @returns {Reading} */
export function read(log, now, answer = PRINTED) {
  const [, first] = log;
  const pace = first ? (first.do === "press" && first.pace) || PRINTED : answer;
  let clock = waiting(pace);
  /** @type {number[]} */
  const filled = [];
  // The device's clock may be set back, but the toy's never goes behind its log.
  const reach = (/** @type {number} */ at) => advance(clock, Math.max(at, clock.at));
  // The first press only switches it on.
  for (const entry of log.slice(1)) {
    clock = reach(entry.at);
    if (clock.status === "stopped") break;
    if (entry.do === "press") clock = clock.status === "running" ? pause(clock) : run(clock);
    else clock = afterTotem(clock, filled.push(entry.slot), pace);
  }
  clock = reach(now);
  const ending = clock.remaining ? "won" : "lost";
  const phase = clock.status === "stopped" ? ending : clock.status;
  return { phase: log.length ? phase : "off", pace, clock, filled };
}

/** @param {Entry[]} log @param {number} at @returns {Entry[]} */
const pressed = (log, at) => [...log, { do: "press", at }];

/** A pause or a resume holds whether or not a totem is put back later.
 * @type {(toy: Toy, at: number) => Toy} */
export const press = ({ log, undone }, at) => ({
  log: pressed(log, at),
  undone: undone.map((earlier) => pressed(earlier, at)),
});

/** Starts the drums. @type {(toy: Toy, at: number, pace: string) => Toy} */
export const start = ({ log }, at, pace) => ({
  log: [...log, { do: "press", at, ...(pace !== PRINTED && { pace }) }],
  undone: [],
});

/** Switched on and waiting. @type {typeof press} */
export const reset = (_, at) => press(UNUSED, at);

/** @param {Reading} reading @param {number} slot */
export const canPlace = ({ phase, filled }, slot) => phase === "running" && !filled.includes(slot);

/** @type {(toy: Toy, at: number, slot: number) => Toy} */
export const place = (toy, at, slot) =>
  canPlace(read(toy.log, at), slot)
    ? { log: [...toy.log, { do: "place", at, slot }], undone: [] }
    : toy;

/** @param {Reading} reading */
export const canUndo = ({ phase, filled }) => filled.length > 0 && phase !== "lost";

/**
 * Takes the last totem back, as if it had never been placed. Where it had stopped the game, or the
 * old countdown has run out since, play goes on from the moment of the tap: an undo never erupts.
 * @param {Entry[]} log
 * @param {number} now
 */
function takenBack(log, now) {
  const reading = read(log, now);
  const last = log.map((entry) => entry.do).lastIndexOf("place");
  const without = log.filter((_, index) => index !== last);
  if (reading.phase !== "won" && read(without, now).phase !== "lost") return without;
  const since = now - log[last].at;
  const rewound = log.slice(0, last).map((entry) => ({ ...entry, at: entry.at + since }));
  return reading.phase === "paused" ? pressed(rewound, now) : rewound;
}

/** @type {typeof press} */
export const undo = (toy, now) =>
  canUndo(read(toy.log, now))
    ? { log: takenBack(toy.log, now), undone: [...toy.undone, toy.log] }
    : toy;

/** Like an undo, a redo never erupts. @param {Toy} toy @param {number} now */
export const canRedo = ({ undone }, now) =>
  undone.length > 0 && read(undone[undone.length - 1], now).phase !== "lost";

/** @type {typeof press} */
export const redo = (toy, now) =>
  canRedo(toy, now)
    ? { log: toy.undone[toy.undone.length - 1], undone: toy.undone.slice(0, -1) }
    : toy;

/** Null while nothing counts down. A pause does, since it ends by itself. @param {Reading} reading */
export const untilNextSecond = ({ phase, clock }) =>
  phase === "running" || phase === "paused"
    ? (clock.pauseLeft ?? clock.remaining) % 1000 || 1000
    : null;

/** @param {Reading} before @param {Reading} now @returns {Scene[]} */
export function scenesBetween(before, now) {
  if (before.phase === "off" && now.phase === "waiting") return ["switched_on"];
  if (now.filled.length > before.filled.length)
    return now.phase === "won" ? ["placed", "won"] : ["placed"];
  const late = now.clock.at - (deadline(before.clock) ?? Number.POSITIVE_INFINITY);
  if (before.phase !== "running" || late < 0 || late >= STALE_MS) return [];
  return now.phase === "lost" ? ["erupted"] : inLastMinute(now.clock) ? ["taunted"] : [];
}
