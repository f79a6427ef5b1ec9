/** The things that the scenery repeats, each about ten units in radius. */
import { INK, line, patch, repeat } from "../../../ui/pen.js";
import { ORIGIN, outward, placed, rosette, xy } from "./stamps.js";

/** @import {Motif} from "./stamps.js" */

/** @type {(colour: string) => (d: string) => string} */
const fill = (colour) => (d) => patch(d, colour);
/** @type {(colour: string, width: number) => (d: string) => string} */
const stroke = (colour, width) => (d) => line(d, colour, width);

/** A ring of curves, one for each bulge: how far out its control point lies.
 * @param {number} radius @param {number[]} bulges */
function blob(radius, bulges) {
  const at = (/** @type {number} */ part, /** @type {number} */ reach) =>
    xy(outward(ORIGIN, (part * 2 * Math.PI) / bulges.length, reach));
  return `M${at(0, radius)}${repeat(bulges.length, (index) => `Q${at(index + 0.5, bulges[index])} ${at(index + 1, radius)}`)}z`;
}

const CANOPY = blob(9, [13.5, 12, 14, 12.5, 13.5, 12, 14, 13]);
const SLAB = blob(11.6, [12.9, 12.3, 13.3, 12.6, 12.4, 13.2, 12.4, 13]);

/** @type {Motif[]} */
export const TREES = [
  ["#0d3d30", "#165c3c", "#237a45"],
  ["#114a36", "#1f7044", "#3b934c"],
  ["#185a37", "#308743", "#62b050"],
].map(([dark, middle, light]) => [
  [placed(CANOPY, { x: 1.5, y: 2.5 }), fill("#06261f70")],
  [CANOPY, fill(dark)],
  [placed(CANOPY, { x: -0.8, y: -1.2 }, 0.84), fill(middle)],
  [placed(CANOPY, { x: -2.4, y: -3 }, 0.45, 1.2), fill(light)],
]);

export const FRONDS = rosette(
  6,
  "M0 0Q3 -3 6 -3.2L6.4 -1.6 7.4 -3.1Q11.4 -2.8 14.4 0Q11.4 2.7 8.9 3L8 1.4 7.5 3.2Q3 3 0 0z",
);

/** @type {Motif} */
export const PALM = [
  [placed(FRONDS, { x: 2, y: 3 }), fill("#06261f66")],
  [placed(FRONDS, ORIGIN, 0.86, 0.52), fill("#17683a")],
  [placed(FRONDS, ORIGIN, 1.05, 0.03), fill("#0f4533")],
  [FRONDS, fill("#5db548")],
  [rosette(6, "M0 0L12 0"), stroke("#b2e36a", 1.4)],
  [rosette(3, "M1.2 0L1.2 0"), stroke("#6b3a1a", 7)],
];

/** @type {Motif} */
const ROCK = [
  ["M-9 2L-6 -6 2 -9 9 -3 9 4 2 9 -6 7z", fill("#332f45")],
  ["M-8 1L-6 -6 2 -9 7 -4 2 2z", fill("#6f6682")],
];

/** @type {Motif} */
export const REEF = [[placed(SLAB, { x: 0, y: 0.5 }), stroke("#dff8f799", 2)], ...ROCK];

/** A stepping stone that will be drawn at this scale.
 * @param {string} side @param {string} top @param {number} scale @returns {Motif} */
export const stone = (side, top, scale) => [
  [placed(SLAB, { x: 0, y: 1.6 }), (d) => line(d, INK, scale * 1.4) + patch(d, side)],
  [placed(SLAB, { x: 0, y: -0.6 }, 0.96), (d) => line(d, INK, scale) + patch(d, top)],
  ["M-8.5 -3Q-7 -8 -1.5 -9", stroke("#fff7", 1.3 * scale)],
];

/** What is cut into stones: cracks, the way that the Tiki walks, and its face.
 * @param {number} scale @returns {Record<"wear" | "arrow" | "face", Motif>} */
export const carvings = (scale) => ({
  wear: [["M10 2L7 3 6 5.5M7 3L5.5 2M-6 -5L-6 -5M-2 8L-2 8", stroke("#2a170d38", 0.7 * scale)]],
  arrow: [["M-1.5 -3L1.5 0 -1.5 3", stroke("#a8936f", 1.4 * scale)]],
  face: [
    [
      "M-6 -5L-1.5 -2.5M6 -5L1.5 -2.5M-5 2L5 2 4 6 -4 6zM-1.5 2L-1.5 6M1.5 2L1.5 6",
      stroke("#ffe9ad", 1.4 * scale),
    ],
  ],
});
