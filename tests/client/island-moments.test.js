/** The island's part in a review's moments. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "./catalogue.js";
import { tagged } from "./sketches.js";

const { aidsFor, drawHighlight, nameChoice } = await import(
  "../../src/volcano/web/games/island/review/review.js"
);

const file = new URL("../../src/volcano/island/boards/ember-isle.json", import.meta.url);
const board = JSON.parse(readFileSync(file, "utf8"));
const view = {
  ...{ board, active: 0, movers: ["path4", "start"], carrying: [1, 0], filled: [] },
  ...{ tiki: "path0", threatened: ["path1", "path2", "path3"] },
  sites: board.obstacle_spaces.map((space) => ({ space, obstacle: null, mystery: null })),
};
const move = (to) => ({ do: "move", to });
const pick = { space: "shrine1", why: "shrine", goal: "shrine1" };
const ways = { better_way: ["shrine1"], worse_way: ["path3"], onward: [] };
const slip = {
  played: { action: move("path3"), grade: "costly" },
  best: { action: move("shrine1") },
  picture: { worse: move("path3"), fault: "tiki", pick, ...ways },
};

test("a move is named by where it ends, how far that is, and the Tiki's reach", () => {
  const names = ["path4", "site2", "path2"].map((to) => nameChoice(move(to), view));
  assert.deepEqual(names, [
    "Stay",
    "Face-down tile, 1 step",
    "Tiki's path, 2 steps, in the Tiki's reach",
  ]);
});

test("the better route comes first, and the other only if it was taken", () => {
  const spaces = (highlight) => aidsFor(highlight).picks.map(({ space }) => space);
  assert.deepEqual(spaces(slip), ["shrine1", "path3"]);
  assert.deepEqual(spaces({ ...slip, played: { grade: "best" } }), ["shrine1"]);
  assert.deepEqual(spaces({ ...slip, picture: { worse: { do: "pass" }, pick: null } }), []);
});

test("two moves are a close-up of the map, and other choices two rows", () => {
  const { attributes, markup } = drawHighlight(slip, view);
  const [, , width, height] = attributes.viewBox.split(" ").map(Number);
  assert.ok(Math.abs(width / height - 4 / 3) < 0.01 && height < 1000);
  assert.doesNotMatch(markup, /NaN|undefined/);
  const cards = { best: { action: { do: "draw" } }, picture: { worse: { do: "pass" } } };
  assert.equal(tagged(drawHighlight(cards, view), "svg").length, 4);
});
