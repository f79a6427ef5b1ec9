import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeNetwork, settled } from "./tables.js";

const { Connection } = await import("../../src/volcano/web/net/connection.js");

const WELCOME = { type: "welcome", token: "given" };
const refusal = (code, id = null) => ({ type: "error", id, error: { code, values: { most: 4 } } });

function dial(t) {
  const [network, reports] = [fakeNetwork(t), []];
  const to = { code: "BCDFG", token: () => null };
  const connection = new Connection(to, (report) => reports.push(report), network.life.signal);
  return { network, connection, reports, told: () => reports.map(({ type }) => type) };
}

test("a message gets its result or its refusal, and pings are not reported", async (t) => {
  const { network, connection, told } = dial(t);
  const socket = await network.accept(WELCOME, { type: "ping" }, { type: "table" });
  assert.deepEqual(told(), ["online", "welcome", "table"]);
  const key = connection.send({ type: "key" });
  const join = assert.rejects(connection.send({ type: "join" }), {
    code: "table_full",
    values: { most: 4 },
  });
  const [, first, second] = socket.sent;
  await socket.deliver(refusal("table_full", second.id), { type: "ok", id: first.id, result: 7 });
  assert.equal(await key, 7);
  await join;
});

test("a silent socket is replaced within three seconds, with the token that it was given", async (t) => {
  const { network, told } = dial(t);
  const old = await network.accept(WELCOME);
  await network.pass(2900);
  assert.deepEqual([old.asked("ping").length, network.sockets.length], [1, 1]);
  await network.pass(100);
  assert.equal(old.readyState, 1, "it stays until the next is welcomed");
  const next = await network.accept(WELCOME);
  assert.deepEqual(next.sent[0], { type: "hello", token: "given" });
  assert.equal(old.readyState, 3);
  assert.ok(!told().includes("offline"));
});

test("what has no answer is sent again under the same id, and nothing else is", async (t) => {
  const { network, connection } = dial(t);
  const old = await network.accept(WELCOME);
  connection.send({ type: "chat" });
  await old.deliver({ type: "ok", id: old.asked("chat")[0].id });
  const acting = connection.send({ type: "act" });
  await network.pass(1600);
  const next = await network.accept(WELCOME);
  assert.notEqual(next, old);
  assert.deepEqual([next.asked("act"), next.asked("chat")], [old.asked("act"), []]);
  await next.deliver({ type: "ok", id: next.asked("act")[0].id, result: "once" });
  assert.equal(await acting, "once");
});

test("a socket that is answered stays, and gives a sign of life every three seconds", async (t) => {
  const { network } = dial(t);
  const socket = await network.accept(WELCOME);
  for (let beat = 0; beat < 6; beat++) {
    await network.pass(2000);
    await socket.deliver({ type: "ping" });
  }
  assert.equal(network.sockets.length, 1);
  assert.ok(socket.asked("pong").length >= 3);
});

test("while the server is down it knocks by request, and opens no more sockets", async (t) => {
  const { network, told } = dial(t);
  network.routes.health = null;
  (await network.accept(WELCOME)).drop();
  await settled();
  network.sockets[1].drop();
  await network.pass(5000);
  assert.deepEqual([told().at(-1), network.sockets.length], ["offline", 2]);
  network.routes.health = {};
  await network.pass(500);
  await network.accept(WELCOME);
  assert.deepEqual(told().slice(-2), ["online", "welcome"]);
});

test("sockets that never open, though requests are answered, are said to be blocked", async (t) => {
  const { network, reports } = dial(t);
  for (let tries = 0; tries < 4; tries++) {
    await network.pass(600);
    network.sockets.at(-1).drop();
  }
  await settled();
  assert.deepEqual(
    reports.map(({ blocked }) => blocked),
    [false, false, false, true],
  );
});

for (const [code, final] of Object.entries({ no_table: true, server_full: false }))
  test(`a table that says ${code} is ${final ? "not " : ""}tried again`, async (t) => {
    const { network, reports } = dial(t);
    await network.accept(refusal(code));
    await network.pass(4000);
    assert.deepEqual([reports[0].problem.code, reports[0].final], [code, final]);
    assert.equal(network.sockets.length, final ? 1 : 2);
  });

test("its signal ends it, even in the middle of dialling", async (t) => {
  const { network, reports } = dial(t);
  const first = await network.accept(WELCOME);
  await network.pass(3000);
  network.life.abort();
  const [heard, said] = [reports.length, first.sent.length];
  const second = await network.accept(WELCOME);
  await network.pass(10_000);
  assert.deepEqual([first.readyState, second.readyState], [3, 3]);
  assert.deepEqual([reports.length, first.sent.length, network.sockets.length], [heard, said, 2]);
});
