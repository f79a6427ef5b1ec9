/** The picture on the result panel: the team at sunset, or the Tiki in its eruption. */

import { inked, line, moved, oval, patch, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { tikiMarkup, totemMarkup } from "../../../ui/volcano/figures.js";
import { moverMarkup } from "./pieces.js";

const TOTEM_PLACES = ["30 88", "72 80", "228 80", "270 88"];
const CONE = "M78 118q42-22 54-70l10 4 8-3 8 3 10-4q12 48 54 70z";

/** @param {string} colour */
const rays = (colour) =>
  Array.from({ length: 9 }, (_, index) =>
    moved(`rotate(${index * 20 - 80} 150 66)`, patch("M150 66l-6-64h12z", colour)),
  );

/** @param {boolean} won @param {number} placed @param {number} players */
export function verdictArt(won, placed, players) {
  const totems = TOTEM_PLACES.map((place, index) => {
    const look = index < placed ? "" : "isle-lost";
    return `<g class="${look}" transform="translate(${place}) scale(.85)">${totemMarkup(index)}</g>`;
  });
  const team = Array.from({ length: players }, (_, seat) =>
    moved(`translate(${144 + seat * 33 - players * 16.5} 78) scale(.72)`, moverMarkup(seat)),
  );
  const eruption = [
    line("M138 54q-8 20-4 28t-14 26M160 54q8 16 5 26t14 30M150 54q-3 30 2 56", "#ff6a2b", 6),
    line("M138 54q-8 20-4 28t-14 26M160 54q8 16 5 26t14 30M150 54q-3 30 2 56", "#ffd25e", 2),
    moved("translate(150 38) scale(1.1)", tikiMarkup("laugh")),
  ];
  const markup = [
    ...rays(won ? "#ffd44770" : "#ff6a2bb0"),
    won ? patch(oval(150, 54, 32), "#ffd447") : "",
    patch(oval(150, 116, 149, 13), "#2b8aa8"),
    inked([shape(oval(150, 113, 140, 11), "#f0d39b"), shape(CONE, "#875a5f")]),
    ...totems,
    ...(won ? team : eruption),
  ];
  return picture("0 0 300 130", `<g stroke-linecap="round">${markup.join("")}</g>`);
}
