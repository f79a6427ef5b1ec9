import assert from "node:assert/strict";
import { test } from "node:test";
import "./device.js";

const { readCode } = await import("../../src/volcano/web/ui/input/codes.js");

const INVITES = [
  "http://192.168.1.7:8350/t/BCD34",
  " <https://example.org/games/tv/bcd34/?from=chat#top>. ",
  "Come and play! game-night.test:8350/t/BCD34, see you there",
  "https://mail.example/out?url=https%3A%2F%2Fexample.org%2Ft%2FBCD34&x=1",
  "https://example.org/t/BC\nD34",
  "https://example.org/replay.html?table=BCD34&game=1",
  "Table BCD34",
  "the code is “bcd34”.",
  "Code: B C D 3 4",
  "bcd-34",
  "\uff22\uff23\uff24\uff13\uff14",
  "\u2068BCD\u200b34\u2069",
  "bcd\u0663\u0664",
];

test("an invite is read however it is passed on", () => {
  for (const invite of INVITES) assert.equal(readCode(invite), "BCD34", invite);
});
