/**
 * Lays any valid board out for an area of the screen: its spaces, the volcano, and each obstacle's
 * tools. Whatever its shape, the map measures a million square units.
 */

import { nearestPart, spread } from "./spread.js";

/** @import {Board} from "../types.js" */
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
const STONE = 76;
/** @type {Partial<Record<Kind, number>>} */
const LANDMARK_SIZES = { site: 104, shrine: 104, temple: 126, start: 116 };

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);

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
  let [best, lowest] = [/** @type {T | undefined} */ (undefined), Number.POSITIVE_INFINITY];
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}

/** @type {(point: Point, link: Link) => number} */
const distanceToLink = (point, [from, to]) =>
  distance(point, between(from, to, nearestPart(point, from, to)));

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
  const swelling = Math.min(1, Math.max(0, (1.4 - reach) * 3));
  return points.map(({ x, y }) => {
    const by = (Math.hypot(x, y) / (x ** 4 + y ** 4) ** 0.25 || 1) ** swelling;
    return { x: x * by, y: y * by };
  });
}

/** The largest clearing near the middle. @param {Area} area @param {(point: Point) => number} clearance */
function findClearing({ width, height }, clearance) {
  const middle = { x: width / 2, y: height / 2 };
  const places = [];
  for (let x = 0.15; x < 0.9; x += 0.05)
    for (let y = 0.15; y < 0.9; y += 0.05) places.push({ x: x * width, y: y * height });
  /** @param {Point} place */
  const cost = (place) =>
    distance(place, middle) * 0.5 - Math.min(clearance(place), VOLCANO_RADIUS.kept);
  return least(places, cost) ?? middle;
}

/** @param {Board} board @param {Plan} plan @param {number} headland */
function arrange(board, plan, headland) {
  const { width, height, gap, tool, effort } = plan;
  const [left, top] = width > height ? [headland, 0] : [0, headland];
  /** @param {Point} bearing */
  const place = ({ x, y }) => ({
    x: (width + left + x * (width - left - 2 * SHORE)) / 2,
    y: (height + top + y * (height - top - 2 * SHORE)) / 2,
  });
  const points = bearings(board, plan);
  /** @type {Spot[]} */
  const spots = Object.keys(board.spaces).map((name, index) => {
    const kind = kindOf(board, name);
    const size = (LANDMARK_SIZES[kind] ?? STONE) * Math.min(1.1, gap / 104);
    return { ...place(points[index]), name, kind, size, room: gap };
  });
  const byName = new Map(spots.map((spot) => [spot.name, spot]));
  const spot = (/** @type {string} */ name) => /** @type {Spot} */ (byName.get(name));
  /** @type {(way: string[]) => Link[]} */
  const linksOf = (way) => way.slice(1).map((name, index) => [spot(way[index]), spot(name)]);
  const circuit = linksOf([...board.circuit, board.circuit[0]]);
  const trails = [...board.trails, [board.temple, board.circuit[0]]].flatMap(linksOf);
  const links = [...circuit, ...trails];

  /** The open ground between a point and the nearest space or trail. @param {Point} point */
  function clearance(point) {
    let open = Number.POSITIVE_INFINITY;
    for (const other of spots) open = Math.min(open, distance(point, other) - other.size / 2);
    for (const link of links) open = Math.min(open, distanceToLink(point, link) - gap * 0.2);
    return open;
  }

  const clearing = headland
    ? { x: left ? left / 2 : width / 2, y: top ? top / 2 : height / 2 }
    : findClearing(plan, clearance);
  const peak = { ...clearing, size: 2 * VOLCANO_RADIUS.kept };
  const homes = [...squared(points).map(place), clearing];
  /** @type {import("./spread.js").Body[]} */
  const bodies = [...spots, peak];
  spread(bodies, { circuit, trails }, homes, effort, plan);
  // The spaces make way for the tools, whether or not an obstacle is face up yet.
  for (const [name, sign] of placeSigns(plan, spots, peak)) {
    const { x, y } = spot(name);
    const riders = toolsOn(sign).map((at) => ({ x: at.x - x, y: at.y - y, size: tool }));
    Object.assign(spot(name), { riders });
  }
  spread(bodies, { circuit, trails }, bodies, effort / 2, plan);
  for (const body of bodies) body.riders = undefined;
  spread(bodies, { circuit: [], trails: links }, bodies, effort / 6, plan);

  for (const one of spots) {
    const others = spots.filter((other) => other !== one);
    one.room = Math.min(gap * 1.1, ...others.map((other) => distance(one, other)));
    one.size *= Math.min(1, one.room / (gap * 0.9));
  }
  const stone = spots.map(({ size }) => size).sort((a, b) => a - b)[spots.length >> 2];
  const { x, y } = peak;
  const radius = Math.min(clearance(peak), VOLCANO_RADIUS.most, x, y, width - x, height - y);
  const volcano = { x, y, radius };
  const signs = placeSigns(plan, spots, peak);
  return { width, height, spots, spot, circuit, trails, stone, clearance, volcano, signs };
}

