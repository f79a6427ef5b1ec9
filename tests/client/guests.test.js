/** A guest's Connection, through its carrier and the host's reception, to rooms that are played here. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../src/volcano/web/net/connection.js";
import { guestCarrier } from "../../src/volcano/web/net/peer/guest.js";
import { newSecret } from "../../src/volcano/web/net/peer/keys.js";
import { openReception } from "../../src/volcano/web/net/peer/reception.js";
import { adoptEdition } from "../../src/volcano/web/net/site.js";
import { renewed } from "../../src/volcano/web/state/invitations.js";
import { channelPair, clockOf, lifeOf } from "./phones.js";

const [CODE, ALIAS] = ["BCDFG", "ABCDEFGHJKLM"];

/** Rooms that seat each token as the device of that number, and answer every message. */
function fakeRooms() {
  const rooms = { sockets: new Set(), asked: [], heard: [], ready: async () => {}, version: "7" };
  rooms.request = async (path, _, guest) => {
    rooms.asked.push([path, guest.table]);
    return new Response(JSON.stringify({ code: CODE }));
  };
  rooms.connect = () => {
    const tell = (frame) => socket.onmessage({ data: JSON.stringify(frame) });
    const socket = {
      close: () => rooms.sockets.delete(socket),
      send(text) {
        const { type, token, id } = JSON.parse(text);
        rooms.heard.push(type);
        if (type === "ping") tell({ type: "pong" });
        if (id) tell({ type: "ok", id, result: "done" });
        if (type !== "hello") return;
        tell({ type: "welcome", token });
        tell({ type: "table", code: CODE, you: Number(token) || null });
      },
    };
    rooms.sockets.add(socket);
    return socket;
  };
  return rooms;
}

function evening(t) {
  const [pass, { signal }, rooms] = [clockOf(t), lifeOf(t), fakeRooms()];
  const host = {
    admission: { secret: newSecret(), guests: {} },
    isThere: true,
    step: "host",
    doubts: 0,
  };
  const admission = {
    read: () => host.admission,
    note: (guests) => (host.admission = { ...host.admission, guests }),
  };
  const reception = openReception(CODE, admission, rooms, () => host.doubts++, signal);

  function guest(token, secret = host.admission.secret, own = newSecret()) {
    const phone = { reports: [], pass: own, secret, life: lifeOf(t), searches: 0 };
    function seek(found, until) {
      phone.searches++;
      const knocking = setInterval(() => {
        if (!host.isThere || until.aborted) return;
        phone.wire = channelPair();
        reception.receive(phone.wire.ends[0]);
        found(phone.wire.ends[1]);
      }, 300);
      until.addEventListener("abort", () => clearInterval(knocking));
      return { step: () => host.step, wake() {} };
    }
    const book = {
      credentials: () => ({ secret: phone.secret, pass: own }),
      admitted: (latest) => (phone.secret = latest),
      removed() {},
      hostName: () => "Ana",
      message: (text) => text,
      frame: (text) => text,
      answer: (_, text) => text,
    };
    phone.carrier = guestCarrier(
      ALIAS,
      seek,
      book,
      (version) => (phone.met = version),
      phone.life.signal,
    );
    adoptEdition({ carrier: phone.carrier });
    const to = { code: ALIAS, token: () => token };
    phone.connection = new Connection(to, (each) => phone.reports.push(each), phone.life.signal);
    phone.last = () => phone.reports.at(-1);
    phone.refusal = () => phone.last().final && phone.last().problem.values.context;
    return phone;
  }

  function renew(keeps, why) {
    host.admission = renewed(host.admission, newSecret(), keeps);
    reception.review(why);
  }
  return { pass, rooms, host, reception, guest, renew };
}

test("a guest's calls reach the host's own table, marked as a guest's", async (t) => {
  const { pass, rooms, guest } = evening(t);
  const bo = guest("1");
  const asking = bo.carrier.request(`tables/${ALIAS}/games/1/record`);
  await pass(20_000);
  assert.deepEqual(await (await asking).json(), { code: "" });
  assert.deepEqual(rooms.asked, [[`tables/${CODE}/games/1/record`, CODE]]);
  assert.deepEqual(
    bo.reports.map(({ type }) => type),
    ["online", "welcome", "table"],
  );
  assert.deepEqual([bo.searches, bo.met, bo.last().code], [1, "7", ""]);
  bo.life.abort();
  await pass(100);
  assert.equal(rooms.sockets.size, 0);
});

