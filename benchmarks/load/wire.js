/** The sockets and requests that both servers are loaded through, and a count of the traffic. */
import { createRequire } from "node:module";

// Unlike `import`, `require` looks in NODE_PATH.
const WebSocket = createRequire(import.meta.url)("ws");

export const traffic = { actions: 0, bytes: 0, views: 0, viewBytes: 0 };

/** Counts an action that every player has. The size of one view in 50 is sampled. */
export function delivered(view) {
  if (traffic.actions++ % 50) return;
  traffic.views++;
  traffic.viewBytes += JSON.stringify(view).length;
}

export const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

export async function post(port, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

/** A lost socket ends the run, since the load would no longer be what it claims. */
export function connect(port, path, receive) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { perMessageDeflate: false });
  socket.on("message", (data) => {
    traffic.bytes += data.length;
    receive(data.toString());
  });
  socket.on("close", (code) => {
    throw new Error(`The server closed a socket with code ${code}.`);
  });
  return socket;
}

/** Lets one caller wait for a condition, which is checked whenever something arrives. */
export class Watch {
  #waiting = null;

  until(condition) {
    if (condition()) return undefined;
    return new Promise((resolve) => {
      this.#waiting = { condition, resolve };
    });
  }

  check() {
    if (!this.#waiting?.condition()) return;
    this.#waiting.resolve();
    this.#waiting = null;
  }
}

export async function openAll(count, open, atOnce = 20) {
  const tables = [];
  let next = 0;
  const opener = async () => {
    while (next < count) tables.push(await open(next++));
  };
  await Promise.all(Array.from({ length: atOnce }, opener));
  return tables;
}
