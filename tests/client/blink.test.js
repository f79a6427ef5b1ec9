/** The facts of a real Blink, checked on the tiles' own program. */
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { pack } from "../../src/volcano/web/games/tiptoe/stage/packing.js";
import { clustersOf } from "../../src/volcano/web/toys/box/floor.js";
import { clusterCells, connect, keyOf, plus } from "../../src/volcano/web/ui/blink/hex.js";
import { Blink } from "../../src/volcano/web/ui/blink/machine.js";

const SPREAD = 200;

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const line = (tiles) => connect(tiles.map((blink, q) => ({ blink, cell: { q, r: 0 } })));

/** Fresh tiles, laid west to east. */
function row(length, random = seeded(7)) {
  const tiles = Array.from({ length }, () => new Blink(() => {}, random));
  line(tiles);
  return tiles;
}

/** A millisecond at a time, so that a timer which is set meanwhile counts from its own moment. */
function wait(ms) {
  for (let passed = 0; passed < ms; passed++) mock.timers.tick(1);
}

const each = (tiles, field) => tiles.map((tile) => tile.look[field]);

function erupt(tiles) {
  tiles[0].click();
  for (const tile of tiles) tile.enter("hidden");
  tiles[0].click();
}

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

test("a round of gestures spreads phases and nothing else", () => {
  const [four, [apart]] = [row(4), row(1)];
  const all = [...four, apart];
  const after = (place, gesture) => {
    four[place][gesture]();
    wait(SPREAD);
  };
  for (const place of [1, 2, 2]) after(place, "click");
  assert.deepEqual(each(all, "secret"), ["safe", "lava", "safe", "safe", "safe"]);

  four[3].click();
  four[0].doubleClick();
  assert.deepEqual(each(all, "phase"), ["hidden", "setup", "setup", "setup", "setup"]);
  after(0, "tripleClick");
  assert.deepEqual(each(all, "phase"), [...Array(4).fill("hidden"), "setup"]);
  assert.deepEqual(each(four, "secret"), Array(4).fill(undefined));

  after(0, "click");
  assert.deepEqual(each(four, "dimmed"), [true, false, false, false]);

  after(1, "click");
  assert.deepEqual(each(all, "phase"), [...Array(4).fill("erupting"), "setup"]);
  assert.deepEqual(each(four, "sprung"), [false, true, false, false]);
  after(3, "click");
  assert.deepEqual(each(four, "sprung"), [false, true, false, false]);

  after(2, "doubleClick");
  assert.deepEqual(each(all, "secret"), ["safe", "lava", "safe", "lava", "safe"]);
  after(0, "doubleClick");
  assert.deepEqual(each(four, "dimmed"), Array(4).fill(false));
});

test("a hidden tile looks the same whatever its secret", () => {
  const [safe, ...others] = [null, "click", "tripleClick"].map((gesture) => {
    const [tile] = row(1, seeded(1));
    if (gesture) tile[gesture]();
    tile.doubleClick();
    return tile.look;
  });
  assert.deepEqual(others, [safe, safe]);
});

test("greens span their hues, and Chaos settles at each hide", () => {
  const [[tile], hues, fates] = [row(1), new Set(), []];
  tile.tripleClick();
  for (let round = 0; round < 400; round++) {
    tile.doubleClick();
    for (const hue of tile.look.hues) hues.add(hue);
    tile.click();
    fates.push(tile.phase === "erupting");
    tile.doubleClick();
    assert.equal(tile.look.secret, "chaos");
  }
  assert.deepEqual(hues, new Set(Array.from({ length: 46 }, (_, n) => 79 + n)));
  const eruptions = fates.filter(Boolean).length;
  assert.ok(eruptions > 170 && eruptions < 230, `${eruptions} of 400`);
  tile.tripleClick();
  assert.equal(tile.look.secret, fates.at(-1) ? "lava" : "safe");
});

test("lava creeps only to faces with exactly one lava neighbour", () => {
  // Chance of 0: every beat takes 500 ms and every face at risk turns. Face 0 looks east.
  const tiles = row(2, () => 0);
  erupt(tiles);
  for (const [ms, wanted] of [
    [499, "......"],
    [100, "...#.."],
    [500, "..###."],
    [500, ".#####"],
    [10_000, ".#####"],
  ]) {
    wait(ms);
    const faces = each(tiles, "lava").map((lava) => lava.map((hot) => (hot ? "#" : ".")).join(""));
    assert.deepEqual(faces, ["######", wanted]);
  }
});

test("a face at risk turns one time in three, within a second", () => {
  const random = seeded(7);
  const pairs = Array.from({ length: 300 }, () => row(2, random));
  for (const pair of pairs) {
    erupt(pair);
    pair[1].enter("erupting");
  }
  const turned = () => pairs.filter(([, tile]) => tile.look.lava[3]).length;
  wait(499);
  assert.equal(turned(), 0);
  wait(501);
  assert.ok(turned() > 80 && turned() < 120, `${turned()} of 300`);
});

for (const [one, other, both] of [
  ["setup", "hidden", "hidden"],
  ["hidden", "erupting", "erupting"],
  ["erupting", "setup", "setup"],
])
  test(`clusters in ${one} and in ${other} agree once they touch`, () => {
    const tiles = [...row(2), ...row(2)];
    for (const [place, tile] of tiles.entries()) {
      for (const phase of ["hidden", place < 2 ? one : other]) tile.enter(phase);
    }
    wait(1000);
    assert.deepEqual(each(tiles, "phase"), [one, one, other, other]);
    line(tiles);
    wait(1000);
    assert.deepEqual(each(tiles, "phase"), Array(4).fill(both));
  });

test("any clusters pack into one board without overlap", () => {
  const tables = [[1, 1], [4, 4], [0, 1, 1], [0, 0, 3, 0, 2], [4, 3, 2, 1, 0, 1], Array(6).fill(4)];
  for (const sizes of tables) {
    for (const aspect of [0.6, 1.2, 2.4]) {
      const cells = pack(sizes, aspect).flatMap((origin, seat) =>
        clusterCells(sizes[seat]).map((cell) => plus(origin, cell)),
      );
      const [tiles, where] = [sizes.reduce((sum, size) => sum + size), `${sizes} at ${aspect}`];
      assert.equal(new Set(cells.map(keyOf)).size, tiles, where);
      assert.equal(clustersOf(cells.map((cell) => ({ cell }))).length, 1, where);
    }
  }
});
