import assert from "node:assert/strict";
import { test } from "node:test";
import { Refused } from "../../src/volcano/web/net/site.js";
import { messageOf } from "../../src/volcano/web/ui/toast.js";
import { text } from "./catalogue.js";

test("a refusal is told in our words, or else in those that came with it", async () => {
  await text.loadText("common", "errors");
  const told = (problem) => messageOf(new Refused(problem));
  assert.equal(await told({ code: "no_game", message: "x" }), "This table has no such game.");
  assert.equal(await told({ code: 502, message: "Bad gateway" }), "Bad gateway");
  assert.equal(await told("Bad gateway"), text.t("common.offline"));
  assert.equal(await told({ code: "offline" }), text.t("common.offline"));
});

test("a section that is asked for while the language changes is there afterwards", async (t) => {
  const read = fetch;
  t.mock.method(globalThis, "fetch", (url) => {
    if (url.endsWith("fr/island.json")) text.loadText("home");
    return read(url);
  });
  await text.switchLanguage("fr");
  const french = await (
    await read(new URL("../../src/volcano/web/text/fr/home.json", import.meta.url))
  ).json();
  assert.equal(text.t("home.join"), french.join);
});
