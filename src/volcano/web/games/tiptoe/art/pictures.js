/** The game's small pictures. */

import { hexagon } from "../../../ui/blink/hex.js";
import { blinkArt, SWIRL } from "../../../ui/blink/tile.js";
import { HAND, SEAT_SHAPES, seatColour } from "../../../ui/icons.js";
import { html, picture } from "../../../ui/render.js";

/** A Blink as an illustration. @param {import("../../../ui/blink/machine.js").Look} look */
export const blinkPicture = (look) =>
  html(
    "span",
    { class: "blink blink-picture", "aria-hidden": "true" },
    blinkArt({ hues: [84, 118, 96, 124, 79, 106], ...look }),
  );

/** It is all relative, so that one path can hold many. */
const SOLE =
  "m-11-13c6-6 19-4 22 4 3 9-2 16-2 25 0 8-3 13-9 13s-9-6-7-12c2-5 4-8 2-13s-10-11-6-17zm-3-11a5 6 0 1 1 0 .1zm11.1-1a3.4 3.4 0 1 1 0 .1zm7.4 2.5a3 3 0 1 1 0 .1zm5.7 4.5a2.6 2.6 0 1 1 0 .1zm3.6 5.5a2.2 2.2 0 1 1 0 .1z";
export const FOOT = `<path d="${SOLE}"/>`;

export const FOOTPRINT = picture("-20 -32 42 64", FOOT, "tt-foot");

const PIP = "M0-11l9.5 5.500v11L0 11l-9.5-5.500v-11z";
const PIPS = {
  life: `<path d="${PIP}" fill="var(--jungle-light)"/><path d="M0 0v-11l9.5 5.500zM0 0l9.5 5.500L0 11zM0 0l-9.5 5.500v-11z" fill="#fff" opacity=".3"/>`,
  chaos: `<path d="${PIP}" fill="var(--lava-dark)"/><path d="${SWIRL}" transform="scale(.45)translate(1 2)" fill="none" stroke="var(--sand-light)" stroke-width="4.5" stroke-linecap="round"/>`,
  lost: `<path d="${PIP}" transform="scale(.85)" fill="#0006" stroke="var(--basalt-light)" stroke-width="2"/>`,
};

/** @param {keyof typeof PIPS} kind */
export const pip = (kind, justLost = false) =>
  picture("-11 -12 22 24", PIPS[kind], justLost ? "tt-pip tt-just-lost" : "tt-pip");

export const CHAOS_ICON = picture(
  "-20 -20 38 38",
  `<path d="${SWIRL}" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"/>`,
  "icon",
);

export const EYES_SHUT = picture(
  "0 0 48 24",
  `<path d="M2 8q9 10 18 0M5 12l-2 4m8-2v5m6-7l2 4m9-8q9 10 18 0m-15 4l-2 4m8-2v5m6-7l2 4" fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round"/>`,
);

const FACES = {
  calm: `<path d="M-6-49v2m12-2v2M-4-42q4 4 8 0"/>`,
  tense: `<path d="M-6-48v2m12-2v2M-10-53l5-2m15 2l-5-2M-2-40h4"/>`,
  sad: `<path d="M-6-49v2m12-2v2M-4-39q4-4 8 0"/>`,
  blind: `<path d="M-15-53h30v8h-30zm30 3l7-5m-7 6l7 4" fill="#8a5a33" stroke-width="1.5"/><path d="M-3-39h6"/>`,
  burnt: `<path d="M-6-51v4m12-4v4"/><circle cy="-41" r="2.5" fill="#2a170d"/><path d="M-7-60q-5-7 1-12 0 5 4 4-1-7 5-10 0 7 4 9t0 9z" fill="#ff6a2b" stroke-width="2"/>`,
};

