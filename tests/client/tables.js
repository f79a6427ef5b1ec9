/** Recorded frames (see tests/test_recorded_frames.py), and a network that a test works by hand. */
import { readFileSync } from "node:fs";
import "./device.js";

const { adoptEdition } = await import("../../src/volcano/web/net/site.js");

function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** By part, in order. They are frozen, so that whatever changes one throws. */
export function recording(name) {
  const parts = {};
  const text = readFileSync(new URL(`frames/${name}.jsonl`, import.meta.url), "utf8");
  for (const [part, frame] of text.trim().split("\n").map(JSON.parse))
    parts[part] = [...(parts[part] ?? []), frozen(frame)];
  return parts;
}

export const settled = () => new Promise(setImmediate);

class Socket {
  readyState = 0;
  sent = [];
  send = (text) => this.sent.push(JSON.parse(text));
  close() {
    this.readyState = 3;
  }
  open() {
    this.readyState = 1;
    this.onopen();
  }
  drop() {
    this.close();
    this.onclose?.();
  }
  async deliver(...frames) {
    for (const frame of frames) this.onmessage?.({ data: JSON.stringify(frame) });
    await settled();
  }
  asked = (type) => this.sent.filter((message) => message.type === type);
}

/** Also stops the clock: only `pass` moves it. `routes` has the answers to requests. */
export function fakeNetwork(t) {
  let now = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);
  const life = new AbortController();
  t.after(() => life.abort());
  const network = {
    life,
    sockets: [],
    routes: { health: {} },
    async pass(ms) {
      for (const end = now + ms; now < end; ) {
        now += 100;
        t.mock.timers.tick(100);
        await settled();
      }
    },
    /** Opens the newest socket, and gives it these. */
    async accept(...frames) {
      await settled();
      const socket = network.sockets.at(-1);
      socket.open();
      await socket.deliver(...frames);
      return socket;
    },
  };
  const carrier = {
    ready: async () => {},
    connect: () => network.sockets[network.sockets.push(new Socket()) - 1],
    async request(path) {
      if (!network.routes[path]) throw new TypeError("Failed to fetch");
      return { status: 200, json: async () => network.routes[path] };
    },
  };
  adoptEdition({ carrier, hasServer: true });
  return network;
}
