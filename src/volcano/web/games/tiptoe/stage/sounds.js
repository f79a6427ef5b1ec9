/** Every sound of Tip-Toe Volcano. Each has a visible twin, named beside it. */

import { marimba } from "../../../ui/blink/sounds.js";
import { noise, tone } from "../../../ui/sound/synth.js";

/** @import {Voice} from "../../../ui/sound/sound.js" */

/** @param {AudioNode} out @param {number} at @param {number} pitch */
function drum(out, at, pitch, gain = 0.45) {
  tone(out, at, { from: pitch * 1.8, to: pitch * 0.6, length: 0.3, gain });
  noise(out, at, { from: 900, to: 200, length: 0.07, gain: gain / 3 });
}

/** @param {number[]} pitches @param {number} beat @returns {Voice} */
const tune = (pitches, beat) => (out, at) => {
  for (const [i, pitch] of pitches.entries()) marimba(out, at + i * beat, pitch, 0.22);
};

/** The controls come up. @type {Voice} */
export const yourTurn = (out, at) => marimba(out, at + 0.1, 1047, 0.1);

/** A bid's bubble. The note climbs a pentatonic scale. @param {number} count @returns {Voice} */
export const bidOf = (count) => (out, at) => {
  const step = Math.min(count, 15) - 1;
  const semitones = 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5];
  marimba(out, at, 262 * 2 ** (semitones / 12));
};

/** "Challenge!" across the board. @type {Voice} */
export const challenge = (out, at) => {
  for (const [i, pitch] of [130, 130, 82].entries()) drum(out, at + i * 0.13, pitch);
  tone(out, at + 0.26, { from: 147, length: 0.9, gain: 0.12, wave: "triangle", attack: 0.05 });
};

/** The light narrows and the pawn hovers. @param {number} seconds @returns {Voice} */
export const heartbeat = (seconds) => (out, at) => {
  for (let beat = 0; beat < seconds - 0.25; beat += 0.48) {
    drum(out, at + beat, 66);
    drum(out, at + beat + 0.15, 66, 0.3);
  }
  const swell = { length: seconds, gain: 0.07, attack: seconds * 0.85 };
  noise(out, at, { from: 400, to: 2400, ...swell, filter: "bandpass" });
};

/** The pawn hops to a tile of its own. @type {Voice} */
export const hop = (out, at) => tone(out, at, { from: 330, to: 520, length: 0.14, gain: 0.14 });

/** "Made it!" across the board. */
export const madeIt = tune([523, 659, 784, 1047], 0.1);

/** A life goes out on a player's plate. */
export const lifeLost = tune([330, 262, 196], 0.16);

/** The winner's name across the board. @type {Voice} */
export const victory = (out, at) => {
  tune([392, 523, 659, 784, 659, 784, 1047, 1319], 0.13)(out, at);
  for (const beat of [0, 0.39, 0.78, 0.91]) drum(out, at + beat, 98, 0.3);
};
