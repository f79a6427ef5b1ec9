/**
 * Draws a Blink from its look, in layers that animate by transform and opacity alone. What every
 * tile shows is a background image: as elements, a full board of it would slow each frame.
 */

import { loadImage, loadStyle } from "../assets.js";
import { animate, makeTimer } from "../motion.js";
import { html, picture } from "../render.js";
import { hexagon } from "./hex.js";

/** @import {Look, Secret} from "./machine.js" */

/** As in tile.css. */
const TURN_MS = 1200;
const REST_MS = 9000;

export const prepare = () =>
  Promise.all([
    loadStyle("ui/blink/tile.css"),
    ...["body", "frost", "grass", "mist", "flash"].map((name) => loadImage(`ui/blink/${name}.svg`)),
  ]);

/** @param {[number, string][]} list */
const stops = (...list) =>
  list.map(([offset, colour]) => `<stop offset="${offset}" stop-color="${colour}"/>`).join("");

const FACE = "M0 0L68-39.3Q70.5-36 70.5-31V31Q70.5 36 68 39.3Z";
const LAMP = 'gradientUnits="userSpaceOnUse" cx="45" cy="0"';
const TUFT = "M40-8q6 0 10-4q-2 6-7 8q9 0 15 6q-8-3-15-1q5 2 7 8q-4-4-10-4z";
const CRACKS =
  "M3 0l13 2 10-5 11 4 9-4 12 6 12-2M26-3l4-8-1-6M37 1l2 11-4 8M46-3l4-13 10-5 3-14M60-21l10 6M50-16l-7-8M58 3l-3 13 7 9-2 9M55 16l-16-4M62 25l8-4";

const FLAME = "M2-19c1 9 12 12 12 24A14 13.5 0 0 1-14 5c0-5 2-8 5-11 0 4 2 6 4 6-1-8 1-15 7-19z";
export const SWIRL = "M1 1c-4 2-7-3-3-6 5-4 12 0 11 7C8 11-3 14-10 8c-8-8-3-22 10-23";
const LEAF = "M14-15C16 3 8 15-7 12l-5 5-3-3 5-5C-15-6-3-16 14-15zM-6 7l1 1L8-8z";

/** @param {string} name @param {string} colour @param {string} glyph */
const badge = (name, colour, glyph) =>
  `<g id="blink-is-${name}"><circle r="27" fill="#11141c" fill-opacity=".92" stroke="${colour}" stroke-width="2.5"/>${glyph}</g>`;

const DEFINITIONS = `<defs>
<radialGradient id="blink-lamp" ${LAMP} r="52">${stops([0, "#f4ff9c9c"], [0.3, "#d8ff7048"], [0.62, "#1c8b3000"], [1, "#02381c78"])}</radialGradient>
<radialGradient id="blink-melt" ${LAMP} r="50">${stops([0, "#ff7a1c"], [0.35, "#f0380e"], [0.7, "#b8140a"], [1, "#8c0c0a"])}</radialGradient>
<radialGradient id="blink-green">${stops([0.3, "#7dff5a99"], [1, "#7dff5a00"])}</radialGradient>
<radialGradient id="blink-red">${stops([0.3, "#ff4a1c99"], [1, "#ff4a1c00"])}</radialGradient>
<radialGradient id="blink-amber">${stops([0, "#fff6c0"], [0.45, "#ffc23ad0"], [1, "#ff9a1a60"])}</radialGradient>
<g id="blink-grass"><path d="${FACE}" fill="#46d038"/><path d="${FACE}" fill="url(#blink-lamp)"/>
<path d="${TUFT}" fill="#06481c" fill-opacity=".4"/></g>
<g id="blink-lava"><path d="${FACE}" fill="url(#blink-melt)"/>
<g fill="none" stroke-linejoin="round"><path d="${CRACKS}" stroke="#ff7a1c" stroke-opacity=".5" stroke-width="7"/>
<path d="${CRACKS}" stroke="#ffe08a" stroke-width="2.2"/></g></g>
<ellipse id="blink-green-spill" cx="38" rx="42" ry="60" fill="url(#blink-green)"/>
<ellipse id="blink-red-spill" cx="38" rx="42" ry="60" fill="url(#blink-red)"/>
<path id="blink-top" d="${hexagon(83)}"/>
<path id="blink-ring" d="${hexagon(87)}" fill="none"/>
${badge("safe", "#9be86a", `<path d="${LEAF}" fill="#9be86a" fill-rule="evenodd"/>`)}
${badge("lava", "#ff7a35", `<path d="${FLAME}" fill="#ff7a35"/><path d="M1-1c1 5 6 6 6 11a7 6.5 0 0 1-14 0c0-4 6-6 8-11z" fill="#ffe27a"/>`)}
${badge("chaos", "#fff4dc", `<path d="${SWIRL}" transform="translate(1 2)" fill="none" stroke="#fff4dc" stroke-width="4.5" stroke-linecap="round"/>`)}
</defs>`;

