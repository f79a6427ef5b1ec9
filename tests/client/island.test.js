/** What the island's stage works out from a frame, and its review. */
import assert from "node:assert/strict";
import { test } from "node:test";
import "./catalogue.js";
import { wordsOf } from "./sketches.js";

const island = (path) => import(`../../src/volcano/web/games/island/${path}.js`);
const { clock, pauseNote, untilTick } = await island("stage/countdown");
const { toShow, waitsForThisDevice } = await island("stage/state");
const { picksOf } = await island("play/moves");
const { giftsFor, waysOf, withGift } = await island("play/payment");
const { inSeconds } = await island("review/review");

const frameOf = (view, more) => ({
  view: { clock: "running", remaining_ms: 90_000, pause_left_ms: null, ...view },
  settings: {},
  elapsed: () => 300,
  ...more,
});
const paused = (left) => frameOf({ clock: "paused", pause_left_ms: left });

test("the clock shows the time left, unless there are only drums or no limit", () => {
  assert.equal(wordsOf(clock(frameOf())), "1:30");
  const drumsOnly = frameOf({}, { settings: { drums_only: true } });
  for (const frame of [drumsOnly, frameOf({ remaining_ms: null })])
    assert.deepEqual([clock(frame).attributes.hidden, wordsOf(clock(frame))], [true, ""]);
});

test("only a running clock ticks every second", () => {
  assert.equal(untilTick(frameOf()), 700);
  const still = [{ clock: "waiting" }, { clock: "stopped" }, { remaining_ms: null }];
  for (const view of still) assert.equal(untilTick(frameOf(view)), 0);
  assert.equal(untilTick(frameOf({}, { held: true })), 0);
});

test("a pause counts in minutes until its last", () => {
  const told = (frame) => [wordsOf(pauseNote({ frame, table: {} })), untilTick(frame)];
  assert.deepEqual(told(paused(600_000)), ["Resumes in 10\u00a0min", 59_700]);
  assert.deepEqual(told(paused(60_300)), ["Resumes in 1:00", 1000]);
});

test("only a device that alone can start the clock puts off fetching the turns", () => {
  const waits = (clock, mine, ...bots) =>
    waitsForThisDevice(frameOf({ clock }, { mine, seats: bots.map((bot) => ({ bot })) }));
  assert.equal(waits("waiting", [0, 1], null, null, "steady"), true);
  assert.equal(waits("waiting", [0], null, null), false);
  assert.equal(waits("waiting", [], "steady"), false);
  assert.equal(waits("paused", [0], null), false);
});

test("a totem keeps its picture, and gets one where the past is unknown", () => {
  const view = { carrying: [1, 0], placed: 1 };
  const past = [
    { event: "totem_taken", seat: 0 },
    { event: "totem_taken", seat: 1 },
    { event: "totem_placed", seat: 1 },
  ];
  const totems = ({ enshrined, carried }) => [enshrined, carried];
  assert.deepEqual(totems(toShow({ view, past })), [[1], [[0], []]]);
  assert.deepEqual(totems(toShow({ view, past: [] })), [[0], [[1], []]]);
});

test("the way to a flag comes first among three picks", () => {
  const picks = [..."abcd"].map((space) => ({ space, why: "explore", goal: space }));
  const picked = (goal) => picksOf({ picks, legs: { far: "b" } }, goal).map(({ space }) => space);
  assert.deepEqual([picked(""), picked("far")], [[..."abc"], [..."bac"]]);
});

test("choosing one card changes as little else of a payment as it can", () => {
  const pay = (...cards) => ({ do: "clear", cards: cards.map((card) => [0, card]) });
  const legal = [pay("net", "rope"), pay("backpack", "backpack"), pay("backpack", "net")];
  const ways = waysOf([...legal, { do: "pass" }], ["rope", "net"]);
  assert.deepEqual(giftsFor(ways, 0).map(String), ["0,rope", "0,backpack"]);
  assert.equal(withGift(ways, ways[0], 0, [0, "backpack"]).action, legal[2]);
});

test("a review's times add up once they are rounded", () => {
  for (const parts of [[1400, 1400, 1400], [61_501, 30_501, 499, 7501], [999]]) {
    const review = inSeconds({
      played_ms: parts.reduce((a, b) => a + b),
      countdowns: parts.map((used_ms) => ({ used_ms, length_ms: 480_000, ending: "placed" })),
      activities: [...parts].reverse().map((ms) => ({ ms })),
      lessons: [],
    });
    const seconds = (times) => times.reduce((sum, ms) => sum + Math.ceil(ms / 1000), 0);
    const played = seconds([review.played_ms]);
    assert.equal(seconds(review.countdowns.map(({ used_ms }) => used_ms)), played);
    assert.equal(seconds(review.activities.map(({ ms }) => ms)), played);
  }
});
