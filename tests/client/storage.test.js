import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice, storage, stored } from "./device.js";

let loads = 0;
async function reload() {
  const { declare } = await import(`../../src/volcano/web/state/storage.js?${loads++}`);
  return {
    recall: (key, usual, isSound) => declare(key, usual, { isSound }).read(),
    remember: (key, value) => declare(key).write(value),
    isStored: (key) => declare(key).isStored(),
  };
}

test("what is refused lasts through a reload, and the caller is told", async () => {
  newDevice();
  storage.full = true;
  assert.equal((await reload()).remember("token.BCDFG", "secret"), false);
  const { recall, isStored } = await reload();
  assert.equal(recall("token.BCDFG", null), "secret");
  assert.equal(isStored("token.BCDFG"), false);
});

test("a value is stored again once there is room", async () => {
  newDevice();
  const { remember } = await reload();
  storage.full = true;
  remember("name", "Ana");
  storage.full = false;
  assert.equal(remember("name", "Ben"), true);
  assert.equal((await reload()).recall("name", ""), "Ben");
  assert.deepEqual(history.state.held, {});
});

for (const text of ['{"format":1,"play', "[1]", '{"format":9}'])
  test(`one copy is put aside of ${text}`, async () => {
    newDevice({ progress: text, "progress.unread.1": "older" });
    const { recall, remember } = await reload();
    for (const _ of [1, 2])
      assert.deepEqual(
        recall("progress", {}, ({ format }) => format === 1),
        {},
      );
    remember("progress", { format: 1 });
    const copies = [1, 2, 3].map((number) => stored(`progress.unread.${number}`));
    assert.deepEqual(copies, ["older", text, null]);
  });

test("what cannot be read is not written over until it has a copy", async () => {
  newDevice({ progress: "{cut short" });
  const { recall, remember } = await reload();
  const { setItem } = storage;
  storage.setItem = function (key, text) {
    if (key.includes("unread")) throw new DOMException("Full", "QuotaExceededError");
    setItem.call(this, key, text);
  };
  recall("progress", null);
  assert.equal(remember("progress", { format: 1 }), false);
  assert.equal(stored("progress"), "{cut short");
  assert.equal((await reload()).remember("progress", { format: 1 }), false);
  storage.setItem = setItem;
  assert.equal(remember("progress", { format: 1 }), true);
  assert.equal(stored("progress.unread.1"), "{cut short");
});

test("an old step of the tab's history does not hide what has been stored since", async () => {
  newDevice({ name: '"Ana"' });
  storage.full = true;
  (await reload()).remember("name", "Ben");
  storage.items.set("volcano.name", '"Cy"');
  const { recall, remember } = await reload();
  storage.full = false;
  remember("other", 1);
  assert.equal(recall("name", ""), "Cy");
});

test("what the first release held in the tab's name is taken out of it", async () => {
  newDevice();
  window.name = 'volcano.{"token.BCDFG":"\\"secret\\""}';
  (await reload()).recall("language", "");
  assert.deepEqual([window.name, (await reload()).recall("token.BCDFG", null)], ["", "secret"]);
});
