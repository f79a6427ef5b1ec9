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
const CLOUD = inked([
  line("M-12-76l-2 6M0-75l-2 6m14-7l-2 6", "#8fe3f5", 2.5),
  shape("M-17-80a8 8 0 0 1 0-16 13 13 0 0 1 24-5 11 11 0 0 1 11 21z", "#9aa3bd"),
]);

/** @param {string} colour */
const tile = (colour) =>
  moved("translate(0 2) scale(1 .36)", shape(hexagon(44), "#262633")) +
  moved("translate(0 -3) scale(1 .36)", shape(hexagon(44), colour));

/** Whoever lost on this device stands aside, under a small cloud.
 * @param {number} winner @param {number[]} losers
 * @param {import("../../../ui/render.js").Sketch} [face] The winner's own, worn by their pawn. */
export function verdictArt(winner, losers, face) {
  const laurel = frond(-20, 1, "#185a39") + frond(-58, 1, "#21784a") + frond(-38, 0.8, "#7cc954");
  const pawn = tile("#4fa64c") + pawnMarkup(winner, "calm");
  const stand = losers.length ? "translate(24 0) scale(1.7)" : "scale(1.9)";
  const glum = losers.map((seat, place) =>
    moved(
      `translate(${(place - (losers.length - 1) / 2) * (56 / losers.length)} 0)`,
      moved(`scale(${losers.length > 2 ? 0.7 : 1})`, pawnMarkup(seat, "sad")),
    ),
  );
  const scene = losers.length
    ? moved("translate(-98 8) scale(1.15)", tile("#4a4d63"), CLOUD, ...glum)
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
