/** The smoking volcano, seen from above, about the origin in a 200 × 200 square. */
import { repeat } from "../pen.js";
import { filled, html, picture } from "../render.js";
import { carved, FIGURE_BOX, tikiMarkup } from "./figures.js";

/** "asleep" is cold and dark, "awake" smokes, and the other two are how a game ends.
 * @typedef {"asleep" | "awake" | "erupted" | "caged"} State */

const LONGEST_COUNTDOWN = 480_000;
const LAVA_STEPS = 100;
export const CONE_BOX = "-100 -100 200 200";
const RIDGES = 13;
const RIM = 39;
/** Rock from full shade to full sunset light, which comes from the upper left. */
const SHADES = ["#1f1c2c", "#2a2538", "#393046", "#4d3c52", "#67495a", "#875a5f", "#a66e66"];
const SUN = -2.3;

/** The same scatter every time, from -1 to 1. @param {number} seed */
export const wobble = (seed) => Math.sin(seed * 127.1 + 3.7);

/** @param {number} angle @param {number} radius */
export const xy = (angle, radius) => [Math.cos(angle) * radius, Math.sin(angle) * radius];

/** A point for a path. @param {number} angle @param {number} radius @param {number[]} from */
export const at = (angle, radius, [x, y] = [0, 0]) =>
  `${Math.round((x + Math.cos(angle) * radius) * 10) / 10} ${Math.round((y + Math.sin(angle) * radius) * 10) / 10}`;

/** A circle, as part of a path. @param {number[]} centre @param {number} radius */
export const disc = (centre, radius) => `M${at(0, radius, centre)}a${radius} ${radius} 0 1 0 0 .1z`;

/** Even folds are ridges and odd ones gullies. @param {number} index */
function fold(index) {
  const id = index % (RIDGES * 2);
  const angle = (id * Math.PI) / RIDGES + wobble(id) * 0.05;
  const foot = (id % 2 ? 77 : 89) + wobble(id * 3) * 4;
  const points = [
    at(angle, RIM + (id % 2 ? 0 : 3)),
    at(angle + wobble(id * 5) * 0.07, 54),
    at(angle - wobble(id * 7) * 0.06, 68),
    at(angle, foot),
  ];
  return { angle, points };
}

/** @param {number} index */
function slope(index) {
  const [near, far] = [fold(index), fold(index + 1)];
  const facing = near.angle + (index % 2 ? -0.8 : 1);
  const shade = SHADES[Math.round((Math.cos(facing - SUN) + 1) * 2.6 + (index % 2) * 0.7)];
  return `<path d="M${[...near.points, ...far.points.reverse()].join(" ")}z" fill="${shade}" stroke="${shade}" stroke-width=".5"/>`;
}

/** @typedef {{centre: number[], size: number, turn: number}} Palm */

/** Palms from above, as one path for each colour. @param {Palm[]} grove */
function palms(grove) {
  /** @param {number} length @param {string} fill */
  const fronds = (length, fill) => {
    const crowns = grove.map(({ centre, size, turn }) => {
      const [middle, reach] = [at(0, 0, centre), length * size];
      return `M${middle}${repeat(5, (leaf) => {
        const angle = turn + leaf * 1.257 + length;
        return `Q${at(angle - 0.9, reach * 1.1, centre)} ${at(angle, reach, centre)}Q${at(angle - 0.05, reach * 0.5, centre)} ${middle}`;
      })}`;
    });
    return `<path fill="${fill}" d="${crowns.join("")}"/>`;
  };
  const trunks = grove.map(({ centre }) => disc(centre, 1.2)).join("");
  return `${fronds(11, "#17603a")}${fronds(9.1, "#3aa04f")}${fronds(6, "#7cc954")}<path d="${trunks}" fill="#6e3519"/>`;
}

export const PALM = palms([{ centre: [0, 0], size: 1, turn: 0 }]);

/** One tree in each gully. @param {number} row 0 for the higher and smaller ones, or 1. */
const jungle = (row) =>
  palms(
    Array.from({ length: RIDGES }, (_, index) => {
      const aside = (row ? 0.05 : -0.07) * Math.sign(wobble(index));
      const centre = xy(fold(index * 2 + 1).angle + aside, row ? 86 : 82);
      return { centre, size: 0.7 + row * 0.3 + wobble(index * 3) * 0.15, turn: index * 0.82 };
    }),
  );

/** A crack down a slope. @param {number} index */
function crack(index) {
  const angle = fold(index).angle + 0.11;
  const from = 56 + wobble(index * 11) * 10;
  return `M${at(angle, from)} ${at(angle + 0.025, from + 5)} ${at(angle - 0.01, from + 11)}`;
}

/** @param {number} scale */
const rim = (scale) =>
  `M${repeat(RIDGES * 2, (index) => `${at(fold(index).angle, (RIM + (index % 2 ? 0 : 3)) * scale)} `)}z`;

const ROCK = `<path fill="#12402f" d="${repeat(RIDGES * 2, (index) => disc(xy(fold(index).angle, 80 + wobble(index) * 2), 13))}"/>
${repeat(RIDGES * 2, slope)}${repeat(2, jungle)}
<path d="${repeat(RIDGES * 2, crack)}" fill="none" stroke="#15151d" stroke-opacity=".3" stroke-width=".7"/>
<path d="${rim(1)}" fill="#2a141a" stroke="#c58a70" stroke-width="2" stroke-linejoin="round"/>
<path d="${rim(0.92)}" fill="#6d1d14"/>`;

