/**
 * Lays any valid board out for an area of the screen: its spaces, the volcano, and each obstacle's
 * tools. Whatever its shape, the map measures a million square units.
 */

import { disc, distanceAt, makeWay, nearestPart, pull, spread, stiffen } from "./spread.js";

/** @import {Board} from "../types.js" */
/** @import {Disc, Rod} from "./spread.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Area */
/** @typedef {"path" | "tiki" | "orange" | "start" | "temple" | "site" | "shrine"} Kind */
/**
 * `room` is the width that a space has to itself, and `size` the width of its picture.
 * @typedef {Point & {name: string, kind: Kind, room: number, size: number}} Spot
 */
/** @typedef {[Spot, Spot]} Link */
/** Three tools in a row, or in a column if `upright`. `size` is the width of one.
 * @typedef {Point & {size: number, upright: boolean}} Sign */
/** In units, but for `effort`, which is in rounds of spreading.
 * @typedef {Area & {gap: number, tool: number, effort: number}} Plan */
/** @typedef {ReturnType<typeof layOut>} Layout */

/** Of the square in which a board's file places its spaces. */
export const SIDE = 1000;
/** In pixels: from one space to the next, with some to spare, and the width of a tool. */
const [FINGER, TOOL] = [48, 29];
const SHORE = 62;
const VOLCANO_RADIUS = { least: 70, kept: 105, most: 200 };
// A board with no clearing gives up this band, at one end, to the volcano.
const HEADLAND = 210;
/** From one space to the next, where there is room, and the sizes that go with it. */
const GAP = 104;
const STONE = 78;
/** @type {Partial<Record<Kind, number>>} */
const LANDMARK_SIZES = { site: 104, shrine: 104, temple: 126, start: 116 };

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => distanceAt(one, other, other, 0);

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(from: Point, to: Point, part: number) => Point} */
export const between = (from, to, part) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 * @returns {T | undefined} Nothing if every cost is infinite.
 */
export function least(items, cost) {
  let [best, lowest] = [/** @type {T | undefined} */ (undefined), Infinity];
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}

/** @param {Board} board @param {string} name @returns {Kind} */
function kindOf(board, name) {
  if (name === board.temple) return "temple";
  if (name === board.start) return "start";
  if (board.obstacle_spaces.includes(name)) return "site";
  if (board.shrines.includes(name)) return "shrine";
  if (name === board.circuit[0]) return "orange";
  return board.tiki_spaces.includes(name) ? "tiki" : "path";
}

/** Each space's place from -1 to 1 both ways, given a quarter turn if the board lies across the area.
 * @param {Board} board @param {Area} area */
function bearings(board, area) {
  const places = Object.values(board.spaces);
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values) || 1];
  });
  const [own, wanted] = [width / height, area.width / area.height];
  const turned = (own > 1.2 && wanted < 0.85) || (own < 0.85 && wanted > 1.2);
  return places.map((place) => {
    const [x, y] = [(2 * (place[0] - left)) / width - 1, (2 * (place[1] - top)) / height - 1];
    return turned ? { x: -y, y: x } : { x, y };
  });
}

/** A round board swells towards the corners. @param {Point[]} points */
function squared(points) {
  const reach = Math.max(...points.map(({ x, y }) => Math.hypot(x, y)));
  const swelling = clamp((1.4 - reach) * 3, 0, 1);
  return points.map(({ x, y }) => {
    const by = (Math.hypot(x, y) / (x ** 4 + y ** 4) ** 0.25 || 1) ** swelling;
    return { x: x * by, y: y * by };
  });
}

/** The open ground between a point and the nearest space or path.
 * @param {Point} point @param {Disc[]} discs @param {Rod[]} rods @param {number} gap */
function openGround(point, discs, rods, gap) {
  let open = Infinity;
  for (const one of discs) open = Math.min(open, distance(point, one) - one.size / 2);
  for (const rod of rods) {
    const part = nearestPart(point, rod[0], rod[1]);
    open = Math.min(open, distanceAt(point, rod[0], rod[1], part) - gap * 0.2);
  }
  return open;
}

/** A clearing that is large enough, and near the middle.
 * @param {Area} area @param {(point: Point) => number} clearance */
