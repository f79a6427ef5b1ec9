/** For each question of a turn and each answer, a picture that says it without words. */
import { HAND, seatColour } from "../../../ui/icons.js";
import { cord, drawn, inked, line, moved, oval, patch, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { dieMarkup } from "../../../ui/volcano/die.js";
import { tikiMarkup, totemMarkup, totemPicture } from "../../../ui/volcano/figures.js";
import { cardFace, cardMarkup, PILE } from "./cards.js";
import { footprint } from "./marks.js";
import { moverMarkup } from "./pieces.js";
import { tile } from "./tiles.js";

const SAND = "#fff4dc";
const GOLD = "#ffd447";

/** @type {(x: number, y: number) => string} */
const tap = (x, y) => moved(`translate(${x} ${y}) scale(.85)`, HAND);
/** @type {(card: string) => string} About the origin. */
const face = (card) =>
  shape("M-10-12h20v24h-20z", card === "shortcut" ? "#bff2ea" : SAND) +
  moved("scale(.29) translate(-32 -32)", cardMarkup(card));
/** @type {(seat: number, x: number, y: number, scale?: number) => string} */
const mover = (seat, x, y, scale = 0.5) =>
  moved(`translate(${x} ${y}) scale(${scale})`, moverMarkup(seat));
const TICK = [shape(oval(32, 32, 28), "#2f9e57"), line("M18 33l10 10 18-21", SAND, 8)];
const CROSS = [shape(oval(32, 32, 28), "#5b5668"), line("M21 21l22 22m0-22L21 43", SAND, 8)];
const BARS = cord("M5 4v57M19 4v57M45 4v57M59 4v57M5 4h54M5 50h54", "#c9c2b4", 1.6);
/** @type {(seat: number) => string[]} */
const pair = (seat) => [mover(seat, -2, 33), mover(seat ? 0 : 1, 34, 33)];
/** @type {(seat: number) => string[]} */
const caged = (seat) => [mover(seat, 3, 5, 0.9), BARS];

/** Each is of the seat that is asked. @type {Record<string, (seat: number) => string[]>} */
const CUES = {
  roll: (seat) => [
    moved("translate(40 22) rotate(-12) scale(.6)", dieMarkup("")),
    mover(seat, -6, 24, 0.62),
    tap(46, 34),
  ],
  trapped: (seat) => [
    moved("translate(-3 18) scale(.7)", ...caged(seat)),
    moved("translate(45 19) rotate(-12) scale(.55)", dieMarkup("tiki1")),
    tap(48, 34),
  ],
  move: (seat) => [
    shape(oval(46, 18, 16), "#dccfb4"),
    `<g fill="${seatColour(seat)}">${[-1, 1].map((side) => footprint(46, 17, 30, 0.85, side)).join("")}</g>`,
    mover(seat, -6, 24, 0.62),
    tap(48, 33),
  ],
  only_shortcut: () => [moved("translate(27 26) scale(2)", face("shortcut")), tap(42, 34)],
  draw: () => [moved("translate(-4 -2) scale(.95)", PILE), tap(38, 32)],
  take: (seat) => [
    moved("translate(16 17) rotate(-10) scale(1.3)", face("rope")),
    mover(seat, 28, 24, 0.62),
    cord("M34 6q14 0 15 14m-6-4l6 5 4-6", GOLD, 3),
    tap(12, 26),
  ],
  clear: () => [
    shape("M34 60q-4-26 12-28t16 28z", "#8d8799"),
    ...["rope", "crowbar", "shovel"].map((card, n) =>
      moved(`rotate(${n * 22 - 14} 20 50) translate(20 16)`, face(card)),
    ),
    cord("M14 36q0 14 14 14m-5-6l6 6-6 6", GOLD, 3),
  ],
  carry: (seat) => [...pair(seat), moved("translate(32 19) scale(.6)", totemMarkup(0))],
};

/** Questions that share another's picture. @type {Record<string, string>} */
const ALIKE = { shortcut: "move", armed: "move", card: "take", stuck: "draw" };

/** @param {string} question @param {number} seat */
export const cueFor = (question, seat) => drawn(CUES[ALIKE[question] ?? question](seat));

export const yesArt = () => drawn(TICK);
export const noArt = () => drawn(CROSS);

/** A card comes off the pile. */
export const drawArt = () =>
  drawn([
    moved("translate(-6 14) scale(.8)", PILE),
    moved("translate(45 21) rotate(16) scale(1.4)", shape("M-10-12h20v24h-20z", SAND)),
    line("M38 19l14 4m-5-9l-4 14", "#21784a", 5),
  ]);

export const fingerArt = () => drawn([moved("translate(24 6) scale(1.6)", HAND)]);

/** A hand on a teammate's card, which goes to the mover.
 * @param {number} holder @param {string} card @param {number} seat */
export const takeArt = (holder, card, seat) =>
  picture(
    "0 0 150 56",
    inked([
      mover(holder, -2, 10, 0.62),
      moved("translate(48 22) rotate(8) scale(1.5)", face(card)),
      tap(54, 27),
      cord("M74 24h24m-8-8l8 8-8 8", GOLD, 4),
      mover(seat, 99, 1, 0.84),
    ]),
    "isle-taking",
  );

/** The mover at a stop sign. @param {number} seat */
export const stayArt = (seat) =>
  drawn([
    mover(seat, -14, 8, 0.85),
    shape("M35 4h17l12 12v17L52 45H35L23 33V16z", "#d9362b"),
    line("M38 27V15m5 12V12m5 15V13m5 14v-9M39 33l-7-8", SAND, 3.6),
    patch("M36 25h19v7q-1 7-9 7t-10-7z", SAND),
  ]);

/** What may lie under an obstacle. */
export const prizeArt = () =>
  drawn([
    moved("translate(28 32) scale(.95)", totemMarkup(0)),
    shape(oval(50, 49, 13), SAND),
    line("M45 45q1-5 6-4t2 6q-3 1-3 4m0 5h0", "#2a170d", 3),
  ]);

export const swapArt = () =>
  drawn([
    shape(oval(32, 32, 28), "#17608a"),
    line("M17 24h29m-8-8l8 8-8 8M47 42H18m8-8l-8 8 8 8", SAND, 5),
  ]);

/** @param {number} seat */
export const carrierArt = (seat) =>
  drawn([mover(seat, -8, 3, 0.95), moved("translate(48 30) rotate(12) scale(.6)", totemMarkup(0))]);

export const clockArt = () =>
  drawn([
    shape("M26 2h12v9H26z", "#ffc24a"),
    shape(oval(32, 35, 26), "#ffc24a"),
    shape(oval(32, 35, 20), SAND),
    shape("M32 35V15a20 20 0 0 1 17 10z", "#ff4a2e"),
  ]);

/** Why a roll came to nothing. @param {string} why @param {number} seat */
export function wastedArt(why, seat) {
  if (why === "trapped") return drawn(caged(seat));
  const refused = moved("translate(34 34) scale(.48)", ...CROSS);
  if (why !== "blocked") return drawn([PILE, refused]);
  return drawn([
    moved("translate(44 26) scale(.7)", tikiMarkup()),
    mover(seat, -8, 16, 0.75),
    refused,
  ]);
}

const AGREEING = ["heed", "go"];
const REFUSING = ["avoid", "alone", "fear_ambush"];

/** What a plan or a wish is about. With no card or place in it, that is a totem.
 * @param {{kind?: string, obstacle?: string | null, card?: string}} topic */
export function topicArt({ kind = "", obstacle, card }) {
  if (AGREEING.includes(kind)) return yesArt();
  if (REFUSING.includes(kind)) return noArt();
  if (card || kind === "save_backpack") return cardFace(card ?? "backpack");
  return obstacle || kind === "explore" || kind === "meet"
    ? tile(obstacle ?? null)
    : totemPicture(0);
}
