/** The island's die. A face is "2" to "6", "tiki1" to "tiki9" or "draw". */

import { animate } from "../motion.js";
import { build, html, picture } from "../render.js";
import { playSound } from "../sound/sound.js";
import { disc } from "./cone.js";
import { FIGURE_BOX, inked, tikiMarkup } from "./figures.js";
import { dieSound } from "./sounds.js";

/** Places in a three-by-three grid, read like a page. @type {Record<string, number[]>} */
const PIPS = {
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};
const TUMBLE = ["3", "6", "2"];
export const ROLL_MS = 480;

/** @param {string} top @param {string} side */
const block = (top, side) =>
  `${inked(`<rect x="-29" y="-30" width="58" height="60" rx="13" fill="${side}"/>`)}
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

/** A face's markup, about the origin in a 64 × 64 square. @param {string} face */
export function dieMarkup(face) {
  if (face === "draw") {
    const plus = `<path d="M-6-4H6M0-10V2" stroke="#21784a" stroke-width="4.5"/>`;
    return block("#3aa564", "#17603a") + inked(card(-14, "#ffc24a") + card(9, "#fff4dc", plus));
  }
  if (face in PIPS) return block("#fff4dc", "#cfa468") + pips(PIPS[face]);
  return `${block("#3b2a45", "#1f1626")}<g transform="translate(-5 -4) scale(.74)">${tikiMarkup()}</g>
${inked(`<circle cx="16" cy="13" r="13" fill="#ffc24a"/>`)}
<text x="16" y="21" text-anchor="middle" font-size="23" font-weight="900" fill="#23140a">${Number(face.slice(4))}</text>`;
}

/** @param {string} face @param {string} [className] */
export const diePicture = (face, className) =>
  build(picture(FIGURE_BOX, dieMarkup(face), className));

/**
 * A decorative die that is as wide as its parent. `roll` rattles, tumbles and resolves once it lies still.
 * @param {string} face
 */
export function createDie(face = "5") {
  const element = build(html("span", { class: "die" }));
  element.style.setProperty("display", "grid");
  const top = build(picture(FIGURE_BOX, ""));
  // These lie unseen over the top face and take turns to show, so a tumble redraws nothing.
  const passing = TUMBLE.map((shown) => diePicture(shown));
  for (const side of [top, ...passing]) side.style.setProperty("grid-area", "1 / 1");
  for (const side of passing) side.style.setProperty("opacity", "0");
  element.append(top, ...passing);

  /** Shows a face at once, cutting any tumble short. @param {string} shown */
  function show(shown) {
    for (const side of passing) for (const turn of side.getAnimations()) turn.cancel();
    top.innerHTML = dieMarkup(shown);
  }

  /** @param {string} result */
  function roll(result) {
    top.innerHTML = dieMarkup(result);
    for (const [index, side] of passing.entries()) {
      const eighths = Array.from({ length: 9 }, (_, eighth) => ({
        opacity: Number(eighth < 5 && eighth % passing.length === index),
        easing: "step-end",
      }));
      animate(side, eighths, { duration: ROLL_MS, easing: "linear" });
    }
    playSound(dieSound);
    return animate(
      element,
      [
        { transform: "rotate(-400deg) scale(.8)" },
        { transform: "translateY(-35%) rotate(-170deg) scale(1.2)", offset: 0.3 },
        { transform: "rotate(-20deg) scale(.94)", offset: 0.65 },
        { transform: "translateY(-8%) rotate(8deg) scale(1.06)", offset: 0.82 },
        { transform: "none" },
      ],
      { duration: ROLL_MS, easing: "linear" },
    );
  }

  show(face);
  return { element, show, roll };
}
