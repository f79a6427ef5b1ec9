/** How each obstacle goes: its own leaving, its own litter and its own sound. */

import { animate } from "../../../ui/motion.js";
import { drawn, line, oval, paired, shape } from "../../../ui/pen.js";
import { html } from "../../../ui/render.js";
import { playSound } from "../../../ui/sound/sound.js";
import { noise, tone } from "../../../ui/sound/synth.js";
import { obstacleArt } from "../art/tiles.js";
import { pinned } from "../stage/layout.js";
import { flash } from "./effects.js";

/** @import {Voice} from "../../../ui/sound/sound.js" */

export const CLEARING_MS = 900;
const BITS = 5;

/** @type {(count: number, gap: number, each: (out: AudioNode, at: number, n: number) => void) => Voice} */
const run = (count, gap, each) => (out, at) => {
  for (let n = 0; n < count; n++) each(out, at + n * gap, n);
};

/** @type {(x: number, y: number, more?: string) => string} In widths of the obstacle. */
const to = (x, y, more = "") => `translate(${x * 100}%, ${y * 100}%) ${more}`;

/**
 * `goes` is the obstacle's way out. Five of `bit` fly along `flies`, given -1 for the leftmost.
 * @type {Record<string, {goes: string[], bit: string[], flies: (side: number) => string[], voice: Voice}>}
 */
