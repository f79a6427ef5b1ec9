/** The island's die. A face is "2" to "6", "tiki1" to "tiki9", "draw", or "" before a roll. */

import { html, picture } from "../render.js";
import { carved, FIGURE_BOX, tikiMarkup } from "./figures.js";
import { disc } from "./mountain.js";

/** Places in a three-by-three grid, read like a page. @type {Record<string, number[]>} */
const PIPS = {
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** @param {string} top @param {string} side */
const block = (top, side) =>
  `${carved(`<rect x="-29" y="-30" width="58" height="60" rx="13" fill="${side}"/>`)}
<rect x="-28" y="-29" width="56" height="52" rx="12" fill="${top}"/>
<path d="M-24-16q0-9 9-9h8" fill="none" stroke="#fff" stroke-opacity=".6" stroke-width="2" stroke-linecap="round"/>`;

/** @param {number[]} places */
function pips(places) {
  const discs = (/** @type {number} */ radius, aside = 0) =>
    places
      .map((place) => [
        ((place % 3) - 1) * 14 + aside,
        Math.floor(place / 3) * 14 - 17 + aside * 1.5,
      ])
      .map((centre) => disc(centre, radius))
      .join("");
  return `<path d="${discs(5.4)}" fill="#2b1a12"/><path d="${discs(2.8, 1)}" fill="#6b3d22"/>`;
}

/** @param {number} turn @param {string} fill @param {string} [emblem] */
const card = (turn, fill, emblem = "") =>
  `<g transform="rotate(${turn} 0 30)"><rect x="-12" y="-21" width="24" height="34" rx="4" fill="${fill}"/>${emblem}</g>`;

/** On its corner, so that no face is up. */
const UNROLLED = `<g transform="rotate(14)">${carved(
  `<path d="M0-30l27 14v31L0 30l-27-15v-31z" fill="#fff4dc"/><path d="M0-1l27-15v31L0 30z" fill="#dcb87e"/><path d="M0-1l-27-15"/><path d="M0-16h0M-20-3h0M-7 17h0M7 17h0M14 7h0M20-3h0" stroke-width="7" stroke-linecap="round"/>`,
)}</g>`;

/** A face's markup, about the origin in a 64 × 64 square. @param {string} face */
export function dieMarkup(face) {
  if (!face) return UNROLLED;
  if (face === "draw") {
    const plus = `<path d="M-6-4H6M0-10V2" stroke="#21784a" stroke-width="4.5"/>`;
    return block("#3aa564", "#17603a") + carved(card(-14, "#ffc24a") + card(9, "#fff4dc", plus));
  }
  if (face in PIPS) return block("#fff4dc", "#cfa468") + pips(PIPS[face]);
  return `${block("#3b2a45", "#1f1626")}<g transform="translate(-5 -4) scale(.74)">${tikiMarkup()}</g>
${carved(`<circle cx="16" cy="13" r="13" fill="#ffc24a"/>`)}
<text x="16" y="21" text-anchor="middle" font-size="23" font-weight="900" fill="#23140a">${Number(face.slice(4))}</text>`;
}

/** @param {string} face @param {string} [className] */
export const diePicture = (face, className) => picture(FIGURE_BOX, dieMarkup(face), className);

/** These lie unseen over the top face and take turns to show, so a tumble redraws nothing. */
const PASSING = ["3", "6", "2"].map((face) => diePicture(face, "die-passing"));

/** A decorative die that is as wide as its parent. @param {string} face */
export const die = (face) => html("span", { class: "die" }, diePicture(face, "die-top"), PASSING);
