/** Relays and channels between phones, in memory and on the test's clock. */
import { channelOver } from "../../src/volcano/web/net/peer/channel.js";

export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** Moves the clock in small steps, so that what each timer starts can run. */
export function clockOf(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"], now: 1e12 });
  return async (ms) => {
    await settled();
    for (let left = ms; left > 0; left -= 100) {
      t.mock.timers.tick(Math.min(left, 100));
      await settled();
    }
  };
}

export function lifeOf(t) {
  const life = new AbortController();
  t.after(() => life.abort());
  return life;
}

/** WebCrypto answers from another thread, so this waits on the result and not on the clock. */
export async function until(isSo) {
  const end = performance.now() + 10_000;
  while (!isSo()) {
    if (performance.now() > end) throw new Error(`It never came about: ${isSo}`);
    await settled();
  }
}

/** Two ends. While `wire.isCut`, nothing passes and nobody is told. */
export function channelPair() {
  const wire = { isCut: false, ends: [] };
  for (const other of [1, 0]) {
    const later = (deed) => wire.isCut || queueMicrotask(() => deed(wire.ends[other]));
    const transmit = async (text) => later((end) => end.receive(text));
    wire.ends.push(channelOver(transmit, () => later((end) => end.close())));
  }
  return wire;
}

/** Stands in for WebSocket. Each relay is "up", "down", "silent", "refusing" or "punctual". */
export function fakeRelays(t, states) {
  const relays = { states, sockets: new Set(), heard: [], dials: 0 };
  class Socket {
    readyState = 0;
    constructor(url) {
      this.url = url;
      relays.dials++;
      queueMicrotask(() => {
        if (states[url] === "down") return this.onclose?.();
        this.readyState = 1;
        relays.sockets.add(this);
        this.onopen?.();
      });
    }
    tell = (...message) =>
      queueMicrotask(() => this.onmessage?.({ data: JSON.stringify(message) }));
    close = () => relays.sockets.delete(this);
    send(text) {
      relays.heard.push(text);
      if (this.isDead || states[this.url] === "silent") return;
      const [verb, event, filter] = JSON.parse(text);
      if (verb === "REQ") {
        this.filter = filter;
        return this.tell("EOSE", event);
      }
      if (states[this.url] === "refusing") return this.tell("OK", event.id, false, "blocked: no");
      if (states[this.url] === "punctual")
        return this.tell("OK", event.id, false, "invalid: ephemeral event expired");
      this.tell("OK", event.id, true, "");
      for (const other of relays.sockets) {
        const wants = other.filter?.["#x"][0] === event.tags[0][1];
        if (other.url === this.url && wants && !other.isDead) other.tell("EVENT", "volcano", event);
      }
    }
  }
  const real = globalThis.WebSocket;
  globalThis.WebSocket = Socket;
  t.after(() => (globalThis.WebSocket = real));
  return relays;
}
