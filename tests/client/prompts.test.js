import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "./catalogue.js";

const { statusOf } = await import("../../src/volcano/web/games/island/stage/state.js");
const { statusLine, tempoOf } = await import("../../src/volcano/web/games/tiptoe/stage/moment.js");
const seen = (words) => words.replace(/\p{Cf}/gu, "");
text.nameSeats(["Ana", "Bo"]);

const ISLAND = {
  board: { temple: "temple", circuit: ["orange"] },
  movers: ["camp"],
  tiki: "orange",
  active: 0,
  face: "4",
  clock: "running",
  shortcut_spaces: [],
};

for (const [phase, legal, expected, more] of [
  ["card", "draw take pass", "Draw a card, or take a teammate's."],
  ["card", "take take pass", "Take a teammate's card, or pass."],
  ["card", "draw pass", "Draw a card, or pass."],
  ["move", "move move draw", "Move up to 4. Tap a lit space."],
  ["move", "move draw", "The Tiki is in the way. Draw a card, or stay."],
  ["move", "move move", "Tap your Shortcut to move, or stay.", { face: "draw" }],
  ["roll", "roll", "You are trapped! Roll the Tiki to get free.", { movers: ["temple"] }],
  ["move", "", "Ana cannot move, but may draw.", { movers: ["temple"] }],
])
  test(`the island says “${expected}”`, () => {
    const view = {
      ...ISLAND,
      phase,
      legal: legal.split(" ").map((name) => ({ do: name })),
      ...more,
    };
    const said = (mine) => {
      const { key, values } = statusOf({ view, mine }, legal ? view : undefined, true);
      return seen(text.t(key, values));
    };
    assert.equal(said([0]), expected);
    assert.match(said([0, 1]), /^Ana/);
  });

test("nobody is told to beat the highest bid", () => {
  const view = { phase: "bid", winner: null, to_act: [1], lives: [2, 1], chaos: [0, 1] };
  const after = (count) =>
    seen(statusLine({ view: { ...view, bids: [[0, count]] }, frame: { mine: [] } }, null));
  assert.equal(after(3), "Bo must beat 3 or challenge.");
  assert.equal(after(4), "No bid is higher, so Bo challenges.");
});

test("a step takes as long as its public stakes", () => {
  const bid = { bids: [[0, 5]], challenger: 1 };
  const step = (owner, steps, lives = [3, 3], chaos = [0, 0], bots = [null, "steady"]) => {
    const view = { ...bid, stepped: Array(steps), lives, chaos };
    return tempoOf({ view, frame: { seats: bots.map((bot) => ({ bot })) } }, 0, owner).ms;
  };
  const [own, early, near, last] = [step(0, 1), step(1, 1), step(1, 3), step(1, 4)];
  assert.ok(3 * own <= early && early < near && near < last && last < step(1, 4, [3, 1]));
  assert.equal(step(0, 1, [3, 3], [1, 0]), early);
  const among = (...bots) => step(1, 4, [3, 3], [0, 0], bots);
  assert.deepEqual([among("steady", null), among("steady", "steady")], [last, own]);
});