/** What tiles refer to. Whatever shows some includes this. */
export const BLINK_PARTS = picture("0 0 1 1", DEFINITIONS, "blink-parts");

/** @param {string} part @param {number[]} faces */
const onFaces = (part, ...faces) =>
  faces.map((face) => `<use href="#blink-${part}" transform="rotate(${face * 60})"/>`).join("");

const [GREENS, REDS] = [onFaces("grass", 0, 3), onFaces("lava", 1, 2, 4, 5)];
const SETUP = {
  safe: onFaces("green-spill", 0, 3) + GREENS,
  lava: onFaces("red-spill", 1, 2, 4, 5) + REDS,
  chaos: GREENS + REDS,
};

/** @param {string} name @param {string} markup */
export const layer = (name, markup) => picture("-100 -100 200 200", markup, `blink-${name}`);

/** @param {Secret} secret */
export const emblem = (secret) => layer("emblem", `<use href="#blink-is-${secret}"/>`);

const FROST = html("span", { class: "blink-frost" });
const RING = layer("ring", '<use href="#blink-ring"/>');
const SPRUNG = [
  layer("stream", onFaces("lava", 0, 1, 2, 3, 4, 5)),
  layer("flicker", '<use href="#blink-top" fill="url(#blink-amber)"/>'),
];

/** The stops of a conic gradient, one green a face. @param {number[]} hues */
const greens = (hues) =>
  hues
    .map((hue, face) => {
      const from = face * 60;
      return `hsl(${hue} 72% ${Math.round(60 - hue / 4.6)}%) ${from + 1}deg ${from + 59}deg`;
    })
    .join();

/** It goes first in a `.blink`, whose radius is the CSS length `--r`.
 * @param {Look} look */
export function blinkArt({ phase, secret, hues, lava = [], dimmed, sprung }) {
  const shows = sprung ? "sprung" : dimmed ? "dimmed" : secret;
  const streams = lava.map((hot, face) => hot && layer("stream", onFaces("lava", face)));
  const style = hues && `--greens: ${greens(hues)}`;
  // Turning lights go with their element: stopped by a style, they would cost one more frame.
  const lights = { key: phase === "setup" ? phase : "still", class: "blink-lights", style };
  return html(
    "span",
    { class: "blink-art", "data-phase": phase, "data-shows": shows },
    html("span", lights, secret && layer("faces", SETUP[secret])),
    html("span", { class: "blink-flow" }, sprung ? SPRUNG : streams),
    FROST,
    html("span", { class: "blink-badge" }, secret && emblem(secret)),
    RING,
  );
}

/** A `.blink`'s travel, which answers a tap before its gesture is known. @param {Element} button */
export const sink = (button) =>
  animate(button.children[0], { scale: [0.9, 1.03, 1] }, { duration: 220 });

/**
 * Lights that turn cost a frame at every refresh. Left alone they rest, and now and then are moved
 * round by hand, which costs a frame for each face.
 * @param {Element} root @param {AbortSignal} signal
 * @returns {() => void} Says that something has happened.
 */
export function restLights(root, signal) {
  const timer = makeTimer(signal);

  /** @param {number} faces Still to go. */
  function nudge(faces) {
    for (const lights of root.querySelectorAll('button > [data-phase="setup"] > .blink-lights'))
      for (const spin of lights.getAnimations())
        spin.currentTime = Number(spin.currentTime) + TURN_MS / 6;
    timer.start(faces > 1 ? () => nudge(faces - 1) : rest, TURN_MS / 6);
  }

  function rest() {
    root.toggleAttribute("data-resting", true);
    timer.start(() => nudge(6), REST_MS);
  }

  return () => {
    root.toggleAttribute("data-resting", false);
    timer.start(rest, 3 * TURN_MS);
  };
}