export const CLEARINGS = {
  // Levered up, it rolls away.
  boulder: {
    goes: [
      to(0, 0),
      to(0, -0.1, "rotate(-18deg)"),
      to(0.7, 0, "rotate(140deg)"),
      to(2, 0.3, "rotate(420deg)"),
    ],
    bit: [shape("M24 38l2-11 11-3 5 10-8 8z", "#8d8799")],
    flies: (side) => [
      to(0, 0.3),
      to(side * 0.5 - 0.3, -0.3),
      to(side * 0.8 - 0.5, 0.6, "rotate(90deg)"),
    ],
    voice: run(6, 0.12, (out, at, n) =>
      noise(out, at, { from: 420 - n * 40, to: 70, length: 0.25, gain: 0.3 }),
    ),
  },
  // The web is cut, and they scuttle off in all directions.
  spiders: {
    goes: [
      to(0, 0),
      to(0, 0, "skewX(25deg)"),
      to(0, 0, "skewX(-25deg) scale(.8)"),
      to(0, -0.4, "scale(0, .4)"),
    ],
    bit: [
      paired(line("M32 32l-13-9-3 7M32 32H16l-2 8M32 32l-10 9v7")),
      shape(oval(32, 32, 7), "#3b2a45"),
    ],
    flies: (side) => [
      to(0, 0),
      to(side * 0.5, 0.4),
      to(side * 0.7 + 0.2, 0.7),
      to(side * 1.6, 1.3 - Math.abs(side)),
    ],
    voice: run(12, 0.06, (out, at, n) =>
      noise(out, at, { from: 5000 + (n % 3) * 900, length: 0.03, gain: 0.2, filter: "highpass" }),
    ),
  },
  // The torch sends them up in a cloud.
  bat_cave: {
    goes: [
      to(0, 0),
      to(0, 0, "scale(1.2, .85)"),
      to(0, 0, "scale(.9, 1.15)"),
      to(0, 0.2, "scale(.7)"),
    ],
    bit: [paired(shape("M32 28q-8-10-22-4 7 3 6 10 6-3 9 3l7 3z", "#3b2a45"))],
    flies: (side) => [
      to(0, 0, "scale(.3)"),
      to(side * 0.4, -0.6, "scaleY(.4)"),
      to(side * 1.1, -1),
      to(side * 1.3, -2, "scaleY(.4)"),
    ],
    voice: run(6, 0.11, (out, at, n) =>
      tone(out, at, { from: 3400 - n * 150, to: 2300, length: 0.07, gain: 0.07 }),
    ),
  },
  // Hooked, it leaps and dives.
  shark: {
    goes: [
      to(0, 0),
      to(0.3, -0.9, "rotate(-30deg)"),
      to(0.9, -1, "rotate(40deg)"),
      to(1.4, 0.3, "rotate(100deg) scale(.6)"),
    ],
    bit: [shape("M32 20q12 16 0 20-12-4 0-20z", "#8fe3f5")],
    flies: (side) => [
      to(0, 0.2, "scale(.4)"),
      to(side * 0.5, -0.7),
      to(side * 0.9, 0.5, "scale(.7)"),
    ],
    voice: run(2, 0.55, (out, at) =>
      noise(out, at, { from: 2600, to: 500, length: 0.4, gain: 0.3, filter: "bandpass" }),
    ),
  },
  // Delighted with the banana, it bounds off.
  gorilla: {
    goes: [
      to(0, 0),
      to(0, -0.35),
      to(0, 0, "scale(1.15, .85)"),
      to(-0.6, -0.6, "rotate(-15deg)"),
      to(-1.1, 0),
      to(-1.8, -0.7, "rotate(-15deg)"),
    ],
    bit: [shape("M32 42C14 30 24 18 32 27c8-9 18 3 0 15z", "#ff6f91")],
    flies: (side) => [
      to(0, -0.2, "scale(0)"),
      to(side * 0.5, -0.8),
      to(side * 0.7, -1.4, "scale(1.2)"),
    ],
    voice: run(4, 0.19, (out, at, n) =>
      tone(out, at, {
        from: 150 + n * 35,
        to: 290 + n * 60,
        length: 0.15,
        gain: 0.25,
        wave: "triangle",
        attack: 0.04,
      }),
    ),
  },
  // Under the towel it goes flat, and they slither out.
  snake_pit: {
    goes: [
      to(0, 0),
      to(0, -0.1, "scale(.9, 1.2)"),
      to(0, 0.25, "scale(1.2, .4)"),
      to(0, 0.35, "scale(1.3, .1)"),
    ],
    bit: [
      line("M12 34q7-12 13 0t13 0 13-2", "#2a170d", 8),
      line("M12 34q7-12 13 0t13 0 13-2", "#7cc954", 4),
    ],
    flies: (side) =>
      [0, 1, 2, 3].map((n) =>
        to((side || 0.2) * n * 0.55, 0.2 * n + (n % 2) * 0.2, `scaleY(${n % 2 ? -1 : 1})`),
      ),
    voice: (out, at) =>
      noise(out, at, {
        from: 7000,
        to: 4500,
        length: 0.8,
        gain: 0.16,
        attack: 0.15,
        filter: "highpass",
      }),
  },
  // It drains away in a whirl.
  quicksand: {
    goes: [
      to(0, 0, "rotate(0deg)"),
      to(0, 0, "rotate(200deg) scale(.85)"),
      to(0, 0, "rotate(720deg) scale(0)"),
    ],
    bit: [shape(oval(32, 32, 7), "#e3c48d")],
    flies: (side) => [
      to(side * 0.4, 0.1, "scale(0)"),
      to(side * 0.45, -0.2 - side * side * 0.3),
      to(side * 0.5, -0.7, "scale(1.6)"),
    ],
    voice: run(5, 0.15, (out, at, n) =>
      tone(out, at, { from: 260 - n * 35, to: 520 - n * 70, length: 0.1, gain: 0.22 }),
    ),
  },
  // Prised at, it snaps open and spills its pearls.
  clam: {
    goes: [
      to(0, 0),
      to(0, 0, "rotate(-7deg)"),
      to(0, 0, "rotate(7deg)"),
      to(0, -0.25, "scale(1.1, 1.5)"),
      to(0, -0.3, "scale(1.3, 1.6)"),
    ],
    bit: [shape(oval(32, 32, 7), "#fff"), line("M29 30l2-2", "#bfeaf0")],
    flies: (side) => [
      to(0, 0, "scale(0)"),
      to(0, 0, "scale(0)"),
      to(side * 0.5, -0.7),
      to(side, 0.5),
      to(side * 1.2, 0.3),
    ],
    voice(out, at) {
      tone(out, at, { from: 90, to: 240, length: 0.4, gain: 0.12, wave: "sawtooth", attack: 0.3 });
      run(4, 0.08, (_, when, n) =>
        tone(out, when, { from: 1400 + n * 260, length: 0.2, gain: 0.1 }),
      )(out, at + 0.45);
    },
  },
};

/** @param {string} obstacle @param {Element} layer @param {import("../stage/layout.js").Spot} spot
 * @param {number} duration */
export function clear(obstacle, layer, spot, duration) {
  const { goes, bit, flies, voice } = CLEARINGS[obstacle];
  const bits = Array.from({ length: BITS }, (_, n) => ({
    art: drawn(bit),
    transform: flies(n / 2 - 1),
  }));
  const place = pinned("isle-clearing", spot, spot.size * 1.25);
  playSound(voice);
  const flights = [{ art: obstacleArt(obstacle), transform: goes }, ...bits].map(
    ({ art, transform }) => {
      const part = flash(layer, html("div", place, art), duration);
      return animate(
        part,
        { transform, opacity: [1, 1, 1, 1, 0] },
        { duration, easing: "ease-in-out" },
      );
    },
  );
  return Promise.all(flights);
}
