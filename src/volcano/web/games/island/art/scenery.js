/** Sea, beach, jungle, trails and stepping stones, grown round whatever spaces a board has. */

import { line, moved, patch, repeat } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { between, distance } from "../stage/layout.js";
import * as motifs from "./motifs.js";
import { createPlate, outward, pathOf, xy } from "./stamps.js";

/** @import {Layout, Point} from "../stage/layout.js" */
/** @typedef {(markup: string) => string} Dye */
/** @typedef {{sea: Dye, sand: Dye, leaves: Dye, sight?: import("./stamps.js").Motif}} Climate */

/** @type {Climate} */
const USUAL = { sea: String, sand: String, leaves: String };
const BEARINGS = 90;
/** The side and the top of each kind of stone. @type {Record<string, string[]>} */
const STONES = {
  path: ["#8a7458", "#dccfb4"],
  tiki: ["#2c2438", "#6a5c7d"],
  orange: ["#a8400f", "#ff8f2e"],
};

/** The same island every time: a Lehmer generator, from 0 to 1. */
export function seededChance() {
  let state = 20_120_401;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** A closed curve that rounds off these corners. @param {Point[]} corners */
function rounded(corners) {
  const after = (/** @type {number} */ index) =>
    xy(between(corners[index], corners[(index + 1) % corners.length], 0.5));
  return `M${after(corners.length - 1)}${repeat(corners.length, (index) => `Q${xy(corners[index])} ${after(index)}`)}z`;
}

/** The shore, as its distance from the island's middle on each bearing. @param {Layout} layout */
export function surveyCoast({ width, height, spots, circuit, trails, volcano }) {
  const centre = { x: width / 2, y: height / 2 };
  const ground = [
    { ...centre, radius: 120 },
    { ...volcano, radius: volcano.radius + 45 },
    ...spots.map((spot) => ({ ...spot, radius: spot.size / 2 + 14 })),
    ...[...circuit, ...trails].flatMap(([from, to]) =>
      [0.2, 0.4, 0.6, 0.8].map((part) => ({ ...between(from, to, part), radius: 70 })),
    ),
  ];
  const angleOf = (/** @type {number} */ bearing) => (bearing * 2 * Math.PI) / BEARINGS;
  const needed = Array.from({ length: BEARINGS }, (_, bearing) => {
    const [cos, sin] = [Math.cos(angleOf(bearing)), Math.sin(angleOf(bearing))];
    return ground.reduce((reach, { x, y, radius }) => {
      const [east, south] = [x - centre.x, y - centre.y];
      const inside = radius ** 2 - (east * sin - south * cos) ** 2;
      return inside > 0 ? Math.max(reach, east * cos + south * sin + Math.sqrt(inside)) : reach;
    }, 0);
  });
  // Sand fills the sharp corners between headlands.
  let reaches = needed;
  for (let pass = 0; pass < 14; pass++) {
    reaches = reaches.map((reach, bearing, all) => {
      const beside = all[(bearing + 1) % BEARINGS] + all[(bearing + BEARINGS - 1) % BEARINGS];
      return Math.max(needed[bearing], (2 * reach + beside) / 4);
    });
  }
  /** @type {(bearing: number, offshore: number) => Point} */
  const at = (bearing, offshore) => outward(centre, angleOf(bearing), reaches[bearing] + offshore);
  return {
    at,
    /** @type {(offshore: number, ripple: number) => string} */
    outline: (offshore, ripple) =>
      rounded(
        reaches.map((_, bearing) => {
          const angle = angleOf(bearing);
          const wave = Math.sin(angle * 13 + offshore / 9) + Math.sin(angle * 22 + 1) * 0.6;
          return at(bearing, offshore + wave * ripple);
        }),
      ),
    /** How far a point is from the water; negative at sea. @param {Point} point */
    inland(point) {
      const turn = Math.atan2(point.y - centre.y, point.x - centre.x) / (2 * Math.PI);
      return reaches[Math.round((turn + 1) * BEARINGS) % BEARINGS] - distance(point, centre);
    },
  };
}

/** @typedef {ReturnType<typeof surveyCoast>} Coast */

/** @param {Coast} coast @param {() => number} chance */
function sea(coast, chance) {
  const waves = repeat(330, () => {
    const point = { x: chance() * 2400 - 400, y: chance() * 2000 - 300 };
    return coast.inland(point) < -70 ? `M${xy(point)}q9 7 18 0q9 7 18 0` : "";
  });
  const rocks = createPlate(motifs.REEF);
  for (let bearing = 0; bearing < BEARINGS; bearing += 8 + Math.floor(chance() * 6)) {
    rocks.stamp(coast.at(bearing, 45 + chance() * 30), 0.8 + chance() * 1.1);
  }
  return [
    line(waves, "#8fd6e633", 3),
    patch(coast.outline(125, 9), "#1b6c9233"),
    patch(coast.outline(82, 8), "#1f83a366"),
    patch(coast.outline(50, 6), "#27a0b577"),
    patch(coast.outline(26, 4), "#3aa5ad"),
    patch(coast.outline(10, 3.5), "#bfe6e0"),
    rocks.print(),
  ].join("");
}

/** @param {Layout} layout */
function ways({ circuit, trails, stone }) {
  const [road, tracks] = [circuit, trails].map(pathOf);
  return [
    line(tracks, "#4a3820", stone * 0.52),
    line(road, "#4a2a22", stone * 0.84),
    line(tracks, "#a98b58", stone * 0.4),
    line(road, "#a55f3d", stone * 0.7),
  ].join("");
}

/** @param {Layout} layout @param {Coast} coast @param {() => number} chance @param {Climate} climate */
function plants({ width, height, clearance, volcano }, coast, chance, climate) {
  const sights = createPlate(climate.sight ?? []);
  const trees = motifs.TREES.map(createPlate);
  const palms = createPlate(motifs.PALM);
  /** @type {(Point & {radius: number})[]} */
  const grown = [];
  for (let attempt = 0; attempt < 1500; attempt++) {
    const point = { x: chance() * width, y: chance() * height };
    const inland = coast.inland(point);
    if (inland < 24) continue;
    const open = Math.min(clearance(point), distance(point, volcano) - volcano.radius * 0.8);
    // The big trees take their places first, and undergrowth fills in.
    const radius = Math.min(open + 3, attempt < 700 ? 38 : 24);
    const crowded = grown.some((plant) => distance(plant, point) < (plant.radius + radius) * 0.7);
    if (radius < (attempt < 700 ? 26 : 14) || crowded) continue;
    grown.push({ ...point, radius });
    const [luck, turn] = [chance(), chance() * 0.7];
    if (climate.sight && radius > 17 && luck > 0.7) sights.stamp(point, radius / 11);
    else if (radius > 25 && luck < (inland < 58 ? 0.6 : 0.2))
      palms.stamp(point, radius / 11.5, turn);
    else if (inland > 44)
      trees[Math.floor(chance() * trees.length)].stamp(point, radius / 9.5, turn);
  }
  return [...[...trees, palms].map((plate) => climate.leaves(plate.print())), sights.print()];
}

/** @param {Layout} layout @param {() => number} chance */
export function stones({ spots, circuit, stone }, chance) {
  const onward = new Map(circuit);
  const slabs = Object.entries(STONES).map(([kind, [side, top]]) => {
    const plate = createPlate(motifs.stone(side, top, stone / 25));
    for (const spot of spots) if (spot.kind === kind) plate.stamp(spot, spot.size / 25);
    return plate;
  });
  const cuts = motifs.carvings(stone / 25);
  const [wear, arrows, faces] = [cuts.wear, cuts.arrow, cuts.face].map(createPlate);
  for (const spot of spots.filter(({ kind }) => kind in STONES)) {
    const [next, scale] = [onward.get(spot), spot.size / 25];
    wear.stamp(spot, scale, chance() * 2 * Math.PI);
    if (spot.kind !== "path") faces.stamp(spot, scale);
    else if (next) arrows.stamp(spot, scale, Math.atan2(next.y - spot.y, next.x - spot.x));
  }
  return [...slabs, wear, arrows, faces].map((plate) => plate.print());
}

/** The island on the horizon at sunset, for behind the panel. */
export function skylineArt() {
  const palm =
    line("M0 0q-6 20-2 44", "#0a1526", 3) +
    moved("scale(1.7 1.2)", patch(motifs.FRONDS, "#0a1526"));
  const markup = [
    patch("M92 52c-16-6-6-22 4-20 0-16 24-18 28-6 18-6 22 18 4 20-8 6-20 0-24 12z", "#fff4dc12"),
    patch("M0 150q54-24 80-88l12 4 8-3 12 3 8-4q24 62 80 84v74H0z", "#1c2140"),
    line("M81 62l11 4 8-3 12 3 7-4M100 64q-5 12 2 20t-2 18", "#ff6a2b88", 2),
    patch("M0 146q30-16 62 2 40-12 74 2 34-20 64-6v76H0z", "#0a1526"),
    moved("translate(20 104)", palm),
    moved("translate(182 108) scale(-.85 .85)", palm),
  ];
  return picture("0 0 200 220", markup.join(""), "isle-skyline");
}

/** The still picture, and the surf that breathes over it. @param {Layout} layout */
export function sceneryArt(layout, climate = USUAL) {
  const chance = seededChance();
  const coast = surveyCoast(layout);
  const markup = [
    `<linearGradient id="isle-dusk" x2="1" y2="1"><stop stop-color="#3a2a3c" stop-opacity=".3"/>
<stop offset="1" stop-color="#10183c" stop-opacity=".5"/></linearGradient>`,
    climate.sea(sea(coast, chance)),
    climate.sand(patch(coast.outline(2, 2), "#b8925c")),
    climate.sand(patch(coast.outline(-6, 2.5), "#dcbb80")),
    climate.leaves(patch(coast.outline(-34, 6), "#8fbf55")),
    climate.leaves(patch(coast.outline(-44, 6), "#3c8f48")),
    climate.leaves(patch(coast.outline(-70, 8), "#1d6340")),
    ...plants(layout, coast, chance, climate),
    // Dusk lies over all that is only scenery, so that what is played on stands out.
    patch(coast.outline(-34, 6), "url(#isle-dusk)"),
    ways(layout),
    ...stones(layout, chance),
  ];
  const surf = line(coast.outline(24, 4), "#fff", 3.5, "70 22 14 30 120 36");
  const box = `0 0 ${layout.width} ${layout.height}`;
  return [picture(box, markup.join(""), "isle-scenery"), picture(box, surf, "isle-surf")];
}
