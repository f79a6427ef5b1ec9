/** What the island's stage works out from a frame, and its review. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "./catalogue.js";
import { wordsOf } from "./sketches.js";

const island = (path) => import(`../../src/volcano/web/games/island/${path}.js`);
const { clock, pauseNote, untilTick } = await island("stage/countdown");
const { questionOf, toShow, waitsForThisDevice } = await island("stage/state");
const { picksOf, stopOnTrail, trailOf, trails } = await island("play/trails");
const { exampleTake, useFor } = await island("play/hands");
const { positionOf, widthOf } = await island("stage/map");
const { tollOf } = await island("play/toll");
const { layOut } = await island("stage/layout");
const { spaceDescriber } = await island("stage/names");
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

test("the hint’s trail comes first, and the way to a flag replaces the other", () => {
  const picks = [..."ab"].map((space) => ({ space, why: "explore", goal: space }));
  const picked = (goal, advised = true) =>
    picksOf({ picks, legs: { a: "a", far: "c" } }, goal, advised).map(({ space }) => space);
  assert.deepEqual([picked(""), picked("a"), picked("far")].map(String), ["a,b", "a,b", "a,c"]);
  assert.deepEqual([picked("", false), picked("far", false)], [[], ["c"]]);
});

test("footprints go round the Tiki, never double back, and fall on no mover or tile", () => {
  const file = new URL("../../src/volcano/island/boards/ember-isle.json", import.meta.url);
  const layout = layOut(JSON.parse(readFileSync(file, "utf8")));
  const view = { active: 0, movers: ["path4", "path5"], tiki: "path3" };
  const pick = { space: "path6", why: "explore", goal: "site3" };
  const state = {
    frame: { view },
    shown: view,
    layout,
    names: spaceDescriber(layout),
    picks: [pick],
  };
  const ways = (more) =>
    Object.values(trailOf(state, { ...pick, ...more })).map((way) => way.map(({ name }) => name));
  const [firm, faint] = ways();
  assert.deepEqual([firm, faint[0], faint.at(-1)], [["path4", "path5", "path6"], "path6", "site3"]);
  assert.deepEqual(ways({ goal: "path4" })[1], []);
  assert.ok(!ways({ space: "path2", goal: "path2" })[0].includes("path3"));
  const stops = ["site3", "site1"].map((far) => stopOnTrail(state, layout.spot(far)));
  assert.deepEqual(stops, ["path6", undefined]);
  const staying = { ...state, picks: [{ ...pick, space: "path4" }] };
  assert.equal(stopOnTrail(staying, layout.spot("site3")), undefined);
  const prints = [...trails(state).markup.matchAll(/translate\((\S+) (\S+)\) rotate/g)];
  assert.ok(prints.length >= 3);
  for (const { x, y, size } of [...view.movers, "site3"].map(layout.spot))
    assert.ok(prints.every(([, east, south]) => Math.hypot(east - x, south - y) > size / 4));
});

test("no mover stands off the map, alone or in a crowd", () => {
  const file = new URL("../../src/volcano/island/boards/ember-isle.json", import.meta.url);
  const layout = layOut(JSON.parse(readFileSync(file, "utf8")), { width: 390, height: 585 });
  const half = widthOf(layout) / 2;
  for (const { name } of layout.spots)
    for (const movers of [1, 2, 3, 4].map((count) => Array(count).fill(name)))
      for (const seat of movers.keys()) {
        const { y } = positionOf(layout, { movers }, seat);
        assert.ok(half <= y && y <= layout.height - half, name);
      }
});

test("a card is worth taking if the mover lacks it for an obstacle that is still there", () => {
  const sites = [
    { obstacle: "clam", needs: ["crowbar"], mystery: "totem" },
    { obstacle: "gorilla", needs: ["net", "rope"], mystery: null },
  ];
  const view = { active: 0, hands: [["net"]], sites };
  const uses = ["crowbar", "net", "rope"].map((card) => useFor(view, card));
  assert.deepEqual(uses, [undefined, undefined, "gorilla"]);
  const shown = (...cards) =>
    exampleTake({ ...view, legal: cards.map((card) => ({ do: "take", holder: 1, card })) })?.card;
  assert.deepEqual(
    [shown("net", "backpack", "rope"), shown("net", "backpack"), shown("net"), shown()],
    ["rope", "backpack", "net", undefined],
  );
});

test("a Shortcut’s spaces are offered only once it has been tapped", () => {
  const legal = [..."ab"].map((to) => ({ do: "move", to }));
  const frame = { view: { active: 0 }, mine: [0], views: [{ legal, shortcut_spaces: ["b"] }] };
  const offers = [false, true].map((armed) => questionOf(frame, true, armed).moves);
  assert.deepEqual(offers, [["a"], ["a", "b"]]);
});

test("a toll is the time that a quick bot’s action took off a clock in sight", () => {
  const at = (played_ms, elapsed, more) =>
    frameOf(
      { active: 0, played_ms },
      {
        seats: [{ bot: "steady" }],
        settings: { quick_bots: true },
        elapsed: () => elapsed,
        ...more,
      },
    );
  const before = at(1000, 690);
  assert.deepEqual([tollOf(before, at(3300, 0)), tollOf(before, at(1750, 0))], [1610, 0]);
  const unseen = [
    { jump: true },
    { held: true },
    { settings: {} },
    { settings: { quick_bots: true, drums_only: true } },
  ];
  for (const more of unseen) assert.equal(tollOf(before, at(3300, 0, more)), 0);
  assert.equal(tollOf(at(1000, 690, { seats: [{ bot: null }] }), at(3300, 0)), 0);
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
