/** The cells that fit on the screen, and finding room among them. */
import { around, centreOf, keyOf, middleOf, plus, WIDTH } from "../../ui/blink/hex.js";

/** @import {Cell, Point} from "../../ui/blink/hex.js" */
/** @typedef {ReturnType<typeof makeFloor>} Floor */

/** @param {Cell} a @param {Cell} b */
const minus = (a, b) => ({ q: a.q - b.q, r: a.r - b.r });

/** @param {Cell[]} cells */
export const middle = (cells) => middleOf(cells.map(centreOf));

/** @param {Cell[]} cells @param {Cell[]} others */
export function contacts(cells, others) {
  const taken = new Set(others.map(keyOf));
  return cells.flatMap(around).filter((cell) => taken.has(keyOf(cell))).length;
}

/** The cells with a cell's width of space round them. @param {Cell[]} cells */
export const withMargin = (cells) => [...cells, ...cells.flatMap(around)];

/**
 * Splits things into the clusters that touching makes of them.
 * @template {{cell: Cell}} T
 * @param {T[]} things
 */
export function clustersOf(things) {
  const left = new Map(things.map((thing) => [keyOf(thing.cell), thing]));
  const clusters = [];
  for (const [key, first] of left) {
    const cluster = [first];
    left.delete(key);
    for (const { cell } of cluster) {
      for (const beside of around(cell).map(keyOf)) {
        const thing = left.get(beside);
        if (thing) cluster.push(thing);
        left.delete(beside);
      }
    }
    clusters.push(cluster);
  }
  return clusters;
}

/** @param {number} width @param {number} height @param {number} radius All in pixels. */
export function makeFloor(width, height, radius) {
  const columns = Math.max(1, Math.floor(width / radius / WIDTH - 0.5));
  const rows = Math.max(1, Math.floor((height / radius - 0.5) / 1.5));
  const cells = Array.from({ length: columns * rows }, (_, i) => {
    const r = Math.floor(i / columns);
    return { q: (i % columns) - Math.floor(r / 2), r };
  });
  const inside = new Set(cells.map(keyOf));
  const span = { x: (columns - 0.5) * WIDTH, y: (rows - 1) * 1.5 };
  const corner = { x: (width - span.x * radius) / 2, y: (height - span.y * radius) / 2 };

  /** Everywhere that a shape can lie. @param {Cell[]} shape @param {Cell[]} blocked */
  function berths(shape, blocked) {
    const taken = new Set(blocked.map(keyOf));
    return cells
      .map((first) => shape.map((cell) => plus(first, minus(cell, shape[0]))))
      .filter((berth) => berth.every((cell) => inside.has(keyOf(cell)) && !taken.has(keyOf(cell))));
  }

  /**
   * The berth whose middle is nearest to a point.
   * @param {Cell[][]} choices
   * @param {Point} point
   * @param {(berth: Cell[]) => number} [bonus] Counts as that much nearer.
   * @returns {Cell[] | undefined}
   */
  function nearest(choices, point, bonus = () => 0) {
    const scored = choices.map((berth) => {
      const { x, y } = middle(berth);
      return { berth, distance: Math.hypot(x - point.x, y - point.y) - bonus(berth) };
    });
    return scored.sort((a, b) => a.distance - b.distance)[0]?.berth;
  }

  return {
    radius,
    span,
    berths,
    nearest,
    /** @param {Cell} cell */
    pixelsOf(cell) {
      const { x, y } = centreOf(cell);
      return { x: corner.x + x * radius, y: corner.y + y * radius };
    },
    /** @param {Point} pixels */
    pointAt: ({ x, y }) => ({ x: (x - corner.x) / radius, y: (y - corner.y) / radius }),
  };
}

/**
 * Lays shapes down apart from each other, each near its target; null if there is no room.
 * @param {Floor} floor
 * @param {{shape: Cell[], target: Point}[]} shapes
 * @param {Cell[]} there Cells that are taken already.
 */
export function layApart(floor, shapes, there = []) {
  /** @type {Cell[][]} */
  const laid = [];
  for (const { shape, target } of shapes) {
    const berth = floor.nearest(
      floor.berths(shape, withMargin([...there, ...laid.flat()])),
      target,
    );
    if (!berth) return null;
    laid.push(berth);
  }
  return laid;
}

/**
 * Lays shapes into one cluster in the middle, clear of the rest; null if there is no room.
 * @param {Floor} floor
 * @param {Cell[][]} shapes
 * @param {Cell[]} there
 */
export function layTogether(floor, shapes, there) {
  const centre = { x: floor.span.x / 2, y: floor.span.y / 2 };
  /** @type {Cell[][]} */
  const laid = [];
  for (const shape of shapes) {
    const board = laid.flat();
    const choices = floor
      .berths(shape, [...withMargin(there), ...board])
      .filter((berth) => !board.length || contacts(berth, board));
    const berth = floor.nearest(choices, centre, (cells) => contacts(cells, board) * 0.4);
    if (!berth) return null;
    laid.push(berth);
  }
  return laid;
}
