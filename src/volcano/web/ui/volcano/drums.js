/** Drums that quicken as time runs out. */
import { makeTimer } from "../motion.js";
import { playSound } from "../sound/sound.js";
import { noise, tone } from "../sound/synth.js";

/** @import {Voice} from "../sound/sound.js" */

// The fastest stays under three a second, since the lava glows with every beat.
const BEATS_A_MINUTE = { slowest: 58, fastest: 172 };
const LOOK_AHEAD_MS = 60;

/** Seconds from one beat to the next. @param {number} level From the mountain's `heat`. */
export function beatLength(level) {
  const { slowest, fastest } = BEATS_A_MINUTE;
  return 60 / (slowest + (fastest - slowest) * (0.45 * level + 0.55 * level ** 5));
}

/** @param {AudioNode} out @param {number} at @param {number} pitch @param {number} gain */
function skin(out, at, pitch, gain) {
  tone(out, at, { from: pitch * 1.5, to: pitch * 0.6, length: 0.42, gain });
  // The overtone and the slap are all that a phone's speaker can give of it.
  tone(out, at, { from: pitch * 3.2, to: pitch * 2, length: 0.16, gain: gain * 0.4 });
  noise(out, at, { from: 1400, to: 400, length: 0.06, gain: gain * 0.35 });
}

/** @param {AudioNode} out @param {number} at @param {number} pitch */
const log = (out, at, pitch) =>
  tone(out, at, { from: pitch, to: pitch * 0.9, length: 0.08, gain: 0.09, wave: "triangle" });

/**
 * One beat, with the lighter strokes that follow it; more drummers join as the heat rises.
 * @param {number} count The beat's number, from 0.
 * @param {number} level
 * @returns {Voice}
 */
export const drumBeat = (count, level) => (out, at) => {
  const length = beatLength(level);
  skin(out, at, [84, 112, 100, 112][count % 4], count % 4 ? 0.42 : 0.52);
  if (count % 4 === 3 || (level > 0.5 && count % 2)) skin(out, at + length / 2, 150, 0.14);
  if (level > 0.25 && count % 2 === 0) log(out, at + length / 2, 620);
  if (level > 0.75) log(out, at + length * 0.75, count % 2 ? 830 : 700);
};

/**
 * Gives the switch for live drums, which may be set again and again.
 * @param {() => number} level Asked at every beat; see `heat`.
 * @param {() => void} onBeat The beat's visible twin, called with or without sound.
 * @param {AbortSignal} signal
 */
export function createDrums(level, onBeat, signal) {
  const timer = makeTimer(signal);
  let [playing, count, due] = [false, 0, 0];

  function beat() {
    const now = performance.now();
    const heatNow = level();
    // After a sleep the missed beats are dropped.
    due = Math.max(due, now);
    playSound(drumBeat(count++, heatNow), { channel: "drums", after: (due - now) / 1000 });
    due += beatLength(heatNow) * 1000;
    timer.start(beat, due - now - LOOK_AHEAD_MS);
    onBeat();
  }

  return (/** @type {boolean} */ on) => {
    if (on === playing || signal.aborted) return;
    [playing, count, due] = [on, 0, 0];
    if (on) beat();
    else timer.stop();
  };
}
