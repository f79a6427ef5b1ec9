/** Where the clusters lie: fitted together into one board, apart, or round the one in hand. */
import { centreOf, clusterCells, middleOf, plus, SIDES, WIDTH } from "../../../ui/blink/hex.js";

/** @import {Cell, Point} from "../../../ui/blink/hex.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */
/** @typedef {{x: number, y: number, r: number}} Place The first tile's centre, and its radius. */

const KEPT = 30;
const CHART = 40;
const SPREAD = 0.42;

/**
 * What a board's cost is worked out from. It is kept as running totals, since thousands of boards
 * are tried between two frames. `x` and `y` are sums over tiles, and `coast` counts the faces that
 * touch nothing, less those of the clusters lying apart.
 */
const NOTHING = {
  count: 0,
  x: 0,
  y: 0,
  squares: 0,
  coast: 0,
  left: 0,
  right: 0,
  top: 0,
  bottom: 0,
};
/** @typedef {typeof NOTHING} Tally */
/** @typedef {{origins: Cell[], cells: Cell[], tally: Tally}} Board */

/** A cell's place in a square chart with room for any board. @param {Cell} cell */
const spotOf = ({ q, r }) => q * CHART + r;
const MIDDLE = spotOf({ q: CHART / 2, r: CHART / 2 });
const STEPS = SIDES.map(spotOf);

/** Lower is better: large tiles on this screen first, and then a round island.
 * @param {Tally} tally @param {number} aspect */
function cost({ count, x, y, squares, coast, left, right, top, bottom }, aspect) {
  const spread = Math.sqrt(Math.max(0, squares - (x ** 2 / aspect + y ** 2) / count));
  const size = Math.max((right - left + WIDTH) / aspect, bottom - top + 2);
  return size + 0.1 * spread + 0.16 * coast;
}

/** @param {Tally} before @param {Cell[]} shape @param {Cell} origin @param {number} aspect */
function tallyWith(before, shape, origin, aspect) {
  const tally = { ...before };
  for (const own of shape) {
    const { x, y } = centreOf(plus(origin, own));
    tally.count++;
    tally.x += x;
    tally.y += y;
    tally.squares += x ** 2 / aspect + y ** 2;
    tally.left = Math.min(tally.left, x);
    tally.right = Math.max(tally.right, x);
    tally.top = Math.min(tally.top, y);
    tally.bottom = Math.max(tally.bottom, y);
  }
  return tally;
}

/** Every way for a shape to touch the board, and along how many faces.
 * @param {Cell[]} board @param {Cell[]} shape */
function berths(board, shape) {
  if (!board.length) return [{ origin: { q: 0, r: 0 }, contacts: 0 }];
  const [blocked, contacts] = [new Uint8Array(CHART ** 2), new Uint8Array(CHART ** 2)];
  const touching = [];
  for (const cell of board) {
    for (const own of shape) {
      const spot = MIDDLE + spotOf(cell) - spotOf(own);
      blocked[spot] = 1;
      for (let face = 0; face < 6; face++) {
        if (!contacts[spot + STEPS[face]]++) touching.push(spot + STEPS[face]);
      }
    }
  }
  return touching
    .filter((spot) => !blocked[spot])
    .map((spot) => ({
      origin: { q: Math.floor(spot / CHART) - CHART / 2, r: (spot % CHART) - CHART / 2 },
      contacts: contacts[spot],
    }));
}

/**
 * Each seat's first cell in one joined board, found by a beam search that pauses after each board.
 * @param {number[]} sizes
 * @param {number} aspect The screen's width over its height.
 */
export function* packing(sizes, aspect) {
  /** @type {Board[]} */
  let boards = [{ origins: [], cells: [], tally: NOTHING }];
  for (const shape of sizes.map(clusterCells)) {
    /** @type {{board: Board, origin: Cell, tally: Tally, cost: number}[]} */
    const grown = [];
    for (const board of boards) {
      for (const { origin, contacts } of berths(shape.length ? board.cells : [], shape)) {
        const tally = tallyWith(board.tally, shape, origin, aspect);
        tally.coast -= 2 * contacts;
        grown.push({ board, origin, tally, cost: tally.count ? cost(tally, aspect) : 0 });
      }
      yield;
    }
    // Boards that cost the same are nearly always one board turned or in another order.
    grown.sort((a, b) => a.cost - b.cost);
    boards = grown
      .filter((option, i) => !i || option.cost - grown[i - 1].cost > 1e-9)
      .slice(0, KEPT)
      .map(({ board, origin, tally }) => ({
        origins: [...board.origins, origin],
        cells: [...board.cells, ...shape.map((own) => plus(origin, own))],
        tally,
      }));
  }
  return boards[0].origins;
}

/** The whole search at once. @param {number[]} sizes @param {number} aspect */
export function pack(sizes, aspect) {
  const search = packing(sizes, aspect);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** The middle and size of the box round tiles with these centres. @param {Point[]} centres */
function boundsOf(centres) {
  const xs = centres.map(({ x }) => x);
  const ys = centres.map(({ y }) => y);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + WIDTH,
    height: bottom - top + 2,
  };
}

/**
 * Scales clusters, given by their first tile's centre, to fill an area.
 * @param {Point[]} firsts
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
