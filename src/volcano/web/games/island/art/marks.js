/** What marks a space for the moment: a pointer, a flag, or a footprint. */
import { cord, drawn, moved, oval, shape } from "../../../ui/pen.js";

/** @param {string} colour */
export const pointerArt = (colour) =>
  drawn([
    shape("M32 62C22 48 13 38 13 22a19 19 0 0 1 38 0c0 16-9 26-19 40z", colour),
    shape(oval(32, 22, 7), "#2a170d"),
  ]);

export const flagArt = () =>
  drawn([cord("M18 60V6", "#fff4dc", 3), shape("M20 6l36 14-36 16z", "#ff4a2e")]);

export const PRINT_LENGTH = 24;
/** A right boot, sole and heel, about the origin and pointing up. */
const BOOT = "M-1-12c5 0 7 4 6 9l-1 5h-8c-2-6-2-14 3-14zM-4 5.5h8v3c0 5-8 5-8 0z";

/** @param {number} x @param {number} y @param {number} degrees Clockwise from up.
 * @param {number} scale @param {number} side -1 for a left foot, and 1 for a right. */
export const footprint = (x, y, degrees, scale, side) =>
  moved(
    `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${degrees.toFixed()}) scale(${(scale * side).toFixed(2)} ${scale.toFixed(2)})`,
    `<path d="${BOOT}" transform="translate(7)"/>`,
  );
