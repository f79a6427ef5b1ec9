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

test("a file that a language lacks is read in English, and a key that none has is shown", async (t) => {
  const { fetch } = globalThis;
  t.mock.method(globalThis, "setTimeout", (deed, _, problem) => deed(problem));
  t.mock.method(globalThis, "fetch", async (url) =>
    url.endsWith("/es/tiptoe_about.json") ? new Response("", { status: 404 }) : fetch(url),
  );
  t.mock.method(console, "error", () => {});
  await text.switchLanguage("es");
  await text.loadText("home", "tiptoe_about");
  assert.match(text.t("tiptoe_about.pitch"), /Hide your lava/);
  assert.equal(text.t("home.together"), "Jugar juntos");
  assert.equal(text.t("home.no_such_key"), "home.no_such_key");
});

test("names and values are isolated, and numbers, lists and dates are the reader's", async () => {
  const island = () => text.t("island_about.board.Island of DAY", { day: "2027-01-31" });
  await text.switchLanguage("ar");
  await text.loadText("home", "journey", "island_about");
  document.dir = "rtl";
  const line = text.t("home.table", { code: "BCD34", names: ["Zoë!", "مريم"] });
  const streaks = [1, 2, 3, 11].map((n) => text.t("journey.streak", { count: n }).replace(n, ""));
  assert.match(line, /\u2068BCD34\u2069.*\u2068Zoë!\u2069 و\u2068مريم\u2069$/);
  assert.match(island(), /2027/);
  assert.equal(new Set(streaks).size, 4);
  await text.switchLanguage("de");
  document.dir = "ltr";
  assert.match(island(), /31\.01\.2027/);
});