function findClearing({ width, height }, clearance) {
  const middle = { x: width / 2, y: height / 2 };
  if (clearance(middle) >= VOLCANO_RADIUS.kept) return middle;
  const places = [];
  for (let x = 3; x < 18; x++)
    for (let y = 3; y < 18; y++) places.push({ x: (x * width) / 20, y: (y * height) / 20 });
  /** @param {Point} place */
  const cost = (place) =>
    distance(place, middle) * 0.5 - Math.min(clearance(place), VOLCANO_RADIUS.kept);
  return least(places, cost) ?? middle;
}

/** The middles of a sign's three tools. @param {Sign} sign */
export const toolsOn = ({ x, y, size, upright }) =>
  [-size, 0, size].map((by) => disc(upright ? { x, y: y + by } : { x: x + by, y }, size));

/** Stands an obstacle's tools against whichever side of its tile hides least.
 * @param {Plan} plan @param {Disc} site @param {Disc[]} things @param {Rod[]} rods */
function signFor({ width, height, tool: size }, site, things, rods) {
  const reach = site.size * 1.2 + size * 3.5;
  const near = things.filter((thing) => distance(thing, site) < reach);
  const paths = rods.filter((rod) => near.includes(rod[0]) && near.includes(rod[1]));
  /** @type {Sign[]} */
  const choices = [];
  for (const upright of [false, true]) {
    const [east, south] = upright ? [size / 2, size * 1.5] : [size * 1.5, size / 2];
    /** @param {number} across @param {number} down From -1 to 1, round the tile. */
    function offer(across, down) {
      const x = clamp(site.x + across * (east + site.size / 2), east + 4, width - east - 4);
      const y = clamp(site.y + down * (south + site.size / 2), south + 4, height - south - 8);
      choices.push({ x, y, size, upright });
    }
    for (const side of [-1, 1]) {
      for (const slide of [0, -0.4, 0.4, -0.75, 0.75]) {
        offer(side, slide);
        offer(slide, side);
      }
    }
  }
  /** @param {Sign} sign */
  function hides(sign) {
    let cost = distance(sign, site);
    for (const tool of toolsOn(sign)) {
      for (const thing of near) {
        const overlap = Math.max(0, (size + thing.size) / 2 - distance(tool, thing));
        cost += overlap ** 3 / (thing === site ? 6 : 16);
      }
      cost += 12 * Math.max(0, size * 0.7 - openGround(tool, [], paths, 0));
    }
    return cost;
  }
  return least(choices, hides) ?? choices[0];
}

