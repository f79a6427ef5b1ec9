import assert from "node:assert/strict";
import { test } from "node:test";
import { climateOf, ISLANDS } from "../../src/volcano/web/games/island/art/climates.js";

test("every island of the expedition has a sight of its own", () => {
  const sights = new Set(ISLANDS.map(({ name }) => climateOf(name).sight));
  assert.deepEqual([sights.size, sights.has(undefined)], [12, false]);
});
