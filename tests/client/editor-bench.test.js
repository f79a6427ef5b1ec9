/** The editor at work: the tool in hand, and its questions to Python. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { text } from "./catalogue.js";
import { newDevice } from "./device.js";

const load = (name) => import(`../../src/volcano/web/games/island/editor/${name}.js`);
const [{ createBench }, { createChecks }, { openDraft }, { problemsCard }, { createTrial }] =
  await Promise.all(["bench", "checks", "draft", "problems", "trial"].map(load));
const { adoptEdition } = await import("../../src/volcano/web/net/site.js");
await text.loadText("errors", "island_editor", "island_faults");

const EMBER = JSON.parse(readFileSync("src/volcano/island/boards/ember-isle.json", "utf8"));
const at = (name) => ({ x: EMBER.spaces[name][0], y: EMBER.spaces[name][1] });
const settle = () => new Promise(setImmediate);
const wordsOf = (child) =>
  child?.children
    ? wordsOf(child.children)
    : Array.isArray(child)
      ? child.map(wordsOf).join("")
      : child || "";

/** A part that follows a new draft, and the questions that it has put to Python. */
function opened(create) {
  newDevice();
  const [life, asked] = [new AbortController(), []];
  const request = (_, { body }) =>
    new Promise((resolve, fail) => {
      const answer = (json) => resolve({ json: () => json }) ?? settle();
      asked.push({ ...JSON.parse(body), answer, fail });
    });
  adoptEdition({ carrier: { ready() {}, request } });
  const draft = openDraft(EMBER, life.signal);
  const part = create(draft, () => {}, life.signal);
  draft.watch(part.follow);
  return { draft, part, asked, life };
}

const bench = () =>
  opened((draft, changed) => createBench(draft, { gap: 30, spaces: 200 }, () => 1, changed));

test("a double tap counts once", (t) => {
  const { draft, part } = bench();
  const now = t.mock.method(performance, "now", () => 0);
  part.choose("shrines");
  for (const _ of [1, 2]) part.tap({ x: 40, y: 40 });
  assert.deepEqual(
    [draft.board().shrines.at(-1), part.state().remark.key],
    ["space1", "news.added"],
  );
  now.mock.mockImplementation(() => 400);
  part.tap({ x: 40, y: 40 });
  assert.deepEqual(draft.board().shrines, EMBER.shrines);
});

test("a drag is one step when it ends, unless the board changed under it", () => {
  const { draft, part } = bench();
  let drag = part.grab(at("site1"));
  for (const x of [5, 10]) drag.to({ x, y: 0 });
  assert.deepEqual(
    [part.state().carried.spaces.site1[0], draft.board()],
    [at("site1").x + 10, EMBER],
  );
  drag.end(true);
  assert.deepEqual(
    [draft.board().spaces.site1[0], part.state().carried],
    [at("site1").x + 10, null],
  );
  drag = part.grab(at("path1"));
  drag.to({ x: 9, y: 9 });
  draft.step(-1);
  drag.end(true);
  assert.deepEqual([draft.board(), draft.can(-1)], [EMBER, false]);
});

test("a problem's spaces are pointed out in turn, and one that has gone is let go", () => {
  const { draft, part } = bench();
  const show = () =>
    part.pointAt("move", ["rim1", "nowhere", "rim1", "site1"]) ?? part.state().chosen;
  assert.deepEqual(
    [show(), show(), show(), part.state().cursor],
    ["rim1", "site1", "rim1", at("rim1")],
  );
  draft.change((board) => delete board.spaces.rim1);
  assert.equal(part.state().chosen, null);
});

test("Python is asked one question at a time, and only its word on the newest board counts", async () => {
  const { draft, part, asked } = opened(createChecks);
  for (const name of ["Second", "Third"]) draft.replace({ ...EMBER, name });
  await settle();
  await asked[0].answer({ problems: [] });
  assert.deepEqual(
    [asked.map(({ name }) => name), part.verdict()],
    [[EMBER.name, "Third"], "checking"],
  );
  const problem = (kind, values) => ({ key: `island_faults.board.${kind}`, values, spaces: [] });
  await asked[1].answer({
    problems: [problem("faces", { most: 100 }), problem("short_circuit", {})],
  });
  assert.equal(part.verdict(), "faulty");
  assert.match(
    wordsOf(problemsCard(part, {})),
    /^2 things to do.*Draw the Tiki’s circuit.*100 faces/,
  );
});

test("a check that fails says so, and is tried again until the page is left", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { draft, part, asked, life } = opened(createChecks);
  async function lose() {
    await settle();
    asked.at(-1).fail();
    await settle();
    assert.match(wordsOf(problemsCard(part, {})), /^It could not be checked/);
  }
  await lose();
  t.mock.timers.tick(3000);
  await settle();
  await asked[1].answer({ problems: [] });
  assert.deepEqual([part.verdict(), part.trouble()], ["sound", ""]);
  draft.replace({ ...EMBER, name: "Second" });
  await lose();
  life.abort();
  t.mock.timers.tick(3000);
  await settle();
  assert.equal(asked.length, 3);
});

const SHIPPED = { levels: ["easy"], paces: ["young", "printed"] };
const tally = (games) => ({ games, wins: { count: games / 2 } });

test("a trial plays where it has fewest games, and its figures are of one board and players", async () => {
  const { draft, part, asked } = opened((own, ...rest) => createTrial(own, SHIPPED, ...rest));
  part.play(EMBER);
  await settle();
  for (const games of [10, 40, 40]) await asked.at(-1).answer(tally(games));
  const questions = asked.map(
    ({ pace, games, wins, until }) => `${pace} ${wins}/${games} of ${until}`,
  );
  assert.deepEqual(questions, ["young 0/0 of 40", "printed 0/0 of 40", "young 5/10 of 40"]);
  const played = () => part.state().played;
  draft.replace({ ...EMBER, name: "Renamed" });
  assert.deepEqual([played(), part.state().all], [80, 0]);
  part.ask({ players: 2 });
  assert.equal(played(), 0);
  part.ask({ players: 3 });
  assert.equal(played(), 80);

  part.play(EMBER);
  await settle();
  draft.change(({ die }) => die.push("6"));
  await asked.at(-1).answer(tally(80));
  assert.deepEqual([played(), asked.length], [0, 4]);
});
