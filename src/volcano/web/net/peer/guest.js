/** Carries a guest's calls to the host's phone, in the forms that a server would answer. */
import { newId } from "../site.js";
import { connectToHost } from "./host-connection.js";

/** @import {Carrier, Delay, Socket} from "../site.js" */
/** @import {Seek} from "./host-connection.js" */

/**
 * What the guest's page keeps of this table, and its check on all that the host says.
 * @typedef {object} GuestBook
 * @property {() => {secret: string, pass: string}} credentials
 * @property {(secret: string) => void} admitted
 * @property {() => unknown} removed
 * @property {() => string | null} hostName
 * @property {(message: string) => string} message On its way out.
 * @property {(frame: string) => string} frame Throws if it is not fit to be shown.
 * @property {(path: string, answer: string) => string} answer Likewise.
 */

const [CONNECTING, OPEN, CLOSED] = [0, 1, 3];
// A host that has reloaded is reached seconds before its rooms have started.
const OPEN_WITHIN = 1000;

/** A refusal, as a route or a socket gives it. @param {string} context */
export const refusalText = (context) =>
  JSON.stringify({ type: "error", id: null, error: { code: "not_invited", values: { context } } });

/**
 * @param {string} alias
 * @param {Seek} seek
 * @param {GuestBook} book
 * @param {(version: unknown) => void} met Hears the version of the host's frames.
 * @param {AbortSignal} signal
 * @returns {Required<Carrier> & {wake: () => void}}
 */
export function guestCarrier(alias, seek, book, met, signal) {
  /** By id. `begin` is called once there is a channel, and `hear` with nothing once it is lost.
   * @type {Map<string, {begin: () => void, hear: (answer: Record<string, unknown>) => void, giveUp?: () => void, isBegun?: boolean}>} */
  const calls = new Map();
  /** @type {Set<(delay: Delay) => void>} */
  const watchers = new Set();
  let refusal = "";

  /** @param {Delay["step"]} step */
  function tellDelay(step) {
    for (const watcher of watchers) watcher({ step, name: book.hostName() });
  }

  function beginCalls() {
    for (const call of [...calls.values()]) {
      if (refusal) call.hear({ data: refusal, status: 403 });
      else if (host.isUp() && !call.isBegun) {
        call.isBegun = true;
        call.begin();
      }
    }
  }

  const host = connectToHost(
    seek,
    book.credentials,
    {
      admitted(secret, version) {
        book.admitted(secret);
        met(version);
        beginCalls();
      },
      lost() {
        for (const call of [...calls.values()]) if (call.isBegun) call.hear({ kind: "lost" });
      },
      stuck(step) {
        tellDelay(step);
        if (step !== "seeking") for (const call of [...calls.values()]) call.giveUp?.();
      },
      refused(why) {
        if (why === "removed") book.removed();
        refusal = refusalText(why);
        queueMicrotask(beginCalls);
      },
      message: (message) => calls.get(String(message.id))?.hear(message),
    },
    signal,
  );

  /** @type {Carrier["request"]} */
  async function request(path, asking = {}) {
    const { method = "GET", body, headers = {}, signal: patience } = asking;
    patience?.throwIfAborted();
    signal.throwIfAborted();
    if (refusal) return new Response(refusal, { status: path === "health" ? 200 : 403 });
    const [id, token] = [newId(), headers["volcano-token"] ?? ""];
    const call = { id, method, token, path: path.replace(`tables/${alias}`, "table") };
    const text = body instanceof Blob ? await body.text() : body;
    /** @type {Record<string, unknown>} */
    const { kind, status, data } = await new Promise((hear) => {
      const begin = () => host.send({ kind: "request", ...call, body: text });
      calls.set(id, {
        begin,
        hear,
        giveUp: () => hear({ status: 404, data: refusalText("away") }),
      });
      patience?.addEventListener("abort", () => hear({}));
      beginCalls();
    });
    calls.delete(id);
    if (typeof data === "string" && !refusal)
      return new Response(book.answer(path, data), { status: Number(status) });
    if (kind !== "lost" && !refusal) throw new Error("The host did not answer.");
    return request(path, asking);
  }

  /** @type {Carrier["connect"]} */
  function connect() {
    const id = newId();
    /** @type {Socket} */
    const socket = {
      readyState: CONNECTING,
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (data) => host.send({ kind: "send", id, data: book.message(data) }),
      close() {
        socket.readyState = CLOSED;
        if (calls.get(id)?.isBegun) host.send({ kind: "close", id });
        calls.delete(id);
      },
    };
    /** @param {unknown} data */
    function checked(data) {
      try {
        return typeof data === "string" ? book.frame(data) : "";
      } catch {
        return "";
      }
    }
    /** @param {Record<string, unknown>} answer */
    function hear({ kind, data }) {
      if (kind === "opened") {
        socket.readyState = OPEN;
        return socket.onopen?.({});
      }
      // Only a socket that has not been welcomed takes a refusal as the table's.
      const frame = refusal ? socket.readyState === CONNECTING && refusal : checked(data);
      if (frame) socket.onmessage?.({ data: frame });
      if (frame && !refusal) return;
      socket.close();
      socket.onclose?.({});
    }
    function begin() {
      host.send({ kind: "open", id });
      setTimeout(() => socket.readyState === CONNECTING && tellDelay("seeking"), OPEN_WITHIN);
    }
    calls.set(id, { begin, hear });
    queueMicrotask(beginCalls);
    return socket;
  }

  signal.addEventListener("abort", () => {
    for (const call of [...calls.values()]) call.hear({});
  });
  return {
    ready: async () => {},
    request,
    connect,
    watch(watcher, until) {
      watchers.add(watcher);
      until.addEventListener("abort", () => watchers.delete(watcher));
    },
    wake: host.wake,
  };
}
