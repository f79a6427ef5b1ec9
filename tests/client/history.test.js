// A person's calendar and games: counted once, merged without loss, and small enough for ten years.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { newDevice } from "./device.js";

const web = (path) => import(`../../src/volcano/web/${path}.js`);
const { answerPuzzle, awaitsResult, credit, noteTry, wasFirstTry } = await web("state/credit");
const { daysOf, firstTry, noteFirst, starsOf, today } = await web("state/days");
const { absorbHistory, addGame, historyOf, markGame, MOST_GAMES, MOST_SOURCES } =
  await web("state/history");
const { habitOf, recordsOf, scoresOf, standing } = await web("state/trend");
const { distrust } = await web("state/distrust");
const { streakOf } = await web("state/streak");
const kept = await web("state/progress");
const { merge, unite } = await web("state/merging");

const [CODE, DAY] = ["BCDFG", "2027-02-10"];
const NOON = new Date(`${DAY}T12:00`).getTime();
const person = (name, place = 0) => ({ id: name, name, face: kept.FACES[place], results: {} });
const file = (...players) => ({ format: 3, players });
const device = (saved) => newDevice({ progress: JSON.stringify(saved) });
const named = (name) => kept.people().find((each) => each.name === name);
const tally = (name) => historyOf(named(name), "tiptoe").all;

/** A name with a star is another device's, and one in small letters a bot's level. */
function game(number, names, winners, more) {
  const bots = names.map((name) => (/^[a-z]+$/.test(name) ? name : null));
  const players = names.map((name, seat) => ({ name, you: !bots[seat] && !name.endsWith("*") }));
  const played = { number, game: "tiptoe", date: NOON / 1000 + number, players, bots, winners };
  return { finished: [{ ...played, ...more }], stock: { "Player 2*": {} } };
}
const marks = (score, times = 1) => ({ score, weight: 2, habits: { trap: { times, chances: 5 } } });

beforeEach(() => device(file(person("Ana"), person("Ben", 1))));

test("a game counts at once for each person here, and its marks when they come", () => {
  const names = ["Ana", "Ben", "steady", "steady", "Gran*", "Player 2*"];
  for (const _ of [1, 2]) credit(CODE, game(1, names, [3], { marks_due: true }));
  const others = { "id:Ben": false, "bot:steady": true, "name:Gran*": false, "name:": false };
  assert.deepEqual(historyOf(named("Ana"), "tiptoe").games[0].others, others);
  assert.ok(awaitsResult(CODE));
  credit(CODE, game(1, names, [3], { marks: [marks(70), marks(40)] }));
  const scores = kept.people().map((each) => historyOf(each, "tiptoe").games.map((g) => g.score));
  assert.deepEqual([scores, awaitsResult(CODE)], [[[70], [40]], false]);
});

test("two devices' files give every game once, however often and in whatever order they meet", () => {
  const play = (code, games) => {
    for (let n = 1; n <= games; n++)
      credit(code, game(n, ["Ana", "pip"], [n % 2], { marks: [marks(60)] }));
    return kept.progress();
  };
  const early = play("BBBBB", 30);
  const phone = play("CCCCC", MOST_GAMES + 10);
  device(early);
  const tablet = play("DDDDD", MOST_GAMES + 20);
  for (const saved of [phone, early, tablet, phone]) merge(saved);
  const both = kept.progress();
  device(phone);
  for (const saved of [both, tablet, early]) merge(saved);
  const { played, won, others, months } = tally("Ana");
  assert.deepEqual([played, won, others], [260, 130, { "bot:pip": [260, 130, 130] }]);
  assert.deepEqual(Object.values(months), [[260, 520, 60]]);
  assert.equal(named("Ana").history.tiptoe.games.length, MOST_GAMES);
});

test("two who are made one have played a game once, and never against themselves", () => {
  credit(CODE, game(1, ["Ana", "Ben", "rookie"], [2]));
  credit(CODE, game(2, ["Ben", "rookie"], [0]));
  const before = kept.progress();
  unite("Ana", "Ben");
  merge(before);
  const records = recordsOf(tally("Ana"), kept.people()[0], kept.people());
  assert.deepEqual(records, [{ bot: "rookie", games: 2, yours: 1, theirs: 1 }]);
  for (let n = 3; n < 3 + MOST_GAMES; n++) credit(CODE, game(n, ["Ana", "rookie"], [0]));
  merge(before);
  assert.equal(tally("Ana").played, 2 + MOST_GAMES);
});

test("games that two played together count once, though either's are totals by the merger", () => {
  for (const alone of [0, 30, MOST_GAMES]) {
    device(file(person("Ana"), person("Ben", 1)));
    for (let n = 1; n <= 110; n++) credit(CODE, game(n, ["Ana", "Ben", "rookie"], [2]));
    for (let n = 1; n <= alone; n++) credit("BBBBB", game(n, ["Ben", "rookie"], [1]));
    const before = kept.progress();
    unite("Ana", "Ben");
    merge(before);
    const { played, others } = tally("Ana");
    assert.deepEqual([played, others["bot:rookie"]], [110 + alone, [110 + alone, 0, 110 + alone]]);
  }
});