test("a channel that dies unnoticed is replaced within five seconds, and the move is not lost", async (t) => {
  const { pass, guest, host, rooms } = evening(t);
  const bo = guest("1");
  await pass(1000);
  bo.wire.isCut = true;
  const results = [];
  bo.connection.send({ type: "act" }).then((result) => results.push(result));
  await pass(4500);
  assert.deepEqual([results, bo.last().type, host.doubts], [["done"], "table", 1]);
  await pass(61_000);
  assert.equal(rooms.sockets.size, 1);
});

test("a guest is told whom they wait for, then which step fails, and is back by themselves", async (t) => {
  const { pass, guest, host } = evening(t);
  const bo = guest("1");
  await pass(1000);
  host.isThere = false;
  bo.wire.ends[0].close();
  await pass(1100);
  assert.deepEqual(bo.last().delay, { step: "seeking", name: "Ana" });
  const asking = bo.carrier.request(`tables/${ALIAS}/games/1/record`);
  await pass(9000);
  assert.equal((await (await asking).json()).error.values.context, "away");
  assert.equal(bo.last().delay.step, "host");
  host.step = "direct";
  await pass(60_000);
  assert.deepEqual([bo.last().delay.step, bo.last().blocked], ["direct", false]);
  host.isThere = true;
  await pass(1000);
  assert.equal(bo.last().type, "table");
});

test("a guest is told whom they wait for while a reloaded host's rooms start", async (t) => {
  const { pass, guest, rooms } = evening(t);
  const bo = guest("1");
  await pass(1000);
  rooms.ready = () => new Promise((resolve) => setTimeout(resolve, 4000));
  bo.wire.ends[0].close();
  await pass(1400);
  assert.deepEqual(bo.last().delay, { step: "seeking", name: "Ana" });
  rooms.ready = async () => {};
  await pass(5000);
  assert.equal(bo.last().type, "table");
});

test("a wrong secret gets nothing from the rooms, and gives away no token", async (t) => {
  const { pass, guest, rooms } = evening(t);
  const stranger = guest("1", newSecret());
  await pass(20_000);
  assert.deepEqual([stranger.refusal(), stranger.searches], ["renewed", 1]);
  assert.deepEqual([rooms.heard, rooms.asked], [[], []]);
});

test("a new link keeps those with a seat, awake or not, and shuts out the rest", async (t) => {
  const { pass, guest, host, renew } = evening(t);
  const old = host.admission.secret;
  const [bo, cy, watcher] = [guest("1"), guest("2"), guest("none")];
  await pass(1000);
  cy.life.abort();
  renew((device) => device !== null);
  const [woken, stranger] = [guest("2", old, cy.pass), guest("3", old)];
  await pass(1000);
  assert.deepEqual([bo.last().type, woken.last().type], ["table", "table"]);
  assert.deepEqual([bo.secret, woken.secret], [host.admission.secret, host.admission.secret]);
  assert.deepEqual([watcher.refusal(), stranger.refusal()], ["renewed", "renewed"]);
});

test("a removed guest is cut off, and cannot come back as anybody", async (t) => {
  const { pass, guest, rooms, renew, host, reception } = evening(t);
  const [bo, tv] = [guest("1"), guest("none")];
  await pass(1000);
  renew((device) => device !== 1, "removed");
  const again = [guest("1", bo.secret, bo.pass), guest("5", bo.secret)];
  await pass(1000);
  assert.deepEqual(
    [bo, ...again].map((each) => each.refusal()),
    ["removed", "renewed", "renewed"],
  );
  assert.deepEqual([tv.last().type, rooms.sockets.size], ["table", 1]);
  host.admission = null;
  reception.review();
  await pass(1000);
  assert.deepEqual([tv.refusal(), rooms.sockets.size, reception.hasGuests()], ["ended", 0, false]);
});

test("a caller that skips the greeting, says nothing, floods or hoards is stopped", async (t) => {
  const { pass, rooms, host, reception } = evening(t);
  function call(...messages) {
    const [theirs, own] = channelPair().ends;
    const caller = { isClosed: false };
    own.onclose = () => (caller.isClosed = true);
    reception.receive(theirs);
    for (const message of messages) own.send(message);
    return caller;
  }
  const greet = () => ({ kind: "greet", secret: host.admission.secret, pass: newSecret() });
  const many = (count, make) => Array.from({ length: count }, (_, n) => make(String(n)));
  const stopped = [
    call({ kind: "open", id: "1" }),
    call(greet(), { kind: "request", id: "1", path: {} }),
    call(greet(), ...many(600, () => ({ kind: "ping" }))),
  ];
  const silent = call();
  call(greet(), ...many(100, (id) => ({ kind: "open", id })));
  await pass(100);
  assert.ok(stopped.every(({ isClosed }) => isClosed));
  assert.deepEqual([rooms.sockets.size, rooms.asked, silent.isClosed], [16, [], false]);
  await pass(11_000);
  assert.ok(silent.isClosed);
});
