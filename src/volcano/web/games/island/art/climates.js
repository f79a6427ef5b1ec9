/** The scenery of the expedition's islands, which the daily islands borrow. */

import { line, patch, shape } from "../../../ui/pen.js";
import { dyed, wash } from "./dye.js";
import { EXPEDITION } from "./expedition.js";
import { ORIGIN, placed, rosette } from "./stamps.js";

/** @import {Motif} from "./stamps.js" */

/**
 * @typedef {object} Island
 * @property {string} name
 * @property {{lobes?: number, depth?: number, stretch?: number, turn?: number}} shape
 * @property {number} par
 * @property {{sea: string, sand: string, leaves: string, sight: string}} scenery
 */

/** By island: the tints of its sea, sand and leaves, and its sight. @type {Record<string, string[]>} */
const SCENERY = {
  "Turtle Cove": ["#2ee6c8 30%", "#fff6dc 45%", "#a5e05a 25%", "turtles"],
  "Mango Key": ["#19b7d8 25%", "#ffc978 45%", "#d8b52a 38%", "fruit"],
  "Breezy Bay": ["#6db8ff 45%", "#ffffff 45%", "#6fd6a0 40%", "pinwheels"],
  "Parrot Point": ["#2a6cf0 35%", "#ffb4a0 35%", "#00a83c 35%", "blooms"],
  "Firefly Atoll": ["#0a1045 60%", "#4d5590 50%", "#0c1f52 55%", "fireflies"],
  "Mangrove Marsh": ["#3f5a25 60%", "#6e5a35 60%", "#4a5218 50%", "toadstools"],
  "Coral Crown": ["#3fe0f0 40%", "#ffb3c8 50%", "#f0709a 52%", "coral"],
  "Twin Dunes": ["#1a9fb0 30%", "#f5b860 50%", "#e0a858 78%", "cacti"],
  "Thunder Rock": ["#2a3048 60%", "#8a8fa0 65%", "#3d4f62 62%", "boulders"],
  Frostfire: ["#a8d8f5 40%", "#ffffff 75%", "#dcefff 72%", "crystals"],
  Ashfall: ["#33303a 55%", "#6a6468 75%", "#57504f 80%", "embers"],
  "The Tiki’s Throne": ["#5a0f2a 62%", "#3a2530 70%", "#5a1438 70%", "idols"],
};

/** @type {Island[]} */
export const ISLANDS = EXPEDITION.map((island) => {
  const [sea, sand, leaves, sight] = SCENERY[island.name];
  return { ...island, scenery: { sea, sand, leaves, sight } };
});

/** @type {(x: number, y: number, size: number) => string} */
const dot = (x, y, size) =>
  placed("M-1 0C-1 -1.33 1 -1.33 1 0C1 1.33 -1 1.33 -1 0z", { x, y }, size);
/** @type {(d: string, colour: string) => Motif[0]} */
const flat = (d, colour) => [d, (all) => patch(all, colour)];
/** @type {(d: string, colour: string) => Motif[0]} */
const solid = (d, colour) => [
  d,
  (all) => `<g stroke="#2a170d" stroke-width="2">${shape(all, colour)}</g>`,
];
/** @type {(d: string, colour: string, width: number) => Motif} */
const stalks = (d, colour, width) => [
  [d, (all) => line(all, "#2a170d", width + 4)],
  [d, (all) => line(all, colour, width)],
];

