/** The island's rule for the clock, its boards' pictures, and when it asks who is playing. */
import assert from "node:assert/strict";
import { test } from "node:test";
import "./device.js";

const { clockChanges, clockOf, fileArt } = await import(
  "../../src/volcano/web/games/island/form.js"
);
const { asksPace } = await import("../../src/volcano/web/games/island/stage/pace.js");

const SHOWN = { countdown_1: 8, countdown_2: 6, countdown_3: 5, countdown_4: 4 };
/** As the table gets them. */
const after = (options, clock) =>
  JSON.parse(JSON.stringify({ ...options, ...clockChanges(clock, SHOWN) }));

test("exact times are multiplied by nothing, and each way of timing clears the others", () => {
  const exact = after({ pace: "young", time_scale: 2, level: "tricky" }, "exact");
  assert.deepEqual(exact, { pace: "printed", level: "tricky", ...SHOWN });
  assert.deepEqual(after(exact, "none"), { level: "tricky", time_scale: null });
  assert.deepEqual(after(exact, "pace"), { level: "tricky" });
  for (const clock of ["pace", "exact", "none"]) assert.equal(clockOf(after(exact, clock)), clock);
});

test("only a player at a table with a clock and no answer is asked who is playing", () => {
  const asks = (chosen, view = {}, changingPace = false) =>
    asksPace({
      table: { chosen },
      frame: { view: { clock: "waiting", time_scale: 1, ...view } },
      changingPace,
    });
  assert.deepEqual([asks({}), asks({ pace: "family" }, {}, true)], [true, true]);
  const unasked = [
    asks(null),
    asks({ pace: "family" }),
    asks({}, { clock: "running" }),
    asks({}, { time_scale: null }),
    asks(after({}, "exact"), {}, true),
  ];
  assert.deepEqual(unasked, Array(5).fill(false));
});

test("a board's picture holds none of its file's words", () => {
  const spaces = { "<a>": [0, 0], b: ["<b>", 5] };
  assert.doesNotMatch(fileArt({ spaces, circuit: ["<a>", "b", "lost"] }).markup, /<a>|<b>|NaN/);
  assert.equal(fileArt({ name: "Blank" }), null);
});
