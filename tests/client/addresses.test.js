import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES } from "../../src/volcano/web/app/routes.js";
import { asHostSpells, invitationIn, meantBy } from "../../src/volcano/web/app/static/addresses.js";

const TABLE = "table.html?table=BCD34";

test("a near miss of a table's address leads to the table", () => {
  const misses = ["BCD34", "bcd34/", "bcd-34", "BCD%2034", "BCD34.", "BCD34?fbclid=x", "t/BCD34"];
  misses.push("T/BCD34/", "/t//BCD34", "table/BCD34", "tables/BCD34", "t?table=BCD34", "t/?BCD34");
  misses.push("table/?table=BCD34", "t/index.html?x=1&table=BCD34", "index.html/BCD34");
  for (const miss of misses) assert.equal(meantBy(miss), TABLE, miss);
  for (const miss of ["tv/BCD34", "TV?table=BCD34", "table/?table=BCD34&tv"])
    assert.equal(meantBy(miss), `${TABLE}&tv`, miss);
});

test("a near miss of any page keeps its query", () => {
  for (const name of Object.keys(PAGES).filter((each) => !["table", "lost"].includes(each))) {
    for (const miss of [name, `${name}/`, name.toUpperCase(), `${name}.htm`])
      assert.equal(meantBy(`${miss}?game=island`), `${name}.html?game=island`, miss);
  }
});

test("anything else leads home, unless it may be another site's", () => {
  for (const miss of ["", "t", "tv/", "BCD3", "nonsense", "404.html", "%"])
    assert.equal(meantBy(miss), "index.html", miss);
  assert.equal(meantBy("recipes/cake.html"), null);
});

test("a host's spelling is taken only if the page's files can still be found from it", () => {
  const site = "https://example.org/games/";
  const spelled = (to) => asHostSpells(site + TABLE, { url: site + to, redirected: true });
  assert.equal(spelled("table"), `${site}table?table=BCD34`);
  assert.equal(spelled("table?table=BCD34"), `${site}table?table=BCD34`);
  assert.equal(spelled("table/"), site + TABLE);
});

test("an invitation is found in whatever message it came", () => {
  const found = { folder: "https://a.example/games/", alias: "BCDFGHJKMN23", fragment: "#k-e_y" };
  for (const page of ["table?table=BCDFGHJKMN23", "table.html?table=bcdfghjkmn23&fbclid=x"])
    assert.deepEqual(invitationIn(`Come and play: ${found.folder}${page}#k-e_y.`), found);
  for (const text of [
    "BCD34",
    `${found.folder}${TABLE}#key`,
    `${found.folder}table?table=BCDFGHJKMN23`,
  ])
    assert.equal(invitationIn(text), null);
});
