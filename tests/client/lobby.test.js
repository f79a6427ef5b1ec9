import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { text } from "./catalogue.js";
import { newDevice } from "./device.js";
import { buttonsOf, classed, control, tagged, wordsOf } from "./sketches.js";

const client = (path) => import(`../../src/volcano/web/${path}.js`);
const { gameForm, gameRow, playersCard, startBar } = await client("pages/table/lobby/lobby");
const { departures } = await client("pages/table/options-form");
const { lockSwitch, seatKeeping } = await client("pages/table/people/players");
const { seatList } = await client("pages/table/people/seat-list");
const { seatForm } = await client("pages/table/people/seat-sheet");
const seating = await client("pages/table/people/seating");
const { leaveTable, noteTable } = await client("state/company");
const { addPlayer, currentPlayer, editPlayer, people } = await client("state/progress");
const { stepper } = await client("ui/fields");
const { advance, unconnected } = await client("state/table");
(await client("net/site")).adoptEdition({ hasServer: true });
await (await client("pages/shared/about")).prepare();
await text.loadText("people", "setup", "table", "errors", "tiptoe_options", "island_options");
console.error = assert.fail; // missing text
// Names are measured on a canvas.
const ruler = { measureText: ({ length }) => ({ width: 56 * length }) };
document.createElement = () => ({ childNodes: [], getContext: () => ruler });
globalThis.getComputedStyle = () => ({ fontFamily: "serif" });

const field = (name, kind, values, more) => ({ name, kind, values, usual: values[0], ...more });
const OFFER = {
  levels: ["rookie", "steady"],
  name_length: 20,
  games: {
    tiptoe: {
      seats: [2, 3],
      first: ["tiles_each"],
      options: [field("tiles_each", "choice", [4, 2]), field("chaos", "switch", [false, true])],
      house: [field("turn_seconds", "stepper", [null, 90], { unit: 1000, common: true })],
    },
    island: {
      seats: [1, 4],
      first: ["pace"],
      options: [
        field("pace", "choice", ["printed", "family", "young"]),
        field("board", "choice", ["Ember Isle"], { file: true }),
      ],
      house: [],
    },
  },
};
const person = (id, name, device) => ({ id, name, device, player: device, bot: null });
const [ANA, BO] = [person(1, "Ana", 0), person(2, "Bo", 1)];
const EMBER = { id: 3, name: "Ember", device: null, player: "steady", bot: "steady" };
const TABLE = {
  ...{ game: "tiptoe", status: "lobby", number: 0, finished: 0, host: 0, you: 0, name: null },
  ...{ seats: [ANA, BO, EMBER], waiting: [], removed: [], chat: [], options: {}, stock: {} },
  shown: { tiles_each: 4, chaos: false },
  house: { turn_seconds: null },
};

/** A visit that notes what is asked of the table, and answers when told to. */
function visitTo(table = {}, tv = false) {
  const answers = [];
  const visit = {
    state: { ...unconnected(tv), offer: OFFER, table: { ...TABLE, ...table } },
    asked: [],
    ask(type, fields) {
      visit.asked.push({ type, ...fields });
      return new Promise((answer) => answers.push(answer));
    },
    answer: (agreed) => new Promise((done) => setImmediate(done, answers.shift()(agreed))),
    hear: (changes) => visit.apply({ ...visit.state.table, ...changes, type: "table" }),
    apply(happening) {
      visit.state = advance(visit.state, happening, 0);
    },
    redraw() {},
  };
  return visit;
}

beforeEach(() => {
  newDevice();
  leaveTable();
});

const AWAY = { ...BO, away: true };
const OUT = "Take out of the game";
for (const [who, table, buttons] of [
  ["a guest in the lobby", { you: 1 }, ["", `Change Bo,${OUT}`, ""]],
  ["a stranger in the lobby", { you: 5, seats: [ANA, AWAY] }, ["", "Ask for seat"]],
  ["a host alone", { seats: [ANA] }, [`Change Ana,${OUT}`]],
  ["the host", { seats: [ANA, BO] }, [`Change Ana,Go last,${OUT}`, `Change Bo,Go earlier,${OUT}`]],
  [
    "the host in a game",
    { status: "playing" },
    ["Change Ana", "Change Bo,Remove Bo; a bot takes the seat", ""],
  ],
  ["a guest in a game", { status: "playing", you: 1 }, ["", "Change Bo", ""]],
  ["a spectator", { status: "playing", you: 5 }, Array(3).fill("Ask for seat")],
  ["a spectator who is locked out", { status: "playing", you: 5, locked: true }, ["", "", ""]],
])
  test(`what ${who} may do to each seat`, () => {
    const visit = visitTo(table);
    const offered = (row) => [row, seatForm(visit, row.attributes.key)()];
    assert.deepEqual(
      tagged(seatList(visit), "li").map(offered).map(buttonsOf).map(String),
      buttons,
    );
  });

