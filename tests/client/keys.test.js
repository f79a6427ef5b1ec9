import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ARROWS,
  nextAlong,
  shortcutOf,
  westernDigits,
} from "../../src/volcano/web/ui/input/keys.js";

for (const [what, key, code, expected, more] of [
  ["QWERTY", "h", "KeyH", "h"],
  ["Caps Lock", "H", "KeyH", "h"],
  ["Dvorak", "h", "KeyJ", "h"],
  ["AZERTY's M", "m", "Semicolon", "m"],
  ["AZERTY's comma, where QWERTY has M", ",", "KeyM", ","],
  ["AZERTY's 2", "é", "Digit2", "2"],
  ["AZERTY's 3", '"', "Digit3", "3"],
  ["AZERTY's 3 with Shift", "3", "Digit3", "3", { shiftKey: true }],
  ["AZERTY's minus, on the 6", "-", "Digit6", "-"],
  ["QWERTY's @", "@", "Digit2", "@", { shiftKey: true }],
  ["plus without Shift", "=", "Equal", "+"],
  ["the number pad", "2", "Numpad2", "2"],
  ["the number pad without Num Lock", "ArrowDown", "Numpad2", "ArrowDown"],
  ["Russian's look-alike of P", "р", "KeyH", "h"],
  ["Arabic", "ا", "KeyH", "h"],
  ["Arabic's key of two letters", "لا", "KeyB", "b"],
  ["an Arabic-Indic digit", "٣", "Digit3", "3"],
  ["a full-width letter", "ｃ", "KeyC", "c"],
  ["a full-width sign", "＋", "Equal", "+"],
  ["an input method that is on", "Process", "KeyC", "c"],
  ["an input method that is composing", "c", "KeyC", "", { isComposing: true }],
  ["copying", "c", "KeyC", "", { ctrlKey: true }],
  ["hiding the window", "h", "KeyH", "", { metaKey: true }],
  ["going back", "ArrowLeft", "ArrowLeft", "", { altKey: true }],
  ["a held letter", "p", "KeyP", "", { repeat: true }],
  ["a held space", " ", "Space", "", { repeat: true }],
  ["a held plus", "+", "NumpadAdd", "+", { repeat: true }],
  ["a held arrow", "ArrowUp", "ArrowUp", "ArrowUp", { repeat: true }],
  ["a remote's arrow, which has no code", "ArrowUp", "", "ArrowUp"],
  ["a form being filled in", undefined, undefined, ""],
])
  test(what, () => assert.equal(shortcutOf({ key, code, ...more }), expected));

test("digits of other scripts", () =>
  assert.equal(westernDigits("B٠٣٩ ۰۴۹ ０７９"), "B039 049 079"));

test("an arrow prefers what lies straight ahead, and may find nothing", () => {
  const box = (x, y) => ({ x, y, width: 10, height: 10 });
  const [ahead, askew] = [box(60, 0), box(20, 40)];
  assert.equal(nextAlong(box(0, 0), ARROWS.ArrowRight, [askew, ahead]), ahead);
  assert.equal(nextAlong(box(0, 0), ARROWS.ArrowUp, [askew, ahead]), undefined);
});
