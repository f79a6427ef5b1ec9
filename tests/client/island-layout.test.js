/** Any board is laid out for any screen. A browser test holds screens.json to the stylesheets. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "./catalogue.js";

const stage = (name) => import(`../../src/volcano/web/games/island/stage/${name}.js`);
const { between, distance, layOut, toolsOn } = await stage("layout");
const { isOutgrown } = await stage("fit");
const { aimOf } = await stage("spaces");

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const SCREENS = JSON.parse(read("screens.json"));
const MADE = read("frames/boards.jsonl").trim().split("\n").map(JSON.parse);
const [EMBER] = MADE;
const PHONE = { width: 390, height: 563 };

/** Ember Isle as if traced from a photograph, by a shaky hand. */
const traced = (name, move) => ({
  ...EMBER,
  name,
  spaces: Object.fromEntries(
    Object.entries(EMBER.spaces).map(([space, [x, y]], n) => [
      space,
      move(x + 14 * Math.sin(n * 7), y + 14 * Math.cos(n * 11)),
    ]),
  ),
});
const WIDE = traced("wide", (x, y) => [x, 200 + y * 0.6]);
const BOARDS = [
  ...MADE,
  WIDE,
  traced("tall", (x, y) => [x * 0.6, y]),
  traced("askew", (x, y) => [x * 0.8 + y * 0.2, y * 0.9]),
  traced("in a corner", (x, y) => [x / 2, y / 2]),
];

const pairsOf = (all) => all.flatMap((one, n) => all.slice(0, n).map((other) => [one, other]));
const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const crossings = (links) =>
  pairsOf(links)
    .filter(([[a, b], [c, d]]) => new Set([a, b, c, d]).size === 4)
    .filter(([[a, b], [c, d]]) => turn(a, b, c) * turn(a, b, d) < 0)
    .filter(([[a, b], [c, d]]) => turn(c, d, a) * turn(c, d, b) < 0).length;
const extent = (spots, axis) =>
  Math.max(...spots.map((spot) => spot[axis] + spot.size / 2)) -
  Math.min(...spots.map((spot) => spot[axis] - spot.size / 2));

for (const { screen, sea, span } of SCREENS) {
  test(`every board fills ${screen.join(" × ")}, with room for a finger on each space`, () => {
    for (const board of BOARDS) {
      const layout = layOut(board, { width: sea[0], height: sea[1] });
      const { spots, circuit, trails, volcano, signs, width, height } = layout;
      const pixel = sea[0] / width;
      const holds = (fact, what) => assert.ok(fact, `${board.name}: ${what}`);
      const share = (extent(spots, "x") * extent(spots, "y") * pixel ** 2) / screen[0] / screen[1];
      holds(share >= span, `spans ${share}`);
      const nearest = Math.min(...pairsOf(spots).map((pair) => distance(...pair))) * pixel;
      holds(nearest >= 44, `spaces are ${nearest} px apart`);
      holds(volcano.radius * pixel >= 36, "the volcano is cramped");

      const tools = [...signs.values()].flatMap(toolsOn);
      for (const { x, y, size, room = 0 } of [...spots, ...tools])
        holds(
          Math.min(x, y, width - x, height - y) >= Math.max(size, room) / 2,
          "something is off the map",
        );
      for (const tool of tools) {
        holds(tool.size * pixel >= 24, "a tool is small");
        const hides = spots.find((spot) => distance(spot, tool) < tool.size / 2);
        holds(!hides, `a tool is on ${hides?.name}`);
      }

      const links = [...circuit, ...trails];
      const filed = new Map(
        Object.entries(board.spaces).map(([name, [x, y]]) => [layout.spot(name), { x, y }]),
      );
      const before = links.map((link) => link.map((spot) => filed.get(spot)));
      holds(crossings(links) <= crossings(before), "paths cross");
      const area = circuit.reduce((sum, [from, to]) => sum + turn(volcano, from, to), 0);
      holds(area > 0, "the Tiki walks anticlockwise");
    }
  });
}

test("a board is the same each time, and each space keeps its side of the island", () => {
  const { spots, width, height } = layOut(EMBER, PHONE);
  assert.deepEqual(layOut(EMBER, PHONE).spots, spots);
  for (const { name, x, y } of spots) {
    const [east, south] = EMBER.spaces[name];
    assert.ok(Math.hypot(x / width - east / 1000, y / height - south / 1000) < 0.15, name);
  }
});

test("a wide board is turned to lie along an upright phone", () => {
  const { spot, width } = layOut(WIDE, PHONE);
  assert.ok(spot("temple").x - spot("start").x > width * 0.7);
});

test("the map is laid out again for a new screen or more room, but not for a hint or a question", () => {
  const room = { ...PHONE, screen: "upright" };
  assert.equal(isOutgrown(room, { ...room, height: 500 }, false), false);
  assert.equal(isOutgrown(room, { ...room, height: 300 }, true), false);
  assert.equal(isOutgrown(room, { ...room, height: 300 }, false), true);
  assert.equal(isOutgrown(room, { ...room, height: 620 }, false), true);
  assert.equal(isOutgrown(room, { ...PHONE, height: 500, screen: "shorter" }, true), true);
});

test("a space takes a tap that misses it by less than a fingertip, and an obstacle one on its tools", () => {
  const layout = layOut(EMBER, PHONE);
  const pixel = PHONE.width / layout.width;
  const shown = { sites: [{ space: "site3", obstacle: "clam", mystery: null }] };
  const tap = ({ x, y }) =>
    aimOf(
      { layout, shown, question: null },
      {
        ...{ type: "click", detail: 1, clientX: x * pixel, clientY: y * pixel },
        target: { getAttribute: () => null },
        currentTarget: { getBoundingClientRect: () => ({ left: 0, top: 0, ...PHONE }) },
      },
    );
  const start = layout.spot("start");
  const below = (miss) => ({ x: start.x, y: start.y + start.size / 2 + miss / pixel });
  assert.equal(tap(below(38)).spot, start);
  assert.equal(tap(below(42)).spot, undefined);
  assert.equal(tap(between(start, layout.spot("path12"), 0.8)).spot.name, "path12");
  assert.equal(tap(layout.volcano).volcano, true);
  for (const tool of toolsOn(layout.signs.get("site3"))) assert.equal(tap(tool).spot.name, "site3");
});
