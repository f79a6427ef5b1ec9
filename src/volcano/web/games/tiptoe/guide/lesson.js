/** What the guide says at each entry of lesson.json: one honest round, then one bluff. */

/** The stage answers a bid with one choice by itself, so bids keep their other choices.
 * @type {import("../../../ui/stage.js").Cue[]} */
export const CUES = [
  { ask: "trap" },
  {},
  { ask: "bid", open: true },
  {},
  { ask: "own_tile" },
  { ask: "any_tile", free: "tile", after: "made" },
  { ask: "two_traps" },
  {},
  { ask: "bluff", open: true },
  {},
  { ask: "challenge", open: true },
  { say: "watch" },
  { after: "won" },
];
