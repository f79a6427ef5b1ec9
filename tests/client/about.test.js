import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import "./device.js";
import { text } from "./catalogue.js";

const { GAMES } = await import("../../src/volcano/web/state/games.js");
const about = await import("../../src/volcano/web/pages/shared/about.js");
const { answersFor, isChild } = await import("../../src/volcano/web/pages/shared/suiting.js");
await Promise.all([about.prepare(), text.loadText(...GAMES.map((game) => `${game}_options`))]);

for (const game of GAMES)
  test(`${game} has the parts and the words that it declares`, () => {
    const { lesson = false, journey = false, personal = {} } = about.aboutGame(game);
    const has = (path) => existsSync(`src/volcano/web/games/${game}/${path}`);
    assert.deepEqual([has("guide/lesson.js"), has("journey/journey.js")], [lesson, journey]);
    const { coached = false, rivals = false } = about.aboutGame(game);
    assert.deepEqual([has("trend.js"), has("art/rivals.js")], [coached, rivals]);
    assert.equal(has("daily/part.js"), about.aboutGame(game).daily ?? false);
    const { teaches = false, form = false } = about.aboutGame(game);
    assert.deepEqual(["guide/intro.js", "guide/tips.js", "form.js"].map(has), [
      teaches,
      teaches,
      form,
    ]);
    for (const [name, { pictures, forChild }] of Object.entries(personal)) {
      assert.ok(pictures[forChild]);
      const said = (context) => text.t(`${game}_options.${name}.value`, { context });
      const values = Object.keys(pictures);
      assert.equal(new Set(values.map(said)).size, values.length);
    }
  });

test("a person's answer goes only to the game that asks it, and only if it is known", () => {
  const given = (pace) => GAMES.map((game) => answersFor(game, [{ pace }]));
  assert.deepEqual(given("young"), [{}, { pace: "young" }]);
  for (const pace of [null, undefined, "of a later release"])
    assert.deepEqual(given(pace), [{}, {}]);
  assert.deepEqual([{ pace: "young" }, { pace: "family" }, {}].map(isChild), [true, false, false]);
});
