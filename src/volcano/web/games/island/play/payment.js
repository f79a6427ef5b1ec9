/** The ways to pay for an obstacle: who gives which card. The cheapest comes first. */
import { least } from "../stage/layout.js";

/** @import {Action, ActionOf} from "../types.js" */
/** @typedef {[seat: number, card: string]} Gift */
/** A legal payment with its cards in the order of the needs. @typedef {{action: ActionOf<"clear">, gifts: Gift[]}} Way */

/** @type {(one: Gift, other: Gift) => boolean} */
export const same = (one, other) => one[0] === other[0] && one[1] === other[1];

/** Two Backpacks can stand for their tools either way round.
 * @param {Action[]} legal @param {string[]} needs @returns {Way[]} */
export const waysOf = (legal, needs) =>
  legal.flatMap((action) => {
    if (action.do !== "clear") return [];
    const packs = action.cards.filter(([, card]) => !needs.includes(card));
    const giftFor = (/** @type {string} */ need) => action.cards.find(([, card]) => card === need);
    return [packs, [...packs].reverse()].map((spare) => ({
      action,
      gifts: needs.map((need) => /** @type {Gift} */ (giftFor(need) ?? spare.shift())),
    }));
  });

/** What can meet one of the needs. @param {Way[]} ways @param {number} slot */
export const giftsFor = (ways, slot) => [
  ...new Map(ways.map(({ gifts }) => [String(gifts[slot]), gifts[slot]])).values(),
];

/** The way that has this gift, and is otherwise most like the chosen one.
 * @param {Way[]} ways @param {Way} chosen @param {number} slot @param {Gift} gift */
export const withGift = (ways, chosen, slot, gift) =>
  least(
    ways.filter(({ gifts }) => same(gifts[slot], gift)),
    ({ gifts }) => gifts.filter((other, index) => !same(other, chosen.gifts[index])).length,
  );
