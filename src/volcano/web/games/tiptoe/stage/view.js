/** The shapes that the stage's modules share. */

/** @typedef {import("../../../ui/blink/machine.js").Secret} Secret */
/** @typedef {import("../../../ui/stage.js").Action} Action */
/** @typedef {import("../../../ui/stage.js").GameEvent} GameEvent */
/** @typedef {import("../../../ui/stage.js").Frame<View>} Frame */
/** @typedef {[owner: number, tile: number]} Spot */

/**
 * @typedef {object} View As in volcano/tiptoe/view.py.
 * @property {boolean} chaos_mode
 * @property {number} round
 * @property {"hide" | "settle" | "bid" | "step" | "over"} phase
 * @property {number[]} to_act
 * @property {number[]} lives
 * @property {number[]} chaos
 * @property {number} opener
 * @property {[seat: number, count: number][]} bids
 * @property {number | null} challenger
 * @property {Spot[]} stepped
 * @property {number | null} winner
 * @property {Secret[] | null} tiles
 * @property {Action[]} legal
 * @property {{chaos_stays?: boolean}} rules Those that are not the usual ones.
 */

/**
 * @typedef {object} Moment What is on show, which trails the game while a scene plays.
 * @property {Frame} frame
 * @property {View} view
 * @property {boolean} busy
 * @property {Spot} [treading] Where a foot is coming down.
 * @property {Spot} [sprung] The trap that has just erupted.
 * @property {GameEvent} [ending] The round's end, while it is shown.
 */

/** Each seat's number of tiles on the board. @param {View} view */
export const sizesOf = (view) => view.lives.map((lives, seat) => lives + view.chaos[seat]);

/** A seat's Chaos tiles once it has lost this round. @param {View} view @param {number} seat */
export function chaosAfterLoss({ chaos_mode, chaos, lives, rules }, seat) {
  const leaves = lives[seat] === 1 && rules.chaos_stays === false;
  return chaos_mode && !leaves ? chaos[seat] + 1 : 0;
}

/** @param {View} view */
export const tilesOnBoard = (view) => sizesOf(view).reduce((sum, size) => sum + size);

/** @param {Spot | undefined} spot @param {number} owner @param {number} tile */
export const isSpot = (spot, owner, tile) => spot?.[0] === owner && spot[1] === tile;
