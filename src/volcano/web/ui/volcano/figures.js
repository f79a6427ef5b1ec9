/**
 * The Tiki and the four guardian totems. Each is drawn about the origin in a 64 × 64 square, with
 * no ids or gradients, so its markup can also be placed inside another drawing.
 */
import { picture } from "../render.js";

export const FIGURE_BOX = "-32 -32 64 64";

/** Carvings are symmetrical: this draws a right half and its mirror image. @param {string} half */
export const mirrored = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;

/** A finer outline than the pen's. @param {string} markup */
export const carved = (markup) =>
  `<g stroke="#23140a" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`;

const FLAMES = `<path d="M-17-14c-7-3-9-9-7-14 2 4 5 4 7 4-2-3 0-6 3-7 0 4 3 6 6 6 0-3 3-6 8-6.5 5 .5 8 3.5 8 6.5 3 0 6-2 6-6 3 1 5 4 3 7 2 0 5 0 7-4 2 5 0 11-7 14z" fill="#ff5a1f"/>
<path d="M-15-17l-2-4 6 1-1-4 7 3 5-7 5 7 7-3-1 4 6-1-2 4z" fill="#ffd25e" stroke="none"/>`;

const MASK = `${mirrored(`<path d="M17-8l9-2-1 17-8 3z" fill="#1f8f86"/><path d="M20-4l2.5-.5v8" fill="none" stroke-width="1.2"/>`)}
<path d="M-21-18H21L18 5l4 4-2 17-5 5h-30l-5-5-2-17 4-4z" fill="#c9722b"/>
<path d="M12-17h8L17.2 5.3l4 4-2 16.3-4.5 4.6H10z" fill="#97491b" stroke="none"/>
<path d="M-21-18H21l-.8 6h-40.4z" fill="#1f8f86"/>
<path d="M-17-13.5l3.4-3 3.4 3 3.4-3 3.4 3 3.4-3 3.4 3 3.4-3 3.4 3 3.4-3 3.4 3" fill="none" stroke="#fff4dc" stroke-width="1.1"/>
${mirrored(`<path d="M10 6.5l6-2M4 28v3m6-3v3" stroke-width="1.1"/>`)}`;

const BROWS = mirrored(`<path d="M0-6l21-7-1 4.5L0-1z" fill="#4a2210"/>`);
const NOSE = `<path d="M-2.5-5h5L8 8H-8z" fill="#eea04a"/><path d="M0-4h2l4.8 11.2H0z" fill="#c9722b" stroke="none"/>`;
const GLARE = mirrored(`<path d="M3-3l14-6c2 13-10 15-14 6z" fill="#ffe36b"/>
<path d="M10-6l2.4 4L10 2 7.6-2z" fill="#d21f0c" stroke="none"/>`);
const JAW = `<path d="M-19 9L0 11l19-2-1.5 16L0 27l-17.5-2z" fill="#1f8f86"/>`;

const FACES = {
  glare: `${GLARE}${BROWS}${NOSE}${JAW}
<path d="M-15.5 12.5L0 14l15.5-1.5-1 9.8L0 24l-14.5-1.7z" fill="#fff4dc"/>
<path d="M-15 15l3.7 6 3.8-5.5 3.7 6.5L0 16l3.8 6 3.7-6.5 3.8 5.5 3.7-6" fill="none" stroke-width="1.4"/>`,
  laugh: `${GLARE}${BROWS}${NOSE}<path d="M-21 7L0 10l21-3-4 21L0 31l-17-3z" fill="#1f8f86"/>
<path d="M-17 11L0 13l17-2-3 14.5L0 28l-14-2.5z" fill="#2a0a06"/>
<path d="M-10 25l1-4 4 2 5-4 5 4 4-2 1 4-10 2z" fill="#ff6a2b" stroke="none"/>
<path d="M-16 11.5l4 8 4-6 4 4.5 4-4 4 4 4-4.5 4 6 4-8L0 13z" fill="#fff4dc" stroke-width=".8"/>`,
  asleep: `${mirrored(`<path d="M4-7h13c1 13-13 13-13 0z" fill="#eea04a"/><path d="M4.5-4q6 5 12 0" fill="none"/><path d="M2-11h18v4H2z" fill="#4a2210"/>`)}${NOSE}
<path d="M-15 14L0 12l15 2 2 10L0 23l-17 1z" fill="#1f8f86"/>
<path d="M-12 20l4-3 4 2 4-3 4 3 4-2 4 3" fill="none"/>`,
};

