/**
 * From a game's parts to the pages that a printer is sent. Lengths are millimetres, and every page
 * is the same on A4 and on Letter but for its margins.
 */
import { line, oval } from "../pen.js";
import { filled, svg } from "../render.js";
import { t } from "../text.js";

/** @import {Child} from "../render.js" */

/** Pieces with secrets, and their backs as they look once turned over from left to right.
 * @typedef {{height: number, front: Child, back: Child}} Panel */
/**
 * A page of `words`, a page that is a `drawing`, or `panels` for as many pages as they take.
 * `note` says what to do with it.
 * @typedef {{title: string, note?: string, words?: Child, drawing?: Child, panels?: Panel[]}} Part
 */
/** One side of a sheet. @typedef {Omit<Part, "panels"> & {blank?: boolean}} Leaf */
/**
 * @typedef {object} Kit
 * @property {() => Child} controls The game's own choices.
 * @property {(thrifty: boolean) => Part[]} parts
 *
 * @typedef {object} KitModule
 * @property {(params: URLSearchParams, choose: (choices: Choices) => void, signal: AbortSignal) => Promise<Kit>} openKit
 *   Its choices are kept in `params`, which is the page's address.
 *
 * @typedef {Record<string, string | number | null>} Choices Null takes one back.
 */

/** Of a page's drawing. With the foot under it, that leaves 12 mm or more at every edge. */
export const [WIDTH, HEIGHT] = [186, 238];
/** How far a back reaches beyond its cuts, for a printer whose two sides drift apart. */
export const BLEED = 4;
/** The tallest panel. */
const HALF = HEIGHT / 2;
const CUT = "#555";

/** @type {(markup: string) => Child} Our own art. */
export const art = (markup) => filled(svg("g"), markup);

/** @type {(transform: string, ...children: Child[]) => Child} */
export const shifted = (transform, ...children) => svg("g", { transform }, children);

/** A picture of 64 by 64, centred. @type {(markup: string | undefined, x: number, y: number, size: number) => string} */
export const put = (markup, x, y, size) =>
  `<g transform="translate(${x} ${y}) scale(${size / 64}) translate(-32 -32)">${markup}</g>`;

/** The same, for one that is drawn about the origin. @type {typeof put} */
export const putFigure = (markup, x, y, size) =>
  `<g transform="translate(${x} ${y}) scale(${size / 64})">${markup}</g>`;

/** One centred line, made smaller if it would be wider than `room`.
 * @param {string} words @param {number} x @param {number} y @param {number} size @param {number} room */
export function label(words, x, y, size, room) {
  const text = words.replaceAll("\u00ad", "");
  const ems = [...text].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 1 : 0.66), 0);
  return svg("text", { x, y, "font-size": Math.min(size, room / ems).toFixed(2) }, text);
}

/** @type {(d: string) => string} */
export const cutLine = (d) => line(d, CUT, 0.2);

/** @type {(d: string) => string} */
export const foldLine = (d) => line(d, CUT, 0.25, "1.6 1.2");

/** A mark to line up by. @type {(x: number, y: number) => string} */
export const crosshair = (x, y) =>
  `<path d="${oval(x, y, 3)}" fill="#fff"/>${line(`${oval(x, y, 3)}M${x - 4} ${y}h8M${x} ${y - 4}v8`, "#000", 0.25)}`;

/** In order, as many to a page as fit. @param {Panel[]} panels @param {number} room */
function stacked(panels, room) {
  /** @type {(Panel & {top: number})[][]} */
  const pages = [];
  let top = room;
  for (const panel of panels) {
    if (top + panel.height > room) [top, pages[pages.length]] = [0, []];
    pages[pages.length - 1].push({ ...panel, top });
    top += panel.height;
  }
  return pages.map((page) => {
    const side = (/** @type {"front" | "back"} */ name) =>
      page.map((panel) => shifted(`translate(0 ${panel.top})`, panel[name]));
    const used = page.reduce((sum, { height }) => sum + height, 0);
    return { front: side("front"), back: side("back"), spare: Math.max(0, room - used - BLEED) };
  });
}

/** The backs lie under the fronts, upside down, so one fold brings them together. Both keep near it.
 * @param {string} title @param {Panel[]} panels @returns {Leaf[]} */
const folded = (title, panels) =>
  stacked(panels, HALF).map(({ front, back, spare }) => ({
    title,
    note: t("print.note.fold"),
    drawing: [
      shifted(`translate(0 ${spare})`, front),
      shifted(`rotate(180 ${WIDTH / 2} ${HALF}) translate(0 ${spare})`, back),
      art(line(`M0 ${HALF}H${WIDTH}`, "#000", 0.35, "3 2")),
    ],
  }));

/** @param {string} title @param {Panel[]} panels @returns {Leaf[]} */
const backToBack = (title, panels) =>
  stacked(panels, HEIGHT).flatMap(({ front, back }) => [
    { title, note: t("print.note.front"), drawing: front },
    { title, note: t("print.note.back"), drawing: back },
  ]);

/** @param {Part[]} parts @param {boolean} both Whether the printer does both sides. @returns {Leaf[]} */
export const leavesOf = (parts, both) =>
  parts.flatMap(({ panels, ...leaf }) => {
    if (panels) return (both ? backToBack : folded)(leaf.title, panels);
    return both ? [leaf, { title: leaf.title, blank: true }] : [leaf];
  });
