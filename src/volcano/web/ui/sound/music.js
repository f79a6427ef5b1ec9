/** Quiet music, and the sea and the jungle. Neither ever repeats itself, or tells anything. */
import { isMusicWanted, playSound } from "./sound.js";
import { noise, tone } from "./synth.js";

/** @import {Voice} from "./sound.js" */

const BAR_SECONDS = 3.2;
const KEY_NOTE = 196;
/** In semitones. Every note of this scale suits every one of these roots. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const ROOTS = [0, -3, -7, -5];

const pitch = (/** @type {number} */ semitones) => KEY_NOTE * 2 ** (semitones / 12);

/** A held fifth, under a tune that wanders and rests. @param {number} number @returns {Voice} */
export const bar = (number) => (out, at) => {
  const root = ROOTS[number % ROOTS.length];
  for (const above of [-12, -5]) {
    tone(out, at, {
      from: pitch(root + above),
      length: BAR_SECONDS * 1.6,
      gain: 0.05,
      attack: 0.9,
    });
  }
  let step = 2 + (number % 5);
  for (const beat of number % 8 === 7 ? [] : [0, 1.5, 2, 3, 3.5]) {
    if (beat && Math.random() < 0.35) continue;
    step = Math.max(0, Math.min(SCALE.length - 1, step + Math.round(Math.random() * 4 - 2)));
    const note = { from: pitch(SCALE[step] + 12), length: 1.1, gain: 0.04 };
    tone(out, at + (beat * BAR_SECONDS) / 4, { ...note, wave: "triangle" });
  }
};

/** @type {Voice} */
export function wave(out, at) {
  noise(out, at, { from: 900 + Math.random() * 500, to: 220, length: 8, gain: 0.1, attack: 2.4 });
}

/** @type {Voice} */
export function bird(out, at) {
  const from = 1900 + Math.random() * 1300;
  for (let call = 0; call < 2 + Math.random() * 3; call++) {
    tone(out, at + call * 0.16, { from, to: from * 1.3, length: 0.11, gain: 0.02, attack: 0.03 });
  }
}

/** @param {AbortSignal} signal */
export function playMusic(signal) {
  let bars = 0;
  const timer = setInterval(() => {
    if (document.hidden || !isMusicWanted()) return;
    playSound(bar(bars++), { channel: "music", after: 0.1 });
    if (bars % 2) playSound(wave, { channel: "ambience", after: Math.random() });
    else if (Math.random() < 0.5)
      playSound(bird, { channel: "ambience", after: Math.random() * 2 });
  }, BAR_SECONDS * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}