test("the games of many devices count once, as the oldest of them play on", () => {
  const [ana, copies] = [person("Ana"), Array.from({ length: 20 }, () => person("Ana"))];
  for (const round of [1, 2]) {
    for (const [source, copy] of copies.entries()) {
      for (let n = 0; n < 110; n++) {
        const played = { id: `${round}/${source}/${n}`, source: `s${source}`, at: n, others: {} };
        addGame(copy, "tiptoe", { ...played, won: true }, NOON);
      }
      absorbHistory(ana, copy);
      const counted = historyOf(ana, "tiptoe").all.played;
      assert.equal(counted, 110 * (20 * (round - 1) + source + 1));
    }
  }
});

test("the first try at a day stands through a fresh table, a later win and a merger", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: NOON });
  const challenge = `daily/${DAY}`;
  const begin = (code, name) => noteTry({ code, number: 1, challenge, stock: {} }, [name]);
  const end = (code, name, turns) =>
    credit(code, game(1, [name], [0], { challenge, figures: [turns, 12] }));
  begin("BBBBB", "Ana");
  const midGame = kept.progress();
  begin("CCCCC", "Ana");
  end("CCCCC", "Ana", 11);
  const left = { ended: false, playedOut: true, won: false, onItsDay: true, figures: [] };
  assert.deepEqual(firstTry(named("Ana"), DAY), left);
  end("BBBBB", "Ana", 15);
  const firsts = ["BBBBB", "CCCCC"].map((code) => wasFirstTry(code, 1, named("Ana"), DAY));
  assert.deepEqual(firsts, [true, false]);
  assert.equal(tally("Ana").played, 1, "a later try is practice");
  const phone = kept.progress();

  t.mock.timers.setTime(NOON + 86_400_000);
  device(file(person("Ana")));
  begin("DDDDD", "Ana");
  end("DDDDD", "Ana", 10);
  assert.equal(firstTry(named("Ana"), DAY).onItsDay, false);
  for (const saved of [phone, midGame]) merge(saved);
  const first = { ended: true, playedOut: true, won: true, onItsDay: true, figures: [15, 12] };
  assert.deepEqual([firstTry(named("Ana"), DAY), starsOf(named("Ana"))], [first, 1]);
});

for (const [time, streak] of [
  ["00:01", 1],
  ["03:59", 1],
  ["04:00", 0],
])
  test(`an evening's island or puzzle, begun at ${time}, makes a streak of ${streak}`, (t) => {
    t.mock.timers.enable({ apis: ["Date"], now: new Date(`2027-02-11T${time}`) });
    const challenge = `daily/${DAY}`;
    noteTry({ code: CODE, number: 1, challenge, stock: {} }, ["Ana"]);
    credit(CODE, game(1, ["Ana"], [0], { challenge, figures: [15, 12] }));
    answerPuzzle("Ben", DAY, 1, true);
    const streaks = kept.people().map((each) => streakOf(each, today()));
    assert.deepEqual(streaks, [streak, streak]);
  });

test("a puzzle's first answer stands", () => {
  for (const right of [false, true]) answerPuzzle("Ana", today(), 2, right);
  const answers = [0, 1, 2, 3].map((slot) => firstTry(named("Ana"), today(), slot)?.won);
  assert.deepEqual(answers, [undefined, undefined, false, undefined]);
});

test("the stored format 3 opens as it is, and loads whole however often", () => {
  const sample = JSON.parse(readFileSync("tests/samples/progress/format-3.json", "utf8"));
  device(sample);
  merge(sample);
  assert.deepEqual(kept.progress(), sample);
  const zoe = named("Zoë");
  const figures = daysOf(zoe).map((day) => firstTry(zoe, day)?.figures);
  assert.deepEqual(figures, [[], [14, 12], [20, 11], undefined, [], []]);
  assert.deepEqual([tally("Zoë").played, starsOf(zoe)], [9, 5]);
});

test("the stored format 1 opens with its days, which a new try does not undo", () => {
  newDevice({ progress: readFileSync("tests/samples/progress/format-1.json", "utf8") });
  const day = "2026-12-28";
  noteTry({ code: CODE, number: 1, challenge: `daily/${day}`, stock: {} }, ["Zoë"]);
  const then = { ended: true, playedOut: true, won: true, onItsDay: true, figures: [] };
  assert.deepEqual([firstTry(named("Zoë"), day), starsOf(named("Zoë"))], [then, 5]);
});

test("a household that an earlier version put aside is taken back with its games", () => {
  credit(CODE, game(1, ["Ana", "rookie"], [0]));
  const since = {
    format: 2,
    players: [{ ...person("Cy"), results: { "rival/1": { stars: 1, tries: 1 } } }],
  };
  newDevice({
    "progress.unread.1": JSON.stringify(kept.progress()),
    progress: JSON.stringify(since),
  });
  assert.deepEqual([tally("Ana").played, starsOf(named("Cy"))], [1, 1]);
});

