import assert from "node:assert/strict";
import { test } from "node:test";
import { adviceFor } from "../../src/volcano/web/app/static/advice.js";

const IPHONE = { stores: true, handheld: true, apple: true };
const ANDROID = { stores: true, handheld: true };

for (const [name, device, storage, byHand] of [
  ["an iPhone is told that the app starts empty", IPHONE, "lent", "apart"],
  ["an installed app is not told to install", { ...IPHONE, installed: true }, "lent", null],
  ["installing helps where it is offered", { ...ANDROID, offered: true }, "installable", null],
  ["a phone with no offer is told how", ANDROID, "lent", "shared"],
  ["a computer has no home screen", { stores: true }, "lent", null],
  ["a frame cannot be installed", { ...ANDROID, framed: true }, "lent", null],
  ["a promise needs no help", { ...ANDROID, offered: true, promised: true }, "promised", null],
  ["a promise is void where nothing is stored", { promised: true }, "refused", null],
])
  test(name, () => assert.deepEqual(adviceFor(device), { storage, byHand }));
