import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { newDevice, otherTabWrites, storage, stored } from "./device.js";

const web = (path) => import(`../../src/volcano/web/${path}.js`);
const { claimTable } = await web("state/company");
const { credit, creditedWith, noteTry } = await web("state/credit");
const { merge, removePlayer, settleDoubt } = await web("state/merging");
const { streakOf } = await web("state/streak");
const kept = await web("state/progress");
const { declare } = await web("state/storage");
const remember = (key, value) => declare(key, null).write(value);

(await web("net/site")).adoptEdition({ hasServer: true });

const CODE = "BCDFG";
const TODAY = "2027-02-10";
const DAILY = `daily/${TODAY}`;
const ISLAND = "expedition/1";
const STOCK = { "Player 1": {}, "Player 2": {} };
const player = (id, name, results = {}, pace = null) => ({ id, name, pace, results });
const file = (...players) => ({ format: 1, players });
const household = (...players) => remember("progress", kept.upgraded(file(...players)));
const resultsByName = () =>
  Object.fromEntries(kept.progress().players.map(({ name, results }) => [name, results]));

/** A table's answer. A name with a star is another device's. */
function yours(challenge, names, winners, { number = 1, stars = 1 } = {}) {
  const players = names.map((name) => ({ name, you: !name.endsWith("*") }));
  return { finished: [{ number, challenge, players, winners, stars }], stock: STOCK };
}

const fortyDays = () =>
  Object.fromEntries(
    Array.from({ length: 40 }, (_, day) => [
      `daily/${new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)}`,
      { stars: 1, tries: 1 },
    ]),
  );

beforeEach(() => {
  for (const key of ["progress", `counted.${CODE}`]) declare(key, null).forget();
  newDevice();
});

test("everyone on the device is credited, once, and a newcomer joins the household", () => {
  household(player("a", "Ana"), player("b", "Ben"));
  const answer = yours("expedition/1", ["ben", "Ana", "Cy", "Di*"], [0, 1, 2, 3], { stars: 2 });
  for (const _ of [1, 2]) credit(CODE, answer);
  const earned = { "expedition/1": { stars: 2, tries: 1 } };
  assert.deepEqual(resultsByName(), { Ana: earned, Ben: earned, Cy: earned });
});

test("only the winner beats the rival", () => {
  household(player("a", "Ana"), player("b", "Ben"));
  credit(CODE, yours("rival/1", ["Ana", "Pip*", "Ben"], [2]));
  assert.deepEqual(resultsByName(), {
    Ana: { "rival/1": { stars: 0, tries: 1 } },
    Ben: { "rival/1": { stars: 1, tries: 1 } },
  });
  assert.equal(creditedWith(CODE, 1)[0].name, "Ben");
});

test("two who gave no names stay the same two", () => {
  for (const number of [1, 2])
    credit(CODE, yours(ISLAND, ["Player 1", "Player 2"], [0, 1], { number }));
  const tries = kept.progress().players.map(({ results }) => results[ISLAND].tries);
  assert.deepEqual(tries, [2, 2]);
});

test("a game is theirs who set sail, under a nickname too, whoever is chosen by its end", () => {
  household(player("a", "Ana"), player("b", "Ben"));
  remember(`counted.${CODE}`, { player: "a", number: 0 }); // as the first release opens a table
  kept.choosePlayer("b");
  credit(CODE, yours(ISLAND, ["Captain", "Ash*"], [0, 1]));
  assert.deepEqual(resultsByName(), { Ana: { [ISLAND]: { stars: 1, tries: 1 } }, Ben: {} });
});

test("what the first release counted is not counted again", () => {
  household(player("a", "Ana", { [DAILY]: { stars: 1, tries: 1 } }));
  remember(`counted.${CODE}`, { player: "a", number: 1 });
  credit(CODE, yours(DAILY, ["Ana"], [0]));
  const [{ results, days }] = creditedWith(CODE, 1);
  assert.deepEqual([results[DAILY].tries, days], [1, undefined]);
});

