import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  emptied,
  joins,
  linksOf,
  tidy,
  turnRound,
} from "../../src/volcano/web/games/island/editor/edits.js";
import { spaceAt } from "../../src/volcano/web/games/island/editor/spaces.js";
import { useTool } from "../../src/volcano/web/games/island/editor/tools.js";

const EMBER = JSON.parse(readFileSync("src/volcano/island/boards/ember-isle.json", "utf8"));
const BLANK = emptied(EMBER, "Blank");
const RING = [
  [500, 100],
  [900, 500],
  [500, 900],
  [100, 500],
];

/** Taps spaces by name, and the ground by [x, y]. */
function tap(board, tool, ...targets) {
  let after = { board, chosen: null };
  for (const target of targets) {
    const [x, y] = after.board.spaces[target] ?? target;
    const asked = {
      point: { x, y },
      space: spaceAt(after.board, { x, y }, 30),
      chosen: after.chosen,
    };
    after = useTool(after.board, tool, asked, Object.keys(EMBER.spaces).length + 6);
  }
  return after;
}

test("Trail makes its last link to a space that is there, and ends", () => {
  const { board, chosen, news } = tap(EMBER, "place", "path1", [620, 60], "site1");
  assert.deepEqual(
    [board.trails.at(-1), chosen, news],
    [["path1", "space1", "site1"], null, "joined"],
  );
  assert.deepEqual(tap(EMBER, "place", "site1", "site2").board.trails.at(-1), ["site1", "site2"]);
});

test("Trail parts nothing, and never reaches the Temple", () => {
  for (const other of ["site1", "path3"])
    assert.deepEqual(tap(EMBER, "place", "path2", other), {
      board: EMBER,
      chosen: other,
      news: null,
    });
  assert.equal(tap(EMBER, "place", "path2", "path2").chosen, null);
  assert.throws(() => tap(EMBER, "place", "path2", "temple"), { message: "temple" });
});

test("a circuit is traced in order, and closing it by hand changes nothing", () => {
  const { board } = tap(BLANK, "circuit", ...RING);
  assert.deepEqual(
    [board.circuit, board.tiki_spaces],
    [["space1", "space2", "space3", "space4"], ["space1"]],
  );
  assert.throws(() => tap(board, "circuit", "space1"), { message: "first" });
  assert.equal(tap(board, "circuit", [750, 250]).board.circuit[1], "space5");
  turnRound(board);
  assert.deepEqual(board.circuit, ["space1", "space4", "space3", "space2"]);
});

test("a space that is taken off the circuit stays only if something else needs it", () => {
  const { board, chosen, news } = tap(BLANK, "circuit", ...RING, "space4");
  assert.deepEqual([Object.keys(board.spaces), chosen, news], [board.circuit, "space3", "deleted"]);
  const left = tap(EMBER, "circuit", "path2", "path2").board;
  assert.deepEqual([left.circuit.includes("path2"), "path2" in left.spaces], [false, true]);
});

test("every tap that adds a space says so, and none adds one off the board or past the limit", () => {
  for (const tool of ["circuit", "place", "start", "obstacle_spaces", "shrines"]) {
    assert.equal(tap(EMBER, tool, [40, 40]).news, "added", tool);
    assert.throws(() => tap(EMBER, tool, [-20, 40]), { message: "outside" });
  }
  const row = [40, 110, 180, 250, 320, 390, 460].map((x) => [x, 990]);
  assert.throws(() => tap(EMBER, "place", ...row), { message: "full" });
});

test("a tap on the edge of a large picture hits it, and adds nothing", () => {
  const [x, y] = EMBER.spaces.temple;
  assert.equal(spaceAt(EMBER, { x: x + 38, y }, 30), "temple");
  assert.equal(spaceAt(EMBER, { x: x + 50, y }, 30), null);
});

test("whatever else moves the orange space says so", () => {
  const { board, news } = tap(EMBER, "erase", "path0");
  assert.deepEqual(
    [board.circuit[0], board.tiki_spaces.includes("path1"), news],
    ["path1", true, "orange"],
  );
  assert.equal(tap(EMBER, "temple", "path0").news, "orange");
  assert.equal(tap(EMBER, "move", "path0", [40, 40]).news, "orange");
  assert.equal(tap(EMBER, "erase", "path1").news, "deleted");
  assert.equal(tap(EMBER, "orange", "path3").board.circuit[0], "path3");
});

test("Join joins and parts, but not along the circuit", () => {
  const parted = tap(EMBER, "join", "shrine1", "rim1").board;
  assert.equal(joins(linksOf(parted), "shrine1", "rim1"), false);
  assert.equal(linksOf(parted).length, linksOf(EMBER).length - 1);
  assert.deepEqual(tap(parted, "join", "rim1", "path6").board.trails.at(-1), ["rim1", "path6"]);
  assert.throws(() => tap(EMBER, "join", "path1", "path2"), { message: "lap" });
});

test("a mark on open ground comes with its trail, and Tiki marks only the circuit", () => {
  const { board } = tap(tap(BLANK, "circuit", ...RING).board, "shrines", [500, 250]);
  assert.deepEqual([board.shrines, board.trails], [["space5"], [["space1", "space5"]]]);
  assert.deepEqual(tap(board, "shrines", "space5").board.shrines, []);
  assert.deepEqual(tap(board, "tiki_spaces", "space3").board.tiki_spaces, ["space1", "space3"]);
  assert.throws(() => tap(board, "tiki_spaces", "space5"), { message: "circuit_only" });
});

test("tidying drops only what the map cannot show", () => {
  const typed = structuredClone({ ...EMBER, trails: [...EMBER.trails, ["path1", "nowhere"]] });
  tidy(typed);
  assert.deepEqual(typed, EMBER);
});
