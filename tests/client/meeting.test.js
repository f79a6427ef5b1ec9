/** How phones find each other: keys, relays and knocks. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { channelOver } from "../../src/volcano/web/net/peer/channel.js";
import {
  aliasOf,
  keysIn,
  newKeyPair,
  newSecret,
  sealsFor,
} from "../../src/volcano/web/net/peer/keys.js";
import { awaitGuests, seekHost } from "../../src/volcano/web/net/peer/meeting.js";
import { openRelays } from "../../src/volcano/web/net/peer/relays.js";
import { clockOf, fakeRelays, lifeOf, settled, until } from "./phones.js";

const SERVERS = { relays: ["a", "b"], iceServers: [] };

/** In place of WebRTC: the guest offers, the host answers, and unless `fails` they are connected. */
function pairings(heard, fails = false) {
  return ({ knocks, post }) => {
    let resolve;
    const channel = new Promise((own) => (resolve = own));
    if (knocks) post(["offer", "192.0.2.1"]);
    function hear(said) {
      heard.push(said[0]);
      if (!knocks) post(["answer", "192.0.2.2"]);
      if (!fails) resolve({ close() {} });
    }
    return { channel, hear, giveUp: () => resolve(null) };
  };
}

test("a link opens only the table that its key names, and not when it is cut short", async () => {
  const [{ publicKey: hostKey }, other, secret] = [
    await newKeyPair(),
    await newKeyPair(),
    newSecret(),
  ];
  const [alias, fragment] = [await aliasOf(hostKey), `#${hostKey}${secret}`];
  assert.deepEqual(await keysIn(fragment, alias), { hostKey, secret });
  assert.deepEqual(await keysIn(`${fragment}).`, alias), { hostKey, secret });
  assert.equal(await keysIn(fragment.slice(0, -1), alias), null);
  assert.equal(await keysIn(`#${other.publicKey}${secret}`, alias), null);
});

test("somebody else with the link can neither read a guest's letter nor answer as the host", async () => {
  const [host, guest, rival] = await Promise.all([newKeyPair(), newKeyPair(), newKeyPair()]);
  const guests = await sealsFor("guest", guest, host.publicKey);
  const hosts = await sealsFor("host", host, guest.publicKey);
  const posing = await sealsFor("host", { ...rival, publicKey: host.publicKey }, guest.publicKey);
  const letter = await guests.seal("offer");
  assert.equal(await hosts.unseal(letter), "offer");
  assert.equal(await guests.unseal(await hosts.seal("answer")), "answer");
  assert.equal(await posing.unseal(letter), null);
  assert.equal(await guests.unseal(await posing.seal("answer")), null);
  assert.equal(await guests.unseal(letter), null, "its own letter, sent back");
  assert.equal(await hosts.unseal("not a letter!"), null);
});

test("phones meet through any one relay, which learns no key and no address", async (t) => {
  const [pass, { signal }] = [clockOf(t), lifeOf(t)];
  const relays = fakeRelays(t, { a: "down", b: "up" });
  const [keys, channels, heard] = [await newKeyPair(), [], []];
  const channel = (each) => channels.push(each);
  const host = await awaitGuests(keys, SERVERS, { channel, change() {} }, signal, pairings(heard));
  await until(() => host.isUp() && relays.heard.length === 2);
  const guest = seekHost(keys.publicKey, SERVERS, channel, signal, pairings(heard));
  await until(() => guest.step() === "host");
  await pass(100);
  await until(() => channels.length === 2);
  assert.deepEqual(heard, ["offer", "answer"]);
  for (const secret of [keys.publicKey, "192.0.2", "offer", '"since"'])
    assert.ok(!relays.heard.join().includes(secret), secret);
});

test("a guest knows which step has failed, and knocks as soon as the host is back", async (t) => {
  const [pass, life] = [clockOf(t), lifeOf(t)];
  const relays = fakeRelays(t, { a: "down", b: "silent" });
  const [keys, stuck] = [await newKeyPair(), pairings([], true)];
  const guest = seekHost(keys.publicKey, SERVERS, assert.fail, life.signal, stuck);
  await until(() => relays.dials === 2);
  await pass(9000);
  assert.equal(guest.step(), "relay");
  relays.states.a = "up";
  await pass(3100);
  assert.equal(guest.step(), "host");
  const wasSent = (start) => relays.heard.some((text) => text.includes(`"content":"${start}`));
  await until(() => wasSent(""));
  await awaitGuests(keys, SERVERS, { channel: assert.fail, change() {} }, life.signal, stuck);
  await until(() => wasSent("here."));
  await pass(800);
  await until(() => guest.step() === "direct");
  life.abort();
  const { dials } = relays;
  await pass(30_000);
  assert.deepEqual([relays.sockets.size, relays.dials], [0, dials]);
});

