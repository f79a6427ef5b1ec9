/** The honeycomb: pointy-topped cells in axial coordinates, measured in a cell's radius. */

/** @typedef {{q: number, r: number}} Cell */
/** @typedef {{x: number, y: number}} Point */

export const WIDTH = Math.sqrt(3);

/** The cell beyond each face, clockwise from the east. @type {Cell[]} */
export const SIDES = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
];

/** @param {number} face */
export const facing = (face) => (face + 3) % 6;

/** @param {Cell} a @param {Cell} b */
export const plus = (a, b) => ({ q: a.q + b.q, r: a.r + b.r });

/** @param {Cell} a @param {Cell} b */
export const minus = (a, b) => ({ q: a.q - b.q, r: a.r - b.r });

/** @param {Cell} cell */
export const keyOf = ({ q, r }) => q * 1000 + r;

/** @param {Cell} cell */
export const around = (cell) => SIDES.map((side) => plus(cell, side));

/** @param {Cell} cell */
export const centreOf = ({ q, r }) => ({ x: WIDTH * (q + r / 2), y: 1.5 * r });

/** A player's cluster: one tile, a pair, a triangle or a diamond. @param {number} size */
export const clusterCells = (size) =>
  Array.from({ length: size }, (_, i) => ({ q: i % 2, r: Math.floor(i / 2) }));

/** @param {Point[]} points */
export const middleOf = (points) => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** The middle and size of the box round tiles with these centres. @param {Point[]} centres */
export function boundsOf(centres) {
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
 * Introduces each tile to the tiles that it touches, and to no others.
 * @param {{cell: Cell, blink: import("./machine.js").Blink}[]} tiles
 */
export function connect(tiles) {
  const blinkAt = new Map(tiles.map(({ cell, blink }) => [keyOf(cell), blink]));
  for (const { cell, blink } of tiles) {
    blink.touch(around(cell).map((beside) => blinkAt.get(keyOf(beside)) ?? null));
  }
}
