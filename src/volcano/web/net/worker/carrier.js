/** Carries a page's calls to the worker, in the forms that a server would answer. */

import { newId } from "../site.js";
import { engine, post, ready } from "./engine.js";

/** @import {Asking, Socket} from "../site.js" */
/** @import {Answer, Guest} from "./messages.js" */

/**
 * @param {string} id
 * @param {(answer: Answer) => void} onAnswer Gets one with no data if the worker is lost.
 * @returns {AbortController} Stops listening.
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
  return done;
}

/** @param {string} path @param {Asking} asking @param {Guest} [guest] @returns {Promise<Response>} */
export async function request(path, asking = {}, guest = undefined) {
  const { method = "GET", body, headers = {}, signal } = asking;
  const token = headers["volcano-token"] ?? "";
  const id = newId();
  /** @type {Answer} */
  const { status, data } = await new Promise((resolve) => {
    const listening = expect(id, (answer) => {
      listening.abort();
      resolve(answer);
    });
    signal?.addEventListener("abort", () => resolve({ id }), { signal: listening.signal });
    post({ kind: "request", id, method, path, token, body, guest });
  });
  if (data !== undefined) return new Response(data, { status });
  signal?.throwIfAborted();
  await ready();
  return request(path, asking, guest);
}

/** @param {string} code @param {Guest} [guest] */
export function connect(code, guest) {
  const id = newId();
  /** @type {Socket} */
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
  post({ kind: "open", id, code, guest });
  queueMicrotask(() => socket.onopen?.({}));
  return socket;
}
