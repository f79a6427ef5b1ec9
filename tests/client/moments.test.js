/** Whose moments a review opens on, which three it shows, and how it asks the coach for them. */
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { newDevice } from "./device.js";

const web = (path) => import(`../../src/volcano/web/${path}.js`);
const { likeliest, momentsOf, recognise, sittersAt } = await web("pages/review/sitters");
const { findingsIn } = await web("pages/review/findings");
const { addPlayer, choosePlayer, people } = await web("state/progress");
const { adoptEdition } = await web("net/site");

beforeEach(() => newDevice());

const sitter = (seat, name, more) => ({
  ...{ seat, name, bot: null, you: false, since: 0, until: null, covered: [] },
  ...more,
});
const found = (entry, stake, grade = "costly") => ({
  highlight: { entry, stake, played: { grade } },
});
const entries = (moments) => moments.map(({ highlight }) => highlight.entry);
const names = (sitters) => sitters.map(({ name }) => name);

test("it opens on whoever played here, by the table's word or else by name", () => {
  addPlayer("Ben", "owl");
  addPlayer("Cy", "bee");
  choosePlayer(people().find(({ name }) => name === "Cy").id);
  const bot = sitter(0, "Ember", { bot: "steady" });
  const played = [bot, sitter(1, "Ana"), sitter(2, "ben"), sitter(3, "Cy")];
  const saved = recognise(played, "", new Map([["Ember", "Glut"]]));
  assert.deepEqual(names(saved), ["ben", "Cy", "Ana", "Glut"]);
  assert.equal(likeliest(saved), 1);

  const atTable = recognise(played.with(1, sitter(1, "Ana", { you: true })), "BCDFG", new Map());
  assert.deepEqual(names(atTable.filter(({ you }) => you)), ["Ana"]);
  assert.equal(atTable[likeliest(atTable)].name, "Ana");
});

test("three moments at most, with praise among them, and only from the player's time in the seat", () => {
  const all = [found(1, 9), found(2, 8), found(3, 7), found(4, 1, "best"), found(9, 99)];
  const [first, second] = [sitter(0, "Ana", { until: 9 }), sitter(0, "Ben", { since: 9 })];
  assert.deepEqual(entries(momentsOf(all, first)), [4, 1, 2]);
  assert.deepEqual(entries(momentsOf(all, second)), [9]);
  assert.deepEqual(entries(momentsOf(all, { ...first, covered: [1, 4] })), [2, 3]);
  assert.deepEqual(names(sittersAt([second, sitter(1, "Cy"), first], 8)), ["Ana", "Cy"]);
});

test("a weightier moment takes the place of the one that it ousts, and the others stay put", () => {
  const [early, ana] = [[found(1, 5), found(2, 4), found(3, 3)], sitter(0, "Ana")];
  const shown = momentsOf(early, ana);
  assert.deepEqual(entries(momentsOf([...early, found(4, 9)], ana, shown)), [1, 2, 4]);
});

test("the coach is asked again after a lost connection, and no more once the page has left", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const answers = [{ progress: 0.3, found: [found(1, 1)] }, null, { progress: 0.6, found: [] }];
  const [asked, life] = [[], new AbortController()];
  async function request(path) {
    asked.push(path);
    const answer = answers.shift();
    return { json: () => answer ?? Promise.reject() };
  }
  adoptEdition({ carrier: { ready() {}, request } });
  const [findings, settle] = [findingsIn("{}"), () => new Promise(setImmediate)];
  findings.follow(2, () => findings.of(2).progress > 0.5 && life.abort(), life.signal);
  await settle();
  assert.equal(findings.of(2).problem.code, "offline");
  t.mock.timers.tick(3000);
  await settle();
  assert.deepEqual(
    asked,
    [0, 1, 1].map((after) => `review?seat=2&after=${after}`),
  );
  assert.deepEqual(findings.of(2), { progress: 0.6, found: [found(1, 1)] });
});
