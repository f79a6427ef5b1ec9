import assert from "node:assert/strict";
import { test } from "node:test";
import { timeLeft } from "../../src/volcano/web/state/game.js";
import * as read from "../../src/volcano/web/state/table.js";
import { recording } from "./tables.js";

const { advance, announcements, stageFrame, unconnected } = read;

/** Plays a recording as a page would, noting what its stage is shown and what it is told. */
class Page {
  state = unconnected(false);
  now = 0;
  shown = null;

  constructor(game, last) {
    this.parts = recording(game);
    for (const part of Object.keys(this.parts)) {
      this.play(part);
      if (part === last) break;
    }
  }

  play(part) {
    [this.frames, this.news] = [[], []];
    const [events] = this.parts[part];
    if (part === "history") this.apply({ type: "history", gap: this.state.game.gap, events });
    else for (const frame of this.parts[part]) this.apply(frame);
    return this;
  }

  apply(happening) {
    const before = this.state;
    this.state = Object.freeze(advance(before, happening, this.now));
    const { game, table } = this.state;
    if (game && game !== this.shown)
      this.frames.push(stageFrame(this.state, game, this.shown, () => this.now));
    this.shown = game;
    if (before.table && table) this.news.push(announcements(before, this.state));
  }

  /** With the latest table frame changed so. */
  change(fields) {
    this.apply({ ...this.state.table, ...fields });
    return this.state;
  }

  told = (kind) => this.news.flatMap((news) => news[kind] || []);
  events = () => this.frames.flatMap(({ events }) => events);
}

const kinds = (events) => events.map(({ event }) => event);

for (const game of ["tiptoe", "island"]) {
  test(`${game}: the host of a lobby has a seat, a voice and company, and no game`, () => {
    const { state } = new Page(game, "lobby");
    assert.deepEqual([read.screenOf(state.table), state.game], ["lobby", null]);
    assert.deepEqual([read.mine(state), read.seatNames(state)], [[0], ["Ana", "Player 1"]]);
    for (const is of [read.isHost, read.isPlayer, read.hasVoice, read.hasCompany])
      assert.ok(is(state), is.name);
    assert.equal(read.hasTeam(state), game === "island");
  });

  test(`${game}: the first frame is a jump, and each later one gives its events once`, () => {
    const page = new Page(game, "start");
    assert.deepEqual([page.frames.map(({ jump }) => jump), page.events()], [[true], []]);
    const dealt = page.state.game.past;
    page.play("play");
    assert.ok(page.events().length && page.frames.every(({ jump }) => !jump));
    assert.deepEqual(page.state.game.past, [...dealt, ...page.events()]);
    const again = stageFrame(page.state, page.shown, page.shown, () => 0);
    assert.deepEqual([again.events, again.ownEvents, again.jump], [[], {}, false]);
  });

  test(`${game}: a new socket that has missed nothing interrupts no scene`, () => {
    const page = new Page(game, "play");
    const { past } = page.state.game;
    page.play("missed nothing");
    assert.deepEqual([page.frames.map(({ jump }) => jump), page.events()], [[false], []]);
    assert.deepEqual([page.state.game.past, page.state.game.gap], [past, null]);
  });

  test(`${game}: one that has missed a move jumps, and the history fills the gap in its place`, () => {
    const page = new Page(game, "missed a move");
    assert.deepEqual([page.frames.map(({ jump }) => jump), page.events()], [[true], []]);
    const [{ gap }, [history]] = [page.state.game, page.parts.history];
    const later = page.play("end").events();
    page.apply({ type: "history", gap: { ...gap }, events: [] });
    assert.equal(page.state.game.gap, gap, "the answer to an earlier socket is passed over");
    page.play("history");
    assert.deepEqual(kinds(page.state.game.past), kinds([...history, ...later]));
    assert.deepEqual([page.state.game.gap, page.events(), page.frames[0].jump], [null, [], false]);
  });

  test(`${game}: after a reload the recent events stand in, but make no sentences`, () => {
    const page = new Page(game, "lobby");
    page.state = unconnected(false);
    const { past, vague } = page.play("missed a move").state.game;
    assert.ok(past.length > 0 && vague === past.length);
    assert.deepEqual([page.told("lines"), page.play("history").state.game.vague], [[], 0]);
  });

  test(`${game}: an event keeps the names of its moment when a seat changes hands`, () => {
    const { state, frames } = new Page(game, "end");
    assert.deepEqual(state.game.past[0].names, ["Ana", "Ben"]);
    assert.deepEqual(state.game.past.at(-1).names, ["Ana", "Cy"]);
    assert.deepEqual(frames.at(-1).seats[1], { name: "Cy", away: false, bot: null });
  });

  test(`${game}: playing again keeps nothing of the last game`, () => {
    const page = new Page(game, "end");
    assert.ok(page.state.game.frame.winners);
    const { table, game: next } = page.play("again").state;
    assert.deepEqual([read.screenOf(table), page.frames[0].id], [`${game} 2`, "BCDFG.2"]);
    assert.deepEqual([kinds(next.past), page.frames[0].jump], [kinds(next.frame.events), true]);
  });
}