test("the host hears of a guest who was answered but could not connect, and of no other", async (t) => {
  const [pass, { signal }, leaving] = [clockOf(t), lifeOf(t), lifeOf(t)];
  const relays = fakeRelays(t, { a: "up", b: "up" });
  const [keys, tries] = [await newKeyPair(), []];
  let warnings = 0;
  const on = { channel: assert.fail, change() {}, unconnected: () => warnings++ };
  await awaitGuests(keys, SERVERS, on, signal, pairings([], true));
  await until(() => relays.heard.length === 4);
  const stuck = (terms) => tries[tries.push(pairings([], true)(terms)) - 1];
  const guests = [];
  for (const life of [leaving.signal, signal]) {
    const guest = seekHost(keys.publicKey, SERVERS, assert.fail, life, stuck);
    await until(() => guest.step() === "host");
    await pass(100);
    await until(() => guest.step() === "direct");
    guests.push(guest);
    leaving.abort();
  }
  assert.equal(warnings, 0);
  tries.at(-1).giveUp();
  await until(() => warnings > 0);
  assert.deepEqual([warnings, guests[1].step()], [1, "direct"]);
});

test("a letter with no receipt has its relay dialled again, and a wrong clock is named", async (t) => {
  const [pass, { signal }] = [clockOf(t), lifeOf(t)];
  const relays = fakeRelays(t, { a: "up" });
  const own = openRelays(["a"], { hear: "x", tell: "y" }, { letter() {} }, signal);
  await own.send("first");
  await pass(10_000);
  assert.deepEqual([relays.dials, relays.heard.length], [1, 2]);
  for (const socket of relays.sockets) socket.isDead = true;
  await own.send("second");
  await pass(4400);
  assert.deepEqual([relays.dials, own.isUp(), own.trouble()], [2, true, "relay"]);
  relays.states.a = "punctual";
  await own.send("third");
  await settled();
  assert.deepEqual([own.isUp(), own.trouble()], [false, "clock"]);
});

test("a relay socket that died in a sleep is replaced, and one that refuses is left", async (t) => {
  const [pass, { signal }] = [clockOf(t), lifeOf(t)];
  const [relays, changes] = [fakeRelays(t, { a: "up" }), []];
  const on = { letter() {}, change: (isUp) => changes.push(isUp) };
  const own = openRelays(["a"], { hear: "x", tell: "y" }, on, signal);
  await settled();
  for (const socket of relays.sockets) socket.isDead = true;
  own.probe();
  await pass(2400);
  assert.deepEqual(changes, [true, false, true]);
  relays.states.a = "refusing";
  await own.send("letter");
  await pass(10_000);
  assert.equal(own.isUp(), false);
});

test("a channel sends one message at a time, and hangs up on a phone that stops reading", async () => {
  const going = [];
  let isHungUp = false;
  const transmit = (text) => new Promise((done) => going.push({ text, done }));
  const channel = channelOver(transmit, () => (isHungUp = true));
  channel.send({ kind: "long", data: "x".repeat(5e6) });
  channel.send({ kind: "short" });
  assert.equal(going.length, 1);
  going[0].done();
  await settled();
  assert.deepEqual([going[1].text, isHungUp], ['{"kind":"short"}', false]);
  for (let n = 0; n < 30; n++) channel.send({ kind: "frame", data: "x".repeat(1e5) });
  assert.deepEqual([going.length, isHungUp], [2, true]);
});

test("what is no message ends a channel", () => {
  for (const data of ["{", "null", "[]", '{"kind":1}', new Uint8Array(2)]) {
    let isHungUp = false;
    const channel = channelOver(assert.fail, () => (isHungUp = true));
    channel.onmessage = assert.fail;
    channel.receive(data);
    assert.ok(isHungUp, String(data));
  }
});
