/** How long a step hangs in the air. It follows the stakes, and only those that everyone can see. */

const HOP_MS = 300;
const BREATH_MS = 900;

/** @param {import("./view.js").View} view @param {number} seat @param {number} owner */
export function tempoOf({ bids, stepped, lives, chaos, challenger }, seat, owner) {
  // Only the first step shows whether the bidder had a safe tile at all.
  if (owner === seat && !chaos[seat])
    return { ms: stepped.length ? HOP_MS : 2 * HOP_MS, tense: false };
  const left = (bids.at(-1)?.[1] ?? 0) - stepped.length;
  const nearness = owner === seat ? 0 : ([0, 550, 250][left] ?? 0);
  const lastLife = lives[seat] === 1 || (left === 1 && lives[challenger ?? seat] === 1);
  return { ms: BREATH_MS + nearness + (lastLife ? 400 : 0), tense: true };
}