test("at a club every game counts, and new sets of people soon take no more room", () => {
  const members = [..."BCDEFGHI"];
  device(file(person("Ana"), ...members.map((name, place) => person(name, place + 1))));
  const sets = members.flatMap((one, n) => members.slice(n + 1).map((other) => [one, other]));
  sets.push(...members.map((one) => [one]));
  const games = MOST_GAMES + sets.length;
  for (let n = 0; n < games; n++) credit(CODE, game(n + 1, ["Ana", ...sets[n % sets.length]], [0]));
  assert.equal(tally("Ana").won, games);
  assert.equal(Object.keys(named("Ana").history.tiptoe.totals).length, MOST_SOURCES + 1);
});

test("ten years of twelve people fit Safari's storage, at two bytes a character", () => {
  const ana = person("سلمى");
  const others = { "id:1k3x9q2w7d5fa": true, "id:7h5j3l1r9t0ye": false, "bot:steady": false };
  const counts = { times: 12, chances: 25 };
  const habits = Object.fromEntries([..."abcdef"].map((each) => [each.repeat(12), counts]));
  for (let day = 0; day < 3653; day++) {
    const now = NOON + day * 86_400_000;
    for (const slot of [0, 1, 2, 3])
      noteFirst(ana, today(now), slot, {
        minute: 1200,
        outcome: "w",
        figures: slot ? [] : [14, 12],
      });
    for (const name of day % 5 ? [] : ["tiptoe", "island"]) {
      // A new device every three years, and ten sets of people on each.
      const [id, source] = [`${1_000_000 + day}`, `sour${Math.floor(day / 1000)}-${day % 50}`];
      addGame(ana, name, { id, source, at: now / 1000, won: false, others }, now);
      markGame(ana, name, id, { score: 77, weight: 12.345, habits });
    }
  }
  assert.equal(historyOf(ana, "island").all.played, 731);
  assert.equal(scoresOf(historyOf(ana, "island")).count, 731);
  const size = 2 * kept.MOST_PLAYERS * JSON.stringify(ana).length;
  assert.ok(size < 4.5 * 2 ** 20, `${size} bytes`);
});

function played(scores, times = 1) {
  for (const [n, score] of scores.entries())
    credit(CODE, game(n + 1, ["Ana", "pip"], [0], { marks: [marks(score, times)] }));
  return historyOf(named("Ana"), "tiptoe");
}

for (const [scores, level, rise] of [
  [[40, 60], 50, 0],
  [[40, 42, 38, 41, 39, 60, 62, 58, 61, 59], 60, 20],
  [[20, 80, 30, 70, 50, 30, 90, 40, 80, 60], 60, 0],
  [[60, 62, 58, 61, 59, 40, 42, 38, 41, 39], 40, 0],
])
  test(`after ${scores} the score is ${level}, with a rise of ${rise}`, () => {
    const found = scoresOf(played(scores));
    assert.deepEqual([Math.round(found.level), found.rise], [level, rise]);
  });

test("a score has caught up with the bots that it is near or above", () => {
  const reached = (score) => standing(score, { rookie: 40, steady: 60, expert: 80 }).reached;
  assert.deepEqual([10, 38, 57, 58, 100].map(reached), [
    undefined,
    "rookie",
    "rookie",
    "steady",
    "expert",
  ]);
});

for (const [games, times, habit] of [
  [2, 5, null],
  [4, 5, { name: "trap", way: "less", inTen: 10 }],
  [4, 4, null],
  [20, 4, { name: "trap", way: "less", inTen: 8 }],
  [4, 0, { name: "trap", way: "more", inTen: 0 }],
])
  test(`${times} traps in five rounds, over ${games} games, ${habit ? "is a" : "is no"} habit`, () => {
    const history = played(Array(games).fill(50), times);
    assert.deepEqual(habitOf(history.games, { trap: { sound: [0.3, 0.6], chances: 10 } }), habit);
  });

test("another phone's table gives sound marks only, to no more seats than were asked for", () => {
  const { answer } = distrust({ alias: CODE, counts: () => false, seatsAsked: () => 1 });
  const table = { game: "tiptoe", status: "over", number: 1, names: [], past: [] };
  const passed = (names, own) => {
    const yours = { ...game(1, names, [0], { marks: [own] }), stock: {} };
    return answer(`tables/${CODE}`, JSON.stringify({ ...table, yours })).yours.finished[0];
  };
  assert.deepEqual(passed(["Ana", "pip"], marks(70)).marks, [marks(70)]);
  assert.equal(passed(["Ana", "Ben"], marks(70)).bots, undefined);
  for (const bad of [marks(700), marks(70, 9), { ...marks(70), weight: "2" }])
    assert.throws(() => passed(["Ana", "pip"], bad));
});
