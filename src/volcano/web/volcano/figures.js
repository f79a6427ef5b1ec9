/**
 * The Tiki and the four guardian totems. Each is drawn about the origin in a 64 × 64 square, with
 * no ids or gradients, so its markup can also be placed inside another drawing.
 */
import { picture } from "../base/dom.js";

export const FIGURE_BOX = "-32 -32 64 64";

/** Carvings are symmetrical: this draws a right half and its mirror image. @param {string} half */
export const mirrored = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;

/** @param {string} markup */
export const inked = (markup) =>
  `<g stroke="#23140a" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`;

const CROWN = `${mirrored(`<path d="M11-11C20-10 27-15 29-23 22-24 14-21 9-16z" fill="#21784a"/>
<path d="M5-16C14-17 18-23 18-30 10-29 5-24 3-18z" fill="#e0401c"/>`)}
<path d="M0-31c7 5 7 11 4 16h-8c-3-5-3-11 4-16z" fill="#ffc24a"/>
<path d="M0-25c3 3 3 6 2 9h-4c-1-3-1-6 2-9z" fill="#ff6a2b" stroke="none"/>`;

const MASK = `${mirrored(`<path d="M16-6h6l1 13-6 3z" fill="#6e3519"/><circle cx="21" cy="12" r="3" fill="#ffc24a"/>`)}
<path d="M-18-16Q0-21 18-16L17 5l2 9c0 10-8 17-19 17s-19-7-19-17l2-9z" fill="#a85a28"/>
<path d="M9-17.5l8.2 2L16.2 5l2 9c0 8-5 13-12 15.5C13 20 12 0 9-17.5z" fill="#7d3d1b" stroke="none"/>
<path d="M-18-16Q0-21 18-16v5Q0-15-18-11z" fill="#f0d39b"/>
<path d="M-14-13l3-4 3 3 4-4 4 4 4-4 4 4 3-3 3 4" fill="none" stroke="#b92a12" stroke-width="1.3"/>`;

const BROWS = mirrored(`<path d="M0-5L17-12l1 4L1 0z" fill="#3a1c0e"/>`);
const NOSE = `<path d="M-2-4h4l4.5 11Q0 11-6.5 7z" fill="#d0823d"/>`;
const GLARE = mirrored(`<path d="M3-1L15-7c1 9-7 12-12 6z" fill="#ffe36b"/>
<circle cx="9" cy="-1" r="2" fill="#d21f0c" stroke="none"/>`);

const FACES = {
  glare: `${GLARE}${BROWS}${NOSE}
<path d="M-14 9Q0 15 14 9c3 9-2 17-14 17S-17 18-14 9z" fill="#c9301a"/>
<path d="M-11 13Q0 17 11 13c1 6-3 10-11 10s-12-4-11-10z" fill="#fff4dc"/>
<path d="M-10.5 16l3.5 4 3.5-3.5L0 20.5l3.5-4L7 20l3.5-4" fill="none"/>`,
  laugh: `${GLARE}${BROWS}${NOSE}
<path d="M-15 8Q0 13 15 8c3 12-3 21-15 21S-18 20-15 8z" fill="#c9301a"/>
<path d="M-12 12Q0 15 12 12c1 8-4 14-12 14s-13-6-12-14z" fill="#2a0a06"/>
<path d="M-7 24c2-5 12-5 14 0Q0 28-7 24z" fill="#ff8a3a" stroke="none"/>
<path d="M-11 12.5l2.5 6 3-4 2.7 3L0 14.5l2.8 3 2.7-3 3 4 2.5-6Q0 15-11 12.5z" fill="#fff4dc" stroke-width=".8"/>`,
  asleep: `${mirrored(`<path d="M4-2q5 5 11 0" fill="none" stroke-width="2.2"/><path d="M2-9l15 1v3L2-6z" fill="#3a1c0e"/>`)}${NOSE}
<path d="M-11 19c0-8 22-8 22 0 0 6-22 6-22 0z" fill="#c9301a"/><path d="M-7 19q7-3 14 0" fill="none" stroke-width="2"/>`,
};

/** @typedef {keyof typeof FACES} Mood */

/** @param {Mood} mood */
export const tikiMarkup = (mood = "glare") => inked(CROWN + MASK + FACES[mood]);

/** @param {Mood} mood @param {string} [className] */
export const tikiPicture = (mood = "glare", className) =>
  picture(FIGURE_BOX, tikiMarkup(mood), className);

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
export const totemMarkup = (index) => inked(TOTEMS[index % TOTEMS.length]);

/** @param {number} index @param {string} [className] */
export const totemPicture = (index, className) =>
  picture(FIGURE_BOX, totemMarkup(index), className);