test("a reset is a try, but only a game that ends keeps a streak", () => {
  household(player("a", "Ana", fortyDays()));
  for (const number of [1, 1, 2, 2]) {
    noteTry({ code: CODE, number, challenge: DAILY, stock: STOCK }, ["Ana"]);
    noteTry({ code: "CDFGH", number, challenge: ISLAND, stock: STOCK }, ["Ana"]);
  }
  assert.deepEqual(kept.currentPlayer().results[ISLAND], { stars: 0, tries: 2, unfinished: true });
  assert.equal(streakOf(kept.currentPlayer(), TODAY), 40);
  credit(CODE, yours(DAILY, ["Ana"], [], { number: 2 }));
  credit("CDFGH", yours(ISLAND, ["Ana"], [], { number: 2 }));
  assert.deepEqual(kept.currentPlayer().results[ISLAND], { stars: 0, tries: 2 });
  assert.equal(streakOf(kept.currentPlayer(), TODAY), 41);
});

test("stars that found no room are left for the next tab, or stored once there is", () => {
  household(player("a", "Ana"));
  storage.full = true;
  claimTable(CODE, [player("a", "Ana")]);
  storage.full = false;
  const { setItem } = storage;
  storage.setItem = (key, text) => {
    if (key.endsWith("progress")) throw new DOMException("Full", "QuotaExceededError");
    setItem.call(storage, key, text);
  };
  credit(CODE, yours(ISLAND, ["Ana"], [0]));
  remember("name", "Ana");
  storage.setItem = setItem;
  assert.deepEqual(
    [kept.currentPlayer().results[ISLAND].stars, stored(`counted.${CODE}`)],
    [1, null],
  );
  remember("name", "Ana");
  assert.match(stored("progress"), /"stars":1/);
  assert.match(stored(`counted.${CODE}`), /"number":1/);
});

for (const name of ["Zoë", null])
  test(`a day on a new phone joins the streak in the file of ${name}`, () => {
    household(player("new", null, { [DAILY]: { stars: 0, tries: 1 } }, "family"));
    for (const _ of [1, 2]) {
      assert.equal(merge(file(player("old", name, fortyDays(), "printed"))).doubt, null);
      const [one, ...others] = kept.progress().players;
      assert.deepEqual(
        [one.name, one.pace, streakOf(one, TODAY), others],
        [name, "family", 41, []],
      );
    }
  });

test("among several in a file, a person says who played here", () => {
  household(player("new", null, { [DAILY]: { stars: 0, tries: 1 } }));
  const { doubt } = merge(file(player("m", "Max"), player("z", "Zoë", fortyDays(), "young")));
  assert.deepEqual([doubt.own.id, ...doubt.among.map(({ id }) => id)], ["new", "m", "z"]);
  settleDoubt("new", "z");
  const one = kept.currentPlayer();
  assert.deepEqual([one.name, one.pace, streakOf(one, TODAY)], ["Zoë", "young", 41]);
  assert.equal(kept.progress().players.length, 2);
});

test("people with different names stay apart, and the same name is one person", () => {
  const own = { "rival/1": { stars: 0, tries: 4 } };
  household(player("a", "Ana", own), player("z", "ZOË", own));
  const arriving = { "rival/1": { stars: 1, tries: 1 } };
  assert.equal(merge(file(player("x", "Zoë", arriving), player("m", "Max"))).doubt, null);
  assert.deepEqual(resultsByName(), {
    Ana: own,
    ZOË: { "rival/1": { stars: 1, tries: 4 } },
    Max: {},
  });
});

test("a pace that was chosen before anything was played outlasts a load", () => {
  household(player("new", null, {}, "young"));
  merge(file(player("z", "Zoë", fortyDays()), player("m", "Max")));
  assert.deepEqual([kept.currentPlayer().name, kept.currentPlayer().pace], ["Zoë", "young"]);
});

test("too many players change nothing", () => {
  household(player("a", "Ana"));
  const before = stored("progress");
  assert.equal(merge(file(...[..."bcdefghijklm"].map((id) => player(id, id)))), null);
  assert.equal(stored("progress"), before);
});

const inFormat1 = ({ players, ...lists }) => ({
  ...lists,
  format: 1,
  players: players.map(({ id, name, pace, results }) => ({ id, name, pace, results })),
});

for (const name of ["format-1", "format-1-unfinished"])
  test(`the stored ${name} opens as it is, and loads whole onto a new device`, () => {
    const text = readFileSync(new URL(`../samples/progress/${name}.json`, import.meta.url), "utf8");
    merge(JSON.parse(text));
    assert.deepEqual(inFormat1(kept.progress()), JSON.parse(text));
    newDevice({ progress: text });
    assert.deepEqual(inFormat1(kept.progress()), JSON.parse(text));
  });

