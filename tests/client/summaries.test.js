import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { newDevice, stored } from "./device.js";

const web = (path) => import(`../../src/volcano/web/${path}.js`);
const { adoptEdition } = await web("net/site");
const { noteTry } = await web("state/credit");
const { currentPlayer } = await web("state/progress");
const { askSome, catchUp, clearPractice, dropIfEmpty, removeGame } = await web("state/summaries");
const { keepToken, listTable, myTables, tokenFor } = await web("state/tickets");

const NOTHING = { has_part: false, finished: [], stock: {} };
const players = [{ name: "Ana", you: true }];
const WON = { number: 1, challenge: "rival/1", players, winners: [0], stars: 1 };
let asked;

/** A device with these tables, newest first. Each has its `yours`, or the code of a refusal. */
function deviceWith(tables, hasServer = true) {
  async function request(path, { method, headers }) {
    const code = path.split("/")[1];
    asked.push(`${method} ${path}`);
    const yours = headers["volcano-token"] === `token of ${code}` ? tables[code] : undefined;
    if (yours === "offline") throw new TypeError("Failed to fetch");
    return Response.json(typeof yours === "string" ? { error: { code: yours } } : { code, yours });
  }
  adoptEdition({ hasServer, carrier: { ready() {}, request } });
  for (const code of Object.keys(tables).reverse()) {
    keepToken(code, `token of ${code}`);
    listTable(code);
  }
}

beforeEach(() => {
  newDevice();
  asked = [];
});

test("no table falls off the end of the list, though only fifty are asked at once", async () => {
  const codes = Array.from({ length: 52 }, (_, place) => `T${place}`);
  deviceWith(Object.fromEntries(codes.map((code) => [code, NOTHING])));
  const unasked = myTables();
  const answers = [await askSome(unasked), await askSome(unasked)];
  assert.deepEqual(
    answers.map((some) => some.map(({ code }) => code)),
    [codes.slice(0, 50), codes.slice(50)],
  );
});

for (const [hasServer, left] of [
  [true, ["AWAY", "HERE"]],
  [false, ["GONE", "AWAY", "HERE"]],
])
  test(`only a server's word takes a table off the list (server: ${hasServer})`, async () => {
    deviceWith({ GONE: "no_table", AWAY: "offline", HERE: NOTHING }, hasServer);
    assert.deepEqual(await askSome(myTables()), [{ code: "HERE", yours: NOTHING }]);
    assert.deepEqual(myTables(), left);
  });

test("a device that was away asks only where it awaits a result, and counts it once", async () => {
  deviceWith({ IDLE: NOTHING, BEGUN: { ...NOTHING, finished: [WON] } });
  noteTry({ code: "BEGUN", number: 1, challenge: "rival/1", stock: {} }, ["Ana"]);
  for (const _ of [1, 2]) await catchUp();
  assert.deepEqual(asked, ["GET tables/BEGUN"]);
  await askSome(myTables());
  assert.deepEqual(currentPlayer().results, { "rival/1": { stars: 1, tries: 1 } });
});

test("a game that another tab has removed is removed, but one out of reach is not", async () => {
  deviceWith({ GONE: "no_game", AWAY: "offline" });
  await removeGame("GONE", 2);
  await assert.rejects(removeGame("AWAY"), { code: "offline" });
  assert.deepEqual(asked, ["DELETE tables/GONE/games/2", "DELETE tables/AWAY"]);
});

test("a table's token goes only once the device has nothing left there", async () => {
  const [MORE, SEATED] = [{ finished: [WON] }, { has_part: true }].map((some) => ({
    ...NOTHING,
    ...some,
  }));
  deviceWith({ MORE, SEATED, AWAY: "offline", EMPTY: NOTHING, GONE: "no_table" });
  noteTry({ code: "GONE", number: 1, challenge: "rival/1", stock: {} }, ["Ana"]);
  for (const code of myTables()) await dropIfEmpty(code);
  assert.deepEqual(myTables(), ["MORE", "SEATED", "AWAY"]);
  assert.deepEqual(
    [tokenFor("EMPTY"), tokenFor("GONE"), stored("counted.GONE")],
    [null, null, null],
  );
});

test("practice that is over is on no list, so it goes by itself once it has been left", async () => {
  deviceWith({ LATEST: NOTHING, OVER: NOTHING, PLAYING: NOTHING, REAL: NOTHING });
  await clearPractice([
    { code: "LATEST", status: "over", practice: true },
    { code: "OVER", status: "over", practice: true },
    { code: "PLAYING", status: "playing", practice: true },
    { code: "REAL", status: "over" },
  ]);
  assert.deepEqual(asked, ["DELETE tables/OVER", "GET tables/OVER"]);
  assert.deepEqual([myTables(), tokenFor("OVER")], [["LATEST", "PLAYING", "REAL"], null]);
});
