import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, routeAt } from "../../src/volcano/web/app/routes.js";
import { served } from "../../src/volcano/web/app/served.js";
import { staticEdition } from "../../src/volcano/web/app/static/edition.js";
import { siteUrl } from "../../src/volcano/web/net/site.js";

/** The page's name and its parameters, as one text. */
function at(path, edition) {
  const { name, params } = routeAt(new URL(siteUrl(path)), edition);
  return name && `${name} ${params}`.trim();
}

for (const [title, edition] of Object.entries({ served, static: staticEdition })) {
  test(`${title}: each documented address names its page, and hands over its query`, () => {
    for (const home of ["", "index.html", edition.homePath])
      assert.equal(at(`${home}?now=island`, edition), "index now=island");
    for (const name of [
      "journey",
      "day",
      "puzzles",
      "player",
      "guide",
      "replay",
      "editor",
      "blinks",
      "volcano",
    ])
      assert.equal(at(`${name}.html?game=island#top`, edition), `${name} game=island`);
  });

  test(`${title}: a table's address leads back to that table`, () => {
    assert.equal(at(edition.tablePath("BCD34"), edition), "table table=BCD34");
    assert.equal(at(edition.tablePath("BCD34", true), edition), "table table=BCD34&tv=");
  });

  test(`${title}: whatever is no page is left to the browser`, () => {
    const others = ["api/v1/tables/BCD34/games/1/record", "brand/logo.svg", "lost.html"];
    for (const path of [...others, "constructor", "recipes/guide.html", "../guide.html"])
      assert.equal(at(path, edition), undefined, path);
  });
}

test("served: only the path says which table, and whether it is the TV view", () => {
  assert.equal(at("t/BCD34?tv&table=BBBBB", served), "table table=BCD34");
  for (const path of ["t/", "t/BCD34/more", "table.html?table=BCD34"])
    assert.equal(at(path, served), undefined, path);
});

test("static: a table's address may be the older one, or as its host spells it", () => {
  for (const path of ["table?utm_source=BBBBB&table=BCD34", "t/?table=BCD34", "t?table=BCD34"])
    assert.equal(at(path, staticEdition), "table table=BCD34", path);
  for (const path of ["tv/?table=BCD34", "tv?table=BCD34", "tv/index.html?table=BCD34"])
    assert.equal(at(path, staticEdition), "table table=BCD34&tv=", path);
  assert.equal(at("guide?game=tiptoe", staticEdition), "guide game=tiptoe");
});

test("every page is its styles and two functions", async () => {
  for (const [name, open] of Object.entries(PAGES)) {
    const { STYLES, load, mount } = await open();
    const kinds = [Array.isArray(STYLES), typeof load, typeof mount];
    assert.deepEqual(kinds, [true, "function", "function"], name);
  }
});
