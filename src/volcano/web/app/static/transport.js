/** What the build puts in the place of net/transport.js: the same calls, answered by a worker. */

import { newId, siteUrl } from "../../net/site.js";
import { engine, post, ready as running } from "../../net/worker/engine.js";
import { leaving } from "../../ui/page.js";
import { tablePath } from "./addresses.js";
import { keepForPlay } from "./offline.js";
import "./progress.js";

export { tableAt } from "./addresses.js";
export { go } from "./navigation.js";

/** @typedef {import("../../net/worker/messages.js").Answer} Answer */
/** @typedef {typeof import("../../net/transport.js")} Served */

// After this, a game that may need the network is better than no game.
const COPY_WITHIN_MS = 15_000;
/** @type {Promise<unknown> | undefined} */
let playable;

/** A game must not begin that could not be finished if the signal went. @type {Served["ready"]} */
export async function ready() {
  const pause = () => new Promise((resolve) => setTimeout(resolve, COPY_WITHIN_MS));
  playable ??= Promise.race([keepForPlay(), running().then(pause)]);
  await playable;
  await running();
}

/**
 * @param {string} id
 * @param {(answer: Answer) => void} onAnswer Gets one with no data if the worker is lost.
 * @returns {AbortController} Stops listening, as leaving the page does.
 */
function expect(id, onAnswer) {
  const done = new AbortController();
  const until = { signal: done.signal };
  /** @param {Event} event */
  function filter(event) {
    const answer = /** @type {CustomEvent<Answer>} */ (event).detail;
    if (answer.id === id) onAnswer(answer);
  }
  engine.addEventListener("answer", filter, until);
  engine.addEventListener("lost", () => onAnswer({ id }), until);
  leaving().addEventListener("abort", () => done.abort(), until);
  return done;
}

/** @type {Served["request"]} */
export async function request(path, { method = "GET", body, headers = {}, signal } = {}) {
  const id = newId();
  /** @type {Answer} */
  const { status, data } = await new Promise((resolve) => {
    const listening = expect(id, (answer) => {
      listening.abort();
      resolve(answer);
    });
    signal?.addEventListener("abort", () => resolve({ id }));
    post({ kind: "request", id, method, path, token: headers["volcano-token"] ?? "", body });
  });
  if (data !== undefined) return new Response(data, { status });
  signal?.throwIfAborted();
  await ready();
  return request(path, { method, body, headers, signal });
}

/** @type {Served["connect"]} */
export function connect(code) {
  const id = newId();
  /** @type {import("../../net/transport.js").Socket} */
  const socket = {
    readyState: WebSocket.OPEN,
    onopen: null,
    onmessage: null,
    onclose: null,
    send: (data) => post({ kind: "send", id, data }),
    close() {
      listening.abort();
      post({ kind: "close", id });
    },
  };
  const listening = expect(id, ({ data }) => {
    if (data !== undefined) return socket.onmessage?.({ data });
    listening.abort();
    socket.readyState = WebSocket.CLOSED;
    socket.onclose?.({});
  });
  post({ kind: "open", id, code });
  queueMicrotask(() => socket.onopen?.({}));
  return socket;
}

/** @type {Served["tableUrl"]} */
export const tableUrl = (code, tv) => siteUrl(tablePath(code, tv));