/** @param {Board} board @param {Plan} plan @param {number} headland */
function arrange(board, plan, headland) {
  const { width, height, gap, effort } = plan;
  const [left, top] = width > height ? [headland, 0] : [0, headland];
  /** @param {Point} bearing */
  const place = ({ x, y }) => ({
    x: (width + left + x * (width - left - 2 * SHORE)) / 2,
    y: (height + top + y * (height - top - 2 * SHORE)) / 2,
  });
  const [names, points] = [Object.keys(board.spaces), bearings(board, plan)];
  const kinds = names.map((name) => kindOf(board, name));
  const discs = kinds.map((kind, index) =>
    disc(place(points[index]), (LANDMARK_SIZES[kind] ?? STONE) * Math.min(1, gap / GAP)),
  );
  /** @template T @param {T[]} all One for each space. @param {string[][]} ways @returns {[T, T][]} */
  const linksOf = (all, ways) =>
    ways.flatMap((way) => {
      const stops = way.map((name) => all[names.indexOf(name)]);
      return stops.slice(1).map((stop, index) => /** @type {[T, T]} */ ([stops[index], stop]));
    });
  const lap = [[...board.circuit, board.circuit[0]]];
  const tracks = [...board.trails, [board.temple, board.circuit[0]]];
  const [ring, rods] = [linksOf(discs, lap), linksOf(discs, [...lap, ...tracks])];
  const clearance = (/** @type {Point} */ point) => openGround(point, discs, rods, gap);
  const clearing = headland
    ? { x: left ? left / 2 : width / 2, y: top ? top / 2 : height / 2 }
    : findClearing(plan, clearance);
  const peak = disc(clearing, 2 * VOLCANO_RADIUS.kept);
  const bodies = [...discs, peak];
  const sites = board.obstacle_spaces.map((name) => discs[names.indexOf(name)]);

  function placeSigns() {
    const things = [...discs, disc(peak, VOLCANO_RADIUS.kept)];
    return sites.map((site) => {
      const sign = signFor(plan, site, effort ? things : [], rods);
      things.push(...toolsOn(sign));
      return sign;
    });
  }

  const homes = [...squared(points).map(place), clearing];
  spread(bodies, rods, plan, effort * 2, (youth) => {
    for (const [index, one] of bodies.entries()) pull(one, homes[index], 0.25 * youth ** 2);
    stiffen(ring);
  });
  // The spaces make way for the tools, face up yet or not, and then the tools may find a better side.
  for (let pass = 0; pass < 2; pass++) {
    const loads = placeSigns().flatMap((sign, index) => {
      const site = sites[index];
      const others = discs.filter((one) => one !== site && distance(one, sign) < gap * 2.5);
      const tools = toolsOn({ ...sign, x: sign.x - site.x, y: sign.y - site.y });
      return tools.map((tool) => ({ site, tool, others }));
    });
    // A fingertip's room matters more, and has the last word.
    spread(bodies, rods, plan, effort * 1.3, (youth) => {
      if (pass && youth < 0.5) return;
      for (const { site, tool, others } of loads) makeWay(site, tool, others);
      if (!pass) stiffen(ring);
    });
  }

  const toEdge = (/** @type {Point} */ { x, y }) => Math.min(x, y, width - x, height - y);
  /** @type {Spot[]} */
  const spots = discs.map((one, index) => {
    let room = gap * 1.1;
    for (const other of discs) if (other !== one) room = Math.min(room, distance(one, other));
    one.size *= Math.min(1, room / (gap * 0.9));
    room = Math.min(room, 2 * toEdge(one));
    return { x: one.x, y: one.y, size: one.size, room, name: names[index], kind: kinds[index] };
  });
  const byName = new Map(spots.map((spot) => [spot.name, spot]));
  const { x, y } = peak;
  const radius = Math.min(clearance(peak), VOLCANO_RADIUS.most, toEdge(peak));
  return {
    ...{ width, height, spots, clearance, volcano: { x, y, radius } },
    spot: (/** @type {string} */ name) => /** @type {Spot} */ (byName.get(name)),
    circuit: linksOf(spots, lap),
    trails: linksOf(spots, tracks),
    stone: spots.map(({ size }) => size).sort((a, b) => a - b)[spots.length >> 2],
    signs: new Map(placeSigns().map((sign, index) => [board.obstacle_spaces[index], sign])),
  };
}

/** The same board and area always give the same map. Without an area it is rough, and quick.
 * @param {Board} board @param {Area} [pixels] */
export function layOut(board, pixels) {
  const { width, height } = pixels ?? { width: SIDE, height: SIDE };
  const shape = Math.sqrt(clamp(width / height, 1 / 3, 3));
  const unit = Math.min(width / shape, height * shape) / SIDE;
  const roomFor = 0.84 * (SIDE / Math.sqrt(Object.keys(board.spaces).length));
  const gap = clamp(FINGER / unit, GAP, roomFor);
  const tool = clamp(TOOL / unit, 56, Math.min(gap, 112) * 0.6);
  const plan = { width: SIDE * shape, height: SIDE / shape, gap, tool, effort: pixels ? 30 : 0 };
  const map = arrange(board, plan, 0);
  return pixels && map.volcano.radius < VOLCANO_RADIUS.least ? arrange(board, plan, HEADLAND) : map;
}

/** The attributes that centre an element of the map on a point. The map's stylesheet reads them.
 * @param {string} look @param {Point} point @param {number} size @param {string} [style] */
export const pinned = (look, { x, y }, size, style = "") => ({
  class: `${look} isle-pinned`,
  style: `--at-x: ${x.toFixed(1)}; --at-y: ${y.toFixed(1)}; --at-size: ${size.toFixed(1)}; ${style}`,
});
