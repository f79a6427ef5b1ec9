/** Whose moments a review opens on, which three it shows, and how it asks the coach for them. */
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { newDevice } from "./device.js";

const web = (path) => import(`../../src/volcano/web/${path}.js`);
const { kindOf, likeliest, momentsOf, recognise, sittersAt } = await web("state/sitters");
const { findingsIn } = await web("pages/review/findings");
const { addPlayer, choosePlayer, people } = await web("state/progress");
const { adoptEdition } = await web("net/site");

beforeEach(() => newDevice());

const sitter = (seat, name, more) => ({
  ...{
    seat,
    name,
    bot: null,
    you: false,
    since: 0,
    until: null,
    covered: [],
    hinted: [],
    guided: [],
  },
  ...more,
});
const found = (entry, stake, grade = "costly", more = {}) => ({
  highlight: { entry, stake, played: { grade, why: { key: `${entry}` } }, choices: [], ...more },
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

test("a choice that a hint or the footprints gave away earns no praise, but a slip is still one", () => {
  const shownTheWay = { pointed_out: true };
  const all = [found(1, 9, "best", shownTheWay), found(2, 8, "best"), found(3, 7, "costly")];
  const helped = (help) => entries(momentsOf(all, sitter(0, "Ana", help)));
  assert.deepEqual(helped({}), [1, 3, 2]);
  assert.deepEqual(helped({ guided: [1, 2, 3] }), [2, 3]);
  assert.deepEqual(helped({ hinted: [1, 2, 3] }), [3]);
});

test("a saved game praises no person, since it does not say what help they had", () => {
  const all = [found(1, 9, "best", { pointed_out: true }), found(2, 8, "best"), found(3, 7)];
  function kinds(table, more) {
    const [known] = recognise([sitter(0, "Ana", more)], table, new Map());
    return momentsOf(all, known).map((each) => `${each.highlight.entry} ${kindOf(each, known)}`);
  }
  assert.deepEqual(kinds(""), ["2 example", "3 slip"]);
  assert.deepEqual(kinds("BCDFG"), ["1 find", "3 slip", "2 find"]);
  assert.deepEqual(kinds("", { bot: "steady" }), kinds("BCDFG"));
});

test("a lesson is repeated only if there is no other", () => {
  const slip = (entry, key) => {
    const why = { key: "costs", values: { count: entry, fault: { key } } };
    return found(entry, 10 - entry, "costly", { played: { grade: "costly", why } });
  };
  const all = [slip(1, "late"), slip(2, "late"), slip(3, "late"), slip(4, "early")];
  assert.deepEqual(entries(momentsOf(all, sitter(0, "Ana"))), [1, 4, 2]);
});

test("a card is shown before its choices have come, and trying it again waits for them", async () => {
  const [bare, whole] = [[], ["left"]].map((choices) =>
    found(1, 1, "costly", { seat: 0, choices }),
  );
  const answers = [[bare], [], [whole]].map((news) => ({ progress: 0.5, found: news }));
  adoptEdition({ carrier: { ready() {}, request: async () => ({ json: () => answers.shift() }) } });
  const findings = findingsIn("{}");
  await Promise.all([findings.askOnce(0), findings.askOnce(0)]);
  assert.deepEqual(findings.of(0).found, [bare]);
  assert.deepEqual(await findings.whole(bare), whole);
  assert.deepEqual(momentsOf(findings.of(0).found, sitter(0, "Ana")), [bare]);
});