/** It stands on the origin. @param {number} seat @param {keyof typeof FACES} mood */
export const pawnMarkup = (seat, mood) =>
  `<ellipse cy="-2" rx="21" ry="7" fill="#0007"/><g stroke="#2a170d" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round" fill="${seatColour(seat)}">
<path d="M-18-5q0-6 5-9l6-20h14l6 20q5 3 5 9-18 10-36 0z"/><circle cy="-47" r="15"/>
<path d="${SEAT_SHAPES[seat]}" transform="translate(-8.4 -24) scale(.7)" fill="#2a170d" stroke="none"/><g fill="none">${FACES[mood]}</g></g>`;

/** @param {number} seat @param {keyof typeof FACES} mood */
export const pawnArt = (seat, mood) => picture("-26 -82 52 88", pawnMarkup(seat, mood));

/** @type {(x: number, y: number, markup: string, scale?: number) => string} */
export const at = (x, y, markup, scale = 1) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${markup}</g>`;
/** @type {(d: string, colour?: string) => string} */
export const stroke = (d, colour = "#ffd447") =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>`;

const FLAME = `<path d="M0 12c-12 0-11-11-5-16 0 4 3 5 3 3 0-5 0-9 5-13 0 7 7 9 7 16 0 6-4 10-10 10z" fill="#ffd447"/>`;
/** @param {boolean} lava */
export const tileMarkup = (lava) =>
  `<path d="${hexagon(20)}" fill="${lava ? "#e0401a" : "#4fa64c"}" stroke="#fff4dc" stroke-width="2"/>${lava ? FLAME : ""}`;
const PRINT = `<g fill="#fff4dc">${FOOT}</g>`;
const ASKING = stroke("M-7-8c0-11 15-11 15 0 0 7-8 6-8 13m0 8v.1");
export const DOUBT = stroke("M0-13a13 13 0 1 0 .1 0M9 9l9 10", "#fff4dc") + at(0, -1, ASKING, 0.6);

const CROSS = stroke("M-9-9l18 18m0-18L-9 9", "#ff6a2b");
const CROWN = `<path d="M-13 8l-3-17 9 7 7-11 7 11 9-7-3 17z" fill="#ffd447" stroke="#2a170d" stroke-width="2" stroke-linejoin="round"/>`;
const CRACK = stroke("M3-21l-7 13 8 8-8 8 3 13", "#11141c");
const ARROW = stroke("M-7 0H7M1-6l6 6-6 6");
const [GRASS, LAVA] = [tileMarkup(false), tileMarkup(true)];

const BUBBLE = `<path d="M33 1h24q7 0 7 7v19q0 7-7 7H38l-11 5 2-7q-3-2-3-5V8q0-7 7-7z" fill="#fff4dc"/>`;
const DARK_PRINT = `<g fill="#2a170d">${FOOT}</g>`;

/** @param {number} count */
const boasted = (count) =>
  Array.from({ length: count }, (_, step) =>
    at(46 + (step - (count - 1) / 2) * 11.5, 19, DARK_PRINT, count > 2 ? 0.36 : 0.42),
  ).join("");

/** An arm and a finger, pointing from a figure at the left. @param {number} seat */
export const pointing = (seat) =>
  `<path d="M20 38l10-3v-3q0-3 4-3h15a2.5 2.5 0 0 1 0 5h-7v6q0 3-4 3h-5l-2-2-9 4z" fill="${seatColour(seat)}" stroke="#2a170d" stroke-width="1.5" stroke-linejoin="round"/>`;

/** @param {number} seat @param {keyof typeof FACES} [mood] */
const figure = (seat, x = 17, mood = "calm") => at(x, 60, pawnMarkup(seat, mood), 0.74);

