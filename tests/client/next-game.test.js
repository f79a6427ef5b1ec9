import assert from "node:assert/strict";
import { test } from "node:test";
import { nextIsland } from "../../src/volcano/web/games/island/result/next.js";
import { nextBots } from "../../src/volcano/web/games/tiptoe/result/next.js";
import { placing } from "../../src/volcano/web/games/tiptoe/result/placing.js";

const WON = {
  ...{ result: "won", level: "easy", pace: "printed", time_scale: 1, placed: 4, rules: {} },
  ...{ remaining_ms: 150_000, countdown_ms: 240_000 },
};
const LOST = { ...WON, result: "lost", placed: 1, remaining_ms: 0 };
const island = (view, moments = [], fixed = false) => nextIsland(view, { moments, fixed });

test("an easy win leads to the next level, and a narrow one has it beside", () => {
  const options = { level: "tricky" };
  assert.deepEqual(island(WON), { options, leads: true });
  assert.deepEqual(island(WON, ["close"]), { options, leads: false });
  assert.deepEqual(island({ ...WON, remaining_ms: 70_000 }), { options, leads: false });
  assert.deepEqual(island({ ...WON, pace: "young" }), { options, leads: false });
});

test("no level is offered past the last, in a challenge, or where it would change nothing", () => {
  assert.equal(island({ ...WON, level: "ultimate" }), undefined);
  assert.equal(island(WON, [], true), undefined);
  assert.equal(island({ ...WON, rules: { hand: 0 } }), undefined);
});

test("a loss offers the level below, then a slower pace, then no clock", () => {
  const offered = (view, ...rest) => island({ ...LOST, ...view }, ...rest)?.options;
  assert.deepEqual(offered({ level: "freaky" }), { level: "tricky" });
  assert.deepEqual(offered({ level: "freaky" }, [], true), { pace: "family" });
  assert.deepEqual(offered({}), { pace: "family" });
  assert.deepEqual(offered({ pace: "family" }), { pace: "young" });
  assert.deepEqual(offered({ pace: "young" }), { time_scale: null });
  assert.equal(offered({ time_scale: null }), undefined);
});

test("a team that had the last totem in hand is led to the same again", () => {
  assert.equal(island(LOST, ["almost"]).leads, true);
  assert.equal(island({ ...LOST, placed: 3 }, ["almost"]).leads, false);
});

function bots(levels, winner, left, fixed = false) {
  const seats = levels.map((bot, place) => ({ id: 10 + place, bot }));
  const lives = levels.map((_, seat) => (seat === winner ? left : 0));
  return nextBots({ winner, lives }, { seats, fixed });
}

test("bots step up after a person's win and down after their own, and lead after a rout", () => {
  assert.deepEqual(bots([null, "rookie", "steady", "expert"], 0, 3), {
    harder: true,
    bots: { 11: "steady", 12: "expert" },
    leads: true,
  });
  assert.deepEqual(bots([null, "rookie", "steady"], 1, 1), {
    harder: false,
    bots: { 12: "rookie" },
    leads: false,
  });
  assert.equal(bots([null, null, "steady"], 0, 4).leads, false);
});

test("no other bots are offered where none can change", () => {
  assert.equal(bots([null, "expert"], 0, 4), undefined);
  assert.equal(bots([null, "rookie", "random", "pip"], 1, 4), undefined);
  assert.equal(bots([null, null], 0, 4), undefined);
  assert.equal(bots(["steady", "steady"], 0, 4), undefined);
  assert.equal(bots([null, "steady"], 0, 4, true), undefined);
});

test("a loser is told their place and their last round, unless only two played", () => {
  const ended = (loser, lives_left) => ({ event: "round_ended", loser, lives_left });
  const events = [
    ended(0, 1),
    ended(0, 0),
    ended(3, 0),
    ended(1, 1),
    ended(1, 0),
    { event: "won" },
  ];
  const view = { lives: [0, 0, 2, 0], round: 5 };
  assert.deepEqual(placing(view, events, [0]), { seat: 0, place: 4, players: 4, round: 2 });
  assert.deepEqual(placing(view, events.slice(2), [0, 3]), {
    seat: 3,
    place: 3,
    players: 4,
    round: 3,
  });
  assert.equal(placing(view, events, [1]).place, 2);
  assert.equal(placing(view, events.slice(2), [0]), undefined);
  assert.equal(placing({ lives: [0, 1], round: 2 }, events.slice(0, 2), [0]), undefined);
});
