/** For each question, a picture that asks it without words. */

import { hexagon } from "../../../ui/blink/art.js";
import { HAND } from "../../../ui/hand.js";
import { build, picture } from "../../../ui/render.js";
import { FOOT, pawnMarkup } from "./pictures.js";

/** @type {(x: number, y: number, markup: string, scale?: number) => string} */
const at = (x, y, markup, scale = 1) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${markup}</g>`;
/** @type {(d: string, colour?: string) => string} */
const stroke = (d, colour = "#ffd447") =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>`;

const FLAME = `<path d="M0 12c-12 0-11-11-5-16 0 4 3 5 3 3 0-5 0-9 5-13 0 7 7 9 7 16 0 6-4 10-10 10z" fill="#ffd447"/>`;
/** @param {boolean} lava */
export const tileMarkup = (lava) =>
  `<path d="${hexagon(20)}" fill="${lava ? "#e0401a" : "#4fa64c"}" stroke="#fff4dc" stroke-width="2"/>${lava ? FLAME : ""}`;
const PRINT = `<g fill="#fff4dc">${FOOT}</g>`;
const ASKING = stroke("M-7-8c0-11 15-11 15 0 0 7-8 6-8 13m0 8v.1");
export const DOUBT = stroke("M0-13a13 13 0 1 0 .1 0M9 9l9 10", "#fff4dc") + at(0, -1, ASKING, 0.6);

/** @type {Record<string, string>} */
const CUES = {
  pass:
    at(12, 62, pawnMarkup(0, "calm"), 0.55) +
    at(52, 62, pawnMarkup(1, "calm"), 0.55) +
    stroke("M10 20Q32-4 54 20m-9-1l9 1 1-9"),
  arranging:
    at(20, 38, tileMarkup(false), 0.9) +
    at(40, 20, tileMarkup(true), 0.95) +
    at(46, 32, HAND, 0.85),
  open: at(12, 46, PRINT, 0.55) + at(29, 26, PRINT, 0.55) + at(51, 34, ASKING, 1.2),
  bid: at(14, 44, PRINT, 0.6) + stroke("M14 20V4m-7 7l7-7 7 7") + at(43, 30, DOUBT),
  forced: at(29, 29, DOUBT, 1.6),
  step: at(28, 25, tileMarkup(false) + at(0, 1, PRINT, 0.5), 1.15) + at(42, 33, HAND, 0.85),
};

/** @type {Record<string, Element>} */
const made = {};

/** @param {string} [question] */
export function cueFor(question = "") {
  if (question in CUES) made[question] ??= build(picture("0 0 64 64", CUES[question]));
  return made[question];
}
