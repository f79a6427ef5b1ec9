/** The coach, and its grades, each with a shape of its own. */

import { picture } from "../../ui/render.js";
import { totemPicture } from "../../ui/volcano/figures.js";

const TURTLE = 1;
const INK = `stroke="#2a170d" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"`;
const ART = {
  best: `<path d="M16 2l4.2 9 9.8 1.2-7.2 6.8 1.9 9.8-8.7-4.9-8.7 4.9L9.2 19 2 12.2l9.8-1.2z" fill="#ffd447"/>`,
  sound: `<path d="M16 2l12 7v14l-12 7-12-7V9z" fill="#7cc954"/><path d="M10 16l4.5 4.5L22 12" fill="none" stroke-width="3"/>`,
  costly: `<path d="M12 23c0-4-5-5-5-11.5a9 9 0 0 1 18 0C25 18 20 19 20 23z" fill="#bfeaf0"/><path d="M12 23h8v4l-2 3h-4l-2-3z" fill="#f0d39b"/><path d="M16 23v-7l-3-3m3 3l3-3" fill="none"/>`,
};

export const coachPicture = () => totemPicture(TURTLE);

/** @param {import("../../net/frames.js").Grade} grade */
export const gradeMark = (grade) =>
  picture("0 0 32 32", `<g ${INK}>${ART[grade]}</g>`, "icon grade");
