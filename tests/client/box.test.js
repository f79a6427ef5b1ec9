import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { clickCounter } from "../../src/volcano/web/ui/blink/machine.js";
import { newDevice, stored } from "./device.js";

const box = (name) => import(`../../src/volcano/web/toys/box/${name}.js`);
const { clustersOf } = await box("floor");
const { keptTable } = await box("memory");
const { nextStep } = await box("players");
const { makeTable } = await box("table");

mock.timers.enable({ apis: ["setTimeout"] });
const sample = (format) =>
  readFileSync(`tests/samples/browser/blinks-table-${format}.json`, "utf8");
const numbers = (tiles) => tiles.map(({ number }) => number).sort((a, b) => a - b);

/** A table with no screen, whose tiles are called by their numbers. */
function openTable(size = { width: 1024, height: 560 }) {
  const table = makeTable({ size: () => size, changed() {} });
  const tile = (number) => table.tiles[number - 1];
  const wait = () => {
    for (let hop = 0; hop < 20; hop++) mock.timers.tick(45);
  };
  const each =
    (deed) =>
    (...chosen) => {
      for (const number of chosen) {
        deed(tile(number));
        wait();
      }
    };
  /** To the free cell nearest the far corner, or to one beside another tile. */
  function move(moved, beside) {
    const berths = table.berthsFor([moved]);
    const touches = ([cell]) => clustersOf([{ cell }, tile(beside)]).length === 1;
    table.put([[moved]], [beside ? berths.findLast(touches) : berths.at(-1)]);
    wait();
  }
  return {
    ...{ ...table, tile },
    move: (number, beside) => move(tile(number), beside),
    tap: each(({ blink }) => blink.click()),
    twice: each(({ blink }) => blink.doubleClick()),
    takeOut: each((lost) => table.setOut(lost, true)),
    pullOff(number, beside) {
      move(tile(number), beside);
      table.pulledOff(tile(number));
    },
    press(name) {
      const outcome = table[name]();
      wait();
      return outcome;
    },
    clusters: () =>
      clustersOf(table.tiles)
        .map(numbers)
        .sort(([a], [b]) => a - b)
        .join(" "),
    out: () => numbers(table.tiles.filter(({ out }) => out)),
    advice: () => nextStep(table.tiles),
  };
}

function dealt(blinks, players, size) {
  const table = openTable(size);
  table.deal(blinks, players);
  return table;
}

/** From hidden hands to hidden hands. `hands` has a tile of each that is left. */
function playRound(table, lost, beside, hands) {
  table.press("join");
  table.tap(lost);
  table.pullOff(lost, beside);
  table.press("split");
  table.twice(...hands, ...hands);
}

for (const [stepped, advice] of [
  [1, "stepping"],
  [2, "erupting"],
])
  test(`the loser's tile stays aside, and the advice follows a round that ends ${advice}`, () => {
    const table = dealt(12, 3);
    const said = [
      () => table.tap(2),
      () => table.twice(1, 5, 9),
      () => table.press("join"),
      () => table.tap(stepped),
      () => table.pullOff(8),
      () => table.press("split"),
      () => table.twice(1, 5, 9),
      () => table.twice(1, 5, 9),
      () => table.press("join"),
    ].map((deed) => [deed(), table.advice()][1]);
    assert.equal(said.join(" "), `setup join bid ${advice} split again setup join bid`);
    assert.deepEqual([table.clusters(), table.out()], ["1,2,3,4,5,6,7,9,10,11,12 8", [8]]);
  });

test("Split leaves a pile of two owners' lost tiles alone", () => {
  const table = dealt(8, 2);
  table.twice(1, 5);
  playRound(table, 4, null, [1, 5]);
  playRound(table, 8, 4, [1, 5]);
  assert.deepEqual(
    [table.clusters(), table.press("split")],
    ["1,2,3 4,8 5,6,7", "nothing_to_split"],
  );
  assert.equal(table.advice(), "join");
});

test("Join takes a player's one live tile, and not the three that they lost", () => {
  const table = dealt(8, 2);
  table.twice(1, 5);
  for (const [lost, beside] of [[4], [3, 4], [2, 3]]) playRound(table, lost, beside, [1, 5]);
  table.press("join");
  assert.equal(table.clusters(), "1,5,6,7,8 2,3,4");
});

test("a tile that is out heeds no other, wherever it lies, until it is put back", () => {
  const table = dealt(6, 2);
  table.takeOut(3);
  assert.equal(table.clusters(), "1,2 3 4,5,6");
  table.move(3, 1);
  table.twice(1);
  assert.deepEqual(
    [table.tile(3).blink.phase, numbers(table.clusterOf(table.tile(1)))],
    ["setup", [1, 2]],
  );
  table.move(3);
  table.setOut(table.tile(3), false);
  table.press("split");
  assert.deepEqual([table.clusters(), table.tile(3).blink.phase], ["1,2,3 4,5,6", "hidden"]);
});

test("a tile that is only moved stays in: during setup, or against another in play", () => {
  const table = dealt(6, 2);
  table.pullOff(3);
  table.twice(1, 3, 4);
  table.press("join");
  assert.equal(table.clusters(), "1,2,3,4,5,6");
  table.tap(1);
  table.pullOff(3, 4);
  assert.deepEqual(table.out(), []);
});

