/**
 * The volcano as a toy. It is only a log of what was done and when, so that a reload loses nothing
 * and an undo is a line taken out.
 */
import { advance, afterTotem, pause, run, WAITING } from "./clock.js";

/** @typedef {{do: "press", at: number} | {do: "place", at: number, slot: number}} Entry */
/** @typedef {"off" | "waiting" | "running" | "paused" | "won" | "lost"} Phase */
/**
 * @typedef {object} Reading
 * @property {Phase} phase
 * @property {import("./clock.js").Clock} clock
 * @property {number[]} filled The slots that hold totems, in the order in which they were filled.
 */

export const SLOTS = [0, 1, 2, 3];
export const DIE = ["2", "3", "4", "4", "5", "5", "6", "6", "tiki1", "tiki2", "draw", "draw"];

/** @param {Entry[]} log @param {number} now @returns {Reading} */
export function read(log, now) {
  let clock = WAITING;
  /** @type {number[]} */
  const filled = [];
  // The device's clock may be set back, but the toy's never goes behind its log.
  const reach = (/** @type {number} */ at) => advance(clock, Math.max(at, clock.at));
  // The first press only switches it on.
  for (const entry of log.slice(1)) {
    clock = reach(entry.at);
    if (clock.status === "stopped") break;
    if (entry.do === "press") clock = clock.status === "running" ? pause(clock) : run(clock);
    else clock = afterTotem(clock, filled.push(entry.slot));
  }
  clock = reach(now);
  const ending = clock.remaining ? "won" : "lost";
  const phase = clock.status === "stopped" ? ending : clock.status;
  return { phase: log.length ? phase : "off", clock, filled };
}

/** @param {Entry[]} log @param {number} at @returns {Entry[]} */
export const press = (log, at) => [...log, { do: "press", at }];

/** Switched on and waiting at 8:00. @param {number} at */
export const reset = (at) => press([], at);

/** @param {Reading} reading @param {number} slot */
export const canPlace = ({ phase, filled }, slot) => phase === "running" && !filled.includes(slot);

/** @param {Entry[]} log @param {number} slot @param {number} at @returns {Entry[]} */
export const place = (log, slot, at) =>
  canPlace(read(log, at), slot) ? [...log, { do: "place", at, slot }] : log;

/** @param {Reading} reading */
export const canUndo = ({ phase, filled }) => filled.length > 0 && phase !== "lost";

/**
 * Takes the last totem back, as if it had never been placed. Where it had stopped the game, or the
 * old countdown has run out since, play goes on from the moment of the tap: an undo never erupts.
 * @param {Entry[]} log
 * @param {number} now
 */
export function undo(log, now) {
  const reading = read(log, now);
  if (!canUndo(reading)) return log;
  const last = log.map((entry) => entry.do).lastIndexOf("place");
  const without = log.filter((_, index) => index !== last);
  if (reading.phase !== "won" && read(without, now).phase !== "lost") return without;
  const since = now - log[last].at;
  const rewound = log.slice(0, last).map((entry) => ({ ...entry, at: entry.at + since }));
  return reading.phase === "paused" ? press(rewound, now) : rewound;
}

/** Like an undo, a redo never erupts.
 * @param {Entry[][]} undone The logs as they were before each undo. @param {number} now */
export const canRedo = (undone, now) =>
  undone.length > 0 && read(undone[undone.length - 1], now).phase !== "lost";
