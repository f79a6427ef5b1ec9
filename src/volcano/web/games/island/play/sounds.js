/** The island's own effects; the volcano has the rest. Every export is a Voice or makes one. */
import { noise, tone } from "../../../ui/sound/synth.js";

/** @import {Voice} from "../../../ui/sound/sound.js" */

/** @type {(pitches: number[], gap: number, length: number, wave?: OscillatorType) => Voice} */
const tune = (pitches, gap, length, wave) => (out, at) => {
  for (const [index, from] of pitches.entries()) {
    tone(out, at + index * gap, { from, length, gain: 0.16, wave });
  }
};

/** A mover hops from stone to stone, a little higher each time.
 * @type {(count: number, seconds: number) => Voice} */
export const hops = (count, seconds) => (out, at) => {
  for (let hop = 1; hop <= count; hop++) {
    const from = 380 * 1.06 ** hop;
    tone(out, at + (hop * seconds) / count, { from, to: from * 0.7, length: 0.09, gain: 0.2 });
  }
};

/** @type {(count: number, seconds: number) => Voice} */
export const stomps = (count, seconds) => (out, at) => {
  for (let stomp = 1; stomp <= count; stomp++) {
    const lands = at + (stomp * seconds) / count;
    tone(out, lands, { from: 150, to: 45, length: 0.2, gain: 0.35, wave: "triangle" });
    noise(out, lands, { from: 700, to: 150, length: 0.12, gain: 0.25 });
  }
};

/** @type {Voice} */
export function swish(out, at) {
  noise(out, at, {
    from: 900,
    to: 4200,
    length: 0.22,
    gain: 0.3,
    attack: 0.08,
    filter: "bandpass",
  });
}

/** @type {Voice} */
export function flip(out, at) {
  swish(out, at);
  tone(out, at + 0.25, { from: 260, to: 130, length: 0.12, gain: 0.3, wave: "triangle" });
}

/** A growl, and the long fall into the Temple. @type {Voice} */
export function snatch(out, at) {
  tone(out, at, { from: 110, to: 62, length: 0.5, gain: 0.2, wave: "sawtooth" });
  tone(out, at + 0.25, { from: 1100, to: 220, length: 0.9, gain: 0.14, attack: 0.1 });
}

export const sting = tune([311, 330, 466], 0.03, 0.7, "sawtooth");
export const sparkle = tune([659, 784, 988, 1319, 1568], 0.07, 0.5);
export const shrug = tune([330, 247], 0.2, 0.35, "triangle");
export const ping = tune([1175, 1568], 0.08, 0.25);
export const yourTurn = tune([523, 784], 0.09, 0.3, "triangle");
