/** The replay's player and the guide's lesson, on a stage that only takes notes. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "./catalogue.js";

const { teach } = await import("../../src/volcano/web/pages/guide/lesson.js");
const { createPlayer } = await import("../../src/volcano/web/pages/review/player.js");
await text.loadText("replay", "guide", "tiptoe_guide");

const bid = (count) => ({ do: "bid", count });
const frame = (n, seat, count) => ({
  entry: n ? { seat, ...bid(count) } : null,
  view: { n },
  seat_view: { legal: [1, 2, 3, 4].map(bid) },
  events: count ? [{ event: "raised", seat, count }] : [],
});
/** Nothing is seen to happen at its second entry. */
const REPLAY = {
  game: "tiptoe",
  names: ["Ana", "Ben"],
  earlier: [{ seat: 0, name: "Old", until: 1 }],
  frames: [frame(0), frame(1, 0, 1), frame(2, 1), frame(3, 1, 2), frame(4, 0, 3)],
};

function setting(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [shown, life] = [[], new AbortController()];
  const stage = {
    show(given) {
      shown.push(given);
      for (const event of given.events) stage.table.tell(event);
    },
    settled: async () => {},
    suggest: (action) => Object.assign(stage, { suggested: action }),
  };
  async function wait(ms) {
    for (let passed = 0; passed <= ms; passed += 100) {
      if (passed) t.mock.timers.tick(100);
      await new Promise(setImmediate);
    }
  }
  return { shown, life, stage, wait, mount: (table) => Object.assign(stage, { table }) };
}

function watching(t) {
  const made = setting(t);
  const player = createPlayer(made.mount, REPLAY, () => {}, made.life.signal);
  player.goTo(0);
  return { ...made, player, at: () => player.position().entries };
}

test("a step is an entry at which something is seen, and is told with that moment's names", (t) => {
  const { player, at } = watching(t);
  assert.deepEqual([player.lastStep, player.position().caption], [3, text.t("replay.beginning")]);
  player.forward();
  assert.match(player.position().caption, /Old.* bids 1/);
  player.forward();
  assert.equal(at(), 3);
  player.skip(Infinity);
  player.forward();
  assert.equal(at(), 4);
  assert.match(player.position().caption, /Ana.* bids 3/);
  player.skip(-10);
  assert.equal(at(), 0);
});

test("a jump shows its events against the moment before, and a step plays them", async (t) => {
  const { player, shown, wait } = watching(t);
  player.goTo(3);
  await wait(0);
  player.forward();
  const seen = shown.map(({ view, jump, events, past }) => [
    view.n,
    jump,
    events.length,
    past.length,
  ]);
  assert.deepEqual(seen.slice(1), [
    [2, true, 0, 1],
    [3, true, 1, 2],
    [4, false, 1, 3],
  ]);
});

test("it plays to the end and stops, and then plays from the start", async (t) => {
  const { player, at, wait } = watching(t);
  player.toggle();
  await wait(900);
  assert.deepEqual([at(), player.position().playing], [3, true]);
  await wait(1800);
  assert.deepEqual([at(), player.position().playing], [4, false]);
  player.toggle();
  assert.equal(at(), 1);
});

for (const way of ["pausing", "scrubbing", "leaving"])
  for (const ms of [null, 500])
    test(`${way} ${ms ? "after" : "during"} a scene stops it`, async (t) => {
      const { player, life, at, wait } = watching(t);
      player.toggle();
      if (ms) await wait(ms);
      ({ pausing: player.toggle, scrubbing: () => player.goTo(1), leaving: () => life.abort() })[
        way
      ]();
      await wait(4000);
      assert.equal(at(), 1);
    });

function learning(t, cues, kept) {
  const made = setting(t);
  globalThis.addEventListener = (type, listener) => Object.assign(made.stage, { [type]: listener });
  const heard = { lines: [], over: false };
  const narrator = {
    coach: async (line) => heard.lines.push(line),
    reach: (entries) => Object.assign(heard, { entries }),
    keep: (question) => Object.assign(heard, { question }),
    tell() {},
  };
  const lesson = { ...structuredClone(REPLAY), cues, kept };
  teach(made.mount, lesson, narrator, made.life.signal).then(() =>
    Object.assign(heard, { over: true }),
  );
  const legal = () => made.shown.at(-1).views[0].legal;
  return { ...made, heard, legal, act: (action) => made.stage.table.act(0, action) };
}

const CUES = [{ ask: "bid" }, {}, {}, { ask: "bid", open: true }];

test("a lesson offers the record's move, nudges after another, and plays the rest", async (t) => {
  const { heard, stage, legal, act, wait } = learning(t, CUES);
  assert.deepEqual([legal(), stage.suggested, heard.question], [[bid(1)], bid(1), 0]);
  assert.equal(await act(bid(2)), false);
  assert.deepEqual([heard.entries, heard.lines.at(-1).startsWith("Oops!")], [0, true]);
  stage.inputchange();
  assert.equal(heard.lines.at(-1), heard.lines[0]);
  assert.equal(await act(bid(1)), true);
  await wait(60_000);
  assert.deepEqual([heard.entries, heard.question, legal().length, heard.over], [3, 3, 4, false]);
  await act(bid(3));
  await wait(0);
  assert.deepEqual([heard.over, heard.question], [true, undefined]);
});

test("a lesson goes on from the question that was kept, and shows a free choice as made", async (t) => {
  const { heard, shown, act } = learning(
    t,
    [...CUES.slice(0, 3), { ask: "bid", free: "count" }],
    3,
  );
  assert.deepEqual([heard.entries, shown[0].jump], [3, true]);
  assert.equal(await act(bid(4)), true);
  assert.equal(shown.at(-1).events[0].count, 4);
});

for (const ms of [null, 300])
  test(`a lesson that is left ${ms ? "in a pause" : "in a scene"} goes no further`, async (t) => {
    const { heard, life, act, wait } = learning(t, CUES);
    act(bid(1));
    if (ms) await wait(ms);
    life.abort();
    await wait(5000);
    assert.deepEqual([heard.entries, heard.over], [1, false]);
  });
