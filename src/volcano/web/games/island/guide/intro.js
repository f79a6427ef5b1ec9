/** The island in ten seconds: find a totem, carry it to a shrine, dodge the Tiki, beat the clock. */

import { loadStyle } from "../../../ui/assets.js";
import { above, actor, comes, fireArt, goes, hops, stands } from "../../../ui/film.js";
import { cord, drawn, inked, line, moved, oval, patch, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { loadText } from "../../../ui/text.js";
import { tikiPicture, totemPicture } from "../../../ui/volcano/figures.js";
import { cardArt } from "../art/cards.js";
import { wastedArt } from "../art/cues.js";
import { moverArt, shrineArt, walkingTikiArt } from "../art/pieces.js";
import { tile } from "../art/tiles.js";

/** @import {Film, Place, Pose} from "../../../ui/film.js" */

export const prepare = () =>
  Promise.all([loadText("island_tips"), loadStyle("games/island/stage/pieces.css")]);

/** @type {Place[]} */
const STONES = [34, 80, 126, 172, 218].map((x, step) => [x, 192 - (step % 2) * 5]);
/** Where a mover's middle is, on each stone. */
const WAY = STONES.map((stone) => above(stone, 27));
/** @type {Place} */
const GOAL = [258, 168];
/** @type {Place} */
const CRATER = [150, 56];

function backdrop() {
  const palm = [
    cord("M0 0q2-24 10-44", "#7a4522", 3),
    shape(
      "M10-44q-18-12-30 4 16-4 30-4-8-20-22-16 14 6 22 16 8-22 24-16-14 6-24 16 22-6 28 12z",
      "#3aa564",
    ),
  ];
  const bushes = [20, 58, 96, 204, 244, 282].map((x) => oval(x, 146, 28, 17)).join("");
  const scenery = [
    patch("M0 0h300v220H0z", "#3b2a5c") + patch("M0 48h300v99H0z", "#5b3566"),
    patch("M0 84h300v60H0z", "#a5566a") + patch("M0 106h300v40H0z", "#e8795a"),
    patch("M0 122h300v98H0z", "#17608a"),
    shape("M66 150q48-34 62-86h44q14 52 62 86z", "#67495a"),
    patch("M158 65h13q14 51 60 84h-52z", "#4d3c52"),
    line("M131 66h38m-26 1q-8 18-2 32m16-32q7 12 4 22", "#ff8f2e", 5),
    patch(bushes, "#21784a") + patch(oval(150, 200, 200, 58), "#3c8f48"),
    patch(oval(150, 216, 190, 46), "#f0d39b"),
    moved("translate(14 150)", ...palm) + moved("translate(288 146) scale(-.8 .8)", ...palm),
    ...STONES.map(([x, y]) => shape(oval(x, y, 18, 8), "#fff4dc")),
  ];
  return picture("0 0 300 220", inked(scenery));
}

/** The fire, which grows from scene to scene. @param {[time: number, scale: number][]} sizes */
function fire(...sizes) {
  /** @type {Pose[]} */
  const poses = sizes.map(([time, scale]) => [time, ...above(CRATER, 26 * scale - 9), scale]);
  return actor(fireArt(), 56, poses);
}

/** The totem peeps out from the first, so that the picture tells the caption throughout. */
function tools() {
  const givers = [WAY[1], WAY[2], WAY[3]];
  const cards = ["net", "banana", "rope"].map((card, seat) => {
    const [held, time] = [above(givers[seat], 48), 0.28 + seat * 0.08];
    const thrown = hops([held, GOAL], time, time + 0.16);
    return actor(cardArt(card), 44, thrown, goes(GOAL, time + 0.17));
  });
  return [
    fire([0, 0.3], [1, 0.5]),
    actor(totemPicture(0), 80, [
      [0.62, ...above(GOAL, 36), 0.7],
      [0.72, ...above(GOAL, 8)],
    ]),
    actor(tile("gorilla"), 56, goes(GOAL, 0.62)),
    ...givers.map((place, giver) => actor(moverArt(2 - giver), 58, stands(place))),
    ...cards,
  ];
}

function shrine() {
  const way = WAY.slice(1);
  const carried = way.map((place) => above(place, 46));
  const home = above(GOAL, 8);
  return [
    fire([0, 0.5], [1, 0.7]),
    actor(shrineArt(), 70, stands(GOAL)),
    actor(moverArt(0), 58, hops(way, 0.05, 0.6)),
    actor(totemPicture(0), 48, hops(carried, 0.05, 0.6), hops([carried[3], home], 0.64, 0.8)),
  ];
}

function chase() {
  const stomps = WAY.slice(0, 3).map((place) => above(place, 14, 6));
  const burning = STONES.slice(0, 4).map(([x, y]) => shape(oval(x, y, 18, 8), "#e5482f"));
  return [
    fire([0, 0.7], [1, 0.9]),
    actor(picture("0 0 300 300", inked(burning)), 300, stands([150, 150])),
    actor(walkingTikiArt(), 92, hops(stomps, 0.05, 0.5)),
    actor(moverArt(0), 58, hops([WAY[3], WAY[4], above(WAY[4], 0, 44)], 0.1, 0.6)),
    actor(moverArt(1), 58, hops([WAY[2], WAY[3]], 0.25, 0.45), goes(WAY[3], 0.52)),
    actor(wastedArt("trapped", 1), 62, comes(above(WAY[3], 0, 16), 0.54)),
  ];
}

/** The volcano wears a clock, whose hand nears the red as the fire grows. */
function race() {
  /** @type {Place[]} */
  const homes = [40, 113, 187, 260].map((x) => [x, 180]);
  const dial = above(CRATER, -52);
  const face = [
    shape(oval(32, 32, 30), "#fff4dc"),
    patch("M32 32V4A28 28 0 0 0 8 18z", "#ff4a2e"),
    line("M32 5v5M59 32h-5M32 59v-5M5 32h5M32 32l9 7", "#2a170d", 3),
  ];
  return [
    fire([0, 0.9], [0.75, 1.35], [0.85, 0]),
    actor(tikiPicture("asleep"), 44, comes(above(CRATER, 8), 0.82)),
    actor(drawn(face), 66, stands(dial)),
    actor(drawn([line("M32 32V10", "#2a170d", 5)]), 66, [
      [0, ...dial, 1, 60],
      [0.8, ...dial, 1, 335],
    ]),
    ...homes.map((place) => actor(shrineArt(), 62, stands(place))),
    ...homes.map((place, totem) => {
      const home = above(place, 8);
      return actor(totemPicture(totem), 54, totem ? comes(home, totem * 0.23) : stands(home));
    }),
  ];
}

/** @returns {Film} */
export const film = () => ({
  backdrop: backdrop(),
  scenes: [
    { name: "tools", actors: tools(), still: 0.25 },
    { name: "shrine", actors: shrine() },
    { name: "tiki", actors: chase() },
    { name: "race", actors: race(), still: 0.8 },
  ],
});
