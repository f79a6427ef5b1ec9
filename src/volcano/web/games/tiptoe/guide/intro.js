/** Tip-Toe in ten seconds: hide a trap, bid steps, tiptoe into it, and be the last with a tile. */

import { hexagon } from "../../../ui/blink/hex.js";
import { above, actor, comes, fireArt, goes, hops, stands } from "../../../ui/film.js";
import { HAND, SEAT_SHAPES, seatColour } from "../../../ui/icons.js";
import { drawn, inked, line, moved, oval, patch, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { loadText } from "../../../ui/text.js";
import { deedArt, FOOT, pawnArt, pointing, tileMarkup } from "../art/pictures.js";

/** @import {Film, Place} from "../../../ui/film.js" */

export const prepare = () => loadText("tiptoe_tips");

const TILE = 62;
const PAWN = 76;
/** The first two are the yellow player's, who hides a trap in the second. @type {Place[]} */
const TILES = [60, 116, 184, 240].map((x) => [x, 176]);
const TRAP = TILES[1];
/** @type {Place[]} */
const SEATS = [
  [30, 112],
  [270, 112],
];
const GREENS = ["#7cc954", "#3f9e48", "#62bd50", "#2f8f4a", "#8fd35a", "#4fae4c"];

/** @param {string} markup */
const centred = (markup) => picture("-21 -21 42 42", markup);

/** A tile's rim and badge say whose it is. @param {number} tile @param {string} ground */
function owned(tile, ground) {
  const seat = tile < 2 ? 0 : 1;
  const mark = moved("translate(-4.2 13.3) scale(.35)", patch(SEAT_SHAPES[seat], seatColour(seat)));
  return centred(
    ground + line(hexagon(19.5), seatColour(seat), 2.5) + patch(oval(0, 17.5, 6), "#11141c") + mark,
  );
}

const GRASS = GREENS.map((green, face) =>
  moved(`rotate(${face * 60})`, patch("M0 0v-19l16.5 9.5z", green)),
).join("");
/** @param {number} tile */
const grass = (tile) => owned(tile, GRASS);
const lava = () => owned(1, tileMarkup(true));
/** Where a tile has been. */
const gap = () =>
  centred(patch(hexagon(18), "#0006") + line(hexagon(18), seatColour(1), 1.2, "3 3"));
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

const board = (count = TILES.length) =>
  TILES.slice(0, count).map((place, tile) => actor(grass(tile), TILE, stands(place)));
/** @param {number} seat @param {Parameters<typeof pawnArt>[1]} mood */
const player = (seat, mood = "calm") => actor(pawnArt(seat, mood), PAWN, stands(SEATS[seat]));

function hide() {
  const [finger, lid] = [above(TRAP, -22, 14), above(TRAP, 62)];
  return [
    ...board(),
    player(0),
    player(1, "blind"),
    actor(lava(), TILE, stands(TRAP)),
    actor(picture("-20 -8 48 48", HAND), 54, goes(finger, 0.3)),
    actor(grass(1), TILE, stands(lid, 0.45), stands(above(TRAP, 26), 0.75), stands(TRAP, 0.95)),
  ];
}

function bid() {
  const [left, right] = [above(SEATS[0], 40, 64), above(SEATS[1], 40, -64)];
  return [
    ...board(),
    player(0),
    player(1),
    actor(bubble(2, -1), 84, stands(left)),
    actor(bubble(3, 1), 96, comes(right, 0.15)),
  ];
}

function step() {
  const way = [SEATS[1], ...[TILES[3], TILES[2], TRAP].map((place) => above(place, 32))];
  return [
    ...[0, 1].map((tile) => actor(grass(tile), TILE, stands(TILES[tile]))),
    ...[2, 3].map((tile) => actor(gap(), TILE, stands(TILES[tile]))),
    actor(grass(2), TILE, stands(TILES[2])),
    actor(grass(3), TILE, stands(TILES[3], 0.72), [[0.98, ...above(TILES[3], -80), 0.6, 80]]),
    actor(trodden(), TILE, comes(TILES[3], 0.19), goes(TILES[3], 0.66)),
    actor(trodden(), TILE, comes(TILES[2], 0.36)),
    actor(fireArt(), 96, comes(above(TRAP, 48), 0.54)),
    actor(lava(), TILE, comes(TRAP, 0.53)),
    actor(picture("0 0 64 64", pointing(0)), 84, stands(above(SEATS[0], 2, 22))),
    player(0),
    actor(pawnArt(1, "calm"), PAWN, hops(way, 0.02, 0.53), goes(way[3], 0.54)),
    actor(pawnArt(1, "burnt"), PAWN, comes(way[3], 0.54)),
  ];
}

function win() {
  const winner = above(TRAP, 78, -28);
  return [
    ...board(2),
    ...TILES.slice(2).map((place) => actor(gap(), TILE, stands(place))),
    actor(deedArt("out", 1), 84, stands(above(TILES[2], 66, 28))),
    actor(deedArt("won", 0), 112, hops([winner, winner, winner], 0.2, 0.8)),
  ];
}

/** @returns {Film} */
export const film = () => ({
  backdrop: backdrop(),
  scenes: [
    { name: "hide", actors: hide(), still: 0.45 },
    { name: "bid", actors: bid() },
    { name: "step", actors: step(), still: 0.7 },
    { name: "win", actors: win() },
  ],
});