/** @param {number} index */
function crust(index) {
  const centre = xy(index * 0.57, 30 + wobble(index) * 1.5);
  const corner = (/** @type {number} */ turn) =>
    `${at(index + turn * 1.257, 2.3 + wobble(index + turn) * 0.6, centre)} `;
  return `M${repeat(5, corner)}z`;
}

/** The lake in the crater, with its floating crust. */
const LAKE = `<path d="${rim(0.84)}" fill="#e8481a" stroke="#b92a12" stroke-width="2" stroke-linejoin="round"/>
<circle r="29" fill="#ff7d2b"/><circle r="24" fill="#ffb23e"/>
<path fill="#8c2313" d="${repeat(11, crust)}"/>`;

/**
 * A flow down a gully: wide at the rim, wandering, and ending in a drop.
 * @param {number} gully
 * @param {number} length From 0 to 1.
 * @param {number} width
 */
function flow(gully, length, width) {
  const steps = Math.ceil(length * 20);
  const { angle } = fold(gully);
  const bank = (/** @type {number} */ side) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const run = (step / steps) * length * 46;
      const radius = 33 + run;
      const wander = Math.sin(run / 5 + gully) * 1.7 + Math.sin(run / 11 + gully * 2) * 2;
      const swell = 0.3 + 1.2 * Math.exp(-run / 9) + 0.14 * Math.sin(run / 3 + gully * side);
      return at(angle + (wander + side * width * swell) / radius, radius);
    });
  return `M${[...bank(1), ...bank(-1).reverse()].join(" ")}z`;
}

/** The gullies, in the order in which the lava reaches them. */
const GULLIES = [3, 15, 9, 23, 7, 19, 13, 25];

/** @param {number} level How far the lava has run, from 0 to 1. */
function lavaMarkup(level) {
  const flows = (/** @type {number} */ width) =>
    repeat(GULLIES.length, (index) => {
      const from = index / (GULLIES.length + 1);
      return level > from ? flow(GULLIES[index], ((level - from) / (1 - from)) ** 0.6, width) : "";
    });
  const banks = flows(5);
  return `<g stroke-linejoin="round"><path d="${banks}" stroke="#ff6a2b" stroke-opacity=".2" stroke-width="9"/>
<path d="${banks}" fill="#8c2313" stroke="#8c2313" stroke-width="3"/>
<path d="${flows(4)}" fill="#ff5a1f" stroke="#ff5a1f" stroke-width="2"/><path d="${flows(2.2)}" fill="#ffd25e"/></g>`;
}

/** With no Tiki, and nothing that moves. @param {number} level */
export const coneMarkup = (level) => ROCK + lavaMarkup(level) + LAKE;

/**
 * How near the eruption is, from 0 (8:00 left, or no clock) to 1. It sets the tempo and the lava.
 * @param {number | null} remainingMs
 * @param {number} timeScale
 */
export function heat(remainingMs, timeScale = 1) {
  if (remainingMs === null) return 0;
  return Math.min(1, Math.max(0, 1 - remainingMs / (LONGEST_COUNTDOWN * timeScale)));
}

/** @type {Record<State, import("./figures.js").Mood>} */
const MOODS = { asleep: "asleep", awake: "glare", erupted: "laugh", caged: "asleep" };
const BARS = carved(`<g fill="#ffc24a" stroke-width="1">
<path d="M-20-21h2.6v42H-20zM-7.6-28H-5v56h-2.6zM5-28h2.6v56H5zM17.4-21H20v42h-2.6z"/>
<path d="M0-31a31 31 0 1 0 .1 0zm0 4a27 27 0 1 1-.1 0z"/></g>`);
const RING = `<circle r="41" pathLength="1" transform="rotate(-90)"/>`;

/** @param {string} name @param {string} [style] */
const layer = (name, style) => html("span", { class: `mountain-${name}`, style });

/**
 * A decorative square as wide as its parent: put it in a button. Inside a parent with the class
 * "holding" (see hold.js) a ring fills round the crater.
 * @param {{state: State, heat: number, smoking: boolean}} look Unless it is `smoking`, nothing moves.
 */
export function mountain({ state, heat, smoking }) {
  const level = { asleep: 0, awake: heat, erupted: 1, caged: 0 }[state];
  const lava = Math.round(level * LAVA_STEPS) / LAVA_STEPS;
  return html(
    "span",
    { class: "mountain", "aria-hidden": "true", "data-state": state, "data-smoking": smoking },
    picture(CONE_BOX, ROCK),
    picture(CONE_BOX, lavaMarkup(lava)),
    picture(CONE_BOX, LAKE, "mountain-lake"),
    layer("glow", `--heat: ${lava}`),
    ["puff", "puff", "puff", "sky"].map((name) => layer(name)),
    // As markup, so that drawing leaves alone the face that a taunt lays over it.
    filled(layer("tiki"), `<svg viewBox="${FIGURE_BOX}">${tikiMarkup(MOODS[state])}</svg>`),
    picture(FIGURE_BOX, BARS, "mountain-bars"),
    picture(CONE_BOX, RING, "mountain-ring"),
  );
}
