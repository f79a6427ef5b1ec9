/** How close a loser came. */

/** @import {GameEvent} from "../types.js" */

/**
 * Of whichever of these seats lasted longest. Between two players a place tells nothing.
 * @param {Pick<import("../types.js").View, "lives" | "round">} view
 * @param {GameEvent[]} events It counts back from the last, so the first may be missing.
 * @param {number[]} seats
 */
export function placing({ lives, round }, events, seats) {
  const rounds = events.filter((each) => each.event === "round_ended").reverse();
  const outs = rounds.filter(({ lives_left }) => lives_left === 0);
  const own = outs.find(({ loser }) => seats.includes(loser));
  if (!own || lives.length < 3) return undefined;
  const place = outs.indexOf(own) + 2;
  return { seat: own.loser, place, players: lives.length, round: round - rounds.indexOf(own) };
}
