import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "./catalogue.js";
import { recording } from "./tables.js";

const web = (path) => import(`../../src/volcano/web/${path}.js`);
const { Visit } = await web("pages/table/visit");
const { gameHistory } = await web("pages/table/play/remarks");
const { timers } = await web("pages/table/play/bar");
const { holdNotices } = await web("pages/table/notices");
const { advance, unconnected } = await web("state/table");
await text.loadText("table");
await text.switchLanguage("fr");

/** A visit that has read those parts of a recording. */
async function visitAfter(game, names) {
  const [parts, sent] = [recording(game), []];
  const live = { send: async (...message) => sent.push(message) };
  let [state, visit] = [unconnected(false), null];
  for (const frame of names.flatMap((name) => parts[name])) {
    state = advance(state, frame, 0);
    if (!state.table) continue;
    visit ??= new Visit(live, state, async () => {});
    await visit.read(state);
  }
  return { visit, sent };
}

test("default names and set phrases are in the reader's words, and go back as they came", async () => {
  const { visit, sent } = await visitAfter("tiptoe", ["lobby", "chat"]);
  const { seats, chat } = visit.state.table;
  assert.deepEqual([seats[0].name, seats[1].name, chat[0].name], ["Ana", "Joueur 1", "Joueur 1"]);
  assert.deepEqual([chat[0].text, chat[1].text], [text.t("table.phrase.hello"), "Hi"]);
  await visit.ask("edit", { name: "Joueur 1" });
  assert.deepEqual(sent, [["edit", { name: "Player 1" }]]);
});

test("a drawing follows until its signal aborts", async () => {
  const { visit } = await visitAfter("tiptoe", ["lobby"]);
  const [life, drawn] = [new AbortController(), []];
  visit.follow((state) => drawn.push(state), life.signal);
  visit.redraw();
  life.abort();
  visit.redraw();
  assert.deepEqual(drawn, [visit.state, visit.state]);
});

test("the history names whoever had the seat, and keeps back what is still to be shown", async () => {
  const { visit } = await visitAfter("island", ["lobby", "start", "play", "handover"]);
  const history = gameHistory(visit, () => {});
  text.nameSeats(["Someone", "Else"]);
  const [all, last] = [history.lines(), visit.state.game.past.at(-1)];
  assert.match(all.at(-1), /Ana/);
  history.withhold(last);
  assert.deepEqual(history.lines(), all.slice(0, -1));
  history.tell(last);
  assert.deepEqual(history.lines(), all);
});

for (const [game, covers] of Object.entries({ tiptoe: ["bot"], island: ["bot", "me"] }))
  test(`${game}: a seat that is away can be covered by ${covers.join(" or ")}`, async () => {
    const { visit, sent } = await visitAfter(game, ["lobby", "start", "play"]);
    assert.deepEqual(holdNotices(visit, visit.state.game), []);
    const { table } = visit.state;
    const [ana, ben] = table.seats;
    await visit.read({ ...visit.state, table: { ...table, seats: [ana, { ...ben, away: true }] } });
    const [{ buttons }] = holdNotices(visit, visit.state.game);
    for (const [, press] of buttons) await press();
    assert.deepEqual(
      sent,
      covers.map((by) => ["cover", { seat_id: ben.id, by }]),
    );
  });

test("a turn timer wakes the page only when its figure changes, and not once it has run out", (t) => {
  const game = { frame: { turn_ms: { 0: 5300 } }, received: 0 };
  const at = (now) => {
    t.mock.method(performance, "now", () => now);
    const { timer, changesIn } = timers(game, 10);
    return [timer.children[0], timer.attributes.class.includes("urgent"), changesIn];
  };
  assert.deepEqual(at(0), ["0:06", false, 301]);
  assert.deepEqual(at(301), ["0:05", true, 1000]);
  assert.deepEqual(at(5301), ["0:00", true, null]);
  assert.equal(timers({ frame: {}, received: 0 }, 10).changesIn, null);
});
