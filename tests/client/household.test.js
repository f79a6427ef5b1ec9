import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { text } from "./catalogue.js";
import { newDevice, otherTabWrites, storage, stored } from "./device.js";

const web = (path) => import(`../../src/volcano/web/${path}.js`);
const { answerOf, followChange, followReading, keepAnswers, noteTaught, setFor, wasTaught } =
  await web("state/answers");
const { asTaken, lastCompany, leaveTable, noteTable, seated, tableName } =
  await web("state/company");
const { credit, noteTry } = await web("state/credit");
const { addPlayer, choosePlayer, currentPlayer, editPlayer, FACES, people, progress } =
  await web("state/progress");
const merging = await web("state/merging");
const { readAloud } = await web("state/settings");
const { face, faceName } = await web("ui/faces");
const tables = await web("pages/shared/tables");
const { suited } = await web("pages/shared/suiting");
const { adoptEdition } = await web("net/site");
await Promise.all([(await web("pages/shared/about")).prepare(), text.loadText("home")]);
console.error = assert.fail; // missing text

const CODE = "BCDFG";
const PACES = ["young", "family", "printed"];
const WON = { "expedition/1": { stars: 2, tries: 1 } };
const names = (list = people()) => list.map(({ name }) => name);
const named = (name) => people().find((person) => person.name === name);

function household(...members) {
  const players = members.map((member, place) => ({
    ...{ id: member.name ?? "nameless", name: null, face: FACES[place], results: {} },
    ...member,
  }));
  newDevice({
    progress: JSON.stringify({ format: 2, players }),
    introduced: `["tiptoe","island"]`,
  });
}

/** A name with a star is another device's, and one in small letters a bot's level. */
function table(seats, more) {
  const seat = (name, id) =>
    /^[a-z]+$/.test(name)
      ? { id, name: "Ember", device: null, bot: name }
      : { id, name, device: name.endsWith("*") ? 1 : 0, bot: null };
  return {
    ...{ code: CODE, game: "island", status: "playing", number: 1, you: 0, host: 0 },
    ...{ options: { level: "tricky" }, house: { hints: false }, challenge: null },
    ...{ seats: seats.map(seat), stock: { "Player 1": {} }, ...more },
  };
}

function finish(...playedAs) {
  const players = playedAs.map((name) => ({ name, you: true }));
  const game = { number: 1, challenge: "expedition/1", players, winners: [0, 1, 2], stars: 2 };
  credit(CODE, { finished: [game], stock: {} });
}

// As much of a page as the notice that a table is opening needs.
globalThis.Node = class {};
const METHODS = ["getAttribute", "setAttribute", "insertBefore", "append"];
const element = () => ({
  childNodes: [],
  ...Object.fromEntries(METHODS.map((name) => [name, () => {}])),
});
Object.assign(document, { body: element(), createElement: element, createTextNode: element });
Object.assign(document, { querySelector: () => null, querySelectorAll: () => [] });

/** What is asked of the server, by a page that has gone before it answers. */
async function asked(open) {
  let body;
  const request = async (_, options) => {
    body = JSON.parse(options.body);
    return { json: async () => ({ code: "HJKMN", token: "t" }) };
  };
  adoptEdition({ hasServer: true, carrier: { ready() {}, request } });
  await open(AbortSignal.abort());
  return body;
}

beforeEach(() => {
  leaveTable();
  household({ name: "Ann" }, { name: "Bo" }, { name: "Cy" });
});

test("every face has a picture and a name of its own", () => {
  assert.ok(FACES.length >= 12);
  for (const part of [(each) => face({ face: each }).markup, faceName])
    assert.equal(new Set(FACES.map(part)).size, FACES.length);
});

test("whoever is named at a table on this device is remembered, and nobody else", () => {
  newDevice();
  noteTable(table(["Player 1"], { status: "lobby" }));
  noteTable(table(["Di", "Ed", "rookie", "Far*"], { status: "lobby" }));
  assert.deepEqual([names(), names(seated())], Array(2).fill(["Di", "Ed"]));
  assert.equal(new Set(people().map((person) => person.face)).size, 2);
  assert.equal(lastCompany(), null);
});

test("a new name does not take the place of a child who has only a face", () => {
  household({}, { name: "Ann" });
  noteTable(table(["Ann", "Di"]));
  assert.deepEqual(names(), [null, "Ann", "Di"]);
});

