/** The part of the board that is in sight, and what a wheel or a trackpad does to it. */
import { clamp, SIDE } from "../stage/layout.js";

/** @import {Point} from "../stage/layout.js" */

/** The point in the middle, and how many times it is enlarged. @typedef {Point & {zoom: number}} Sight */

const MOST_ZOOM = 6;
/** @type {Sight} */
export const WHOLE = { x: SIDE / 2, y: SIDE / 2, zoom: 1 };

/** A mouse wheel's usual step, in pixels, and the zoom that it gives. */
const NOTCH = { pixels: 100, zoom: 1.15 };
/** Pixels to a unit, by `deltaMode`: a notch is also three lines, or one page. */
const UNITS = [1, NOTCH.pixels / 3, NOTCH.pixels];
/** A trackpad's pinch comes as Ctrl and a wheel, with this many pixels to each factor of e. */
const PINCH_PIXELS = 100;
/** For one event. Ctrl with a real wheel looks like a pinch of a hundred pixels at once. */
const MOST_AT_ONCE = 1.3;

/** The nearest sight that keeps the board in view. @param {Sight} sight @returns {Sight} */
export function bounded({ x, y, zoom }) {
  const slack = (SIDE / 2) * Math.min(1, zoom - 1);
  const [least, most] = [SIDE / 2 - slack, SIDE / 2 + slack];
  return { x: clamp(x, least, most), y: clamp(y, least, most), zoom };
}

/** Keeps `about` where it is on the screen. @param {Sight} sight @param {number} by @param {Point} about */
export function zoomed(sight, by, about) {
  const zoom = clamp(sight.zoom * by, 1, MOST_ZOOM);
  const kept = sight.zoom / zoom;
  const [x, y] = [about.x + (sight.x - about.x) * kept, about.y + (sight.y - about.y) * kept];
  return bounded({ x, y, zoom });
}

/**
 * Up and down zooms by as much as it travels, and sideways slides the map by so many pixels.
 * @param {Pick<WheelEvent, "deltaMode" | "deltaX" | "deltaY" | "ctrlKey" | "shiftKey">} wheel
 */
export function readWheel({ deltaMode, deltaX, deltaY, ctrlKey, shiftKey }) {
  const [across, down] = [deltaX, deltaY].map((delta) => delta * UNITS[deltaMode]);
  // With Shift, some systems turn the wheel sideways themselves and some leave it to the page.
  if (shiftKey) return { zoom: 1, across: across || down };
  if (Math.abs(across) > Math.abs(down)) return { zoom: 1, across };
  const zoom = ctrlKey ? Math.exp(-down / PINCH_PIXELS) : NOTCH.zoom ** (-down / NOTCH.pixels);
  return { zoom: clamp(zoom, 1 / MOST_AT_ONCE, MOST_AT_ONCE), across: 0 };
}
