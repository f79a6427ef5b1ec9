/** The result's pictures: the winner in a crown, and the bots of the next game. */

import { hexagon } from "../../../ui/blink/hex.js";
import { frond } from "../../../ui/blink/scenery.js";
import { drawn, inked, line, moved, oval, patch, shape } from "../../../ui/pen.js";
import { filled, svg } from "../../../ui/render.js";
import { stepArrow } from "../../../ui/step-arrow.js";
import { pawnMarkup } from "./pictures.js";

const CROWN = inked([
  shape("M-13-58l-4-17 10 7 7-12 7 12 10-7-4 17z", "#ffd447"),
  patch("M0-70l3 4-3 4-3-4z", "#e5402f"),
]);
const TEARS = inked([shape("M-9-46q3 8-2 8-4-1 2-8zM9-46q-3 8 2 8 4-1-2-8z", "#8fe3f5")]);
const FLAMES = shape(
  "M-34 0q-10-16-2-30 2 9 8 9-2-14 8-22 0 16 10 22h20q10-6 10-22 10 8 8 22 6 0 8-9 8 14-2 30z",
  "#ff6a2b",
);

/** @param {string} colour */
const tile = (colour) =>
  moved("translate(0 2) scale(1 .36)", shape(hexagon(44), "#262633")) +
  moved("translate(0 -3) scale(1 .36)", shape(hexagon(44), colour));

/** Whoever lost on this device stands in front, in the lava.
 * @param {number} winner @param {number[]} losers
 * @param {import("../../../ui/render.js").Sketch} [face] The winner's own, worn by their pawn. */
export function verdictArt(winner, losers, face) {
  const laurel = frond(-20, 1, "#185a39") + frond(-58, 1, "#21784a") + frond(-38, 0.8, "#7cc954");
  const pawn = tile("#4fa64c") + pawnMarkup(winner, "calm");
  const stand = losers.length ? "translate(104 -62) scale(.9)" : "scale(1.9)";
  const burning = losers.map((seat, place) =>
    moved(
      `translate(${(place - (losers.length - 1) / 2) * (64 / losers.length)} 0)`,
      moved(`scale(${losers.length > 2 ? 0.7 : 1})`, pawnMarkup(seat, "burnt"), TEARS),
    ),
  );
  const scene = losers.length
    ? moved("translate(-26 0) scale(1.9)", tile("#e0401a"), FLAMES, ...burning)
    : moved("translate(30 -8)", laurel) + moved("translate(-30 -8) scale(-1 1)", laurel);
  const head = { viewBox: "0 0 64 64", x: -23, y: -70, width: 46, height: 46 };
  return svg(
    "svg",
    { viewBox: "-150 -164 300 198", "aria-hidden": "true" },
    filled(svg("g"), scene),
    svg(
      "g",
      { transform: stand },
      filled(svg("g"), pawn),
      face && { ...face, attributes: head },
      filled(svg("g", { transform: face && "translate(0 -3)" }), CROWN),
    ),
  );
}

/** @param {boolean} harder */
export const botsArt = (harder) =>
  drawn([
    line("M24 24v-8", "#c3cfdb", 3),
    shape(oval(24, 13, 4), harder ? "#e5402f" : "#7cc954"),
    shape("M8 24h32q5 0 5 5v26q0 5-5 5H8q-5 0-5-5V29q0-5 5-5z", harder ? "#7a6488" : "#bfeaf0"),
    harder
      ? shape("M9 32l12 5-2 5h-9zm30 0l-12 5 2 5h9z", "#ffd447") +
        shape("M13 48h22v7H13z", "#fff4dc") +
        line("M20 48v7m8-7v7")
      : line("M11 40q4-7 8 0m10 0q4-7 8 0M15 48q9 9 18 0", undefined, 3),
    stepArrow(harder),
  ]);
