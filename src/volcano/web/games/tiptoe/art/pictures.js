/** The game's small pictures. */

import { SWIRL } from "../../../ui/blink/art.js";
import { build, picture } from "../../../ui/render.js";
import { SEAT_SHAPES, seatColour } from "../../../ui/seats.js";

export const FOOT = `<path d="M-11-13c6-6 19-4 22 4 3 9-2 16-2 25 0 8-3 13-9 13s-9-6-7-12c2-5 4-8 2-13s-10-11-6-17z"/><ellipse cx="-9" cy="-24" rx="5" ry="6"/><circle cx="0.5" cy="-25" r="3.4"/><circle cx="7.5" cy="-22.5" r="3"/><circle cx="12.8" cy="-18" r="2.6"/><circle cx="16" cy="-12.5" r="2.2"/>`;

export const footprint = () => build(picture("-20 -32 42 64", FOOT, "tt-foot"));

const PIP = "M0-11l9.5 5.500v11L0 11l-9.5-5.500v-11z";
const PIPS = {
  life: `<path d="${PIP}" fill="var(--jungle-light)"/><path d="M0 0v-11l9.5 5.500zM0 0l9.5 5.500L0 11zM0 0l-9.5 5.500v-11z" fill="#fff" opacity=".3"/>`,
  chaos: `<path d="${PIP}" fill="var(--lava-dark)"/><path d="${SWIRL}" transform="scale(.45)translate(1 2)" fill="none" stroke="var(--sand-light)" stroke-width="4.5" stroke-linecap="round"/>`,
  lost: `<path d="${PIP}" transform="scale(.85)" fill="#0006" stroke="var(--basalt-light)" stroke-width="2"/>`,
};

/** @param {keyof typeof PIPS} kind */
export const pip = (kind) => build(picture("-11 -12 22 24", PIPS[kind], "tt-pip"));

export const chaosIcon = () =>
  build(
    picture(
      "-20 -20 38 38",
      `<path d="${SWIRL}" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"/>`,
      "icon",
    ),
  );

const FACES = {
  calm: `<path d="M-6-49v2m12-2v2M-4-42q4 4 8 0"/>`,
  tense: `<path d="M-9-51l5 2-5 2m18-4l-5 2 5 2M-4-40l2-2 2 2 2-2 2 2"/>`,
  burnt: `<path d="M-6-51v4m12-4v4"/><circle cy="-41" r="2.5" fill="#2a170d"/><path d="M-7-60q-5-7 1-12 0 5 4 4-1-7 5-10 0 7 4 9t0 9z" fill="#ff6a2b" stroke-width="2"/>`,
};

/** It stands on the origin. @param {number} seat @param {keyof typeof FACES} mood */
export const pawnMarkup = (seat, mood) =>
  `<ellipse cy="-2" rx="21" ry="7" fill="#0007"/><g stroke="#2a170d" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round" fill="${seatColour(seat)}">
<path d="M-18-5q0-6 5-9l6-20h14l6 20q5 3 5 9-18 10-36 0z"/><circle cy="-47" r="15"/>
<path d="${SEAT_SHAPES[seat]}" transform="translate(-8.4 -24) scale(.7)" fill="#2a170d" stroke="none"/><g fill="none">${FACES[mood]}</g></g>`;

/** @param {number} seat @param {keyof typeof FACES} mood */
export const pawnArt = (seat, mood) => build(picture("-26 -82 52 88", pawnMarkup(seat, mood)));