/** What a seat does or suffers, said without words. The same deed looks the same everywhere. */
const DEEDS = /** @satisfies {Record<string, (seat: number, other: number) => string>} */ ({
  arranging: () => at(20, 38, GRASS, 0.9) + at(40, 20, LAVA, 0.95) + at(46, 32, HAND, 0.85),
  cover: () => at(22, 22, LAVA) + at(40, 41, GRASS, 1.1) + stroke("M46 4q12 2 12 15m-5-4l5 5 4-6"),
  secret: (seat) => figure(seat, 15, "blind") + at(47, 42, LAVA, 0.85),
  bid: (seat, count) => figure(seat, 13) + BUBBLE + boasted(Math.min(count || 2, 3)),
  dare: (seat, bidder) =>
    pointing(seat) +
    figure(seat, 14) +
    figure(bidder, 66) +
    at(88, 48, PRINT, 0.4) +
    at(95, 25, PRINT, 0.4),
  step: (seat) => figure(seat, 14) + at(44, 20, GRASS, 0.9) + at(46, 22, HAND, 0.8),
  burnt: (seat) => at(44, 42, LAVA, 0.95) + figure(seat, 17, "burnt"),
  across: (seat) => figure(seat) + at(45, 40, GRASS + stroke("M-9 0l7 7 11-14", "#fff4dc"), 0.9),
  loses: (seat) =>
    figure(seat, 16, "sad") + at(46, 43, GRASS + CRACK, 0.85) + at(46, 12, CROSS, 0.7),
  out: (seat) =>
    `<g transform="translate(8 46) rotate(90) scale(.8)">${pawnMarkup(seat, "sad")}</g>${at(32, 15, CROSS, 1.2)}`,
  won: (seat) => figure(seat, 32) + at(32, 12, CROWN, 0.9),
  waits: (seat) => figure(seat) + stroke("M40 24v.1m9 0v.1m9 0v.1", "#fff4dc"),
  pass: (seat) =>
    stroke("M3 22h14v28H3zm7 22v.1", "#fff4dc") + at(27, 36, ARROW, 0.7) + figure(seat, 48),
  result: () => stroke("M4 22l10 10L4 42m11-20l10 10-10 10", "#fff4dc") + at(46, 34, CROWN, 1.05),
});

/** @typedef {keyof typeof DEEDS} Deed */

/** Each is sketched once, so that drawing it again costs nothing.
 * @type {Map<string, import("../../../ui/render.js").Sketch>} */
const drawn = new Map();

/** @param {Deed} deed @param {number} other Whom a dare points at, or a bid's count. */
export function deedArt(deed, seat = 0, other = 0) {
  const [key, wide] = [`${deed} ${seat} ${other}`, deed === "dare"];
  const [box, look] = wide ? ["0 0 102 64", "tt-deed wide"] : ["0 0 64 64", "tt-deed"];
  const art = drawn.get(key) ?? picture(box, DEEDS[deed](seat, other), look);
  drawn.set(key, art);
  return art;
}

/** For each question, the deed that asks it. @type {Record<string, Deed>} */
const CUES = { pass: "pass", arranging: "arranging", open: "bid", bid: "bid", step: "step" };

/** @param {string} task @param {number} seat Who is asked. */
export const cueFor = (task, seat, bidder = 0) =>
  task === "forced" ? deedArt("dare", seat, bidder) : task in CUES && deedArt(CUES[task], seat);

const STRIDE = 44;

/**
 * A number as that many footprints, left and right in turn. Each foot has one path for each colour.
 * @param {number} count
 * @param {(step: number) => string} [colourOf] From 1.
 * @param {number} [width] What they are spread over, in hundredths of their height.
 */
export function prints(count, colourOf = () => "currentColor", width = count * STRIDE) {
  const size = Math.min(1.1, (1.5 * width) / count / STRIDE);
  /** @type {Record<string, string>} */
  const paths = {};
  for (let n = 0; n < count; n++) {
    const side = n % 2 ? 1 : -1;
    const look = `fill="${colourOf(n + 1)}" transform="scale(${side * size} ${size})"`;
    const [x, y] = [((n + 0.5) * width) / count, 50 + side * (48 - 31 * size)];
    paths[look] = `${paths[look] ?? ""}M${(side * x) / size} ${y / size}${SOLE}`;
  }
  const markup = Object.entries(paths).map(([look, d]) => `<path ${look} d="${d}"/>`);
  const art = picture(`0 0 ${width} 100`, markup.join(""), "tt-prints");
  return { ...art, attributes: { ...art.attributes, style: `--across: ${width / 100}` } };
}
