/** Tip-Toe's part of the set-up page. */

const FULL_BOX = 24;
const MOST_TILES = 4;

/** @type {import("../shell/games.js").Setup} */
export const SETUP = {
  seats: [2, 6],
  rivals: true,
  house: ["peek", "turn_seconds"],
  fields: [
    {
      name: "blinks",
      kind: "choice",
      values: [1, 2, 3, 4],
      read: ({ blinks = FULL_BOX }, players) => Math.min(MOST_TILES, Math.floor(blinks / players)),
      write: (each, players) => ({ blinks: each < MOST_TILES ? each * players : FULL_BOX }),
    },
    {
      name: "chaos",
      kind: "switch",
      values: [false, true],
      read: ({ chaos = false }) => chaos,
      write: (chaos) => ({ chaos }),
    },
  ],
};
