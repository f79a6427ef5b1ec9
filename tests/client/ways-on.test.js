/** What a result offers next. */
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { text } from "./catalogue.js";
import { newDevice } from "./device.js";
import { control, tagged, wordsOf } from "./sketches.js";

const client = (path) => import(`../../src/volcano/web/${path}.js`);
const { waysOn } = await client("pages/table/result/ways-on");
const { noteInHistory } = await client("state/storage");
await text.loadText("table", "replay");

beforeEach(() => newDevice());

const TABLE = { code: "BCDFG", number: 1, you: 0, host: 0, seats: [], waiting: [] };
const ways = (table, step) => waysOn({ state: { table: { ...TABLE, ...table } } }, step);
const second = (sketch) => wordsOf(tagged(sketch, "a", "button")[1]);

test("harder bots are not offered where the table withholds their level", () => {
  const step = { label: "Harder", change: { bots: { 1: "expert" } } };
  assert.equal(second(ways({}, step)), "Harder");
  assert.equal(second(ways({ withheld: ["expert"] }, step)), "Replay and tips");
});

test("a practice table leads back to its moments, if they are one step back", (t) => {
  assert.equal(second(ways({ practice: true })), "Replay and tips");
  noteInHistory({ followsMoments: true });
  assert.equal(second(ways({})), "Replay and tips");
  history.back = t.mock.fn();
  control(ways({ practice: true }), "See the moments").onclick();
  assert.equal(history.back.mock.callCount(), 1);
});