test("a TV calls one of the host's seats the host's, and offers nothing", () => {
  const card = playersCard(visitTo({ you: null, seats: [ANA, person(4, "Cy", 0), AWAY] }, true))();
  assert.deepEqual(tagged(card, "small").map(wordsOf), ["Host", "", "Away"]);
  assert.deepEqual(tagged(card, "button", "input", "select"), []);
});

test("a level that the table withholds is listed only for a bot that has it", () => {
  const levels = (table) =>
    tagged(classed(seatForm(visitTo(table), 3)(), "levels"), "label").map(wordsOf);
  assert.deepEqual(levels({ withheld: ["rookie"] }), ["Steady bot"]);
  assert.deepEqual(levels({ withheld: ["steady"] }), ["Rookie bot", "Steady bot"]);
});

test("a seat moves up, and from the top to the end", () => {
  const visit = visitTo();
  control(seatForm(visit, 3)(), "Go earlier").onclick();
  control(seatForm(visit, 1)(), "Go last").onclick();
  const orders = visit.asked.map(({ seat_ids }) => seat_ids.join(""));
  assert.deepEqual(orders, ["132", "231"]);
});

test("the host can undo a removal, and one of the household comes back by their face", () => {
  const removed = [{ id: 2, name: "Bo" }];
  const visit = visitTo({ seats: [ANA], removed });
  noteTable(visit.state.table);
  const ways = () => buttonsOf(playersCard(visit)()).filter((name) => name.includes("Bo"));
  assert.deepEqual(ways(), ["Undo: put Bo back"]);
  addPlayer("Bo");
  assert.deepEqual(ways(), ["Add Bo"]);
  assert.ok(control(seatKeeping(visit), "Undo: put Bo back"));
  visit.hear({ you: 5 });
  assert.equal(control(seatKeeping(visit), "Undo: put Bo back"), undefined);
});

test("a half-typed name outlasts others' frames, and a refused one gives way", async () => {
  const visit = visitTo();
  const form = seatForm(visit, 1);
  const name = () => control(form(), "Name");
  name().oninput({ target: { value: "Bo" } });
  visit.hear({ seats: [ANA, BO] });
  assert.equal(name()[".value"], "Bo");
  name().onchange({ target: { value: "Bo" } });
  assert.deepEqual(visit.asked, [{ type: "edit", seat_id: 1, name: "Bo" }]);
  await visit.answer(false);
  assert.equal(name()[".value"], "Ana");
});

test("a locked table says so in place of its form, and only its host has the lock", () => {
  const visit = visitTo({ you: 5, seats: [ANA] });
  const card = playersCard(visit);
  assert.equal(control(card(), "Join")["data-join"], true);
  visit.hear({ locked: true });
  assert.deepEqual(buttonsOf([card(), seatKeeping(visit)]), ["Bring my seat here"]);
  assert.match(wordsOf(card()), /The host has locked this table/);
  assert.equal(lockSwitch(visit), null);
  visit.hear({ host: 5 });
  assert.ok(control(card(), "Add a bot"));
  control(lockSwitch(visit), "Lock the table").onchange({ target: { checked: false } });
  assert.deepEqual(visit.asked, [{ type: "lock", locked: false }]);
});

test("the household is offered until the table is full", () => {
  addPlayer("Cy");
  const adders = (seats) => {
    const visit = visitTo({ seats });
    noteTable(visit.state.table);
    return buttonsOf(classed(playersCard(visit)(), "bench"));
  };
  editPlayer(currentPlayer().id, { name: "Ana" });
  assert.deepEqual(adders([ANA, BO]), ["Add Cy", "New player", "Add a bot"]);
  assert.deepEqual(adders([ANA, BO, EMBER]), []);
});

test("a face that is tapped twice is seated once, and beside a namesake keeps their own name", async () => {
  const visit = visitTo({ you: 5 });
  editPlayer(currentPlayer().id, { name: "Bo" });
  for (const _ of [1, 2]) seating.seatPerson(visit, currentPlayer());
  await new Promise(setImmediate);
  assert.deepEqual(visit.asked, [{ type: "join", name: "Bo 2" }]);
  noteTable({ ...visit.state.table, seats: [ANA, BO, person(7, "Bo 2", 5)] });
  await visit.answer(true);
  assert.deepEqual(
    people().map(({ name }) => name),
    ["Bo"],
  );
});

test("someone whose seat was never answered can be seated at the next table", async () => {
  editPlayer(currentPlayer().id, { name: "Cy" });
  for (const visit of [visitTo(), visitTo()]) {
    seating.seatPerson(visit, currentPlayer());
    await new Promise(setImmediate);
    assert.deepEqual(visit.asked, [{ type: "join", name: "Cy" }]);
  }
});

test("a guest who gives no name goes by a face that nobody there has", async () => {
  const visit = visitTo({ you: 5, seats: [{ ...ANA, face: "fox" }] });
  tagged(playersCard(visit)(), "form")[0].attributes.onsubmit({
    preventDefault() {},
    target: { elements: [] },
  });
  await new Promise(setImmediate);
  assert.deepEqual(visit.asked, [{ type: "join", name: "\x1fPanda" }]);
  await visit.answer(true);
});

