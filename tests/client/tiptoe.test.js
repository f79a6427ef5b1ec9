/** A device's part in Tip-Toe: its questions, its hides, and when it may peek. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import "./catalogue.js";
import { newDevice } from "./device.js";
import { tagged } from "./sketches.js";

globalThis.location = new URL("http://127.0.0.1/t/BCDFG");
const stage = (name) => import(`../../src/volcano/web/games/tiptoe/stage/${name}.js`);
const { adoptEdition } = await import("../../src/volcano/web/net/site.js");
const { dock } = await stage("dock");
const { makePeek, peekable } = await stage("peek");
const { makeSkipping } = await stage("skipping");
const { makeTurn } = await stage("turn");

const [GESTURE_GAP, GUARD, TAKE_BACK] = [330, 400, 2000];
const SECRETS = { ".": "safe", L: "lava", C: "chaos" };
const tiles = (layout) => [...layout].map((tile) => SECRETS[tile]);
const VIEW = {
  ...{ round: 1, phase: "hide", to_act: [0, 1], lives: [4, 4], chaos: [0, 0], opener: 0 },
  ...{ bids: [], stepped: [], challenger: null, winner: null, rules: {} },
};

adoptEdition({ hasServer: true });
mock.timers.enable({ apis: ["setTimeout", "Date"] });
mock.method(performance, "now", () => Date.now());
beforeEach(() => newDevice());

/** `own` is what each of the device's seats sees besides. */
function momentOf(changes, own, settings = {}) {
  const view = { ...VIEW, ...changes };
  const mine = Object.keys(own).map(Number);
  const views = Object.fromEntries(
    mine.map((seat) => [seat, { ...view, legal: [], ...own[seat] }]),
  );
  const frame = { id: "BCDFG.1", view, views, mine, settings, seats: [{}, {}], events: [{}] };
  return { frame, view, busy: false };
}

const MAY_HIDE = { legal: [{ do: "hide" }] };
const HIDING = momentOf({}, { 0: MAY_HIDE });

/** A device that has been shown a moment for long enough to answer. */
function sit(first, taken = true) {
  const [sent, life] = [[], new AbortController()];
  const act = async (seat, action) => sent.push({ seat, ...action }) && taken;
  const turn = makeTurn({ act }, () => {}, life.signal);
  turn.follow(first);
  mock.timers.tick(GUARD);
  return {
    ...{ turn, sent, leave: () => life.abort() },
    /** Taps whichever button is last in the dock. */
    press: () =>
      tagged(dock(first, turn, null), "button")
        .at(-1)
        .attributes.onclick?.(),
    tap(tile, clicks = 1) {
      for (let click = 0; click < clicks; click++) turn.tap([0, tile], { detail: 1 });
      mock.timers.tick(GESTURE_GAP);
    },
  };
}

for (const gap of [0, 150, GUARD - 1])
  test(`a second tap on Hide after ${gap} ms does not take it back`, () => {
    const { turn, sent, press, tap } = sit(HIDING);
    tap(1);
    press();
    mock.timers.tick(gap);
    press();
    assert.deepEqual([turn.hand().layout, turn.asked().task], [null, "hiding"]);
    mock.timers.tick(TAKE_BACK - gap);
    assert.deepEqual(sent, [{ seat: 0, do: "hide", tiles: tiles(".L..") }]);
  });

test("a hide that is refused is given back to be changed", async () => {
  const { turn, press, tap } = sit(HIDING, false);
  tap(2);
  press();
  mock.timers.tick(TAKE_BACK);
  assert.equal(turn.asked().task, "saving");
  await new Promise(setImmediate);
  assert.deepEqual(turn.hand().layout, tiles("..L."));
});

test("a stage that has ended sends nothing", () => {
  const { sent, press, leave } = sit(HIDING);
  press();
  leave();
  mock.timers.tick(TAKE_BACK);
  assert.deepEqual(sent, []);
});

test("a stored draft opens", () => {
  newDevice({
    "drafts./t/BCDFG": readFileSync("tests/samples/browser/tiptoe-drafts-1.json", "utf8"),
  });
  assert.deepEqual(sit(HIDING).turn.hand().layout, tiles(".LL."));
});

test("each step is offered from the latest view", () => {
  const stepping = (stepped, owner) =>
    momentOf(
      { phase: "step", to_act: [0], bids: [[0, 2]], stepped },
      { 0: { legal: [{ do: "step", owner, tile: 0 }] } },
    );
  const { turn } = sit(stepping([], 0));
  const uses = () => [turn.useOf([0, 0]), turn.useOf([1, 0])];
  assert.deepEqual(uses(), ["step", null]);
  turn.follow(stepping([[0, 0]], 1));
  assert.deepEqual(uses(), [null, "step"]);
});

