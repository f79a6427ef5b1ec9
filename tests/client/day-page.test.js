import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import "./catalogue.js";
import { newDevice } from "./device.js";

const web = (path) => import(`../../src/volcano/web/${path}.js`);
const { claimTable } = await web("state/company");
const { noteTry, tableOfFirstTry } = await web("state/credit");
const { currentPlayer } = await web("state/progress");
const { daysAfter, streakOf } = await web("state/streak");
const { listTable } = await web("state/tickets");
const { chosenDay } = await web("pages/day/calendar");
const { ranked, tally } = await web("pages/day/scores");
const { sharedText } = await web("pages/day/share");
const island = await web("games/island/daily/part");

(await web("net/site")).adoptEdition({ hasServer: true });

await island.prepare();

const TODAY = "2027-01-20";
mock.timers.enable({ apis: ["Date"], now: new Date(`${TODAY}T12:00`) });
beforeEach(newDevice);

const player = (id, days, results = {}) => ({ id, results, days: { "2027-01": days } });

test("each day's par is the book's, before its first day and after its last too", () => {
  const book = JSON.parse(readFileSync("src/volcano/island/challenges/days.json", "utf8"));
  for (let place = -book.length; place < 2 * book.length; place += 7)
    assert.equal(island.parOf(daysAfter(island.FIRST_DAY, place)), book.at(place % book.length)[1]);
});

test("an address cannot ask for tomorrow, or for what is no day", () => {
  const chosen = (asked) => chosenDay(asked, [island], player("a", {}));
  assert.equal(chosen("2027-01-05"), "2027-01-05");
  for (const asked of [null, "2027-01-21", "2026-02-30", "2027-1-5", "1999-01-01", "x"])
    assert.equal(chosen(asked), TODAY);
});

test("an older day lengthens a streak, and one that was caught up later does not", () => {
  const older = { "daily/2027-01-18": { stars: 0, tries: 1 } };
  assert.equal(streakOf(player("a", { 17: "9000w20/20", 19: "600l40/20" }, older), TODAY), 2);
});

test("scores are counted and ranked by turns over par, and only scores are shared", () => {
  const days = { 10: "1w19/20", 11: "1w20/20", 12: "1w22/20", 13: "1w23/20", 14: "1w40/20" };
  const counts = tally(island, player("a", { ...days, 15: "1l40/20", 16: "1x", 17: "1w" }));
  assert.equal(counts.map(({ count }) => count).join(), "1,1,1,1,0,1,1");
  const all = ["1", "1l40/20", "1w40/20", "1w18/20"].map((made, id) => player(id, { 20: made }));
  assert.equal(
    ranked([island], all, TODAY)
      .map((row) => row.player.id)
      .join(),
    "3,2,1,0",
  );
  assert.equal(sharedText([island], all[0], TODAY), "");
});

test("a first try is taken up again at its own table, until it is reset", () => {
  const begin = (code, number) => {
    listTable(code);
    noteTry({ code, number, challenge: `daily/${TODAY}`, stock: { Fox: {} } }, ["Fox"]);
  };
  for (const code of ["BCDFG", "CDFGH"]) {
    claimTable(code, [currentPlayer()]);
    begin(code, 1);
  }
  assert.equal(tableOfFirstTry(currentPlayer(), TODAY), "BCDFG");
  assert.equal(tableOfFirstTry(currentPlayer(), "2027-01-19"), undefined);
  begin("BCDFG", 2);
  assert.equal(tableOfFirstTry(currentPlayer(), TODAY), undefined);
});

test("the puzzles have a score once all three are answered, beside the island's", async () => {
  const puzzles = await web("games/tiptoe/daily/part");
  await puzzles.prepare();
  const ana = player("a", { 18: "- 5w 6l", 19: "- 5l 6l 7l", 20: "1w22/22 5w 6l 7w" });
  const standing = (day) => puzzles.standing(ana, `2027-01-${day}`);
  assert.equal(standing(17), null);
  assert.deepEqual([standing(18).tone, standing(18).place], ["begun", undefined]);
  assert.deepEqual([standing(19).tone, standing(20).mark], ["lost", "2/3"]);
  assert.deepEqual(
    tally(puzzles, ana).map(({ count }) => count),
    [0, 1, 0, 1],
  );
  assert.match(sharedText([island, puzzles], ana, TODAY), /🌋 .*\n🧩 Puzzles: 2 of 3 right\n/);
  assert.equal(streakOf(ana, TODAY), 3);
});
