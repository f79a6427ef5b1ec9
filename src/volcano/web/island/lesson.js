/** What the guide says at each entry of lesson.json: one totem, from the beach to its shrine. */

/** @type {import("../guide/lesson.js").Cue[]} */
export const CUES = [
  {},
  { ask: "start", clock: true },
  { ask: "roll" },
  {},
  { ask: "explore", after: "gorilla" },
  {},
  {},
  {},
  { ask: "roll_again" },
  {},
  { ask: "take" },
  { ask: "clear", after: "totem" },
  {},
  { say: "tiki", after: "caught" },
  { ask: "roll_home" },
  {},
  { ask: "shrine", after: "placed" },
];
