/** Which first-time tip is due, in general and in each game, and the introductions' scripts. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "./catalogue.js";
import { newDevice } from "./device.js";

const from = (path) => import(`../../src/volcano/web/${path}.js`);
const { dueTip } = await from("pages/table/play/teaching");
const taught = await from("state/answers");
const household = await from("state/progress");
const [island, tiptoe] = [
  await from("games/island/guide/tips"),
  await from("games/tiptoe/guide/tips"),
];

const knowing =
  (...topics) =>
  (topic) =>
    topics.includes(topic);

test("the most pressing rule that is not known yet is due", () => {
  assert.equal(dueTip(["a", "b", "c"], knowing("a"), null), "b");
  assert.equal(dueTip(["a"], knowing("a"), null), null);
});

test("a tip stays until it could have been read, or its reader has moved on", () => {
  const due = (mattering, age, moved) =>
    dueTip(mattering, knowing("a"), { topic: "a", age, moved });
  assert.equal(due(["b"], 5000, false), "a");
  assert.equal(due(["b"], 500, true), "a");
  assert.equal(due(["b"], 2000, true), "b");
  assert.equal(due(["a", "b"], 7000, false), "b");
  assert.equal(due(["a"], 60_000, false), "a");
  assert.equal(due(["a"], 2000, true), null);
  assert.equal(due([], 7000, false), null);
});

test("tips are taught to each person, and an introduction to the device", () => {
  newDevice();
  taught.noteTaught("island", "roll");
  taught.noteIntroduced("island");
  assert.deepEqual(
    [taught.wasTaught("island", "roll"), taught.wasTaught("tiptoe", "roll")],
    [true, false],
  );
  household.choosePlayer(household.addPlayer("Kit").id);
  assert.deepEqual(
    [taught.wasTaught("island", "roll"), taught.wasIntroduced("island")],
    [false, true],
  );
});

const ISLAND = {
  board: { start: "camp", temple: "temple", circuit: ["orange"] },
  rules: {},
  ...{ clock: "running", remaining_ms: 1000, phase: "roll", face: "4", active: 0, turns: 1 },
  ...{ movers: ["a", "b"], tiki: "c", hands: [["net"], ["rope"]], sites: [], carrying: [0, 0] },
};
const needing = (tool, mystery = null) => [{ needs: [tool], mystery }];

for (const [expected, changes, { event, far = [] } = {}] of [
  ["", {}],
  ["roll", { movers: ["camp", "camp"] }],
  ["", { movers: ["camp", "camp"], clock: "waiting" }],
  ["", { phase: "move", active: 1 }],
  ["move shortcut", { phase: "move" }, { far: ["d"] }],
  ["draw", { phase: "card" }],
  ["tools", { phase: "clear" }],
  ["tools", { active: 1 }, { event: "revealed" }],
  ["share", { sites: needing("rope") }],
  ["", { sites: [...needing("net"), ...needing("torch"), ...needing("rope", "totem")] }],
  ["tiki", {}, { event: "tiki_walked" }],
  ["rescue tiki", { movers: ["a", "temple"], tiki: "orange" }, { event: "tiki_walked" }],
  ["", { movers: ["a", "temple"] }],
  ["shrine", { carrying: [0, 1] }],
  ["clock", {}, { event: "totem_placed" }],
  ["pause", { turns: 6 }],
  ["", { movers: ["camp", "b"], rules: { par: 20 } }],
  ["", { turns: 6, remaining_ms: null }, { event: "totem_placed" }],
])
  test(`on the island, “${expected}” matters with ${JSON.stringify({ ...changes, event })}`, () => {
    const views = { 0: { shortcut_spaces: far } };
    const frame = { view: { ...ISLAND, ...changes }, views, mine: [0], past: [{ event }] };
    assert.equal(island.mattering(frame).join(" "), expected);
  });

const TIPTOE = { phase: "hide", round: 1, to_act: [0], chaos: [0, 0], bids: [], stepped: [] };

for (const [expected, changes] of [
  ["traps", {}],
  ["", { phase: "bid", to_act: [1] }],
  ["bid", { phase: "bid" }],
  ["challenge", { phase: "bid", bids: [[1, 2]] }],
  ["own", { phase: "step" }],
  ["step", { phase: "step", stepped: [[0, 0]] }],
  ["life traps", { round: 2, chaos: [0, 1] }],
  ["chaos life traps", { round: 2, chaos: [1, 0] }],
])
  test(`at Tip-Toe, “${expected}” matters with ${JSON.stringify(changes)}`, () =>
    assert.equal(
      tiptoe.mattering({ view: { ...TIPTOE, ...changes }, mine: [0] }).join(" "),
      expected,
    ));

test("an introduction runs no clock, and keeps no rival waiting", () => {
  assert.equal(island.hasTimeForIntro({ clock: "waiting" }, false), true);
  assert.equal(island.hasTimeForIntro({ clock: "running" }, true), false);
  assert.equal(tiptoe.hasTimeForIntro(TIPTOE, true), true);
  assert.equal(tiptoe.hasTimeForIntro(TIPTOE, false), false);
  assert.equal(tiptoe.hasTimeForIntro({ ...TIPTOE, round: 2 }, true), false);
});

for (const [game, { PICTURES }] of Object.entries({ island, tiptoe }))
  test(`${game} has words and pictures for every tip and scene, and poses in order`, async () => {
    await text.loadText(`${game}_tips`);
    const { scenes } = (await from(`games/${game}/guide/intro`)).film();
    for (const key of [...Object.keys(PICTURES), ...scenes.map(({ name }) => `intro.${name}`)])
      assert.match(text.t(`${game}_tips.${key}`), / .*[.!?]$/);
    for (const pictures of Object.values(PICTURES))
      assert.ok(
        pictures(1, { view: { ...TIPTOE, lives: [4, 4] }, past: [] })
          .flat()
          .every(({ tag }) => tag),
      );
    for (const { poses } of scenes.flatMap(({ actors }) => actors)) {
      const times = [0, ...poses.map(([time]) => time), 1];
      assert.deepEqual(
        times,
        times.toSorted((a, b) => a - b),
      );
    }
  });

test("Tip-Toe's tips picture the very bidder, and whoever lost the tile", async () => {
  const { deedArt } = await from("games/tiptoe/art/pictures");
  const view = { ...TIPTOE, bids: [[2, 3]] };
  const frame = { view, past: [{ event: "round_ended", winner: 0, loser: 1 }] };
  assert.deepEqual(tiptoe.PICTURES.challenge(0, frame), [[deedArt("dare", 0, 2)]]);
  assert.deepEqual(tiptoe.PICTURES.life(0, frame), [[deedArt("loses", 1)]]);
});