test("the lost tile may be pulled off after Split", () => {
  const table = dealt(6, 2);
  table.twice(1, 4);
  table.press("join");
  table.tap(1);
  table.press("split");
  table.pullOff(6);
  assert.deepEqual(table.out(), [6]);
});

test("Join waits for whoever is still setting up, and the advice says so", () => {
  const table = dealt(6, 3);
  table.twice(1, 3);
  table.press("join");
  assert.deepEqual([table.clusters(), table.advice()], ["1,2,3,4 5,6", "join"]);
  table.twice(5);
  table.press("join");
  assert.equal(table.advice(), "bid");
});

test("the smallest hands never merge, a last tile can leave, and the last player wins", () => {
  const table = dealt(3, 3);
  table.press("join");
  table.twice(1);
  playRound(table, 3, null, [1, 2]);
  assert.equal(table.clusters(), "1 2 3");
  table.press("join");
  assert.equal(table.clusters(), "1,2 3");
  table.takeOut(2);
  assert.equal(table.advice(), "over");
});

test("spares go to whoever hides them, or to a new player", () => {
  const table = dealt(5, 2);
  table.claim(table.tile(5));
  assert.deepEqual(
    table.tiles.map(({ owner }) => owner),
    [0, 0, 1, 1, 2],
  );
});

for (const size of [
  { width: 360, height: 470 },
  { width: 700, height: 290 },
])
  test(`a full box is played to its end in ${size.width} × ${size.height}, with lost tiles left anywhere`, () => {
    const table = dealt(24, 6, size);
    let seed = 1;
    function pick(from) {
      seed = (seed * 48271) % 2147483647;
      return from[seed % from.length];
    }
    while (table.advice() !== "over") {
      assert.equal(table.press("join"), "joined");
      const lost = pick(table.tiles.filter(({ out }) => !out));
      table.takeOut(lost.number);
      table.put([[lost]], [pick(table.berthsFor([lost]))]);
      assert.notEqual(table.press("split"), "no_room");
      const hands = clustersOf(table.tiles.filter(({ out }) => !out));
      assert.equal(hands.length, new Set(hands.flat().map(({ owner }) => owner)).size);
      assert.equal(new Set(table.tiles.map(({ cell }) => `${cell.q},${cell.r}`)).size, 24);
    }
  });

function restored(text) {
  newDevice({ "blinks.table": text });
  const table = openTable();
  table.restore(keptTable());
  return table;
}

test("format 1 opens with its secrets", () => {
  const table = restored(sample(1));
  const kept = JSON.parse(sample(1)).tiles.map(({ owner, blink }) => [owner, blink]);
  assert.deepEqual(
    table.tiles.map(({ owner, blink }) => [owner, blink.memory]),
    kept,
  );
  assert.deepEqual([table.clusters(), table.out()], ["1,2 3", []]);
});

test("the tiles that were set aside in format 1 open as out", () => {
  const [{ blink }] = JSON.parse(sample(1)).tiles;
  const tile = (owner, q, r, played) => ({
    cell: { q, r },
    owner,
    played,
    blink: { ...blink, dimmed: false },
  });
  const board = [tile(0, 0, 0, false), tile(1, 1, 0, false)];
  const pile = [0, 0, 0, 1, 2].map((owner, q) => tile(owner, q, 4, true));
  const text = JSON.stringify({ format: 1, span: { x: 13, y: 8 }, tiles: [...board, ...pile] });
  assert.deepEqual(restored(text).out(), [3, 4, 5, 6, 7]);
});

test("format 2 opens, and is written back the same", async () => {
  const table = restored(sample(2));
  assert.deepEqual([table.out(), table.advice()], [[4], "split"]);
  await null;
  const read = (text) => JSON.parse(text).tiles.map(({ cell, ...rest }) => rest);
  assert.deepEqual(read(stored("blinks.table")), read(sample(2)));
});

for (const damage of [{ format: 3 }, { tiles: [null] }, { tiles: [] }, { span: "wide" }])
  test(`a table with ${JSON.stringify(damage)} is put aside`, () => {
    const text = JSON.stringify({ ...JSON.parse(sample(2)), ...damage });
    newDevice({ "blinks.table": text });
    assert.deepEqual([keptTable(), stored("blinks.table.unread.1")], [null, text]);
  });

/** The gestures that come of clicks on tiles, with pauses in milliseconds between them. */
function gesturesOf(...steps) {
  const made = [];
  const counter = clickCounter(
    (tile, clicks) => made.push(`${tile}${clicks}`),
    new AbortController().signal,
  );
  for (const step of [...steps, 330])
    if (typeof step === "number") mock.timers.tick(step);
    else counter.click(step, { detail: 1 });
  return made.join(" ");
}

test("clicks are one gesture only when under 330 ms apart", () => {
  assert.equal(gesturesOf("a", 329, "a", 329, "a"), "a3");
  assert.equal(gesturesOf("a", 330, "a", 330, "a"), "a1 a1 a1");
});

test("each tile counts its own clicks, and four do nothing", () => {
  assert.equal(gesturesOf(..."ababcccc"), "a2 b2");
});
