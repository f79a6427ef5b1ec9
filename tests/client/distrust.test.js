/** What a guest's page does with a host that sends what no table would. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newDevice, storage } from "./device.js";

const { answerFromBook, guestBook } = await import("../../src/volcano/web/state/guest-book.js");
const { given, taken } = await import("../../src/volcano/web/state/invitations.js");
const { aliasOf, newKeyPair, sealsFor } = await import("../../src/volcano/web/net/peer/keys.js");
const { noteTable } = await import("../../src/volcano/web/state/company.js");
const { about } = await import("../../src/volcano/web/games/island/about.js");
const { progress } = await import("../../src/volcano/web/state/progress.js");

const ALIAS = "ABCDEFGHJKLM";
const MARKUP = '"/><a href="x" style=\'a;b:url(c)\'>';
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const recorded = (name) =>
  read(`frames/${name}.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)[1])
    .filter(({ type }) => type);
const TABLE = recorded("tiptoe").find(({ type }) => type === "table");
const seat = (id, name, device = 1) => ({ ...TABLE.seats[0], id, name, device, player: device });

function visit() {
  newDevice();
  const book = guestBook(
    ALIAS,
    { hostKey: "key", secret: "secret", pass: "pass" },
    (name) => about.challenges.test(name),
    () => {},
  );
  return {
    book,
    say: (message) => JSON.parse(book.message(JSON.stringify(message))),
    frame: (frame) => JSON.parse(book.frame(JSON.stringify(frame))),
    answer: (path, answer) => JSON.parse(book.answer(path, JSON.stringify(answer))),
  };
}

test("an honest host's frames pass unchanged, but for the code", () => {
  for (const name of ["tiptoe", "island", "challenge"]) {
    const { frame, say } = visit();
    say({ type: "claim" });
    for (const sent of recorded(name))
      assert.deepEqual(frame(sent), sent.type === "table" ? { ...sent, code: ALIAS } : sent);
  }
});

test("nothing in a view can be markup or a style, yet an action names a space as it was sent", () => {
  const { frame, say } = visit();
  const view = { [MARKUP]: [{ x: MARKUP, name: MARKUP }], legal: [{ to: "Bo's (far) rock" }] };
  const shown = frame({ type: "game", view }).view;
  const [[key, [{ x, name }]]] = Object.entries(shown);
  assert.doesNotMatch(key + x + name, /[<>"';()]/);
  assert.deepEqual(say({ type: "act", action: shown.legal[0] }).action, view.legal[0]);
  const spaces = { names: [MARKUP, MARKUP], name: MARKUP, text: MARKUP };
  const posing = { "events.*": { names: [MARKUP] }, events: { "*": { names: [MARKUP] } } };
  for (const sent of [
    { type: "game", view: { board: { spaces } }, ...posing },
    { ...TABLE, options: { board: { spaces } }, house: spaces },
  ])
    assert.doesNotMatch(JSON.stringify(frame(sent)), /[<>';()]/);
});

test("what people typed comes and goes as they typed it", () => {
  const { frame, say, answer } = visit();
  const name = `D'Arcy "<3" & (ليلى); 🌋`;
  const [names, view] = [[name], { board: { name } }];
  for (const sent of [
    {
      ...{ ...TABLE, code: ALIAS, name, host_name: name, seats: [seat(1, name)] },
      ...{ options: view, shown: view, chat: [{ name, text: name }], requests: [{ who: name }] },
    },
    { type: "game", view, events: [{ names }], own: { 1: { view, events: [{ names }] } } },
    { type: "ok", result: [{ names }] },
    { type: "ok", result: { story: { moments: [{ names }] } } },
    { type: "note", name },
    { type: "error", error: { code: "name_taken", values: { name } } },
  ])
    assert.deepEqual(frame(sent), sent);
  const replay = { game: "island", stock: {}, names, earlier: [{ name }], frames: [{ view }] };
  assert.deepEqual(answer("replay", replay), replay);
  const review = { game: "island", stock: {}, sitters: [{ name }] };
  assert.deepEqual(answer("review", review), review);
  assert.deepEqual(answer("review?seat=0&after=0", { found: ["<"] }), { found: ["‹"] });
  frame({ type: "game", view: { start: "Bo's" } });
  assert.equal(say({ type: "chat", text: "Bo’s" }).text, "Bo’s");
});

test("a host cannot name a module or a file, pose as the page's own reports, or send without end", () => {
  const { frame, answer } = visit();
  const deep = JSON.parse(`${"[".repeat(99)}${"]".repeat(99)}`);
  for (const sent of [
    { ...TABLE, game: "../toys/box" },
    { ...TABLE, number: "1&table=BCDFG" },
    { type: "welcome", token: "x".repeat(999) },
    { type: "offline" },
    { type: "game", view: deep },
    { type: "game", view: "x".repeat(3e6) },
  ])
    assert.throws(() => frame(sent), TypeError);
  assert.deepEqual(frame({ ...TABLE, stock: { Bo: { key: "../x.y", values: {} } } }).stock, {});
  assert.throws(() => answer("replay", { game: "../x", stock: {} }), TypeError);
  assert.throws(() => answer("review", { game: "../x", stock: {}, sitters: [] }), TypeError);
});

test("a table gives stars for one challenge, and only to the seats that the guest asked for", () => {
  const { answer, say } = visit();
  say({ type: "join", name: "Bo" });
  const bo = { name: "Bo", you: true };
  const game = (challenge, more) => ({
    ...{ number: 1, game: "island", date: 1, players: [bo], winners: [0], stars: 3, challenge },
    ...more,
  });
  function counted(...finished) {
    const [yours, names, past] = [{ has_part: true, finished, stock: {} }, [], []];
    const summary = {
      code: "BCDFG",
      game: "island",
      status: "over",
      number: 1,
      names,
      past,
      yours,
    };
    const shown = answer(`tables/${ALIAS}`, { ...summary, junk: "x" });
    assert.deepEqual([shown.code, shown.junk], [ALIAS, undefined]);
    return shown.yours.finished.map(({ challenge }) => challenge);
  }
  const made = [game("__proto__"), game("treasure/1"), game("expedition/2"), game("expedition/3")];
  assert.deepEqual(counted(...made), [undefined, undefined, "expedition/2", undefined]);
  assert.deepEqual(counted(game("expedition/2", { players: [bo, bo] })), [undefined]);
  assert.throws(() => counted(game("expedition/2", { stars: 99 })), TypeError);
  const against = (name) => game("expedition/2", { players: [bo, { name }] });
  assert.deepEqual(counted(against("🌋")), ["expedition/2"]);
  assert.throws(() => counted(against("🌋"[0])), TypeError, "no progress file can hold it");
  assert.deepEqual(
    [...storage.items.keys()],
    [`volcano.guest.${ALIAS}`, `volcano.counted.${ALIAS}`],
  );
});

test("the challenges that count are those of the journeys", async () => {
  const games = "../../src/volcano/web/games";
  const { ISLANDS } = await import(`${games}/island/art/climates.js`);
  const { LADDER } = await import(`${games}/tiptoe/art/faces.js`);
  const tiptoe = (await import(`${games}/tiptoe/about.js`)).about;
  for (let n = 0; n < 30; n++) {
    assert.equal(about.challenges.test(`expedition/${n}`), n - 1 in ISLANDS);
    assert.equal(tiptoe.challenges.test(`rival/${n}`), n - 1 in LADDER);
  }
  assert.ok(["02-03", "10-31", "12-20"].every((day) => about.challenges.test(`daily/2026-${day}`)));
  // A progress file with one of these in its calendar would not load.
  for (const day of ["00-01", "13-01", "01-00", "01-32"])
    assert.ok(!about.challenges.test(`daily/2026-${day}`), day);
});

test("a host cannot add people to a guest's household, nor become its last company", () => {
  const { frame, say } = visit();
  say({ type: "join", name: "Bo" });
  const show = (...seats) =>
    noteTable(frame({ ...TABLE, you: 1, host: 1, status: "playing", number: 1, seats }));
  show(seat(1, "Bo"));
  for (let n = 2; n < 9; n++) show(seat(n, `Stranger ${n}`), seat(n + 10, `Other ${n}`));
  assert.deepEqual(
    progress().players.map(({ name }) => name),
    ["Bo"],
  );
  assert.equal(storage.getItem("volcano.company"), null);
  assert.doesNotMatch(storage.getItem(`volcano.counted.${ALIAS}`), /Stranger/);
});

test("stored invitations open, and a guest's home page lists and removes the table by itself", async () => {
  newDevice(JSON.parse(read("../samples/browser/invitations-1.json")));
  const { keys, alias, secret, guests } = given("BCDFG").read();
  const book = taken(alias).read();
  assert.deepEqual(
    [await aliasOf(book.hostKey), book.secret, guests[book.pass]],
    [alias, secret, 1],
  );
  const own = await newKeyPair();
  const letter = await (await sealsFor("guest", own, book.hostKey)).seal("hello");
  assert.equal(await (await sealsFor("host", keys, own.publicKey)).unseal(letter), "hello");

  const ask = (method, rest = "") => answerFromBook(alias, method, `tables/${alias}${rest}`);
  assert.deepEqual(ask("GET").names, ["Ana", "Bo"]);
  assert.equal(ask("GET", "/games/1/record"), null);
  ask("DELETE");
  assert.deepEqual([ask("GET").yours.has_part, ask("GET").yours.finished.length], [false, 1]);
  ask("DELETE", "/games/1");
  assert.deepEqual([ask("GET").error.code, taken(alias).read()], ["no_table", null]);
});
