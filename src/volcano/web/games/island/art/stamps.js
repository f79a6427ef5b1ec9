/**
 * Stamping one motif many times. All the copies of a colour become a single path, since
 * thousands of small elements would slow every frame.
 */
import { repeat } from "../../../ui/pen.js";

/** @import {Link, Point} from "../stage/layout.js" */

/** Paths made only of absolute "x y" pairs, each with how to ink it.
 * @typedef {[d: string, ink: (d: string) => string][]} Motif */

export const ORIGIN = { x: 0, y: 0 };

/** @param {Point} point */
export const xy = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** @param {Link[]} links */
export const pathOf = (links) => links.map(([from, to]) => `M${xy(from)}L${xy(to)}`).join("");

/** @type {(centre: Point, angle: number, reach: number) => Point} */
export const outward = ({ x, y }, angle, reach) => ({
  x: x + Math.cos(angle) * reach,
  y: y + Math.sin(angle) * reach,
});

/** A path turned (in radians), scaled and moved. @param {string} d @param {Point} to */
export function placed(d, to, scale = 1, turn = 0) {
  const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
  return d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) =>
    xy({ x: to.x + x * cos - y * sin, y: to.y + x * sin + y * cos }),
  );
}

/** Copies of a path round the origin. @param {number} count @param {string} d */
export const rosette = (count, d) =>
  repeat(count, (index) => placed(d, ORIGIN, 1, (index * 2 * Math.PI) / count));

/** @param {Motif} motif */
export function createPlate(motif) {
  const paths = motif.map(() => "");
  return {
    /** @param {Point} point @param {number} scale */
    stamp(point, scale, turn = 0) {
      for (const [layer, [d]] of motif.entries()) paths[layer] += placed(d, point, scale, turn);
    },
    print: () => motif.map(([, ink], layer) => ink(paths[layer])).join(""),
  };
}