/** @typedef {keyof typeof FACES} Mood */

/** @param {Mood} mood */
export const tikiMarkup = (mood = "glare") => carved(FLAMES + MASK + FACES[mood]);

/** @param {Mood} [mood] */
export const tikiPicture = (mood) => picture(FIGURE_BOX, tikiMarkup(mood));

/** @param {number} x @param {number} y @param {number} r */
const eyes = (x, y, r) =>
  mirrored(`<circle cx="${x}" cy="${y}" r="${r}" fill="#fff4dc"/>
<circle cx="${x}" cy="${y}" r="${r / 2}" fill="#23140a" stroke="none"/>`);

/** @param {string} light @param {string} dark */
const pole = (light, dark) => `<path d="M-11 0h22v25h-22z" fill="${light}"/>
<path d="M5 1h5.2v23H5z" fill="${dark}" stroke="none"/>
<path d="M-11 21l5.5-5L0 21l5.5-5 5.5 5" fill="none" stroke="#fff4dc" stroke-width="2"/>
<path d="M-11 0v25m22 0V0"/><path d="M-15 24h30l2 7h-34z" fill="${dark}"/>`;

/** An eagle, a turtle, a fish and the sun: no two share an outline or a colour. */
const TOTEMS = [
  `${mirrored(`<path d="M10-12L30-22q1 8-4 11 2 6-4 9 0 7-12 9z" fill="#e8931c"/><path d="M13-6l13-5M13 0l9-2" fill="none"/>`)}
${pole("#ffc93d", "#d4841a")}<path d="M-6-22l-2-8 5 3 3-4 3 4 5-3-2 8z" fill="#ff6a2b"/>
<path d="M-13 6v-18c0-16 26-16 26 0V6Q0 14-13 6z" fill="#ffd95e"/>${eyes(6, -11, 4.6)}
<path d="M0-8l6 5L0 9-6-3z" fill="#ff6a2b"/>`,
  `${pole("#58c46b", "#23854c")}${mirrored(`<path d="M12-14c8-6 16 0 17 9-6-3-11-2-15 0zM10 6c7 0 11 4 11 9-5 0-10-1-13-4z" fill="#9be07a"/>`)}
<ellipse cy="-2" rx="17" ry="16" fill="#23854c"/><path d="M-4-8h8l4 7-4 7h-8l-4-7z" fill="#d5ee86"/>
${mirrored(`<path d="M8-1h9M4 6l4 6M4-8l5-7" fill="none"/>`)}
<ellipse cy="-21" rx="11" ry="9.5" fill="#9be07a"/>${eyes(5, -23, 3.4)}<path d="M-4-17q4 3 8 0" fill="none"/>`,
  `${pole("#4cc6ec", "#1f7fb4")}<path d="M0-14C-9-17-17-22-17-31c7 0 13 1 17 6 4-5 10-6 17-6 0 9-8 14-17 17z" fill="#2b9ad0"/>
${mirrored(`<path d="M13-4c7 0 12 5 13 13-6 0-11-2-14-5z" fill="#2b9ad0"/>`)}
<path d="M0-22C9-18 16-8 16 2 16 16-16 16-16 2-16-8-9-18 0-22z" fill="#7adcf5"/>
<path d="M-8-12q4 4 8 0 4 4 8 0" fill="none" stroke="#1f7fb4"/>${eyes(7, -3, 4.4)}
<ellipse cy="7" rx="6" ry="3.6" fill="#ff8fc7"/><path d="M-3 7h6"/>`,
  `${pole("#ff8fb0", "#cf4a7c")}<g transform="translate(0 -9)">
${mirrored([0, 36, 72, 108, 144].map((turn) => `<path d="M-6-13L0-22l6 9z" fill="#ffc24a" transform="rotate(${turn})"/>`).join(""))}
<circle r="15" fill="#ff9fbd"/>${eyes(6, -3, 4.2)}<path d="M-7 5H7c-2 8-12 8-14 0z" fill="#fff4dc"/></g>`,
];

/** @param {number} index Which totem, 0 to 3. */
export const totemMarkup = (index) => carved(TOTEMS[index % TOTEMS.length]);

/** @param {number} index @param {string} [className] */
export const totemPicture = (index, className) =>
  picture(FIGURE_BOX, totemMarkup(index), className);
