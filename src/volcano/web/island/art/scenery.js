/** Sea, beach, jungle, trails and stepping stones, grown round whatever spaces a board has. */
import { picture } from "../../base/dom.js";
import { between, distance, SIDE } from "../layout.js";
import { line, moved, oval, patch, shape } from "./pen.js";

/** @typedef {import("../layout.js").Layout} Layout */
/** @typedef {import("../layout.js").Point} Point */

const BEARINGS = 90;
const BOX = `0 0 ${SIDE} ${SIDE}`;
const LEAVES = [
  ["#0d3d30", "#165c3c", "#237a45"],
  ["#114a36", "#1f7044", "#3b934c"],
  ["#185a37", "#308743", "#62b050"],
];
/** The side and the top of each kind of stone. @type {Record<string, string[]>} */
const STONES = {
  path: ["#8a7458", "#dccfb4"],
  tiki: ["#2c2438", "#6a5c7d"],
  orange: ["#a8400f", "#ff8f2e"],
};

/** The same island every time: a Lehmer generator, from 0 to 1. */
function seededChance() {
  let state = 20_120_401;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** @param {Point} point */
const xy = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** @type {(centre: Point, angle: number, reach: number) => Point} */
const outward = ({ x, y }, angle, reach) => ({
  x: x + Math.cos(angle) * reach,
  y: y + Math.sin(angle) * reach,
});

/** @type {(count: number, draw: (index: number) => string) => string} */
const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

/** @type {(point: Point, scale: number, turn: number, markup: string) => string} */
const placed = (point, scale, turn, markup) =>
  moved(`translate(${xy(point)}) scale(${scale.toFixed(2)}) rotate(${turn.toFixed()})`, markup);

/** A closed curve that rounds off these corners. @param {Point[]} corners */
function rounded(corners) {
  const after = (/** @type {number} */ index) =>
    xy(between(corners[index], corners[(index + 1) % corners.length], 0.5));
  return `M${after(corners.length - 1)}${repeat(corners.length, (index) => `Q${xy(corners[index])} ${after(index)}`)}z`;
}

/** The shore, as its distance from the island's middle on each bearing. @param {Layout} layout */
function surveyCoast({ spots, circuit, trails, volcano }) {
  const centre = { x: SIDE / 2, y: SIDE / 2 };
  const ground = [
    { ...centre, radius: 120 },
    { ...volcano, radius: volcano.radius + 45 },
    ...spots.map((spot) => ({ ...spot, radius: spot.size / 2 + 30 })),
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

const CANOPY =
  "M-9-3a6 6 0 0 1 7-6 6 6 0 0 1 9 3 6 6 0 0 1 2 9 6 6 0 0 1-8 6 7 7 0 0 1-9-4 5 5 0 0 1-1-8z";
const FROND = "M0 0Q3-3 6-3.2l.4 1.6 1-1.5q4 .3 7 3.1-3 2.7-5.5 3L8 1.4 7.5 3.2Q3 3 0 0z";

/** @param {string[]} greens */
const tree = ([dark, middle, light]) =>
  moved("translate(1.5 2.5)", patch(CANOPY, "#06261f70")) +
  patch(CANOPY, dark) +
  moved("translate(-.8 -1.2) scale(.84)", patch(CANOPY, middle)) +
  moved("translate(-2.4 -3) scale(.45) rotate(70)", patch(CANOPY, light));

/** @type {(fill: string, turn: number, scale: number) => string} */
const fronds = (fill, turn, scale) =>
  repeat(6, (index) => moved(`rotate(${turn + index * 60}) scale(${scale})`, patch(FROND, fill)));

const PALM =
  moved("translate(2 3)", fronds("#06261f66", 0, 1)) +
  fronds("#17683a", 30, 0.86) +
  fronds("#0f4533", 1, 1.04) +
  fronds("#5db548", 0, 1) +
  repeat(6, (index) => moved(`rotate(${index * 60})`, line("M0 0h12", "#b2e36a", 0.5))) +
  patch(oval(-1, 0, 1.3) + oval(1, 1, 1.3) + oval(0.6, -1.2, 1.3), "#6b3a1a");
const ROCK =
  patch("M-9 2l3-8 8-3 7 6v7L2 9l-8-2z", "#332f45") + patch("M-8 1l2-7 8-3 5 5-5 6z", "#6f6682");
const STARFISH = patch("M0-9l2 6 7 0-5 4 2 7-6-4-6 4 2-7-5-4h7z", "#f2704a");
const SHELL = patch("M0 6L-7-1q7-9 14 0z", "#fff4ec") + line("M0 5l-3-8m3 8l3-8", "#e2a08f", 1);

/** @param {string} colour */
const flower = (colour) =>
  repeat(5, (index) => moved(`rotate(${index * 72})`, patch(oval(0, -4, 3, 4), colour))) +
  patch(oval(0, 0, 2), "#ffe36b");

/** @param {Coast} coast @param {() => number} chance */
function sea(coast, chance) {
  const waves = repeat(330, () => {
    const point = { x: chance() * 2600 - 600, y: chance() * 2000 - 400 };
    return coast.inland(point) < -70 ? `M${xy(point)}q9 7 18 0q9 7 18 0` : "";
  });
  const rocks = repeat(9, (index) => {
    const bearing = index * 10 + Math.floor(chance() * 8);
    const rock = line(oval(0, 1, 12, 10.5), "#dff8f799", 1.4) + ROCK;
    return placed(coast.at(bearing, 45 + chance() * 30), 0.8 + chance() * 1.1, 0, rock);
  });
  return [
    line(waves, "#8fd6e633", 3),
    patch(coast.outline(125, 9), "#1b6c9233"),
    patch(coast.outline(82, 8), "#1f83a366"),
    patch(coast.outline(50, 6), "#27a0b5aa"),
    patch(coast.outline(26, 4), "#58cfc9"),
    patch(coast.outline(10, 3.5), "#e9fbf5"),
    rocks,
  ].join("");
}

/** @param {Layout} layout */
function ways({ circuit, trails, stone }) {
  const [road, tracks] = [circuit, trails].map((links) =>
    links.map(([from, to]) => `M${xy(from)}L${xy(to)}`).join(""),
  );
  return [
    line(tracks, "#5c4526", stone * 0.56),
    line(road, "#4a2a22", stone * 0.84),
    line(tracks, "#d8b273", stone * 0.44),
    line(road, "#a55f3d", stone * 0.7),
    line(tracks, "#a67c45", stone * 0.08, "0.1 11"),
  ].join("");
}

/** @param {Layout} layout @param {Coast} coast @param {() => number} chance */
function plants({ clearance, volcano }, coast, chance) {
  const layers = { beach: "", trees: "", flowers: "", palms: "" };
  /** @type {(Point & {radius: number})[]} */
  const grown = [];
  for (let attempt = 0; attempt < 4200; attempt++) {
    const point = { x: chance() * 1100 - 50, y: chance() * 1100 - 50 };
    const inland = coast.inland(point);
    if (inland < 12) continue;
    const open = Math.min(clearance(point), distance(point, volcano) - volcano.radius * 0.8);
    // The big trees take their places first, and undergrowth fills in.
    const radius = Math.min(open + 3, attempt < 700 ? 34 : 20);
    const crowded = grown.some((plant) => distance(plant, point) < (plant.radius + radius) * 0.62);
    if (radius < (attempt < 700 ? 24 : 10) || crowded) continue;
    grown.push({ ...point, radius });
    const [luck, turn] = [chance(), chance() * 360];
    if (radius > 23 && (inland < 58 ? luck < 0.6 : luck < 0.3)) {
      layers.palms += placed(point, radius / 10.5, turn / 9, '<use href="#isle-palm"/>');
    } else if (inland > 44) {
      const markup = `<use href="#isle-tree-${Math.floor(chance() * LEAVES.length)}"/>`;
      layers.trees = placed(point, radius / 9.5, turn / 9, markup) + layers.trees;
      if (luck > 0.86)
        layers.flowers += placed(point, 1, turn, flower(luck > 0.93 ? "#ff7fae" : "#fff4dc"));
    } else if (luck < 0.2) {
      layers.beach += placed(point, 0.9, turn, [STARFISH, SHELL, ROCK][Math.floor(luck * 15)]);
    }
  }
  return Object.values(layers).join("");
}

const WEAR = "M10 2L7 3 6 5.5M7 3L5.5 2M-6-5v0M-7.5-2.5v0M-2 8v0";
const CARVING = "M-6-5l4.5 2.5M6-5l-4.5 2.5M-5 2H5L4 6H-4zM-1.5 2v4m3-4v4";

/** @param {Layout} layout @param {() => number} chance */
function stones({ spots, circuit }, chance) {
  const onward = new Map(circuit);
  return spots.map((spot) => {
    if (!(spot.kind in STONES)) return "";
    const [side, top] = STONES[spot.kind];
    const corners = Array.from({ length: 8 }, (_, index) =>
      outward({ x: 0, y: 0 }, (index * Math.PI) / 4, 11.8 + chance() * 1.6),
    );
    const slab = rounded(corners);
    const next = onward.get(spot);
    const heading = next ? (Math.atan2(next.y - spot.y, next.x - spot.x) * 180) / Math.PI : 0;
    const arrow = moved(`rotate(${heading})`, line("M-1.5-3l3 3-3 3", "#a8936f", 1.4));
    const mark = spot.kind === "path" ? (next ? arrow : "") : line(CARVING, "#ffe9ad", 1.4);
    const markup =
      moved("translate(0 1.6)", shape(slab, side)) +
      moved("translate(0 -.6) scale(.98 .94)", shape(slab, top)) +
      line("M-8.5-3q1.5-5 7-6", "#fff7", 1.3) +
      moved(`rotate(${(chance() * 360).toFixed()})`, line(WEAR, "#2a170d38", 0.7)) +
      mark;
    return placed(spot, spot.size / 25, 0, `<g stroke="#2a170d" stroke-width=".8">${markup}</g>`);
  });
}

/** The island on the horizon at sunset, for behind the panel. */
export function skylineArt() {
  const palm =
    line("M0 0q-6 20-2 44", "#0a1526", 3) + moved("scale(1.7 1.2)", fronds("#0a1526", 8, 1));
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
export function sceneryArt(layout) {
  const chance = seededChance();
  const coast = surveyCoast(layout);
  const markup = [
    `<defs><g id="isle-palm">${PALM}</g>`,
    ...LEAVES.map((greens, index) => `<g id="isle-tree-${index}">${tree(greens)}</g>`),
    `<linearGradient id="isle-dusk" x2="1" y2="1"><stop stop-color="#ffb35c" stop-opacity=".3"/>
<stop offset=".45" stop-color="#ffb35c" stop-opacity="0"/><stop offset="1" stop-color="#2b1450" stop-opacity=".4"/></linearGradient></defs>`,
    sea(coast, chance),
    patch(coast.outline(2, 2), "#cfa565"),
    patch(coast.outline(-6, 2.5), "#f3d8a0"),
    patch(coast.outline(-34, 6), "#8fbf55"),
    patch(coast.outline(-44, 6), "#3c8f48"),
    patch(coast.outline(-70, 8), "#1d6340"),
    ways(layout),
    plants(layout, coast, chance),
    patch(coast.outline(2, 2), "url(#isle-dusk)"),
    ...stones(layout, chance),
  ];
  const surf = line(coast.outline(24, 4), "#fff", 3.5, "70 22 14 30 120 36");
  return [picture(BOX, markup.join(""), "isle-scenery"), picture(BOX, surf, "isle-surf")];
}
