/** The faces by which the household's people know themselves. state/progress.js lists them. */
import { personIn } from "../state/company.js";
import { FACES } from "../state/progress.js";
import { SEAT_SHAPES, seatColour } from "./icons.js";
import { cord, INK, inked, line, oval, paired, patch, shape } from "./pen.js";
import { picture } from "./render.js";
import { t } from "./text.js";

/** @import {Seat} from "../net/frames.js" */
/** @import {Player} from "../state/progress.js" */

const [WHITE, PINK, DARK] = ["#fffaf0", "#ff9db4", "#34303f"];

/** @type {(y?: number, x?: number) => string} */
const eyes = (y = 33, x = 23) =>
  paired(patch(oval(x, y, 2.9, 3.4), INK), patch(oval(x + 0.9, y - 1.3, 1), "#fff"));
/** @type {(y?: number, x?: number) => string} */
const cheeks = (y = 41, x = 16) => paired(patch(oval(x, y, 3.6, 2.5), "#ff7d9699"));
const smile = (y = 43) => line(`M26 ${y}q6 6 12 0`);
/** @type {(y: number, nose?: string) => string} */
const muzzle = (y, nose = INK) =>
  line(`M26 ${y + 6}q3 3 6-1v-3 3q3 4 6 1`, INK, 1.6) + shape(`M29 ${y}h6l-3 3z`, nose);
/** @type {(fill: string, across?: number, down?: number) => string} */
const head = (fill, across = 23, down = 21) => shape(oval(32, 36, across, down), fill);

/** @type {Record<string, () => string[]>} */
const ART = {
  fox: () => [
    paired(shape("M9 28L8 5l20 12z", "#f5812f"), patch("M12 20l-1-10 10 6z", INK)),
    shape("M3 39q5-25 29-25t29 25Q48 56 32 58 16 56 3 39z", "#f5812f"),
    paired(patch("M5 39q18-4 27 13v5Q17 55 5 39z", WHITE)),
    eyes(),
    shape(oval(32, 49, 3.5, 2.6), INK),
  ],
  panda: () => [
    paired(shape(oval(13, 16, 8), DARK)),
    head(WHITE, 25, 22),
    paired(patch("M13 38q0-12 10-11 7 3 3 10-8 10-13 1z", DARK), patch(oval(22, 33, 3.6), "#fff")),
    paired(patch(oval(22.5, 33, 2), INK)),
    muzzle(42),
  ],
  frog: () => [
    shape(oval(32, 39, 28, 18), "#6fcf4f"),
    paired(shape("M7 27a11 12 0 1 1 21-5", "#6fcf4f"), shape(oval(17.5, 19, 6), "#fff")),
    eyes(19, 18),
    cheeks(39, 11),
    shape("M18 39q14 4 28 0-3 12-14 12T18 39z", "#b3283c"),
    patch(oval(32, 47.5, 6, 2.5), PINK),
  ],
  cat: () => [
    paired(shape("M10 29L10 6l19 11z", "#9b8cf0"), patch("M13 21V12l9 5z", PINK)),
    head("#9b8cf0", 25),
    line("M32 16v7m-6-6l1 5m11-5l-1 5", "#5d4cb8", 2.5),
    eyes(),
    paired(line("M2 38l12 2M3 47l11-3", WHITE, 1.6)),
    muzzle(39, PINK),
  ],
  rabbit: () => [
    paired(shape(oval(22, 17, 7, 15), "#ffd3e0"), patch(oval(22, 16, 3, 10), "#ff86a6")),
    shape(oval(32, 43, 21, 18), "#ffd3e0"),
    eyes(39),
    cheeks(47, 18),
    shape("M29 51h6v6h-6z", "#fff"),
    muzzle(44, "#ff86a6"),
  ],
  lion: () => [
    shape(
      "M32 5q9-6 14 3 11 0 10 11 9 6 4 14 4 9-4 14-1 11-11 10-6 8-13 3-7 5-13-3-10 1-11-10-8-5-4-14-5-8 4-14-1-11 10-11 5-9 14-3z",
      "#c5571f",
    ),
    paired(shape(oval(18, 19, 5), "#ffc94f")),
    shape(oval(32, 34, 19), "#ffc94f"),
    patch(oval(32, 43, 10, 7), WHITE),
    eyes(31, 24),
    muzzle(38),
  ],
  koala: () => [
    paired(shape(oval(12, 22, 10.5), "#a9b6c4"), patch(oval(12, 23, 6), WHITE)),
    head("#a9b6c4", 22),
    eyes(34, 21),
    cheeks(43, 18),
    shape(oval(32, 38, 5, 7.5), DARK),
    line("M28 50q4 3 8 0"),
  ],
  octopus: () => [
    paired(cord("M17 42Q12 55 5 49", "#f2566b", 5), cord("M27 44q1 15-8 14", "#f2566b", 5)),
    shape("M10 28a22 23 0 0 1 44 0q0 19-22 19T10 28z", "#f2566b"),
    patch(oval(22, 15, 3) + oval(31, 11, 2) + oval(43, 17, 2.4), "#ffb3bd"),
    eyes(29),
    smile(36),
  ],
  penguin: () => [
    shape(oval(32, 34, 25), "#38558f"),
    patch(`${oval(23, 33, 11, 13)}${oval(41, 33, 11, 13)}${oval(32, 44, 18, 12)}`, WHITE),
    eyes(),
    cheeks(42, 18),
    shape("M25 40q7-5 14 0l-7 8z", "#ffab2e"),
  ],
  dog: () => [
    shape(oval(32, 35, 21, 23), "#e2b27a"),
    patch(oval(41, 30, 7, 8), "#b4753a"),
    paired(shape("M20 13Q4 11 3 34q1 12 8 8 6-12 9-29z", "#80492a")),
    patch(oval(32, 46, 12, 10), WHITE),
    eyes(31, 24),
    shape("M28 48h8v5a4 4 0 0 1-8 0z", "#ff7d96"),
    muzzle(41),
  ],
  elephant: () => [
    paired(shape("M20 16Q2 6 2 27t18 19z", "#8fc1e8"), patch("M15 19Q6 15 6 27t9 13z", "#ffc4d2")),
    shape(oval(32, 30, 18, 20), "#8fc1e8"),
    cord("M32 40v10q1 10 11 5", "#8fc1e8", 7),
    patch(oval(32, 36, 8, 6), "#8fc1e8"),
    eyes(29, 24),
    cheeks(37, 21),
  ],
  bee: () => [
    paired(shape(oval(10, 24, 8, 10), "#d8f4fb"), line("M27 17q0-8-6-10", "#c9a227", 2.5)),
    paired(shape(oval(20, 6, 3.5), "#ffd21f")),
    shape(oval(32, 37, 22), "#ffd21f"),
    patch("M20 19q12-7 24 0l5 5q-17-5-34 0zM15 50q17 6 34 0l-6 6q-11 5-22 0z", DARK),
    eyes(),
    cheeks(40, 17),
    smile(41),
  ],
  whale: () => [
    line("M32 19V9q-2-7-9-3m9 3q2-7 9-3", "#aeeaf7", 3.5),
    paired(shape("M9 42q-8 4-7 11 8 1 13-4z", "#2f8fe0")),
    shape("M6 41q0-23 26-23t26 23q0 18-26 18T6 41z", "#2f8fe0"),
    shape("M9 46q23 4 46 0-5 13-23 13T9 46z", "#d8f4fb"),
    line("M23 51v5m9-5v6m9-6v5", "#7cc3e0", 1.6),
    eyes(35, 20),
    line("M28 39q4 4 8 0"),
  ],
  unicorn: () => [
    paired(shape("M14 28L11 12l14 8z", WHITE)),
    shape(oval(32, 40, 20, 21), WHITE),
    patch(oval(32, 52, 13, 8), "#ffd3e0"),
    shape("M32 18q17-2 22 17 2 8-2 13-2-15-20-19z", "#55d6c2"),
    shape("M35 19q-19-4-23 15 15 3 23-15z", "#ee6fd0"),
    shape("M27 21l5-19 5 19q-5 3-10 0z", "#ffd447"),
    eyes(39, 24),
    line("M28 50h.1m7.8 0h.1M28 55q4 2 8 0"),
  ],
  mouse: () => [
    paired(shape(oval(14, 17, 12), "#b98f7a"), patch(oval(14, 17, 7.5), "#ffc4d2")),
    shape("M12 38q1-18 20-18t20 18q-3 15-20 21-17-6-20-21z", "#b98f7a"),
    eyes(37, 25),
    paired(line("M9 47l13 1M12 55l11-4", WHITE, 1.6)),
    shape(oval(32, 50, 4, 3.2), "#ff86a6"),
  ],
  sheep: () => [
    shape(
      "M32 7q8-6 13 2 11-1 10 10 8 5 3 13 5 9-3 13 0 11-11 10-5 8-12 3-7 5-12-3-11 1-11-10-8-4-3-13-5-8 3-13-1-11 10-10 5-8 13-2z",
      "#e4f7e6",
    ),
    paired(shape("M19 27Q6 25 4 35q10 4 16-2z", "#d99c6c")),
    shape(oval(32, 38, 15, 17), "#d99c6c"),
    shape("M17 26q-1-12 15-12t15 12q-5 5-9 0-6 7-12 0-4 5-9 0z", "#e4f7e6"),
    eyes(36, 25),
    muzzle(43),
  ],
};

