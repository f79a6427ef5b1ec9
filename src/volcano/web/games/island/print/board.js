/** Any board, on one sheet or across four. */
import { INK, line, moved, oval, patch } from "../../../ui/pen.js";
import {
  art,
  crosshair,
  HEIGHT,
  label,
  put,
  putFigure,
  shifted,
  WIDTH,
} from "../../../ui/print/leaves.js";
import { svg } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { tikiMarkup } from "../../../ui/volcano/figures.js";
import { coneMarkup } from "../../../ui/volcano/mountain.js";
import { climateOf } from "../art/climates.js";
import { campArt, shrineArt, templeArt } from "../art/pieces.js";
import { sceneryArt, seededChance, stones, surveyCoast } from "../art/scenery.js";
import { pathOf, xy } from "../art/stamps.js";
import { between, distance, layOut } from "../stage/layout.js";

/** @import {Layout, Spot} from "../stage/layout.js" */
/** @import {Board} from "../types.js" */
/** @typedef {ReturnType<typeof planOf>} Plan */

/** In millimetres, like the lengths after it: what neighbouring sheets both show. */
const OVERLAP = 12;
/** The sea that is added all round, since the beach reaches beyond the layout. */
const SHORE = 3;
/** A smaller stone holds no piece that fingers can fold. */
const LEAST_STONE = 14;
/** On a smaller tile the three tools cannot be told apart. */
const LEAST_TILE = 17;
const LARGEST_TILE = 40;
/** A phone's screen, for which the spaces spread as far apart as they can. */
const AREA = { width: WIDTH * 1.9, height: HEIGHT * 1.9 };

/** @type {WeakMap<Board, Layout>} */
const layouts = new WeakMap();

/** With each space grown into the room that a screen keeps for tools and fingers. @param {Board} board */
function layoutOf(board) {
  const known = layouts.get(board);
  if (known) return known;
  const layout = layOut(board, AREA);
  for (const spot of layout.spots)
    spot.size = Math.min(spot.size * 1.18, Math.max(spot.size, spot.room * 0.8));
  layout.stone = Math.min(...layout.spots.map(({ size }) => size));
  layouts.set(board, layout);
  return layout;
}

/** The side of the largest tile whose corners stay off the other spaces.
 * @param {Spot} site @param {Spot[]} spots */
function squareOn(site, spots) {
  const sides = spots.map((other) => {
    const [near, far] = [other.x - site.x, other.y - site.y].map(Math.abs).sort((a, b) => a - b);
    if (other.kind === "site") return other === site ? site.size : far;
    const [radius, aside] = [other.size / 2, far - near];
    return aside >= radius
      ? 2 * (far - radius)
      : far + near - Math.sqrt(2 * radius ** 2 - aside ** 2);
  });
  return Math.min(...sides);
}

/** Its lengths are millimetres: `stone` across the smallest space, and `tile` along a tile.
 * @param {Board} board @param {boolean} large */
export function planOf(board, large) {
  const layout = layoutOf(board);
  const [width, height] = [WIDTH, HEIGHT].map((side) => (large ? 2 * side - OVERLAP : side));
  const scale = Math.min((width - 2 * SHORE) / layout.width, (height - 2 * SHORE) / layout.height);
  const sites = board.obstacle_spaces.map((name) => squareOn(layout.spot(name), layout.spots));
  const tile = Math.min(LARGEST_TILE, Math.floor(Math.min(...sites) * scale));
  return { board, layout, large, width, height, scale, tile, stone: layout.stone * scale };
}

/** @param {Board} board */
export function fitsOneSheet(board) {
  const { stone, tile } = planOf(board, false);
  return stone >= LEAST_STONE && tile >= LEAST_TILE;
}

/** @param {Plan} plan */
function colourfulGround({ board, layout }) {
  const climate = climateOf(board.name);
  const all = "M-200-200h2000v2000H-200z";
  const sea = patch(all, "#5db4d2") + (climate ? patch(all, climate.water) : "");
  // The screen's trails fade into the beach in grey, and on paper nothing lights up the way.
  const [trails, width] = [pathOf(layout.trails), layout.stone * 0.42];
  const paving = [line(trails, INK, width + 8), line(trails, "#f0d39b", width)];
  // Ink dries darker than a screen glows.
  const ground = sceneryArt(layout, climate)[0].markup + patch(all, "#fff3");
  return [sea, ground, ...paving, ...stones(layout, seededChance())].join("");
}

