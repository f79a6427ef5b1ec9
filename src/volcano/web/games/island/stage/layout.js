/** Fits any valid board into a 1000 × 1000 picture, and finds a clearing for the volcano. */

/** @import {Board} from "../types.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {"path" | "tiki" | "orange" | "start" | "temple" | "site" | "shrine"} Kind */
/**
 * `room` is the width that a space has to itself, and `size` the width of its picture.
 * @typedef {Point & {name: string, kind: Kind, room: number, size: number}} Spot
 */
/** @typedef {[Spot, Spot]} Link */
/** @typedef {ReturnType<typeof layOut>} Layout */

export const SIDE = 1000;
const SHORE = 88;
const WIDEST_STONE = 68;
const VOLCANO_RADIUS = { least: 85, most: 200 };
// A board with no clearing gives up this band at the top to the volcano.
const HEADLAND = 220;
/** @type {Partial<Record<Kind, number>>} */
const LANDMARK_SIZES = { site: 98, shrine: 100, temple: 132, start: 118 };

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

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

/** @param {Point} point @param {Link} link */
function distanceToLink(point, [from, to]) {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const part = Math.min(1, Math.max(0, along / distance(from, to) ** 2));
  return distance(point, between(from, to, part));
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

/** @param {Board} board @param {number} top */
function fitSpots(board, top) {
  const places = Object.entries(board.spaces);
  const [[left, width], [upper, height]] = [0, 1].map((axis) => {
    const values = places.map(([, place]) => place[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values)];
  });
  const scale = Math.min((SIDE - 2 * SHORE) / width, (SIDE - top - 2 * SHORE) / height);
  const points = places.map(([name, [x, y]]) => ({
    name,
    x: SIDE / 2 + (x - left - width / 2) * scale,
    y: (SIDE + top) / 2 + (y - upper - height / 2) * scale,
  }));
  const spots = points.map((point) => {
    const others = points.filter((other) => other !== point);
    const gap = Math.min(...others.map((other) => distance(point, other)));
    const kind = kindOf(board, point.name);
    const landmark = LANDMARK_SIZES[kind];
    const size = landmark ? landmark * Math.min(1, gap / 100) : Math.min(WIDEST_STONE, gap * 0.84);
    return { ...point, kind, size, room: Math.min(gap, 110) };
  });
  // Things of a kind are of a size, unless one is badly cramped.
  return spots.map((spot) => {
    const sizes = spots.filter(({ kind }) => kind === spot.kind).map(({ size }) => size);
    return { ...spot, size: Math.max(Math.min(...sizes), spot.size * 0.8) };
  });
}

/** @param {Board} board @param {number} top */
function arrange(board, top) {
  const spots = fitSpots(board, top);
  const byName = new Map(spots.map((spot) => [spot.name, spot]));
  const spot = (/** @type {string} */ name) => /** @type {Spot} */ (byName.get(name));
  /** @type {(way: string[]) => Link[]} */
  const linksOf = (way) => way.slice(1).map((name, index) => [spot(way[index]), spot(name)]);
  const circuit = linksOf([...board.circuit, board.circuit[0]]);
  const trails = [...board.trails, [board.temple, board.circuit[0]]].flatMap(linksOf);
  const stone = spots.map(({ size }) => size).sort((a, b) => a - b)[spots.length >> 2];

  /** The open ground between a point and the nearest space or trail. @param {Point} point */
  function clearance(point) {
    let open = Number.POSITIVE_INFINITY;
    for (const other of spots) open = Math.min(open, distance(point, other) - other.size / 2);
    for (const links of [circuit, trails]) {
      for (const link of links) open = Math.min(open, distanceToLink(point, link) - stone * 0.3);
    }
    return open;
  }

  return { spots, spot, circuit, trails, stone, clearance };
}

/** The largest clearing near the middle. @param {(point: Point) => number} clearance */
function findClearing(clearance) {
  const middle = { x: SIDE / 2, y: SIDE / 2 };
  const clearings = [];
  for (let x = 100; x <= SIDE - 100; x += 20) {
    for (let y = 100; y <= SIDE - 100; y += 20) {
      const radius = Math.min(clearance({ x, y }), VOLCANO_RADIUS.most, x, y, SIDE - x, SIDE - y);
      if (radius >= VOLCANO_RADIUS.least) clearings.push({ x, y, radius });
    }
  }
  return least(clearings, (clearing) => distance(clearing, middle) * 0.4 - clearing.radius);
}

/** @param {Board} board */
export function layOut(board) {
  const whole = arrange(board, 0);
  const volcano = findClearing(whole.clearance);
  if (volcano) return { ...whole, volcano };
  return { ...arrange(board, HEADLAND), volcano: { x: SIDE / 2, y: 150, radius: 100 } };
}

/** An obstacle's tools hang above (-1) or below (1) its tile, whichever hides less.
 * @param {Layout} layout @param {Spot} spot */
export function signSide({ spots }, spot) {
  const others = spots.filter((other) => other !== spot);
  const [above, below] = [-1, 1].map((side) => {
    const point = { x: spot.x, y: spot.y + side * spot.size * 0.6 };
    return Math.min(110, ...others.map((other) => distance(other, point)));
  });
  return above > below ? -1 : 1;
}

/** The attributes that centre an element of the map on a point. The map's stylesheet reads them.
 * @param {string} look @param {Point} point @param {number} size @param {string} [style] */
export const pinned = (look, { x, y }, size, style = "") => ({
  class: `${look} isle-pinned`,
  style: `--at-x: ${x.toFixed(1)}; --at-y: ${y.toFixed(1)}; --at-size: ${size.toFixed(1)}; ${style}`,
});
