/** The reactions that players send each other, as little carved masks. */
import { picture } from "../../../ui/render.js";

/** @import {Reaction} from "../../../net/frames.js" */

/** @param {string} half */
const both = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;

/** @param {string} wood @param {string} shade @param {string} band */
const mask = (
  wood,
  shade,
  band,
) => `${both(`<path d="M0-21c2-7 8-10 15-9-1 5-4 8-8 10z" fill="#7cc954"/>`)}
<path d="M-22-21h44l-2 24 2 19-7 8h-30l-7-8 2-19z" fill="${wood}"/>
<path d="M14-20h7L19 3l2 18.6-6.5 7.4H12z" fill="${shade}" stroke="none"/>
<path d="M-22-21h44l-.6 7h-42.8z" fill="${band}"/>`;

const NOSE = `<path d="M0-4l5 9H-5z" fill="#23140a" fill-opacity=".3" stroke-width="1.5"/>`;

/** @param {number} x @param {number} radius @param {number} [glance] */
const eye = (x, radius, glance = 0) => `<circle cx="${x}" cy="-4" r="${radius}" fill="#fff4dc"/>
<circle cx="${x + glance}" cy="${-4 - glance}" r="1.5" fill="#23140a"/>`;

/** @type {Record<Reaction, string>} */
const FACES = {
  cheer: `${both(`<path d="M19 14C27 10 28 0 27-8" fill="none" stroke-width="4"/><circle cx="26" cy="-13" r="4.6" fill="#ffc93d"/>`)}
<g transform="scale(.9)">${mask("#ffc93d", "#e39a22", "#ff6a2b")}${both(`<path d="M5-2q5.5-10 11 0" fill="none" stroke-width="3"/>`)}${NOSE}
<path d="M-15 9h30C13 28-13 28-15 9z" fill="#fff4dc"/><path d="M-5 9v13M5 9v13" stroke-width="1.5"/></g>`,
  laugh: `<g transform="rotate(-10)">${mask("#ff9c4a", "#d9702a", "#1f8f86")}${both(`<path d="M15-9L6-5l9 4" fill="none" stroke-width="3"/>
<path d="M19-1c8 1 11 5 9 9-4 4-9 0-9-9z" fill="#7adcf5" stroke-width="1.5"/>`)}
<path d="M-15 6h30C15 32-15 32-15 6z" fill="#3a0d08"/><path d="M-13 7h26l-.6 4h-24.8z" fill="#fff4dc" stroke="none"/>
<path d="M-8 22c3-7 13-7 16 0-5 4-11 4-16 0z" fill="#ff5a6b" stroke="none"/></g>`,
  gasp: `${mask("#7adcf5", "#3fa9d2", "#b79bff")}${both(eye(10, 7.5))}<ellipse cy="17" rx="7" ry="9" fill="#3a0d08"/>
${both(`<path d="M26-12l4-3m-4 11h4" stroke="#fff4dc"/>`)}`,
  think: `<g transform="translate(-5 1) rotate(6) scale(.92)">${mask("#b79bff", "#8a6cd9", "#ffc24a")}${eye(-10, 6, 2)}${eye(10, 6, 2)}${NOSE}
<path d="M-17-10h14v5h-14z" fill="#8a6cd9"/><path d="M-10 18l7-3 6 2 8-4" fill="none" stroke-width="3"/></g>
<path d="M19-23c0-9 12-8 10-1-1 3-5 3-5 8m0 6v.1" fill="none" stroke="#fff4dc" stroke-width="3.5"/>`,
  fire: `<path d="M2-30C4-20 12-17 15-10l5-8C34 8 24 30 0 30S-32 8-18-13l5 6c-2-10 4-19 15-23z" fill="#ff5a1f"/>
<path d="M0-12C5-4 17 0 17 13c0 19-34 19-34 0C-17 2-6-2 0-12z" fill="#ffd25e" stroke="none"/>
${both(`<path d="M3 8l12-6C16 12 6 14 3 8z" fill="#23140a"/>`)}<path d="M-9 17H9C6 25-6 25-9 17z" fill="#fff4dc"/>`,
  heart: `<path d="M0 28C-44 0-26-38 0-17 26-38 44 0 0 28z" fill="#ff5f87"/>
<path d="M-22-10q1-8 8-8" fill="none" stroke="#ffd3df" stroke-width="3"/>
${both(`<path d="M5-2q5-8 10 0" fill="none" stroke-width="3"/>`)}<path d="M-9 6H9C7 17-7 17-9 6z" fill="#fff4dc"/><path d="M-3 6v7M3 6v7" stroke-width="1.2"/>`,
};

export const REACTIONS = /** @type {Reaction[]} */ (Object.keys(FACES));

/** @param {Reaction} name */
export const reactionPicture = (name) =>
  picture(
    "-32 -32 64 64",
    `<g stroke="#23140a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">${FACES[name]}</g>`,
    "icon",
  );
