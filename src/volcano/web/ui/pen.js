/** One pen for every picture: flat colour inside a dark outline, on a 64 × 64 square. */
import { picture } from "./render.js";

export const INK = "#2a170d";

/** @type {(d: string, fill: string) => string} An outlined shape. */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** @type {(d: string, fill: string) => string} Light or shade, with no outline. */
export const patch = (d, fill) => `<path d="${d}" fill="${fill}" stroke="none"/>`;

/** @type {(d: string, colour?: string, width?: number, dashes?: string) => string} */
export const line = (d, colour = INK, width = 2, dashes = "none") =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;

/** @type {(d: string, colour: string, width: number) => string} An outlined line. */
export const cord = (d, colour, width) => line(d, INK, width + 4) + line(d, colour, width);

/** @type {(x: number, y: number, across: number, down?: number) => string} An ellipse's path. */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** @type {(count: number, draw: (index: number) => string) => string} */
export const repeat = (count, draw) =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

/** @type {(transform: string, ...parts: string[]) => string} */
export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** @type {(...parts: string[]) => string} Lays an upright tool along the diagonal. */
export const tilted = (...parts) => moved("rotate(40 32 32)", ...parts);

/** @type {(...parts: string[]) => string} The parts and their mirror image. */
export const paired = (...parts) => parts.join("") + moved("matrix(-1 0 0 1 64 0)", ...parts);

/** @param {string[]} parts */
export const inked = (parts) =>
  `<g stroke="${INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">${parts.join("")}</g>`;

/** @param {string[]} parts */
export const drawn = (parts) => picture("0 0 64 64", inked(parts), "pen-art");