test("stars go to those who played, though they have swapped names since", () => {
  noteTable(table(["Ann", "Bo"]));
  editPlayer("Ann", { name: "Cy" });
  editPlayer("Cy", { name: "Ann" });
  finish("Ann", "Bo");
  assert.deepEqual(
    people().map(({ results }) => results),
    [WON, WON, {}],
  );
});

test("two who are merged in mid-game are counted once, and a saved file does not part them", () => {
  editPlayer("Bo", { results: { "rival/1": { stars: 1, tries: 2 } }, pace: "young", tips: ["a"] });
  editPlayer("Ann", { results: { "rival/1": { stars: 0, tries: 1, unfinished: true } } });
  const saved = progress();
  noteTable(table(["Ann", "Bo"]));
  noteTry({ code: CODE, number: 1, challenge: "expedition/1", stock: {} }, ["Ann", "Bo"]);
  merging.unite("Ann", "Bo");
  finish("Ann", "Bo");
  merging.merge(saved);
  assert.deepEqual(names(), ["Ann", "Cy"]);
  const { results, pace, tips } = named("Ann");
  assert.deepEqual(results, { ...WON, "rival/1": { stars: 1, tries: 2 } });
  assert.deepEqual([pace, tips, names(lastCompany().people)], ["young", ["a"], ["Ann"]]);
});

test("someone who was removed comes back whole, even the last, until they are forgotten", () => {
  household({ name: "Ann", results: WON, pace: "family" });
  const before = progress();
  merging.removePlayer("Ann");
  assert.deepEqual([names(), names(merging.removedPlayers())], [[null], ["Ann"]]);
  merging.bringBack("Ann");
  const { was: _, ...back } = currentPlayer();
  assert.deepEqual([[back], people().length, merging.removedPlayers()], [before.players, 1, []]);
  merging.removePlayer("Ann");
  merging.forgetForGood("Ann");
  assert.doesNotMatch([...storage.items.values()].join(), /Ann/);
});

test("a child with only a face is not taken for someone who comes back or arrives", () => {
  household({ name: "Ann" }, {});
  merging.removePlayer("Ann");
  merging.bringBack("Ann");
  merging.merge({ format: 2, players: [{ id: "Di", name: "Di", face: "bee", results: WON }] });
  assert.deepEqual(names(), [null, "Ann", "Di"]);
  merging.removePlayer("nameless");
  assert.deepEqual(names(merging.removedPlayers()), [null]);
});

test("a removal is not stored unless its undoing is", () => {
  const { setItem } = storage;
  storage.setItem = (key, value) => {
    if (key.endsWith("removed")) throw new DOMException("Full", "QuotaExceededError");
    setItem.call(storage, key, value);
  };
  merging.removePlayer("Bo");
  storage.setItem = setItem;
  assert.deepEqual(names(), ["Ann", "Cy"]);
  assert.match(stored("progress"), /Bo/);
  merging.bringBack("Bo");
  assert.deepEqual(names(JSON.parse(stored("progress")).players), ["Ann", "Cy", "Bo"]);
});

test("a full household takes nobody more, and loses nobody", () => {
  household(...[..."ABCDEFGHIJKL"].map((name) => ({ name })));
  merging.removePlayer("L");
  addPlayer("M");
  noteTable(table(["A", "Guest"]));
  assert.deepEqual([addPlayer("N"), merging.bringBack("L"), people().length], [null, false, 12]);
  assert.deepEqual(names(merging.removedPlayers()), ["L"]);
});

test("a table in one tab does not write over the people of another", () => {
  noteTable(table(["Ann"]));
  const theirs = progress();
  theirs.players[1].results = WON;
  otherTabWrites("progress", theirs);
  noteTable(table(["Ann", "Di"]));
  assert.deepEqual([names(), named("Bo").results], [["Ann", "Bo", "Cy", "Di"], WON]);
});

test("the last company plays again under their present names, and a game alone leaves it be", async () => {
  noteTable(table(["Bo", "expert", "Ann"]));
  keepAnswers({ pace: "family" });
  noteTable(table(["Cy", "steady"], { code: "PQRST", game: "tiptoe" }));
  editPlayer("Bo", { name: "Bob" });
  assert.deepEqual(await asked(tables.playAgain), {
    game: "island",
    seats: [{ name: "Bob" }, { bot: "expert" }, { name: "Ann" }],
    options: { level: "tricky", pace: "family" },
    house: { hints: false },
    start: true,
  });
  merging.removePlayer("Ann");
  assert.equal((await asked(tables.playAgain)).start, false);
});