/** The middles of a sign's three tools. @param {Sign} sign */
export const toolsOn = ({ x, y, size, upright }) =>
  [-size, 0, size].map((by) => (upright ? { x, y: y + by } : { x: x + by, y }));

/** Each obstacle's tools stand against whichever side of its tile hides least.
 * @param {Plan} plan @param {Spot[]} spots @param {Point} peak */
function placeSigns({ width, height, tool: size, effort }, spots, peak) {
  /** @type {Map<string, Sign>} */
  const signs = new Map();
  const sites = spots.filter(({ kind }) => kind === "site");
  /** @param {Spot} site */
  function place(site) {
    signs.delete(site.name);
    const tools = [...signs.values()].flatMap(toolsOn).map((tool) => ({ ...tool, size }));
    const things = [...spots, ...tools, { ...peak, size: VOLCANO_RADIUS.kept }].filter(
      (thing) => effort && distance(thing, site) < site.size * 1.2 + size * 3.5,
    );
    const choices = [false, true].flatMap((upright) => {
      const [east, south] = upright ? [size / 2, size * 1.5] : [size * 1.5, size / 2];
      const [across, down] = [east, south].map((half) => half + site.size * 0.48);
      return [-1, 1]
        .flatMap((side) =>
          [0, -0.3, 0.3, -0.6, 0.6].flatMap((slide) => [
            [side * across, slide * down],
            [slide * across, side * down],
          ]),
        )
        .map(([x, y]) => ({
          x: Math.min(width - east - 4, Math.max(east + 4, site.x + x)),
          y: Math.min(height - south - 12, Math.max(south + 4, site.y + y)),
          ...{ size, upright },
        }));
    });
    /** @param {Sign} sign */
    function hides(sign) {
      let cost = distance(sign, site);
      for (const tool of toolsOn(sign)) {
        for (const thing of things) {
          // It keeps clear of other obstacles, lest it be taken for theirs.
          const berth = thing === site ? -4 : "kind" in thing && thing.kind === "site" ? 24 : 6;
          cost += Math.max(0, (size + thing.size) / 2 + berth - distance(tool, thing)) ** 2;
        }
      }
      return cost;
    }
    signs.set(site.name, least(choices, hides) ?? choices[0]);
  }
  // The second time round, each knows where all the others are.
  for (const site of [...sites, ...sites]) place(site);
  return signs;
}

/** The same board and area always give the same map. Without an area it is rough, and quick.
 * @param {Board} board @param {Area} [pixels] */
export function layOut(board, pixels) {
  const { width, height } = pixels ?? { width: SIDE, height: SIDE };
  const shape = Math.sqrt(Math.min(3, Math.max(1 / 3, width / height)));
  const unit = Math.min(width / shape, height * shape) / SIDE;
  const roomFor = 0.84 * (SIDE / Math.sqrt(Object.keys(board.spaces).length));
  const gap = Math.min(Math.max(104, FINGER / unit), roomFor);
  const tool = Math.min(Math.max(56, TOOL / unit), Math.min(gap, 112) * 0.6);
  const plan = { width: SIDE * shape, height: SIDE / shape, gap, tool, effort: pixels ? 60 : 0 };
  const map = arrange(board, plan, 0);
  return pixels && map.volcano.radius < VOLCANO_RADIUS.least ? arrange(board, plan, HEADLAND) : map;
}

/** The attributes that centre an element of the map on a point. The map's stylesheet reads them.
 * @param {string} look @param {Point} point @param {number} size @param {string} [style] */
export const pinned = (look, { x, y }, size, style = "") => ({
  class: `${look} isle-pinned`,
  style: `--at-x: ${x.toFixed(1)}; --at-y: ${y.toFixed(1)}; --at-size: ${size.toFixed(1)}; ${style}`,
});
