import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice } from "./device.js";
import { fakeNetwork, recording, settled } from "./tables.js";

const web = (path) => import(`../../src/volcano/web/state/${path}.js`);
const { liveTable } = await web("live-table");
const { unread } = await web("table");
const { progress } = await web("progress");
const { myTables } = await web("tickets");
const books = { ...(await web("credit")), ...(await web("summaries")) };

const [tiptoe, challenge] = [recording("tiptoe"), recording("challenge")];

function start(t) {
  newDevice();
  const network = fakeNetwork(t);
  /** Opens a tab, whose socket is given these frames. */
  async function open(frames, tv = false) {
    const tab = {};
    const at = { code: "BCDFG", tv, books: async () => books };
    tab.live = liveTable(at, (state) => (tab.state = state), network.life.signal);
    tab.socket = await network.accept(...frames);
    return tab;
  }
  return { network, open };
}

async function answer(socket, type, result) {
  await socket.deliver({ type: "ok", id: socket.asked(type).at(-1).id, result });
}

test("a second tab comes with the device's token, and a TV never does", async (t) => {
  const { open } = start(t);
  const tokens = [];
  for (const tv of [false, false, true])
    tokens.push((await open(tiptoe.lobby, tv)).socket.sent[0].token);
  assert.deepEqual(tokens, [null, "ana", null]);
});

test("a table is listed once there is someone to play with, but not by a TV", async (t) => {
  const { open } = start(t);
  await open(tiptoe.lobby, true);
  const { socket } = await open(tiptoe.lobby.slice(0, 2));
  assert.deepEqual(myTables(), []);
  await socket.deliver(...tiptoe.lobby.slice(2));
  assert.deepEqual(myTables(), ["BCDFG"]);
});

test("chat that was read is still read after a reload", async (t) => {
  const { open } = start(t);
  const frames = [...tiptoe.lobby, ...tiptoe.chat];
  const first = await open(frames);
  assert.equal(unread((await open(frames)).state), 1);
  first.live.apply({ type: "chat_read" });
  assert.equal(unread((await open(frames)).state), 0);
  first.state = null;
  first.live.apply({ type: "chat_read" });
  assert.equal(first.state, null, "saying so again draws nothing");
});

test("the history is asked for after a reload, and again if it is refused", async (t) => {
  const { network, open } = start(t);
  const tab = await open(tiptoe["missed a move"]);
  const [{ id, entries }] = tab.socket.asked("history");
  assert.equal(entries, tab.state.game.frame.entries);
  await tab.socket.deliver({ type: "error", id, error: { code: "too_fast" } });
  for (let second = 0; second < 5; second++) {
    await network.pass(1000);
    await tab.socket.deliver({ type: "ping" });
  }
  await answer(tab.socket, "history", tiptoe.history[0]);
  assert.deepEqual([tab.state.game.past[0].tiles, tab.state.game.gap], [["lava"], null]);
});

const result = () => progress().players[0].results["expedition/1"];

test("a challenge is a try from its first move, and is counted as it ends, with no screen", async (t) => {
  const { network, open } = start(t);
  [network.routes["tables/BCDFG"]] = challenge.summary;
  const { live, socket } = await open(challenge.start);
  live.send("act", { seat: null, action: { do: "start" } });
  await settled();
  assert.equal(result(), undefined);
  await answer(socket, "act");
  assert.deepEqual(result(), { stars: 0, tries: 1, unfinished: true });
  await socket.deliver(...challenge.end);
  assert.deepEqual(result(), { stars: 0, tries: 1 });
});

test("if the table could not be asked as the game ended, the result asks again", async (t) => {
  const { network, open } = start(t);
  const { live } = await open([...challenge.start, ...challenge.end]);
  assert.equal(result(), undefined);
  [network.routes["tables/BCDFG"]] = challenge.summary;
  const [{ name }] = await live.credited(1);
  assert.deepEqual([name, result()], ["Ana", { stars: 0, tries: 1 }]);
});