test("the host's choices follow those who sit down and get up, and one made by hand stands", () => {
  const visit = visitTo({ seats: [ANA, EMBER] });
  visit.query = async () => {};
  const suit = seating.keepingSuited(visit);
  /** What is asked once the table has become so. */
  const after = (changes) => {
    visit.hear(changes);
    noteTable(visit.state.table);
    suit();
    return visit.asked.splice(0).map(({ options, seat_ids }) => options ?? seat_ids);
  };
  const cy = person(4, "Cy", 0);
  assert.deepEqual(after({}), []);
  editPlayer(addPlayer("Cy").id, { handicap: 2, pace: "young" });
  assert.deepEqual(after({ seats: [ANA, cy, EMBER] }), [{ handicap: 2, elders: 2 }, [1, 3, 4]]);
  assert.deepEqual(after({ seats: [ANA, EMBER, cy], options: { handicap: 1, elders: 2 } }), []);
  assert.deepEqual(after({ seats: [ANA, EMBER] }), [{}]);
  assert.deepEqual(after({ game: "island", seats: [ANA, cy], options: {} }), [{ pace: "young" }]);
  assert.deepEqual(after({ seats: [ANA], options: { pace: "young" } }), [{ pace: undefined }]);
});

for (const [table, line, disabled] of [
  [{}, "", false],
  [{ game: "island", seats: [ANA] }, "", false],
  [{ seats: [ANA] }, "Add a player or a bot: this game needs 2.", true],
  [{ seats: [ANA, BO, EMBER, EMBER] }, "This game has seats for 3 at most.", true],
  [{ you: 1 }, "Waiting for the host to start.", undefined],
])
  test(`Start says "${line}" in ${table.game ?? "tiptoe"}`, () => {
    const bar = startBar(visitTo(table));
    assert.equal(wordsOf(tagged(bar, "p")), line);
    assert.equal(control(bar, "Start the game")?.disabled, disabled);
  });

test("the first question is in sight, the rest are in the drawer, and a guest changes none", () => {
  const card = gameForm(visitTo({ you: 1 }))();
  const titles = (part) => classed(part, "setting").map(({ attributes }) => attributes.key);
  assert.deepEqual(titles(card), ["Game", "Tiles each", "Chaos", "Turn timer"]);
  assert.deepEqual(titles(classed(card, "drawer")), ["Chaos", "Turn timer"]);
  assert.deepEqual(buttonsOf(card), []);
  assert.ok(tagged(card, "input").every(({ attributes }) => attributes.disabled));
});

test("a change carries those that are unanswered, and not one that was refused", async () => {
  const visit = visitTo();
  const card = gameForm(visit);
  const chaos = () => control(card(), "Chaos").onchange({ target: { checked: true } });
  control(card(), "2").onchange();
  chaos();
  await visit.answer(false);
  chaos();
  assert.deepEqual(
    visit.asked.map(({ options }) => options),
    [{ tiles_each: 2 }, { tiles_each: 2, chaos: true }, { chaos: true }],
  );
  assert.equal(control(card(), "4")[".checked"], true);
});

test("a board file cannot pass for a built-in board", () => {
  const visit = visitTo({ game: "island", shown: { board: { file: "Ember Isle" } } });
  const card = gameForm(visit);
  const seen = () => [
    wordsOf(classed(card(), "chosen")),
    control(card(), "Ember Isle")[".checked"],
  ];
  assert.deepEqual(seen(), ["Ember Isle (from a file)", false]);
  control(card(), "Ember Isle").onchange();
  assert.deepEqual(visit.asked[0].options, { board: "Ember Isle" });
  visit.hear({ shown: { board: "Ember Isle" } });
  assert.deepEqual(seen(), ["", true]);
});

test("a TV and the rules list what is not as usual", () => {
  const options = { tiles_each: 2, chaos: true };
  const visit = visitTo({ options, shown: options, house: { turn_seconds: 90 } }, true);
  assert.deepEqual(tagged(gameRow(visit), "small").map(wordsOf), [
    "Tiles each: 2",
    "Chaos: on",
    "Turn timer: 1:30",
  ]);
  assert.deepEqual(tagged(departures(visit.state), "b").map(wordsOf), ["Chaos: on"]);
  assert.equal(departures(visitTo().state), false);
});

test("a stepper goes to the neighbours of a value between its steps, and stops at its ends", () => {
  const steps = (value) => {
    const chosen = [];
    const spec = { title: "Clock", values: [1, 2, 5, null], change: (to) => chosen.push(to) };
    for (const way of ["less", "more"]) control(stepper(spec, value), `Clock: ${way}`).onclick();
    return chosen;
  };
  assert.deepEqual([1, 2, 3, null].map(steps), [[2], [1, 5], [2, 5], [5]]);
});
