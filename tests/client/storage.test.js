import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { newDevice, otherTabWrites, storage, stored } from "./device.js";

let loads = 0;
const reload = () => import(`../../src/volcano/web/state/storage.js?${loads++}`);
const afterReload = async (...declared) => (await reload()).declare(...declared);

test("the manual lists every key that is declared, and each is declared once", () => {
  const sources = readdirSync("src/volcano/web", { recursive: true })
    .filter((name) => name.endsWith(".js") && !name.endsWith("storage.js"))
    .map((name) => readFileSync(`src/volcano/web/${name}`, "utf8"));
  const calls = sources.join().matchAll(/(?<!function )\bdeclare(Each)?\(\s*"?([\w.]*)/g);
  const declared = [...calls].map(([, each, key]) => (each ? `${key}.*` : key));
  const section = readFileSync("docs/contributors/storage.md", "utf8");
  const cells = section.match(/^\| `.*?\|/gm).join();
  const listed = [...cells.matchAll(/`(.*?)`/g)].map(([, key]) => key.replace(/[A-Z]+$/, "*"));
  assert.deepEqual(declared.sort(), listed.sort());
});

test("what is refused lasts through a reload, and the caller is told", async () => {
  newDevice();
  storage.full = true;
  assert.equal((await afterReload("token.BCDFG", "")).write("secret"), false);
  const token = await afterReload("token.BCDFG", "");
  assert.deepEqual([token.read(), token.isStored()], ["secret", false]);
});

test("a browser that refuses even to be read holds values for the next page too", async (t) => {
  newDevice();
  for (const method of ["getItem", "setItem", "removeItem"])
    t.mock.method(storage, method, () => assert.fail("Blocked"));
  const { declare, carried } = await reload();
  assert.equal(declare("name", "").write("Ana"), false);
  history.state = structuredClone(carried());
  const name = await afterReload("name", "");
  assert.equal(name.read(), "Ana");
  name.forget();
  assert.equal((await afterReload("name", "")).read(), "");
});

test("a value is stored again once there is room", async () => {
  newDevice();
  const { declare } = await reload();
  storage.full = true;
  declare("name", "").write("Ana");
  declare("language", "").write("de");
  storage.full = false;
  assert.equal(declare("name", "").write("Ben"), true);
  assert.deepEqual([stored("name"), stored("language")], ['"Ben"', '"de"']);
  assert.deepEqual(history.state.held, {});
});

for (const text of ['{"format":1,"play', "[1]", '{"format":9}', '{"format":1,"all":7}', "7"])
  test(`one copy is put aside of ${text}`, async () => {
    newDevice({ list: text, "list.unread.1": "older" });
    const shape = { format: 1, isSound: ({ all }) => all.every(Boolean) };
    const list = await afterReload("list", { all: [] }, shape);
    assert.deepEqual([list.read(), list.read(null)], [{ all: [] }, null]);
    assert.equal(stored("list"), text);
    list.write({ all: [1] });
    assert.equal(stored("list"), '{"format":1,"all":[1]}');
    const copies = [1, 2, 3].map((number) => stored(`list.unread.${number}`));
    assert.deepEqual(copies, ["older", text, null]);
  });

test("an earlier format is upgraded as it is read, and stays as it is until it is written", async () => {
  newDevice({ list: '{"format":1,"one":5}' });
  const list = await afterReload("list", null, {
    format: 2,
    upgrade: ({ one }) => ({ all: [one] }),
  });
  assert.deepEqual([list.read().all, stored("list")], [[5], '{"format":1,"one":5}']);
});

test("changing what stood in for a value does not change the next", async () => {
  newDevice();
  const list = await afterReload("list", []);
  list.read().push(1);
  assert.deepEqual(list.read(), []);
});

test("what cannot be read is not written over until it has a copy", async (t) => {
  newDevice({ progress: "{cut short" });
  const progress = await afterReload("progress", null);
  const { setItem } = storage;
  t.mock.method(storage, "setItem", (key, text) => {
    if (key.includes("unread")) throw new DOMException("Full", "QuotaExceededError");
    setItem.call(storage, key, text);
  });
  progress.read();
  assert.equal(progress.write({}), false);
  assert.equal((await afterReload("progress", null)).write({}), false);
  assert.equal(stored("progress"), "{cut short");
  t.mock.restoreAll();
  assert.equal(progress.write({}), true);
  assert.equal(stored("progress.unread.1"), "{cut short");
});

test("an old step of the tab's history does not hide what has been stored since", async () => {
  newDevice({ name: '"Ana"' });
  storage.full = true;
  (await afterReload("name", "")).write("Ben");
  otherTabWrites("name", "Cy");
  const { declare } = await reload();
  storage.full = false;
  declare("other", 0).write(1);
  assert.equal(declare("name", "").read(), "Cy");
});

test("a watcher hears of another tab's writing its own key, until its signal aborts", async () => {
  newDevice();
  const [name, heard, life] = [await afterReload("name", ""), [], new AbortController()];
  name.watch(() => heard.push(name.read()), life.signal);
  otherTabWrites("name", "Ana");
  otherTabWrites("language", "de");
  life.abort();
  otherTabWrites("name", "Ben");
  assert.deepEqual(heard, ["Ana"]);
});

test("notes stay with their step of the history, beside what is held", async () => {
  newDevice();
  storage.full = true;
  const { declare, noteInHistory, notesInHistory, carried } = await reload();
  noteInHistory({ chatRead: 4 });
  declare("name", "").write("Ana");
  assert.equal(notesInHistory().chatRead, 4);
  assert.deepEqual(Object.keys(carried()), ["held"]);
});

for (const [name, token] of [
  ['volcano.{"token.BCDFG":"\\"secret\\""}', "secret"],
  ['volcano.{"token.BC', ""],
])
  test(`the tab's name is emptied of ${name}, as the first release held it`, async () => {
    newDevice();
    window.name = name;
    (await afterReload("language", "")).read();
    assert.deepEqual([window.name, (await afterReload("token.BCDFG", "")).read()], ["", token]);
  });
