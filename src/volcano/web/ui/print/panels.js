/**
 * Pieces that keep a secret. They are parted by straight cuts through blank paper, so no edge tells.
 * Their back is a tangle with no border, as inside a bank's envelope: it drowns what shows through,
 * and it is the same on every piece however far the printer drifts.
 */
import { line } from "../pen.js";
import { filled, svg } from "../render.js";
import { art, BLEED, cutLine, shifted, WIDTH } from "./leaves.js";

/** @import {Child} from "../render.js" */
/** @import {Panel} from "./leaves.js" */

/** `emblem` is markup about the origin, which tells the kinds of piece apart in grey too.
 * With no `ground`, the tangle lies on bare paper.
 * @typedef {{ground?: string, dark: string, light?: string, emblem: string}} Back */
/** Every other row is moved by `stagger`.
 * @typedef {{width: number, height: number, columns: number, rows: number, stagger: number}} Lattice */

/** The side of the ground that one curl has to itself. */
const CURL = 2.6;

/** The same scatter every time, from -1 to 1. @param {number} seed */
const scatter = (seed) => (Math.sin(seed * 12.9898) * 43_758.5453) % 1;

/** One piece's curls, about the origin. @param {Lattice} lattice @param {number} seed */
function curls({ width, height }, seed) {
  const [across, down] = [width, height].map((side) => Math.round(side / CURL));
  let d = "";
  for (let n = 0; n < across * down; n++) {
    const chance = (/** @type {number} */ which) => scatter(seed + n * 4 + which);
    const x = (((n % across) + 0.5 + chance(0) / 3) / across - 0.5) * width;
    const y = ((Math.floor(n / across) + 0.5 + chance(1) / 3) / down - 0.5) * height;
    const [east, south] = [Math.cos, Math.sin].map((part) => part(chance(2) * Math.PI) * 1.5);
    const numbers = [x - east, y - south, east - south, south + east, 2 * east, 2 * south];
    const [startX, startY, ...bend] = numbers.map((each) => each.toFixed(1));
    d += `M${startX} ${startY}q${bend.join(" ")}`;
  }
  return d;
}

/** @param {Lattice} lattice @param {number} column @param {number} row */
function middleOf({ width, height, columns, stagger }, column, row) {
  const left = (WIDTH - columns * width - stagger) / 2;
  return [left + (column + 0.5) * width + (row % 2 ? stagger : 0), BLEED + (row + 0.5) * height];
}

/** @param {Lattice} lattice @param {Back} back */
function backOf(lattice, { ground, dark, light, emblem }) {
  const { columns, rows, stagger } = lattice;
  const [width, height] = [columns * lattice.width + stagger, rows * lattice.height];
  /** @param {string} markup @param {number} beyond Rings of pieces that are not there, for the bleed. */
  function onEach(markup, beyond) {
    let all = "";
    for (let row = -beyond; row < rows + beyond; row++)
      for (let column = -beyond; column < columns + beyond; column++) {
        const [x, y] = middleOf(lattice, column, row);
        all += `<g transform="translate(${WIDTH - x} ${y})">${markup}</g>`;
      }
    return all;
  }
  const box = {
    ...{ x: (WIDTH - width) / 2 - BLEED, y: 0 },
    ...{ width: width + 2 * BLEED, height: height + 2 * BLEED },
  };
  const layers = [
    ground && `<path d="M0 0h${WIDTH}v${box.height}H0z" fill="${ground}"/>`,
    light && onEach(line(curls(lattice, 5000), light, 0.55), 1),
    onEach(line(curls(lattice, 1), dark, 0.7), 1),
    onEach(emblem, 0),
  ];
  const viewBox = Object.values(box).join(" ");
  return filled(svg("svg", { ...box, viewBox }), layers.filter(Boolean).join(""));
}

/** @param {Lattice} lattice @param {Child[]} faces @param {string} outline @param {Back} back @returns {Panel} */
function panel(lattice, faces, outline, back) {
  const front = faces.map((face, place) => {
    const middle = middleOf(lattice, place % lattice.columns, Math.floor(place / lattice.columns));
    return shifted(`translate(${middle})`, face, art(cutLine(outline)));
  });
  // A little paper parts it from the next panel's back.
  const height = lattice.rows * lattice.height + 2 * BLEED + 1;
  return { height, front, back: backOf(lattice, back) };
}

/** @param {Child[]} faces Each about the origin. They fill whole rows.
 * @param {{width: number, height: number, columns: number}} size @param {Back} back */
export function oblongs(faces, { width, height, columns }, back) {
  const lattice = { width, height, columns, rows: Math.ceil(faces.length / columns), stagger: 0 };
  const outline = `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}z`;
  return panel(lattice, faces, outline, back);
}

/** They meet at their corners, so that every cut runs straight across the panel.
 * @param {Child[]} faces @param {number} columns @param {Back} back */
export function hexagons(faces, columns, back) {
  const side = Math.floor(((WIDTH - 2 * BLEED) / (2 * columns + 1)) * 2) / 2;
  const [rise, rows] = [(side * Math.sqrt(3)) / 2, Math.ceil(faces.length / columns)];
  const lattice = { width: 2 * side, height: 2 * rise, columns, rows, stagger: side };
  const outline = `M${-side} 0l${side / 2} ${-rise}h${side}L${side} 0l${-side / 2} ${rise}h${-side}z`;
  return panel(lattice, faces, outline, back);
}