test("a company with guests waits for them, and a guest's device keeps its own", async () => {
  noteTable(table(["Ann", "Bo", "Far*"]));
  noteTable(table(["Far*", "Bo", "Cy"], { code: "PQRST", host: 1 }));
  const { seats, start } = await asked(tables.playAgain);
  assert.deepEqual([names(seats), start], [["Ann", "Bo"], false]);
});

test("a team takes the next island together, and a newcomer goes by their face", async () => {
  noteTable(table(["Ann", "Bo"]));
  const next = await asked((page) => tables.playChallenge("island", "expedition/2", true, page));
  assert.deepEqual([next.name, next.others], ["Ann", ["Bo"]]);
  household({});
  const [alone, lobby] = [tables.playNow, tables.openLobby].map((way) => way.bind(null, "island"));
  assert.deepEqual((await asked(alone)).seats[0], { name: "\x1fFox" });
  assert.deepEqual((await asked(lobby)).seats, [{ name: "\x1fFox" }]);
});

test("a table knows someone by their face's English name, which does not become their own", async () => {
  for (const each of FACES) assert.equal(asTaken(tableName({ face: each })), faceName(each));
  household({ name: "Ann" }, {});
  await asked((page) => tables.openLobby("island", page, people()));
  noteTable(table(["Ann", "Panda"], { code: "HJKMN", stock: { Panda: {} } }));
  assert.deepEqual([names(), names(seated())], Array(2).fill(["Ann", null]));
});

test("a table's pace is its slowest player's, and is asked while anyone's is unknown", () => {
  const pace = (...paces) =>
    answerOf(
      "pace",
      PACES,
      paces.map((each) => ({ pace: each })),
    );
  assert.deepEqual(
    [pace("printed", "family"), pace("printed", null), pace(null, "young"), pace(null)],
    ["family", null, "young", null],
  );
});

test("what a family answers together is not the parent's answer alone", () => {
  noteTable(table(["Ann", "Bo"]));
  keepAnswers({ pace: "young", read_aloud: true });
  assert.deepEqual([answerOf("pace", PACES), readAloud.read()], ["young", true]);
  leaveTable();
  followReading();
  assert.deepEqual([answerOf("pace", PACES), readAloud.read()], [null, false]);
  keepAnswers({ pace: "printed" });
  noteTable(table(["Ann", "Bo"]));
  assert.equal(answerOf("pace", PACES), "young");
  setFor(named("Bo"), { pace: "family" });
  assert.equal(answerOf("pace", PACES), "family");
});

test("a change of pace follows those whose pace it was, and not a guest who has another", () => {
  for (const [own, before, now, after] of [
    ["printed", "printed", "family", "family"],
    [undefined, "family", "young", "young"],
    ["young", "printed", "family", "young"],
    [undefined, undefined, "young", null],
    [undefined, "family", "family", null],
    ["family", "family", "sprint", "family"],
  ]) {
    household({ name: "Ann", pace: own }, { name: "Bo", pace: own });
    noteTable(table(["Ann", "Bo"]));
    followChange("pace", PACES, before, now);
    assert.deepEqual([answerOf("pace", PACES), named("Ann").pace], [after, own]);
  }
});

test("a table reads aloud if anyone there is read to, unless they have switched it off together", () => {
  editPlayer("Cy", { read_aloud: true });
  noteTable(table(["Ann", "Cy"]));
  followReading();
  assert.equal(readAloud.read(), true);
  keepAnswers({ read_aloud: false });
  assert.deepEqual([readAloud.read(), named("Cy").read_aloud], [false, true]);
});

test("a tip is shown until all who are seated have seen it", () => {
  noteTaught("island", "roll");
  assert.equal(wasTaught("island", "roll"), true);
  noteTable(table(["Ann", "Bo"]));
  assert.equal(wasTaught("island", "roll"), false);
});

for (const [starts, chosen, options, order] of [
  [[2, null, undefined], {}, { handicap: 2, elders: 2 }, [1, 2, 0]],
  [[3, 1], {}, { handicap: 2, elders: 1 }, [1, 0]],
  [[1, 1], {}, { handicap: 0, elders: 1 }, [0, 1]],
  [[null, 3], { tiles_each: 2 }, { tiles_each: 2, handicap: 1, elders: 1 }, [0, 1]],
  [[null, null], { handicap: 1 }, { handicap: 1 }, [0, 1]],
])
  test(`head starts of ${JSON.stringify(starts)} seat the grown-ups first, with fewer lives`, () => {
    const sitters = starts.map((handicap) => (handicap === undefined ? undefined : { handicap }));
    assert.deepEqual(suited("tiptoe", sitters, chosen), { options, order });
  });

