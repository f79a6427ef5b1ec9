/** For each question of a turn, a picture that asks it without words. */
import { HAND } from "../../../ui/icons.js";
import { cord, drawn, line, moved, oval, shape } from "../../../ui/pen.js";
import { dieMarkup } from "../../../ui/volcano/die.js";
import { totemMarkup } from "../../../ui/volcano/figures.js";
import { moverMarkup } from "./pieces.js";

/** @type {(x: number, y: number) => string} */
const tap = (x, y) => moved(`translate(${x} ${y}) scale(.85)`, HAND);
const CARD = shape("M-8-11h16v22H-8z", "#fff4dc") + line("M-4 0h8M0-4v8", "#21784a", 3);
const pair = () =>
  [0, 1].map((seat) => moved(`translate(${seat * 36 - 2} 33) scale(.5)`, moverMarkup(seat)));

/** @type {Record<string, () => string[]>} */
const CUES = {
  roll: () => [moved("translate(27 25) rotate(-12) scale(.72)", dieMarkup("5")), tap(42, 33)],
  move: () => [shape(oval(27, 24, 21), "#ffd447"), shape(oval(27, 24, 13), "#dccfb4"), tap(31, 25)],
  draw: () => [
    ...[8, 4, 0].map((down) => moved(`translate(26 ${24 + down}) scale(1.7)`, CARD)),
    tap(36, 30),
  ],
  take: () => [
    ...pair(),
    cord("M52 30Q32-4 12 30m-2-8l2 8 8-3", "#ffd447", 3),
    moved("translate(33 15) rotate(12)", CARD),
  ],
  clear: () => [
    shape("M34 60q-4-26 12-28t16 28z", "#8d8799"),
    ...[-18, 0, 18].map((turn) => moved(`rotate(${turn} 20 50) translate(20 16)`, CARD)),
    cord("M16 36q0 14 14 14m-5-6l6 6-6 6", "#ffd447", 3),
  ],
  carry: () => [...pair(), moved("translate(32 19) scale(.6)", totemMarkup(0))],
};

/** Questions that share another's picture. @type {Record<string, string>} */
const ALIKE = {
  trapped: "roll",
  shortcut: "move",
  only_shortcut: "move",
  card: "take",
  stuck: "draw",
};

/** @param {string} question */
export const cueFor = (question) => drawn(CUES[ALIKE[question] ?? question]());