test("a device with one seat is told that seat's secrets, and others get the details", () => {
  const page = new Page("tiptoe", "play");
  assert.deepEqual(page.events()[0].tiles, ["lava"]);
  const step = page
    .play("end")
    .events()
    .find(({ event }) => event === "stepped");
  assert.equal(step.context, "own_safe");

  const shared = new Page("tiptoe", "start");
  shared.change({
    seats: shared.state.table.seats.map((seat) => ({ ...seat, player: 0 })),
    you: 0,
  });
  const [{ events, ownEvents }] = shared.play("play").frames;
  assert.deepEqual([events[0].tiles, ownEvents[0][0].tiles], [null, ["lava"]]);
});

test("a finished game shows whoever played a seat, though they have left", () => {
  const page = new Page("tiptoe", "end");
  const [ana, cy] = page.state.table.seats;
  const state = page.change({ seats: [ana, { ...cy, name: "Ember", player: "steady" }] });
  const { name, bot } = stageFrame(state, state.game, null, () => 0).seats[1];
  assert.deepEqual([name, bot, read.seatNames(state)], ["Cy", null, ["Ana", "Cy"]]);
});

test("table time runs from a frame's arrival, and stands still offline and in a hold", () => {
  const page = new Page("island", "play");
  const seen = () => [page.frames.at(-1).held, page.frames.at(-1).elapsed()];
  page.now = 700;
  assert.deepEqual(seen(), [false, 700]);
  for (const now of [1000, 5000]) {
    page.now = now;
    page.apply({ type: "offline", blocked: false });
    assert.deepEqual(seen(), [true, 1000]);
  }
  page.apply({ type: "online" });
  assert.deepEqual(seen(), [false, 5000]);
  const hold = {
    hold: "countdown",
    countdown_ms: 3000,
    elapsed_ms: 40,
    turn_ms: { 0: 900, 1: 800 },
  };
  page.apply({ ...page.state.game.frame, ...hold });
  page.now += 500;
  assert.deepEqual(seen(), [true, 40]);
  assert.deepEqual(timeLeft(page.state.game, page.now), { countdown: 2500, turn: 300 });
});

test("others' chat is announced once, and is unread until it has been opened", () => {
  const page = new Page("tiptoe", "chat");
  assert.deepEqual(
    page.told("lines").map(({ name }) => name),
    ["Player 1", "Ana"],
  );
  assert.equal(read.unread(page.state), 1);
  page.apply({ type: "chat_read" });
  assert.equal(read.unread(page.state), 0);
  assert.equal(advance(page.state, { type: "chat_read" }, 0), page.state);
  assert.deepEqual(page.play("start").told("lines"), []);
});

test("latecomers, those whom a lock turns away and a new host are announced", () => {
  const page = new Page("tiptoe", "latecomer");
  assert.deepEqual([page.told("latecomers"), page.told("newHost")], [["Di"], []]);
  assert.deepEqual(page.play("lock").told("turnedAway"), ["Di"]);
  assert.deepEqual(page.play("again").told("turnedAway"), []);
  assert.deepEqual(page.play("leave").told("newHost"), [true]);
  assert.deepEqual([read.isPlayer(page.state), read.hasVoice(page.state)], [false, false]);
});

test("only a guest with no seat and no place in the queue has missed the start", () => {
  const { state: before, parts } = new Page("tiptoe", "lobby");
  const table = parts.start.findLast(({ type }) => type === "table");
  const missed = (fields, tv = false) =>
    announcements(before, { ...before, tv, table: { ...table, ...fields } }).missedStart;
  assert.ok(missed({ you: null }));
  assert.ok(!missed({}) && !missed({ you: null }, true) && !missed({ you: 9, news: "removed" }));
  assert.ok(!missed({ you: 9, waiting: [{ device: 9, name: "Di" }] }));
});

test("only a final refusal takes away a table that is showing", () => {
  const [{ state }, problem] = [new Page("tiptoe", "play"), new Error()];
  assert.equal(advance(state, { type: "refused", problem, final: false }, 0), state);
  const { table, game, refusal } = advance(state, { type: "refused", problem, final: true }, 0);
  assert.deepEqual([table, game, refusal], [null, null, problem]);
});
