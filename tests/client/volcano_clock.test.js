/** The volcano alone keeps time as the Python clock does. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  advance,
  afterTotem,
  deadline,
  pause,
  run,
  waiting,
} from "../../src/volcano/web/toys/volcano/clock.js";

const CASES = JSON.parse(readFileSync(new URL("../samples/clock_cases.json", import.meta.url)));

for (const [name, steps] of Object.entries(CASES))
  test(name, () => {
    let [clock, placed] = [waiting("printed"), 0];
    const place = (clock) => afterTotem(clock, ++placed, "printed");
    const effects = { start: run, resume: run, pause, place, tick: (clock) => clock };
    for (const step of steps) {
      clock = effects[step.do](advance(clock, step.at));
      const { status, remaining, pauseLeft: pause_left } = clock;
      const reading = { status, remaining, pause_left, deadline: deadline(clock) };
      assert.deepEqual({ ...step, ...reading }, step);
    }
  });