for (const text of [
  '{"format":1,"players":[{"id',
  '{"format":3,"all":7}',
  '{"format":1,"players":[]}',
])
  test(`progress that reads ${text} is put aside`, () => {
    newDevice({ progress: text });
    kept.addPlayer("Ana");
    assert.equal(stored("progress.unread.1"), text);
  });

test("stars stay with the name that their owner has been going by", () => {
  const old = { "rival/1": { stars: 1, tries: 1 } };
  remember("progress", file(player("b", null, old)));
  remember("name", "Ben");
  claimTable(CODE, [kept.currentPlayer()]);
  credit(CODE, yours(ISLAND, ["Ann", "Ben"], [0, 1]));
  const today = { [ISLAND]: { stars: 1, tries: 1 } };
  assert.deepEqual(resultsByName(), { Ben: { ...old, ...today }, Ann: today });
});

test("the first player does not go by a name that is another's", () => {
  remember("progress", file(player("a", null), player("b", "Ben")));
  remember("name", "ben");
  assert.equal(kept.currentPlayer().name, null);
});

test("a seat that is named in mid-game is the same player's", () => {
  household(player("a", "Ann"));
  noteTry({ code: CODE, number: 1, challenge: ISLAND, stock: STOCK }, ["Ann", "Player 2"]);
  credit(CODE, yours(ISLAND, ["Ann", "Ben"], [0, 1]));
  const today = { [ISLAND]: { stars: 1, tries: 1 } };
  assert.deepEqual(resultsByName(), { Ann: today, Ben: today });
});

test("a game that spans the loading of a file is one try", () => {
  remember("tables", [CODE]);
  noteTry({ code: CODE, number: 1, challenge: ISLAND, stock: STOCK }, ["Player 1"]);
  merge(file(player("z", "Zoë", fortyDays())));
  credit(CODE, yours(ISLAND, ["Player 1"], [0]));
  assert.deepEqual(creditedWith(CODE, 1)[0].results[ISLAND], { stars: 1, tries: 1 });
});

test("someone who has played here for long is not taken for the owner of any file", () => {
  household(player("a", null, fortyDays()));
  assert.equal(merge(file(player("b", "Bea"))).doubt.own.id, "a");
  assert.equal(kept.progress().players.length, 2);
});

test("another tab's stars and players are not written over", () => {
  household(player("a", "Ana"));
  const { id } = kept.currentPlayer();
  const theirs = { "rival/1": { stars: 1, tries: 1 } };
  otherTabWrites("progress", file(player("a", "Ana", theirs), player("b", "Ben")));
  kept.editPlayer(id, { name: "Anna" });
  credit(CODE, yours(ISLAND, ["Anna"], [0]));
  const today = { [ISLAND]: { stars: 1, tries: 1 } };
  assert.deepEqual(resultsByName(), { Anna: { ...theirs, ...today }, Ben: {} });
});

test("stars that found no room are counted again if another tab's progress takes their place", () => {
  household(player("a", "Ana"));
  storage.full = true;
  credit(CODE, yours(ISLAND, ["Ana"], [0]));
  storage.full = false;
  otherTabWrites("progress", file(player("a", "Ana"), player("b", "Ben")));
  remember("name", "Ana");
  credit(CODE, yours(ISLAND, ["Ana"], [0]));
  assert.deepEqual(resultsByName(), { Ana: { [ISLAND]: { stars: 1, tries: 1 } }, Ben: {} });
});

test("when the chosen player is removed another is chosen, and there is always somebody", () => {
  household(player("a", "Ana"));
  kept.choosePlayer(kept.addPlayer("Ben").id);
  assert.equal(kept.currentPlayer().name, "Ben");
  removePlayer(kept.currentPlayer().id);
  assert.equal(kept.currentPlayer().name, "Ana");
  removePlayer("a");
  assert.deepEqual(resultsByName(), { null: {} });
});

test("a file adds the boards that the device lacks, unless they would be too many", () => {
  const boards = (names) => [...names].map((name) => ({ name }));
  kept.keepFiles("boards", boards("ab"));
  merge({ ...file(player("z", "Zoë")), boards: boards("bc") });
  assert.deepEqual(kept.keptFiles("boards"), boards("abc"));
  const before = stored("progress");
  assert.equal(merge({ ...file(player("m", "Max")), boards: boards("defghijklm") }), null);
  assert.equal(stored("progress"), before);
});
