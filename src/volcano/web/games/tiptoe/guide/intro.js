/** Tip-Toe in ten seconds: hide a trap, bid steps, tiptoe into it, and be the last with a tile. */

import { hexagon } from "../../../ui/blink/hex.js";
import { above, actor, comes, fireArt, goes, hops, stands } from "../../../ui/film.js";
import { HAND } from "../../../ui/icons.js";
import { drawn, inked, line, moved, oval, patch, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { loadText } from "../../../ui/text.js";
import { deedArt, FOOT, pawnArt, tileMarkup } from "../art/pictures.js";

/** @import {Film, Place} from "../../../ui/film.js" */

export const prepare = () => loadText("tiptoe_tips");

const TILE = 62;
const PAWN = 76;
/** The first two are the yellow player's, who hides a trap in the second. @type {Place[]} */
const TILES = [66, 122, 178, 234].map((x) => [x, 176]);
const TRAP = TILES[1];
/** @type {Place[]} */
const SEATS = [
  [30, 112],
  [270, 112],
];
const GREENS = ["#7cc954", "#3f9e48", "#62bd50", "#2f8f4a", "#8fd35a", "#4fae4c"];

/** @param {string} markup */
const centred = (markup) => picture("-21 -21 42 42", markup);

function grass() {
  const faces = GREENS.map((green, face) =>
    moved(`rotate(${face * 60})`, patch("M0 0v-19l16.5 9.5z", green)),
  );
  return centred(faces.join("") + line(hexagon(20), "#fff4dc", 2));
}

const lava = () => centred(tileMarkup(true));
/** @param {string} colour */
const foot = (colour) => `<g fill="${colour}" stroke="none">${FOOT}</g>`;
const trodden = () => centred(patch(hexagon(19), "#0007") + moved("scale(.45)", foot("#fff4dc")));

/** A speech bubble, whose tail points to that side. @param {number} steps @param {1 | -1} side */
function bubble(steps, side, fill = "#fff4dc") {
  const prints = Array.from({ length: steps }, (_, step) =>
    moved(`translate(${32 + (step - (steps - 1) / 2) * 17} 29) scale(.45)`, foot("#2a170d")),
  );
  const outline = shape("M10 8h44q8 0 8 8v24q0 8-8 8H22L4 58l5-10q-7 0-7-8V16q0-8 8-8z", fill);
  return drawn([side > 0 ? moved("matrix(-1 0 0 1 64 0)", outline) : outline, ...prints]);
}

function backdrop() {
  const scenery = [
    patch("M0 0h300v220H0z", "#232450") + patch("M0 44h300v99H0z", "#5b3566"),
    patch("M0 80h300v60H0z", "#a5566a"),
    patch("M0 108l70-8q40-20 62-58h30q22 40 70 58l68 6v114H0z", "#1a1c36"),
    line("M134 43h26", "#ff8f2e", 3) + patch(oval(150, 182, 160, 46), "#5fe06a1c"),
  ];
  return picture("0 0 300 220", inked(scenery));
}

const board = (tiles = TILES) => tiles.map((place) => actor(grass(), TILE, stands(place)));
const players = () => SEATS.map((place, seat) => actor(pawnArt(seat, "calm"), PAWN, stands(place)));

function hide() {
  const [finger, lid] = [above(TRAP, -22, 10), above(TRAP, 70)];
  return [
    ...board(),
    ...players(),
    actor(lava(), TILE, comes(TRAP, 0.22)),
    actor(
      picture("-20 -8 48 48", HAND),
      54,
      stands(above(finger, 70, -40)),
      stands(finger, 0.2),
      goes(finger, 0.42),
    ),
    actor(grass(), TILE, comes(lid, 0.48), stands(lid, 0.66), stands(TRAP, 0.84)),
  ];
}

function bid() {
  const [left, right] = [above(SEATS[0], 44, 62), above(SEATS[1], 32, -62)];
  return [
    ...board(),
    ...players(),
    actor(bubble(2, -1), 84, comes(left, 0.02), goes(left, 0.6)),
    actor(bubble(3, 1), 84, comes(right, 0.3)),
    actor(bubble(0, -1, "#1b3b59"), 100, comes(left, 0.66)),
    actor(deedArt("dare", 1), 56, comes(above(left, 7), 0.66)),
  ];
}

function step() {
  const way = [SEATS[1], ...[TILES[3], TILES[2], TRAP].map((place) => above(place, 32))];
  return [
    ...board(),
    actor(trodden(), TILE, comes(TILES[3], 0.22)),
    actor(trodden(), TILE, comes(TILES[2], 0.42)),
    actor(fireArt(), 96, comes(above(TRAP, 48), 0.63)),
    actor(lava(), TILE, comes(TRAP, 0.62)),
    players()[0],
    actor(pawnArt(1, "tense"), PAWN, hops(way, 0.02, 0.62), goes(way[3], 0.63)),
    actor(pawnArt(1, "burnt"), PAWN, comes(way[3], 0.63), [
      [0.85, ...above(way[3], 72, 22), 1, 14],
    ]),
  ];
}

function win() {
  const winner = above(TRAP, 78, -28);
  /** @param {Place} place @param {number} time */
  const falling = (place, time) =>
    actor(grass(), TILE, stands(place, time), [[time + 0.22, ...above(place, -90), 0.6, 80]]);
  return [
    ...board(TILES.slice(0, 2)),
    falling(TILES[2], 0.05),
    falling(TILES[3], 0.3),
    actor(pawnArt(1, "tense"), PAWN, stands(SEATS[1], 0.5), [[0.62, 226, 176, 1, 90]]),
    actor(pawnArt(0, "calm"), PAWN, goes(SEATS[0], 0.5)),
    actor(deedArt("won", 0), 112, comes(winner, 0.54), hops([winner, winner], 0.7, 0.95)),
  ];
}

/** @returns {Film} */
export const film = () => ({
  backdrop: backdrop(),
  scenes: [
    { name: "hide", actors: hide(), still: 0.66 },
    { name: "bid", actors: bid(), still: 0.55 },
    { name: "step", actors: step() },
    { name: "win", actors: win() },
  ],
});
