/** The game's small pictures. */
import { picture } from "../base/dom.js";
import { SWIRL } from "../blinks/art.js";

export const FOOT = `<path d="M-11-13c6-6 19-4 22 4 3 9-2 16-2 25 0 8-3 13-9 13s-9-6-7-12c2-5 4-8 2-13s-10-11-6-17z"/><ellipse cx="-9" cy="-24" rx="5" ry="6"/><circle cx="0.5" cy="-25" r="3.4"/><circle cx="7.5" cy="-22.5" r="3"/><circle cx="12.8" cy="-18" r="2.6"/><circle cx="16" cy="-12.5" r="2.2"/>`;

export const footprint = () => picture("-20 -32 42 64", FOOT, "tt-foot");

const PIP = "M0-11l9.5 5.500v11L0 11l-9.5-5.500v-11z";
const PIPS = {
  life: `<path d="${PIP}" fill="var(--jungle-light)"/><path d="M0 0v-11l9.5 5.500zM0 0l9.5 5.500L0 11zM0 0l-9.5 5.500v-11z" fill="#fff" opacity=".3"/>`,
  chaos: `<path d="${PIP}" fill="var(--lava-dark)"/><path d="${SWIRL}" transform="scale(.45)translate(1 2)" fill="none" stroke="var(--sand-light)" stroke-width="4.5" stroke-linecap="round"/>`,
  lost: `<path d="${PIP}" transform="scale(.85)" fill="#0006" stroke="var(--basalt-light)" stroke-width="2"/>`,
};

/** @param {keyof typeof PIPS} kind */
export const pip = (kind) => picture("-11 -12 22 24", PIPS[kind], "tt-pip");

export const chaosIcon = () =>
  picture(
    "-20 -20 38 38",
    `<path d="${SWIRL}" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"/>`,
    "icon",
  );
