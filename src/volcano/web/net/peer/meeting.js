/** How a guest and the host find each other, by sealed letters left at the relays. */
import { newKeyPair, newSecret, sealsFor, topicsOf } from "./keys.js";
import { pair } from "./pairing.js";
import { isFirstSight, openRelays } from "./relays.js";

/** @import {KeyPair, Seals} from "./keys.js" */
/** @import {Channel} from "./channel.js" */
/** @import {Servers} from "./messages.js" */
/** @import {Pairing} from "./pairing.js" */

/** How far a guest has got: to no relay, to relays that refuse its clock's time, to a relay but no
 * host, or to the host but no connection.
 * @typedef {"relay" | "clock" | "host" | "direct"} Step */

/** The host's call when it reaches a relay, so that those who wait need not keep knocking. */
const HERE = "here.";
/** From a guest whose try was answered and came to nothing. The host could not tell that from one
 * that was dropped because another got through. */
const UNCONNECTED = "unconnected";
const KNOCK_AT_MOST_EVERY = 700;
const MOST_PAIRINGS = 24;
// A record of up to 1 MB goes one way, with its quotes escaped, and its replay comes back.
const FROM_GUEST_BYTES = 2 * 1024 * 1024;
const FROM_HOST_BYTES = 32 * 1024 * 1024;

/** Relays shut out whoever keeps sending. @param {number} knocks So far. */
const knockAgainIn = (knocks) => (knocks < 4 ? 2000 : knocks < 30 ? 4000 : 15_000);

/**
 * The host's side.
 * @param {KeyPair} keys
 * @param {Servers} servers
 * @param {{channel: (channel: Channel) => void, change: () => void, unconnected: () => void}} on
 * @param {AbortSignal} signal
 */
export async function awaitGuests(keys, { relays: urls, iceServers }, on, signal, connect = pair) {
  const topics = await topicsOf(keys.publicKey);
  /** By the guest's key. @type {Map<string, Pairing>} */
  const pairings = new Map();
  /** A relay may send an old knock again. @type {Set<string>} */
  const met = new Set();

  /** @param {string} guestKey @param {Seals} seals */
  async function answer(guestKey, seals) {
    if (pairings.size >= MOST_PAIRINGS) [...pairings.values()][0].giveUp();
    const post = async (/** @type {unknown} */ said) => relays.send(await seals.seal(said));
    const pairing = connect({ knocks: false, iceServers, mostBytes: FROM_GUEST_BYTES, post });
    pairings.set(guestKey, pairing);
    const channel = await pairing.channel;
    pairings.delete(guestKey);
    if (channel) on.channel(channel);
  }

  /** @param {string} text */
  async function read(text) {
    const [guestKey, sealed = ""] = text.split(".");
    const seals = await sealsFor("host", keys, guestKey).catch(() => null);
    const said = await seals?.unseal(sealed);
    if (!seals || !said || signal.aborted) return;
    if (said === UNCONNECTED) return on.unconnected();
    if (isFirstSight(met, guestKey)) answer(guestKey, seals);
    pairings.get(guestKey)?.hear(said);
  }

  /** @param {boolean} isUp */
  function change(isUp) {
    if (isUp) relays.send(HERE + newSecret());
    on.change();
  }

  const ways = { hear: topics.host, tell: topics.guests };
  const relays = openRelays(urls, ways, { letter: inOrder(read), change }, signal);
  signal.addEventListener("abort", () => {
    for (const pairing of pairings.values()) pairing.giveUp();
  });
  return {
    isUp: relays.isUp,
    trouble: relays.trouble,
    probe: relays.probe,
    /** After a sleep or a change of network. */
    wake() {
      relays.probe();
      relays.send(HERE + newSecret());
    },
  };
}

/** A candidate that overtook its offer would be lost. @param {(text: string) => Promise<void>} read */
function inOrder(read) {
  let last = Promise.resolve();
  return (/** @type {string} */ text) => (last = last.then(() => read(text)).catch(console.warn));
}

/**
 * The guest's side. It goes on until the signal aborts. Each knock is a fresh try, and they overlap,
 * so that a slow one can finish and a dead one holds nothing up.
 * @param {string} hostKey
 * @param {Servers} servers
 * @param {(channel: Channel) => void} found
 * @param {AbortSignal} signal
 */
export function seekHost(hostKey, { relays: urls, iceServers }, found, signal, connect = pair) {
  /** @type {Set<{pairing: Pairing, seals: Seals, isAnswered: boolean}>} */
  const tries = new Set();
  /** @type {ReturnType<typeof openRelays> | undefined} */
  let relays;
  let [timer, knocks, knocked] = [0, 0, Number.NEGATIVE_INFINITY];
  /** Of the last try that ended, since knocks grow rarer than a try is long. */
  let wasAnswered = false;

  async function knock() {
    clearTimeout(timer);
    if (signal.aborted || !relays?.isUp()) return;
    knocked = Date.now();
    timer = setTimeout(knock, knockAgainIn(knocks++));
    const own = await newKeyPair();
    const seals = await sealsFor("guest", own, hostKey);
    if (signal.aborted) return;
    /** @param {unknown} said */
    const post = async (said) => relays?.send(`${own.publicKey}.${await seals.seal(said)}`);
    const pairing = connect({ knocks: true, iceServers, mostBytes: FROM_HOST_BYTES, post });
    const attempt = { pairing, seals, isAnswered: false };
    tries.add(attempt);
    const channel = await pairing.channel;
    tries.delete(attempt);
    if (channel && signal.aborted) channel.close();
    else if (channel) found(channel);
    else if (attempt.isAnswered && !signal.aborted) post(UNCONNECTED);
    wasAnswered = attempt.isAnswered;
  }

  function knockSoon() {
    clearTimeout(timer);
    knocks = 0;
    timer = setTimeout(knock, Math.max(0, knocked + KNOCK_AT_MOST_EVERY - Date.now()));
  }

  /** @param {string} text */
  async function read(text) {
    if (text.startsWith(HERE)) return knockSoon();
    for (const attempt of tries) {
      const said = await attempt.seals.unseal(text);
      if (!said) continue;
      attempt.isAnswered = true;
      return attempt.pairing.hear(said);
    }
  }

  topicsOf(hostKey).then(({ host, guests }) => {
    const on = { letter: inOrder(read), change: knockSoon };
    relays = openRelays(urls, { hear: guests, tell: host }, on, signal);
  });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    for (const { pairing } of tries) pairing.giveUp();
  });
  return {
    /** @returns {Step} */
    step() {
      if ([...tries].some(({ isAnswered }) => isAnswered)) return "direct";
      if (!relays?.isUp()) return relays?.trouble() ?? "relay";
      return wasAnswered ? "direct" : "host";
    },
    wake() {
      relays?.probe();
      knockSoon();
    },
  };
}
