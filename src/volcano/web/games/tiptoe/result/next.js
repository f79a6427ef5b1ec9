/** Which bots to offer after this game. */

/** From the gentlest. A character, or the bot that plays at random, stays as it is. */
const LEVELS = ["rookie", "steady", "expert"];
/** A winner with so many lives left was never in danger. */
const AT_EASE = 3;

/**
 * @param {Pick<import("../types.js").View, "winner" | "lives">} view
 * @param {Pick<import("../../../ui/stage.js").Ending, "seats" | "fixed">} ending
 * @returns {{harder: boolean, bots: Record<number, string>, leads: boolean} | undefined}
 */
export function nextBots({ winner, lives }, { seats, fixed }) {
  if (fixed || winner === null || !seats[winner] || seats.every(({ bot }) => bot)) return undefined;
  const harder = !seats[winner].bot;
  const changes = seats.flatMap(({ id, bot }) => {
    const rank = LEVELS.indexOf(bot ?? "");
    const level = rank >= 0 && LEVELS[rank + (harder ? 1 : -1)];
    return level ? [[id, level]] : [];
  });
  if (!changes.length) return undefined;
  // Among several people, the contest is with each other.
  const alone = seats.filter(({ bot }) => !bot).length === 1;
  return { harder, bots: Object.fromEntries(changes), leads: alone && lives[winner] >= AT_EASE };
}