/** Each about 20 across, round the origin. @type {Record<string, Motif>} */
export const SIGHTS = {
  turtles: [
    solid(placed(rosette(4, dot(6, 0, 2)), ORIGIN, 1, 0.8) + dot(0, -7, 2.4), "#b9e07a"),
    solid(dot(0, 0, 5.5), "#a8692f"),
    flat(rosette(5, dot(3, 0, 1.1)) + dot(0, 0, 1.2), "#e3b060"),
  ],
  fruit: [
    solid(rosette(5, dot(5, 0, 4.6)) + dot(0, 0, 4), "#3f8a35"),
    solid(rosette(3, dot(4.4, 1, 2.3)), "#ffa62b"),
  ],
  pinwheels: [
    solid(rosette(2, "M0 0L0 -9L5 -4z"), "#ff6a5b"),
    solid(rosette(2, "M0 0L9 0L4 5z"), "#fff4dc"),
    solid(dot(0, 0, 1.2), "#ffd447"),
  ],
  blooms: [
    solid(rosette(5, dot(4.4, 0, 3.2)), "#ff4a4a"),
    flat(rosette(5, dot(3, 0, 1.3)), "#3d9bff"),
    solid(dot(0, 0, 1.8), "#ffd447"),
  ],
  fireflies: [
    flat(dot(-4, -3, 5) + dot(5, 4, 4), "#e6ff6a30"),
    flat(dot(-4, -3, 2.6) + dot(5, 4, 2), "#e6ff6a70"),
    flat(dot(-4, -3, 1.1) + dot(5, 4, 0.9), "#fdffd8"),
  ],
  toadstools: [
    solid("M-2 0L2 0L3 7L-3 7z", "#fff4dc"),
    solid("M-8 1C-7 -9 7 -9 8 1z", "#d8452e"),
    flat(dot(-3.5, -2, 1.2) + dot(1, -4, 1.2) + dot(4, -1.4, 1), "#fff4dc"),
  ],
  coral: stalks("M0 7L0 -1L-3 -7M0 3L-6 -1L-7 -4M0 1L5 -3L4 -7M5 -3L8 -4", "#fff0b8", 5),
  cacti: stalks("M0 7L0 -7M0 3L-5 2L-5 -3M0 1L5 0L5 -4", "#4fa64c", 7),
  boulders: [
    solid("M-8 5L-6 -3L0 -8L7 -3L8 5L1 7z", "#6d7488"),
    flat("M-6 -3L0 -8L1 0L-4 3z", "#a3abc0"),
    flat("M3 -5L0 1L2 1L1 5L5 -1L3 -1z", "#ffe36b"),
  ],
  crystals: [
    solid("M-2 7L-8 -1L-6 -5L-2 -2L0 -10L3 -3L7 -5L8 0L3 7z", "#7fd0ff"),
    flat("M0 -10L3 -3L1 7L-1 7z", "#f0fbff"),
  ],
  embers: [
    solid("M-8 3L-5 -5L3 -7L8 -1L5 6L-3 7z", "#2e2830"),
    ["M-5 -2L0 0L3 -4M0 0L1 4L4 3", (all) => line(all, "#ff7a2b", 3)],
  ],
  idols: [
    solid("M-5 8L-6 -6L-3 -9L0 -6L3 -9L6 -6L5 8z", "#4d3c52"),
    flat("M-4 -3L-1 -1L-4 0zM4 -3L1 -1L4 0zM-3 3L3 3L2 6L-2 6z", "#ffb12e"),
  ],
};

/** The island whose scenery a board has. @param {string} board Its name. */
export function lookOf(board) {
  const [, date] = /^Island of (\d{4}-\d\d-\d\d)$/.exec(board) ?? [];
  // A stride of five brings every scenery round, and never two alike on days that follow.
  const day = Math.abs(Date.parse(date) / 86_400_000) * 5;
  return ISLANDS[day % ISLANDS.length] ?? ISLANDS.find(({ name }) => name === board);
}

/** Its dyes and sights, and the wash over the open sea. @param {string} board */
export function climateOf(board) {
  const scenery = lookOf(board)?.scenery;
  if (!scenery) return;
  const [sea, sand, leaves] = [scenery.sea, scenery.sand, scenery.leaves].map(
    (dye) => (/** @type {string} */ markup) => dyed(markup, dye),
  );
  return { sea, sand, leaves, sight: SIGHTS[scenery.sight], water: wash(scenery.sea) };
}
