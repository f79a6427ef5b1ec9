/** The island in ten seconds: search, share tools, carry a totem home, and beat the volcano. */

import { loadStyle } from "../../../ui/assets.js";
import { above, actor, comes, fireArt, goes, hops, stands } from "../../../ui/film.js";
import { cord, inked, line, moved, oval, patch, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { loadText } from "../../../ui/text.js";
import { diePicture } from "../../../ui/volcano/die.js";
import { tikiPicture, totemPicture } from "../../../ui/volcano/figures.js";
import { cardArt } from "../art/cards.js";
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

const search = () => [
  fire([0, 0.3], [1, 0.5]),
  actor(diePicture("4"), 50, [
    [0, 20, 20, 0.6, -300],
    [0.2, 52, 92],
  ]),
  actor(tile(null), 56, goes(GOAL, 0.7)),
  actor(tile("gorilla"), 56, comes(GOAL, 0.74)),
  actor(moverArt(1), 54, stands(above(WAY[0], 8, -12))),
  actor(moverArt(0), 58, hops(WAY, 0.2, 0.68)),
];

function tools() {
  const givers = [WAY[1], WAY[2], WAY[3]];
  const cards = ["net", "banana", "rope"].map((card, seat) => {
    const [held, time] = [above(givers[seat], 52), 0.3 + seat * 0.09];
    const thrown = hops([held, GOAL], time, time + 0.16);
    return actor(cardArt(card), 44, comes(held, seat * 0.04), thrown, goes(GOAL, time + 0.17));
  });
  return [
    fire([0, 0.5], [1, 0.7]),
    actor(tile("gorilla"), 56, goes(GOAL, 0.66)),
    ...givers.map((place, giver) => actor(moverArt(2 - giver), 58, stands(place))),
    ...cards,
    actor(totemPicture(0), 80, comes(above(GOAL, 8), 0.7)),
  ];
}

function shrine() {
  const way = WAY.slice(1);
  const carried = way.map((place) => above(place, 46));
  const home = above(GOAL, 8);
  return [
    fire([0, 0.7], [1, 0.9]),
    actor(shrineArt(), 70, stands(GOAL)),
    actor(
      walkingTikiArt(),
      66,
      hops([above(WAY[0], 4, -70), above(WAY[0], 4), above(WAY[1], 4)], 0.1, 0.8),
    ),
    actor(moverArt(0), 58, hops(way, 0.05, 0.6)),
    actor(totemPicture(0), 48, hops(carried, 0.05, 0.6), hops([carried[3], home], 0.64, 0.8)),
  ];
}

function race() {
  /** @type {Place[]} */
  const homes = [40, 113, 187, 260].map((x) => [x, 140]);
  const cheering = [WAY[1], WAY[2], WAY[3]].map((place) => above(place, -26, 24));
  return [
    fire([0, 0.9], [0.55, 1.35], [0.68, 0]),
    actor(tikiPicture("laugh"), 44, goes(above(CRATER, -26), 0.6)),
    actor(tikiPicture("asleep"), 44, comes(above(CRATER, 8), 0.64)),
    ...homes.map((place) => actor(shrineArt(), 58, stands(place))),
    ...homes.map((place, totem) =>
      actor(totemPicture(totem), 50, comes(above(place, 8), totem * 0.16)),
    ),
    ...cheering.map((place, seat) =>
      actor(moverArt(seat), 48, hops([place, place, place], 0.62, 0.98)),
    ),
  ];
}

/** @returns {Film} */
export const film = () => ({
  backdrop: backdrop(),
  scenes: [
    { name: "search", actors: search(), still: 0.69 },
    { name: "tools", actors: tools(), still: 0.25 },
    { name: "shrine", actors: shrine() },
    { name: "race", actors: race() },
  ],
});
