/** What the tiles sound like. Each sound goes with a change that can be seen. */
import { noise, tone } from "../sound/synth.js";

/** @import {Voice} from "../sound/sound.js" */

/** A wooden bar, struck. @param {AudioNode} out @param {number} at @param {number} pitch */
export function marimba(out, at, pitch, gain = 0.26) {
  tone(out, at, { from: pitch, length: 0.55, gain });
  tone(out, at, { from: pitch * 4, length: 0.09, gain: gain / 4 });
}

/** The same for every tile, so that nobody can hear a trap being set. @type {Voice} */
export const press = (out, at) => {
  noise(out, at, { from: 2600, length: 0.035, gain: 0.2, filter: "bandpass" });
  tone(out, at, { from: 420, to: 240, length: 0.06, gain: 0.14 });
};

/** Grass growing over. @type {Voice} */
export const rustle = (out, at) => {
  noise(out, at, { from: 900, to: 4200, length: 0.5, gain: 0.2, attack: 0.1, filter: "bandpass" });
  marimba(out, at + 0.08, 392, 0.12);
};

/** Magnets meeting. @type {Voice} */
export const snap = (out, at) => {
  for (const delay of [0, 0.045]) {
    noise(out, at + delay, { from: 1900, length: 0.05, gain: 0.4, filter: "bandpass" });
    tone(out, at + delay, { from: 210, to: 90, length: 0.1, gain: 0.25 });
  }
};

/** @type {Voice} */
export const relief = (out, at) => {
  noise(out, at, { from: 1500, to: 400, length: 0.6, gain: 0.1, attack: 0.06 });
  marimba(out, at, 523);
  marimba(out, at + 0.11, 784);
};

/** @type {Voice} */
export const eruption = (out, at) => {
  noise(out, at, { from: 5000, to: 200, length: 0.7, gain: 0.4 });
  noise(out, at, { from: 500, to: 70, length: 3.2, gain: 0.6, attack: 0.06 });
  tone(out, at, { from: 130, to: 30, length: 1.5, gain: 0.45 });
  for (const delay of [0.4, 0.62, 0.95, 1.1, 1.5, 1.85]) {
    tone(out, at + delay, { from: 70 + delay * 50, to: 260, length: 0.12, gain: 0.13 });
  }
};
