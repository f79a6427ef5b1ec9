/** Where the clusters lie: fitted together into one board, apart, or round the one in hand. */
import {
  around,
  boundsOf,
  centreOf,
  clusterCells,
  keyOf,
  middleOf,
  minus,
  plus,
} from "../blinks/hex.js";

/** @typedef {import("../blinks/hex.js").Cell} Cell */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */
/** @typedef {{x: number, y: number, r: number}} Place The first tile's centre, and its radius. */

const KEPT = 30;
const SPREAD = 0.42;

/** Lower is better: large tiles on this screen first, and then a round island.
 * @param {Cell[]} cells @param {number} aspect */
function cost(cells, aspect) {
  const centres = cells.map(centreOf);
  const { width, height } = boundsOf(centres);
  const middle = middleOf(centres);
  const scatter = centres.map(({ x, y }) => (x - middle.x) ** 2 / aspect + (y - middle.y) ** 2);
  const taken = new Set(cells.map(keyOf));
  const coast = cells.flatMap(around).filter((cell) => !taken.has(keyOf(cell))).length;
  const spread = Math.sqrt(scatter.reduce((a, b) => a + b));
  return Math.max(width / aspect, height) + 0.1 * spread + 0.16 * coast;
}

/** Every way for a shape to touch the board. @param {Cell[]} board @param {Cell[]} shape */
function berths(board, shape) {
  if (!board.length) return [{ q: 0, r: 0 }];
  const taken = new Set(board.map(keyOf));
  const shore = board.flatMap(around).filter((cell) => !taken.has(keyOf(cell)));
  const origins = shore.flatMap((cell) => shape.map((own) => minus(cell, own)));
  return [...new Map(origins.map((origin) => [keyOf(origin), origin])).values()].filter((origin) =>
    shape.every((own) => !taken.has(keyOf(plus(origin, own)))),
  );
}

/**
 * Each seat's first cell in one joined board, found by a beam search.
 * @param {number[]} sizes
 * @param {number} aspect The screen's width over its height.
 */
export function pack(sizes, aspect) {
  /** @type {{origins: Cell[], cells: Cell[], cost: number}[]} */
  let boards = [{ origins: [], cells: [], cost: 0 }];
  for (const shape of sizes.map(clusterCells)) {
    const grown = boards.flatMap((board) =>
      berths(shape.length ? board.cells : [], shape).map((origin) => {
        const cells = [...board.cells, ...shape.map((own) => plus(origin, own))];
        const origins = [...board.origins, origin];
        return { origins, cells, cost: cells.length ? cost(cells, aspect) : 0 };
      }),
    );
    // Boards that cost the same are nearly always one board turned or in another order.
    grown.sort((a, b) => a.cost - b.cost);
    boards = grown.filter((board, i) => !i || board.cost - grown[i - 1].cost > 1e-9).slice(0, KEPT);
  }
  return boards[0].origins;
}

/**
 * Scales clusters, given by their first tile's centre, to fill an area.
 * @param {{x: number, y: number}[]} firsts
 * @param {number[]} sizes
 * @param {Area} area
 * @param {number} largest
 * @returns {Place[]}
 */
function fit(firsts, sizes, area, largest) {
  const centres = firsts.flatMap((first, seat) =>
    clusterCells(sizes[seat])
      .map(centreOf)
      .map(({ x, y }) => ({ x: first.x + x, y: first.y + y })),
  );
  const box = boundsOf(centres);
  const r = Math.min(area.width / (box.width + 0.1), area.height / (box.height + 0.1), largest);
  return firsts.map(({ x, y }) => ({
    x: area.x + area.width / 2 + (x - box.x) * r,
    y: area.y + area.height / 2 + (y - box.y) * r,
    r,
  }));
}

/** @param {Cell[]} origins @param {number[]} sizes @param {Area} area @param {number} largest */
export const joined = (origins, sizes, area, largest) =>
  fit(origins.map(centreOf), sizes, area, largest);

/** @param {Cell[]} origins @param {number[]} sizes @param {Area} area @param {number} largest */
export function apart(origins, sizes, area, largest) {
  const firsts = origins.map(centreOf).map((first, seat) => {
    const middle = middleOf(clusterCells(sizes[seat] || 1).map(centreOf));
    return {
      x: first.x + (first.x + middle.x) * SPREAD,
      y: first.y + (first.y + middle.y) * SPREAD,
    };
  });
  return fit(firsts, sizes, area, largest * 0.8);
}

/**
 * One cluster large, and the rest small along the top or the side.
 * @param {number} seat
 * @param {number[]} sizes
 * @param {Area} area
 * @param {number} largest
 */
export function inHand(seat, sizes, area, largest) {
  const { width, height } = area;
  const others = sizes.flatMap((size, other) => (size && other !== seat ? [other] : []));
  const wide = width > height * 1.1;
  const strip = others.length ? (wide ? width : height) * 0.22 : 0;
  const rest = wide
    ? { x: strip, y: height * 0.04, width: width - strip, height: height * 0.92 }
    : { x: 0, y: strip, width, height: height - strip };
  const alone = (/** @type {number} */ size, /** @type {Area} */ within, most = largest) =>
    fit([{ x: 0, y: 0 }], [size || 1], within, most)[0];
  const own = alone(sizes[seat], rest);
  const pitch = Math.min((wide ? height : width) / others.length, strip * (wide ? 1 : 1.7));
  const slot = (/** @type {number} */ other) => {
    const along =
      ((wide ? height : width) - pitch * others.length) / 2 + pitch * others.indexOf(other);
    return wide
      ? { x: 0, y: along + pitch * 0.05, width: strip, height: pitch * 0.9 }
      : { x: along + pitch * 0.03, y: 0, width: pitch * 0.94, height: strip * 0.9 };
  };
  const small = Math.min(own.r * 0.4, ...others.map((other) => alone(sizes[other], slot(other)).r));
  return sizes.map((size, other) =>
    others.includes(other) ? alone(size, slot(other), small) : own,
  );
}
