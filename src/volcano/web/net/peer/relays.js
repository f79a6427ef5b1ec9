/**
 * Several Nostr relays as one, which works while any of them does. Trystero's own sockets will not
 * do: they cannot be closed or hurried, wait up to a minute to redial, and miss a dead connection.
 */
import { createEvent, subscribe } from "./libraries.js";

const ANSWER_WITHIN = 2000;
const OPEN_WITHIN = 6000;
// A relay acknowledges each event, so one that has not may be behind a network that has gone.
const RECEIPT_WITHIN = 2000;
const PROBE_EVERY = 25_000;
const RETRY_MS = [250, 1000, 2000];
// While another works, a relay that is down is not worth a phone's battery.
const RETRY_AT_LEISURE = 20_000;
// A relay that opens this much later than the first still gets what was sent.
const RESEND_FOR = 3000;
const LONGEST_LETTER = 20_000;
const REMEMBERED = 500;
const OPEN = 1;
// The protocol has no code for it, and each relay has its own words.
const BAD_DATE = /created.at|timestamp|creation date|too (old|early|late|far)|expired|future/i;

/** Says whether it is new. The oldest are forgotten. @param {Set<string>} seen @param {string} item */
export function isFirstSight(seen, item) {
  if (seen.has(item)) return false;
  if (seen.add(item).size > REMEMBERED) seen.delete([...seen][0]);
  return true;
}

/** Trystero asks only for events since this phone's time, and so misses those of a phone whose
 * clock is behind. @param {string} topic */
function subscription(topic) {
  const [verb, name, filter] = JSON.parse(subscribe("volcano", topic));
  return JSON.stringify([verb, name, { ...filter, since: undefined, limit: 1 }]);
}

/** @param {unknown} data @returns {unknown[]} */
function parsed(data) {
  try {
    const message = JSON.parse(String(data));
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}

/**
 * @param {string[]} urls
 * @param {{hear: string, tell: string}} topics
 * @param {{letter: (text: string) => unknown, change?: (isUp: boolean) => unknown}} on
 * @param {AbortSignal} signal
 */
export function openRelays(urls, topics, on, signal) {
  /** @type {Set<string>} */
  const seen = new Set();
  /** Those that have taken the subscription, and how to send by each.
   * @type {Map<WebSocket, (event: string) => void>} */
  const working = new Map();
  let isDateRefused = false;
  /** @type {{event: string, at: number}[]} */
  let sent = [];
  const recent = () => sent.filter(({ at }) => Date.now() - at < RESEND_FOR);

  /** @param {string} url @returns {() => void} Finds out now whether it works. */
  function keepOpen(url) {
    /** @type {WebSocket | null} */
    let socket = null;
    let [timer, failures, isAsking, isOwedReceipt] = [0, 0, false, false];

    /** @param {() => void} next @param {number} ms */
    function after(next, ms) {
      clearTimeout(timer);
      timer = setTimeout(next, ms);
    }

    function hangUp() {
      clearTimeout(timer);
      if (!socket) return;
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      if (working.delete(socket) && !working.size && !signal.aborted) on.change?.(false);
      socket = null;
    }

    function fail() {
      hangUp();
      const soon = RETRY_MS[failures++];
      after(dial, soon ?? (working.size ? RETRY_AT_LEISURE : 3000));
    }

    /** A relay ends its answer to any subscription with EOSE. @param {number} patience */
    function ask(patience) {
      isAsking = true;
      socket?.send(subscription(topics.hear));
      after(fail, patience);
    }

    /** @param {string} event */
    function post(event) {
      socket?.send(event);
      if (!isAsking && !isOwedReceipt) after(probe, RECEIPT_WITHIN);
      isOwedReceipt = true;
    }

    function rest() {
      isAsking = isOwedReceipt = false;
      after(probe, PROBE_EVERY);
    }

    /** @param {WebSocket} own @param {unknown[]} message */
    function hear(own, [verb, , detail, reason]) {
      if (verb === "EVENT") {
        const letter = Object(detail).content;
        const fits = typeof letter === "string" && letter.length <= LONGEST_LETTER;
        if (fits && isFirstSight(seen, letter)) on.letter(letter);
      } else if (verb === "EOSE") {
        rest();
        if (working.has(own)) return;
        failures = 0;
        working.set(own, post);
        for (const { event } of recent()) post(event);
        if (working.size === 1) on.change?.(true);
      } else if (verb === "CLOSED") fail();
      else if (verb === "OK" && detail === false && !/^duplicate/.test(String(reason))) {
        // It will not carry our letters, for now or for good.
        isDateRefused ||= BAD_DATE.test(String(reason));
        hangUp();
        after(dial, RETRY_AT_LEISURE);
      } else if (verb === "OK") {
        isDateRefused = false;
        rest();
      }
    }

    function dial() {
      hangUp();
      after(fail, OPEN_WITHIN);
      try {
        const own = new WebSocket(url);
        socket = own;
        own.onopen = () => ask(OPEN_WITHIN);
        own.onmessage = ({ data }) => hear(own, parsed(data));
        own.onclose = fail;
      } catch {
        // Such as ws: from an https page. The timer tries again.
      }
    }

    function probe() {
      if (!socket) dial();
      else if (socket.readyState === OPEN && !isAsking) ask(ANSWER_WITHIN);
    }

    signal.addEventListener("abort", hangUp);
    dial();
    return probe;
  }

  const probes = signal.aborted ? [] : urls.map(keepOpen);
  return {
    isUp: () => working.size > 0,
    /** Why none works. @returns {"clock" | "relay"} */
    trouble: () => (isDateRefused ? "clock" : "relay"),
    probe() {
      if (!signal.aborted) for (const probe of probes) probe();
    },
    /** @param {string} letter */
    async send(letter) {
      const event = await createEvent(topics.tell, letter);
      sent = [...recent(), { event, at: Date.now() }];
      for (const post of working.values()) post(event);
    },
  };
}
