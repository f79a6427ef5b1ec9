/** The volcano alone, as someone with the board game uses it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { afterTotem, PACES } from "../../src/volcano/web/toys/volcano/clock.js";
import { keepToy, storedToy } from "../../src/volcano/web/toys/volcano/memory.js";
import * as rules from "../../src/volcano/web/toys/volcano/toy.js";
import { newDevice, stored } from "./device.js";

/** Plays steps such as "press", "place 2", "undo" and "wait 30", in seconds. */
function after(script) {
  let [toy, now, scenes] = [rules.UNUSED, 0, []];
  let reading = rules.read(toy.log, now);
  for (const [deed, number] of script.split(", ").map((step) => step.split(" "))) {
    if (deed === "wait") now += 1000 * number;
    else toy = { ...rules }[deed](toy, now, deed === "start" ? number : Number(number));
    const before = reading;
    reading = rules.read(toy.log, now);
    scenes = rules.scenesBetween(before, reading);
  }
  const { phase, clock, filled } = reading;
  const left = `${Math.floor(clock.remaining / 60_000)}:${`${(clock.remaining / 1000) % 60}`.padStart(2, 0)}`;
  return { toy, now, reading, scenes, shows: `${phase} ${left} ${filled.length}` };
}

const START = "press, press";
const WON = `${START}, place 2, place 0, place 3, wait 20, place 1`;
const MISTAKE = `${START}, wait 470, place 0, undo, wait 20`;

for (const [what, script, shows] of [
  ["a totem counts only while it runs", "press, place 0, wait 60", "waiting 8:00 0"],
  ["a slot takes one totem", `${START}, place 2, wait 20, place 2`, "running 5:40 1"],
  ["the fourth totem wins for good", `${WON}, wait 1800`, "won 3:40 4"],
  ["undoing a win goes on from the tap", `${WON}, wait 1800, undo`, "running 3:40 3"],
  [
    "an undo is as if there was no tap",
    `${START}, wait 30, place 1, wait 5, undo`,
    "running 7:25 0",
  ],
  ["an undo never erupts", `${START}, wait 475, place 1, wait 10, press, undo`, "paused 0:05 0"],
  ["a pause ends by itself", `${START}, press, wait 1019`, "running 1:01 0"],
  ["nothing undoes an eruption", `${START}, place 0, wait 360, place 1, undo`, "lost 0:00 1"],
  ["a mistaken undo may erupt", MISTAKE, "lost 0:00 0"],
  ["and redo takes that back", `${MISTAKE}, redo`, "running 5:40 1"],
  ["a redo never erupts", `${START}, place 0, undo, wait 400, redo`, "running 1:20 0"],
  [
    "a pause holds through a redo",
    `${START}, place 0, undo, wait 10, press, redo`,
    "paused 5:50 1",
  ],
  [
    "a new totem ends the way forward",
    `${START}, place 0, undo, place 1, wait 5, redo, undo`,
    "running 7:55 0",
  ],
  ["young children have longer", "press, start young, wait 60", "running 27:00 0"],
  ["for every totem", "press, start family, place 0, place 1, wait 5, undo", "running 11:55 1"],
  ["a reset forgets everything", `${WON}, undo, reset, redo`, "waiting 8:00 0"],
])
  test(what, () => assert.equal(after(script).shows, shows));

test("each change has its scene, unless the screen slept through it", () => {
  for (const [script, scenes] of [
    ["press", ["switched_on"]],
    [`${START}, place 0`, ["placed"]],
    [WON, ["placed", "won"]],
    [`${START}, wait 419`, []],
    [`${START}, wait 419, wait 1`, ["taunted"]],
    [`${START}, wait 420, wait 1`, []],
    [`${START}, wait 479, wait 1`, ["erupted"]],
    [`${START}, wait 479, wait 60`, []],
  ])
    assert.deepEqual(after(script).scenes, scenes, script);
});

test("it wakes only for the next second of a countdown", () => {
  const scripts = ["wait 1", "press", WON, MISTAKE, `${START}, wait 0.25`, `${START}, press`];
  const waits = scripts.map((script) => rules.untilNextSecond(after(script).reading));
  assert.deepEqual(waits, [null, null, null, null, 750, 1000]);
});

test("the countdowns are the rules' own, at every pace", () => {
  const { countdowns } = JSON.parse(readFileSync("src/volcano/web/games/island/print/box.json"));
  const times = (pace) => [0, 1, 2, 3].map((n) => afterTotem({}, n, pace).remaining);
  assert.deepEqual(
    Object.keys(PACES).map((pace) => [pace, times(pace)]),
    Object.entries(countdowns),
  );
});

test("an answer sets a waiting clock, and leaves alone a game that has started", () => {
  const left = (script) => rules.read(after(script).toy.log, 0, "young").clock.remaining / 60_000;
  assert.deepEqual(["wait 0", "press", START, "press, start family"].map(left), [28, 28, 8, 16]);
});

test("the device keeps it, with the way forward", () => {
  newDevice();
  assert.deepEqual(storedToy(), rules.UNUSED);
  const { toy } = after("press, start young, place 0, place 1, undo");
  keepToy(toy);
  assert.deepEqual(storedToy(), toy);
});

for (const text of [
  '{"format": 2, "log": []}',
  '{"format": 1, "log": [null]}',
  '{"format": 1, "log": [{"do": "press", "at": 0, "pace": "snail"}]}',
])
  test(`${text} is not read, and is left alone`, () => {
    newDevice({ alone: text });
    assert.deepEqual([storedToy(), stored("alone")], [undefined, text]);
  });