/** @param {{face: string}} person */
export const face = (person) =>
  picture("0 0 64 64", inked((ART[person.face] ?? ART.fox)()), "face");

/** @param {string} name One of the faces. */
export const faceName = (name) => t(`common.face.${name in ART ? name : "fox"}`);

/** Until they give a name, someone goes by their face. @param {Player} person */
export const calledBy = (person) => person.name ?? faceName(person.face);

const PERSON = `<circle cx="32" cy="22" r="16"/><path d="M26 19v3m12-3v3m-13 6q7 6 14 0" fill="none"/>`;
const BOT = `<path d="M32 9V3"/><circle cx="32" cy="4" r="2.5"/><rect x="15" y="9" width="34" height="27" rx="7"/><rect x="20" y="14" width="24" height="12" rx="5" fill="#15151d"/><path d="M27 19v2m10-2v2" stroke="#bfeaf0" stroke-width="3.5"/><path d="M27 31h10"/>`;

/** @param {{bot: string | null}} seat @param {number} place */
export const figure = ({ bot }, place) =>
  picture(
    "0 0 64 64",
    `<g fill="${seatColour(place)}" stroke="#2a170d" stroke-width="2.2" stroke-linecap="round"><path d="M9 63q0-27 23-27t23 27z"/>${bot ? BOT : PERSON}</g><path d="${SEAT_SHAPES[place]}" transform="translate(24 43) scale(.67)" fill="#2a170d"/>`,
    "face",
  );

/** The face of whoever has a seat at this tab's table, if they have one. @param {Seat} seat */
export function ownFace(seat) {
  const worn = personIn(seat.id)?.face ?? seat.face ?? "";
  return FACES.includes(worn) ? face({ face: worn }) : null;
}

/** @param {Seat} seat @param {number} place */
export const seatFace = (seat, place) => ownFace(seat) ?? figure(seat, place);
