/** The result's pictures: the team with its cup or the Tiki in its eruption, and the ways on. */

import { cord, drawn, inked, line, moved, oval, paired, patch, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { stepArrow } from "../../../ui/step-arrow.js";
import { tikiMarkup, totemMarkup } from "../../../ui/volcano/figures.js";
import { moverMarkup } from "./pieces.js";

const TOTEM_PLACES = ["26 128", "66 112", "234 112", "274 128"];
const CONE = "M62 160q54-30 68-92l12 4 8-3 8 3 12-4q14 62 68 92z";
const STREAMS = "M138 74q-8 26-6 36t-22 38M162 74q8 22 7 34t22 40M150 74q-3 30 2 60";

const CUP = inked([
  paired(cord("M16 13H5q0 19 17 20", "#ffd447", 3)),
  shape("M28 38h8v12h-8z", "#f2b632"),
  shape("M18 50h28l3 10H15z", "#a8692f"),
  shape("M14 5h36q1 35-18 36Q13 40 14 5z", "#ffd447"),
  patch("M32 11l3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z", "#fff4dc"),
]);

// Each lies over a mover's own smile.
const CHEER = inked([shape("M27 27h10q-1 6-5 6t-5-6z", "#8c1c2b")]);
const TEARS = inked([
  shape("M27 32q0-6 5-6t5 6z", "#8c1c2b"),
  paired(shape("M24 25q4 8-2 9-5-2 2-9z", "#8fe3f5")),
]);

/** @param {string} colour */
const rays = (colour) =>
  Array.from({ length: 9 }, (_, index) =>
    moved(`rotate(${index * 22 - 88} 150 84)`, patch("M150 84l-8-82h16z", colour)),
  );

/** @param {boolean} won @param {number} placed @param {number} players */
export function verdictArt(won, placed, players) {
  const totems = TOTEM_PLACES.map((place, index) => {
    const look = index < placed ? "" : "isle-lost";
    return `<g class="${look}" transform="translate(${place}) scale(.85)">${totemMarkup(index)}</g>`;
  });
  const team = Array.from({ length: players }, (_, seat) =>
    moved(
      `translate(${141 + seat * 46 - players * 23} 122)`,
      moverMarkup(seat),
      won ? CHEER : TEARS,
    ),
  );
  const summit = won
    ? moved("translate(112 2) scale(1.2)", CUP)
    : line(STREAMS, "#ff6a2b", 8) +
      line(STREAMS, "#ffd25e", 3) +
      moved("translate(150 48) scale(1.4)", tikiMarkup("laugh"));
  const markup = [
    ...rays(won ? "#fff4dc66" : "#ff6a2bb0"),
    patch(oval(150, 166, 149, 24), won ? "#8fe3f5" : "#b92a12"),
    inked([
      shape(oval(150, 163, 142, 21), won ? "#f0d39b" : "#45445a"),
      shape(CONE, won ? "#4fa64c" : "#4a3340"),
    ]),
    summit,
    ...totems,
    ...team,
  ];
  return picture("0 0 300 192", `<g stroke-linecap="round">${markup.join("")}</g>`);
}

/** A volcano that is bigger and hotter at each level. @param {number} rank From 0. @param {boolean} harder */
export const levelArt = (rank, harder) =>
  drawn([
    moved(
      `translate(26 60) scale(${0.8 + rank * 0.08})`,
      rank ? shape("M-7-34q-10-14-3-22 2 7 6 6 0-9 7-12 0 10 7 13 3 7-3 15z", "#ffd447") : "",
      shape("M-27 0q16-14 19-36h16q3 22 19 36z", rank ? "#875a5f" : "#4fa64c"),
      rank ? shape("M-8-36h16l3 14-6-4-4 10-4-10-8 4z", "#e5402f") : "",
    ),
    stepArrow(harder),
  ]);

export const moreTimeArt = () =>
  drawn([
    shape(oval(28, 35, 25), "#fff4dc"),
    patch("M28 35V14a21 21 0 0 1 0 42z", "#7cc954"),
    line("M28 18v17l10 7", undefined, 4),
    cord("M50 5v18m-9-9h18", "#7cc954", 5),
  ]);
