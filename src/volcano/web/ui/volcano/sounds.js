/** The volcano's effects. Every export is a Voice, for `playSound`. */
import { noise, tone } from "../sound/synth.js";

/** @import {Voice} from "../sound/sound.js" */

/** Hertz, some semitones above middle C. @param {number} semitones */
const note = (semitones) => 261.63 * 2 ** (semitones / 12);

/** A struck wooden bar. @param {AudioNode} out @param {number} at @param {number} pitch */
function marimba(out, at, pitch, gain = 0.25, length = 0.7) {
  tone(out, at, { from: pitch, length, gain });
  tone(out, at, { from: pitch * 4, length: length / 5, gain: gain / 4 });
}

/** A throat that shapes a buzz into "ah". @param {AudioNode} out */
function throat(out) {
  const breath = new GainNode(out.context);
  for (const frequency of [620, 1050, 2400]) {
    breath
      .connect(new BiquadFilterNode(out.context, { type: "bandpass", frequency, Q: 5 }))
      .connect(out);
  }
  return breath;
}

/** The Tiki's laugh, about two seconds. @type {Voice} */
export function tauntSound(out, at) {
  const mouth = throat(out);
  for (const [index, pitch] of [105, 170, 158, 142, 126, 110].entries()) {
    const start = at + (index ? 0.22 + index * 0.21 : 0);
    const length = index % 5 ? 0.34 : 0.85;
    const shape = {
      from: pitch,
      to: pitch * (index ? 0.72 : 1.5),
      length,
      attack: index ? 0.04 : 0.2,
    };
    noise(mouth, start, { from: 3000, length: 0.12, gain: 0.4, attack: 0.02 });
    tone(mouth, start + 0.02, { ...shape, wave: "sawtooth", gain: 1 });
    tone(mouth, start + 0.02, { ...shape, from: pitch * 1.03, wave: "sawtooth", gain: 0.6 });
    tone(out, start + 0.02, { ...shape, wave: "triangle", gain: 0.16 });
  }
}

/** A rumble, the blast and falling rocks, about five seconds. @type {Voice} */
export function eruptionSound(out, at) {
  noise(out, at, { from: 90, to: 500, length: 1.2, gain: 0.5, attack: 0.5 });
  noise(out, at + 0.5, { from: 4200, to: 90, length: 4.5, gain: 0.5, attack: 0.02 });
  noise(out, at + 0.7, { from: 420, to: 110, length: 4.3, gain: 0.6, attack: 0.9 });
  tone(out, at + 0.5, { from: 120, to: 28, length: 2.4, gain: 0.4 });
  for (let rock = 0; rock < 14; rock++) {
    const from = 500 + ((rock * 733) % 1700);
    noise(out, at + 1 + rock ** 1.3 / 11, { from, length: 0.14, gain: 0.3, filter: "bandpass" });
  }
}

/** The prison shuts and the island sings, about four seconds. @type {Voice} */
export function victorySound(out, at) {
  tone(out, at, { from: 150, to: 50, length: 0.5, gain: 0.45 });
  noise(out, at, { from: 1500, to: 200, length: 0.3, gain: 0.25 });
  const tune = [
    [0, 0],
    [1, 4],
    [2, 7],
    [3, 12],
    [5, 9],
    [6, 12],
    [8, 14],
    [9, 12],
    [10, 14],
  ];
  for (const [beat, pitch] of tune) marimba(out, at + 0.4 + beat * 0.13, note(pitch + 7));
  for (const [index, pitch] of [-5, 7, 14, 19, 23].entries()) {
    marimba(out, at + 1.96 + index * 0.03, note(pitch), 0.13, 2.2);
  }
}

/** Stone slides into its slot, and the shrine chimes. @type {Voice} */
export function totemSound(out, at) {
  tone(out, at, { from: 190, to: 70, length: 0.22, gain: 0.4 });
  noise(out, at, { from: 1200, to: 300, length: 0.12, gain: 0.25 });
  for (const [index, pitch] of [7, 14, 19, 26].entries()) {
    marimba(out, at + 0.12 + index * 0.09, note(pitch), 0.2, 1.2);
  }
}

/** @type {Voice} */
export function dieSound(out, at) {
  for (const [index, after] of [0, 0.07, 0.17, 0.31, 0.4, 0.46].entries()) {
    const from = 1500 + ((index * 530) % 1100);
    noise(out, at + after, { from, length: 0.05, gain: 0.6 - index * 0.06, filter: "bandpass" });
    tone(out, at + after, { from: from / 3, length: 0.05, gain: 0.15 });
  }
}

/** A conch shell wakes the island. @type {Voice} */
export function switchOnSound(out, at) {
  for (const [overtone, gain] of [
    [1, 0.28],
    [2, 0.12],
    [3, 0.05],
  ]) {
    tone(out, at, { from: 208 * overtone, to: 222 * overtone, length: 0.7, gain, attack: 0.15 });
    tone(out, at + 0.3, {
      from: 290 * overtone,
      to: 297 * overtone,
      length: 1.5,
      gain,
      attack: 0.2,
    });
  }
  noise(out, at, { from: 900, length: 1.2, gain: 0.06, attack: 0.3, filter: "bandpass" });
}
