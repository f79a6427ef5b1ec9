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

/** A closed outline with rounded corners. @param {number[][]} points @param {number} bend */
export function roundedPath(points, bend) {
  const toward = (/** @type {number[]} */ [x, y], /** @type {number[]} */ [toX, toY]) => {
    const part = bend / Math.hypot(toX - x, toY - y);
    return `${(x + (toX - x) * part).toFixed(1)} ${(y + (toY - y) * part).toFixed(1)}`;
  };
  const corners = points.map((point, i) => {
    const [before, after] = [points.at(i - 1) ?? point, points[(i + 1) % points.length]];
    const bent = point.map((value) => value.toFixed(1)).join(" ");
    return `${toward(point, before)}Q${bent} ${toward(point, after)}`;
  });
  return `M${corners.join("L")}Z`;
}

/** @param {number} radius */
export const hexagon = (radius) =>
  roundedPath(
    [0, 1, 2, 3, 4, 5].map((i) => {
      const angle = (i * Math.PI) / 3;
      return [radius * Math.sin(angle), -radius * Math.cos(angle)];
    }),
    radius * 0.13,
  );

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