test("the name and the reading aloud of format 1 become someone's, for good", () => {
  const players = ["Ann", "Bo"].map((name) => ({ id: name, name, pace: null, results: {} }));
  const old = { player: '"Bo"', name: '"Di"', read_aloud: "true" };
  newDevice({ ...old, progress: JSON.stringify({ format: 1, players }) });
  choosePlayer(people()[0].id);
  assert.deepEqual(
    people().map((person) => [person.name, person.face, person.read_aloud]),
    [
      ["Ann", "fox", undefined],
      ["Bo", "panda", true],
      ["Di", "frog", undefined],
    ],
  );
  newDevice(old);
  assert.deepEqual([names(), currentPlayer().read_aloud], [["Di"], true]);
});

test("the stored format 2 opens as it is, and loads whole onto a new device, however often", () => {
  const sample = readFileSync("tests/samples/progress/format-2.json", "utf8");
  newDevice({ progress: sample });
  assert.deepEqual(progress(), { ...JSON.parse(sample), format: 3 });
  newDevice();
  const { id } = currentPlayer();
  for (const _ of [1, 2]) merging.merge(JSON.parse(sample));
  const wanted = { ...JSON.parse(sample), format: 3 };
  wanted.players[0].was.push(id);
  assert.deepEqual(progress(), wanted);
});

test("someone who arrives with a face that is taken, or unknown, gets one of their own", () => {
  const arriving = ["fox", "dodo"].map((each) => ({
    id: each,
    name: each,
    face: each,
    results: {},
  }));
  merging.merge({ format: 2, players: [...arriving, arriving[0]] });
  assert.deepEqual(
    people().map((person) => person.face),
    FACES.slice(0, 5),
  );
});

test("the stored company and removed people open", () => {
  const sample = JSON.parse(readFileSync("tests/samples/browser/household-1.json", "utf8"));
  for (const key in sample) otherTabWrites(key, sample[key]);
  assert.deepEqual([lastCompany().game, names(lastCompany().people)], ["tiptoe", ["Bo", "Ann"]]);
  merging.bringBack("Di");
  assert.deepEqual(named("Di").results, WON);
});

for (const copy of ["1", "k3x9q2w7d5fa"])
  test(`a household that an older tab has put aside as ${copy} is back, with what was won there`, () => {
    editPlayer("Bo", { results: WON });
    choosePlayer("Bo");
    const [since, boards] = [{ "rival/1": { stars: 1, tries: 1 } }, [{ name: "Pebble" }]];
    const players = [null, "Di"].map((name) => ({ id: `${name}`, name, results: since }));
    otherTabWrites(`progress.unread.${copy}`, progress());
    otherTabWrites("progress.unread.2", { format: 3 });
    otherTabWrites("progress", { format: 1, players, boards });
    storage.full = true;
    assert.deepEqual(names(), ["Ann", "Bo", "Cy", "Di"]);
    assert.ok(stored(`progress.unread.${copy}`));
    storage.full = false;
    otherTabWrites("progress", { format: 1, players, boards, later: true });
    assert.deepEqual(
      people().map(({ results }) => results),
      [{}, { ...WON, ...since }, {}, since],
    );
    assert.equal(new Set(people().map((person) => person.face)).size, 4);
    assert.deepEqual(JSON.parse(stored("progress")).boards, boards);
    assert.deepEqual(
      [stored(`progress.unread.${copy}`), !!stored("progress.unread.2")],
      [null, true],
    );
  });

test("an old file brings back someone who was removed, once, with what they have won since", () => {
  const [saved, withoutAnn] = [progress(), progress()];
  withoutAnn.players.shift();
  for (const file of [saved, withoutAnn]) {
    household({ name: "Ann", results: WON }, { name: "Bo" }, { name: "Cy" });
    merging.unite("Ann", "Bo");
    merging.removePlayer("Ann");
    merging.merge(file);
    assert.deepEqual(
      [people().map(({ results }) => results), merging.removedPlayers()],
      [[{}, WON], []],
    );
  }
});
