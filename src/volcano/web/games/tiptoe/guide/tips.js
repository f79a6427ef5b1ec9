/** Tip-Toe's rules as first-time tips: when each matters, and its pictures. */

import { loadText } from "../../../ui/text.js";
import { deedArt, pip } from "../art/pictures.js";

/** @import {View} from "../types.js" */

export const prepare = () => loadText("tiptoe_tips");

/** Rivals on other devices would be waiting for these tiles. @param {View} view @param {boolean} alone */
export const hasTimeForIntro = (view, alone) => alone && view.round === 1 && view.phase === "hide";

/** The rules that matter at this moment, the most pressing first. Rivals may share the screen, so
 * it reads only what a spectator sees. @param {{view: View, mine: number[]}} frame */
export function mattering({ view, mine }) {
  const seats = mine.filter((seat) => view.to_act.includes(seat));
  const asked = seats.length > 0 && view.phase;
  const rules = {
    chaos: asked === "hide" && seats.some((seat) => view.chaos[seat] > 0),
    life: view.phase === "hide" && view.round > 1,
    traps: asked === "hide",
    challenge: asked === "bid" && view.bids.length > 0,
    bid: asked === "bid" && view.bids.length === 0,
    own: asked === "step" && view.stepped.length === 0,
    step: asked === "step" && view.stepped.length > 0,
  };
  return Object.entries(rules).flatMap(([topic, matters]) => (matters ? [topic] : []));
}

/** The players are the real ones: a rival who is still in, the bidder, the last round's loser.
 * @type {import("../../../ui/stage.js").Tips<import("../stage/moment.js").Frame>["PICTURES"]} */
export const PICTURES = {
  traps(seat, { view }) {
    const rival = view.lives.findIndex((left, other) => left && other !== seat);
    return [[deedArt("arranging")], [deedArt("burnt", rival)]];
  },
  bid: (seat) => [[deedArt("bid", seat)], [deedArt("step", seat)]],
  challenge: (seat, { view }) => [[deedArt("dare", seat, view.bids.at(-1)?.[0])]],
  own: (seat) => [[deedArt("step", seat)]],
  step: (seat) => [[deedArt("step", seat)], [deedArt("across", seat)]],
  life(seat, { past }) {
    const loser = past.filter((event) => event.event === "round_ended").pop()?.loser ?? seat;
    return [[deedArt("loses", loser)]];
  },
  chaos: (seat) => [[pip("chaos")], [deedArt("across", seat), deedArt("burnt", seat)]],
};