/** A device at seat 0 whose screen never lags. `bot` plays the other seat. */
function skipper(first, bot = "steady") {
  const [seated, asked] = [sit(first), { hurries: 0, catchUps: 0, jumps: [] }];
  const director = { show: ({ jump }) => asked.jumps.push(jump), catchUp: () => asked.catchUps++ };
  const { skip, show } = makeSkipping(() => asked.hurries++, seated.turn, director);
  function arrive(moment) {
    show({ ...moment.frame, seats: [{ bot: null }, { bot }] });
    seated.turn.follow(moment);
  }
  arrive(first);
  return { ...seated, asked, skip, arrive };
}

const THEIR_BID = momentOf({ phase: "bid", to_act: [1] }, { 0: {} });
const MY_BID = momentOf(
  { phase: "bid", to_act: [0], bids: [[1, 1]] },
  { 0: { legal: [{ do: "bid", count: 2 }, { do: "challenge" }] } },
);

test("a skip lasts until the next decision, which taps that go on never make", async () => {
  const { turn, sent, asked, skip, arrive } = skipper(THEIR_BID);
  await Promise.all([skip(), skip()]);
  arrive(MY_BID);
  for (let tap = 0; tap < 5; tap++) {
    mock.timers.tick(GUARD - 1);
    turn.answer("bid");
    await skip();
  }
  assert.deepEqual(sent, []);
  mock.timers.tick(GUARD);
  turn.answer("bid");
  arrive(THEIR_BID);
  await skip(); // the second half of a double tap on Bid
  assert.deepEqual([sent.length, asked.hurries, asked.jumps], [1, 1, [false, true, false]]);
});

test("with another person at the table, a skip drops only this screen's scenes", async () => {
  const { asked, skip, arrive } = skipper(THEIR_BID, null);
  await skip();
  arrive(MY_BID);
  assert.deepEqual(asked, { hurries: 0, catchUps: 1, jumps: [false, false] });
});

test("a skip saves a hide that has been made, and makes none", async () => {
  const { sent, skip, press } = skipper(HIDING);
  await skip();
  press();
  await skip();
  assert.deepEqual(sent, []);
  mock.timers.tick(GUARD);
  await skip();
  mock.timers.tick(TAKE_BACK);
  assert.deepEqual(sent, [{ seat: 0, do: "hide", tiles: tiles("....") }]);
});

const HIDDEN = momentOf({ to_act: [1] }, { 0: { tiles: tiles(".L..") } }, { peek: false });

test("with peeking off, only traps that this device never saw can be looked at", () => {
  assert.deepEqual(peekable(HIDDEN).tiles, tiles(".L.."));
  const { press, tap } = sit(HIDING);
  tap(1);
  press();
  assert.equal(peekable(HIDDEN), null);
});

test("what a release before drafts noted still stops a peek", () => {
  newDevice({ "hid./t/BCDFG": "1" });
  assert.equal(peekable(HIDDEN), null);
});

test("on a shared device, traps that a bot hid can be seen only on their owner's turn", () => {
  const own = { 0: { tiles: tiles(".L..") }, 1: { tiles: tiles("LL..") } };
  const seen = (changes) => peekable(momentOf(changes, own, { peek: true }))?.tiles;
  assert.equal(seen({ to_act: [] }), undefined);
  for (const seat of [0, 1]) assert.equal(seen({ phase: "bid", to_act: [seat] }), own[seat].tiles);
});

test("a key that is held into the next turn shows nothing of the next player", () => {
  const peek = makePeek(() => {}, new AbortController().signal);
  const press = (repeat) =>
    peek.button().attributes.onkeydown({ type: "keydown", key: " ", repeat, preventDefault() {} });
  peek.offer(0);
  press(false);
  press(true);
  assert.deepEqual([peek.offer(0), peek.offer(1)], [true, false]);
  press(true);
  assert.equal(peek.offer(1), false);
});

test("the rivals have every line that they would say, and none goes unsaid", async () => {
  const { LINES } = await stage("rivals");
  const { LADDER } = await import("../../src/volcano/web/games/tiptoe/art/faces.js");
  const wanted = LADDER.flatMap((rival) =>
    Object.entries(LINES).flatMap(([kind, count]) =>
      Array.from({ length: count }, (_, n) => `${rival}.${kind}.${n + 1}`),
    ),
  );
  const text = JSON.parse(readFileSync("src/volcano/web/games/tiptoe/text/en/tiptoe_rivals.json"));
  const written = Object.keys(text).filter((key) => /\.\d$/.test(key));
  assert.deepEqual(written.sort(), wanted.sort());
});