/** @param {Plan} plan */
function bareGround({ layout }) {
  const { circuit, trails, stone } = layout;
  const coast = surveyCoast(layout);
  return [
    line(coast.outline(-6, 2.5), "#b8925c", 2),
    line(coast.outline(8, 3.5), "#5db4d2", 2, "40 14"),
    line(pathOf(trails), "#7a5c30", stone * 0.12),
    line(pathOf(circuit), INK, stone * 0.5),
    line(pathOf(circuit), "#fff", stone * 0.44),
    ...stones(layout, seededChance()).map((each) => each.replace(/#(dccfb4|8a7458)/g, "#fff")),
  ].join("");
}

/** On paper nothing shows the Tiki its way but these. @param {Layout} layout */
function arrows({ circuit, stone }) {
  const head = `<path d="M-4-7l10 7-10 7 2-7z" fill="#fff" stroke="${INK}" stroke-width="1.6"/>`;
  return circuit.map(([from, to]) => {
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const middle = between(from, to, 0.5 + (from.size - to.size) / 4 / distance(from, to));
    return moved(`translate(${xy(middle)}) rotate(${degrees}) scale(${stone / 52})`, head);
  });
}

/** @param {Spot} spot @param {number} tile Its side, in the layout's units. */
function landmark({ kind, x, y, size }, tile) {
  const ring = oval(x, y, size * 0.52);
  if (kind === "orange") return line(ring, INK, size * 0.11) + line(ring, "#fff", size * 0.06);
  if (kind === "site") {
    const place = `<rect x="1" y="1" width="62" height="62" rx="4" fill="#fff4dc" stroke="${INK}" stroke-width="2"/>`;
    const asking = line("M22 24c0-13 21-13 21-1 0 8-11 7-11 15M32 49v0", "#9c3a22", 6);
    return put(place + asking, x, y, tile);
  }
  const pictures = { temple: templeArt, start: campArt, shrine: shrineArt };
  if (kind !== "temple" && kind !== "start" && kind !== "shrine") return "";
  const clearing = `<path d="${oval(x, y, size / 2)}" fill="#fff4dc" stroke="${INK}" stroke-width="2.5"/>`;
  return clearing + put(pictures[kind]().markup, x, y - size * 0.04, size * 0.84);
}

/** The whole board, in millimetres. @param {Plan} plan @param {boolean} thrifty */
function island(plan, thrifty) {
  const { layout, scale, width, height, tile } = plan;
  const { x, y, radius } = layout.volcano;
  const cone = radius * (thrifty ? 0.4 : 0.66);
  const markup = [
    thrifty ? bareGround(plan) : colourfulGround(plan),
    putFigure(coneMarkup(0.6) + tikiMarkup(), x, y, cone),
    ...arrows(layout),
    ...layout.spots.map((spot) => landmark(spot, tile / scale)),
  ];
  const names = [plan.board.start, plan.board.temple]
    .map(layout.spot)
    .map(({ kind, x, y, size }) =>
      label(t("island.place", { context: kind }), x, y + size * 0.44, size * 0.16, size),
    );
  const corner = [(width - layout.width * scale) / 2, (height - layout.height * scale) / 2];
  const signposts = svg("g", { class: "signpost" }, names);
  return shifted(`translate(${corner}) scale(${scale})`, art(markup.join("")), signposts);
}

/** One of four. Those to the right and below are trimmed, and laid over their neighbours.
 * @param {Plan} plan @param {import("../../../ui/render.js").Child} whole @param {number} quarter */
function quarterOf({ width, height }, whole, quarter) {
  const [right, below] = [quarter % 2, quarter >> 1];
  const [x, y] = [width / 2, height / 2];
  const trims = `${right ? `M${x} 0V${height}` : ""}${below ? `M0 ${y}H${width}` : ""}`;
  const crosses = [0.02, 0.44, 0.56, 0.98].map(
    (part) => crosshair(x, part * height) + crosshair(part * width, y),
  );
  const marks = line(trims, "#fff", 0.7) + line(trims, "#000", 0.3, "2 1.5") + crosses.join("");
  const corner = [right * (OVERLAP - WIDTH), below * (OVERLAP - HEIGHT)];
  return shifted(`translate(${corner})`, whole, art(marks));
}

/** @param {Plan} plan @param {string} title @param {boolean} thrifty
 * @returns {import("../../../ui/print/leaves.js").Part[]} */
export function boardPages(plan, title, thrifty) {
  const whole = island(plan, thrifty);
  if (!plan.large) return [{ title, drawing: whole }];
  return [0, 1, 2, 3].map((quarter) => ({
    title,
    note: t(`island_print.quarter.${quarter}`),
    drawing: quarterOf(plan, whole, quarter),
  }));
}
