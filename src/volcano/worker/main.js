/** The worker: it runs the rooms for its own page, and for any other tab that asks. */
import { claim, OutOfReach, reach } from "./blocks.js";
import { downloadAll, startPython } from "./runtime.js";

/** @import {Answer, Call, News} from "../web/net/worker/messages.js" */

/** @type {(news: News) => void} */
const report = (news) => postMessage({ news });
/** @type {Map<string, {receive: (data: string) => void, close: () => void, destroy: () => void}>} */
const sockets = new Map();

// The page knows whether this browser has stored games before.
const isStoreExpected = self.name === "returning";

/** For what Python awaits. Pyodide never wakes it for an error with no stack, which is what Chromium
 * gives for a full store or an unreadable file. @param {unknown} problem @returns {never} */
function withStack(problem) {
  throw new Error(String(problem));
}

/** @param {any} rooms @param {Call} call @param {(answer: Answer) => void} answer */
async function obey(rooms, call, answer) {
  const { id } = call;
  const guest = "guest" in call && call.guest ? [call.guest.id, call.guest.table].map(String) : [];
  if (call.kind === "request") {
    const read = (/** @type {number} */ most) =>
      new Blob([call.body ?? ""]).slice(0, most).arrayBuffer().catch(withStack);
    const words = [call.method, call.path, call.token].map(String);
    const [status, data] = await rooms.request(...words, read, ...guest);
    answer({ id, status, data });
  } else if (call.kind === "open") {
    /** @param {string} [data] */
    function tell(data) {
      answer({ id, data });
      if (data !== undefined) return;
      const socket = sockets.get(id);
      sockets.delete(id);
      setTimeout(() => socket?.destroy());
    }
    sockets.set(id, rooms.connect(String(call.code), tell, ...guest));
  } else if (call.kind === "send") sockets.get(id)?.receive(String(call.data));
  else sockets.get(id)?.close();
}

/** @param {any} rooms @param {number} epoch @param {typeof self | BroadcastChannel} port */
function serve(rooms, epoch, port) {
  port.onmessage = (/** @type {MessageEvent} */ { data }) => {
    if (data.call && data.epoch === epoch)
      obey(rooms, data.call, (answer) => port.postMessage({ answer }));
  };
}

/** A new worker gets a new connection, and reads what is stored by then. @param {unknown} problem */
function giveWayOrRefuse(problem) {
  if (!(problem instanceof OutOfReach) || problem.why === "refused") return withStack(problem);
  report({ stage: "superseded" });
  return new Promise(() => {}); // no answer, so the page asks the next worker
}

/** Plays with no store, unless that would hide one that exists. @param {OutOfReach} problem */
function doWithout(problem) {
  if (problem.why !== "refused" && (problem.why !== "lost" || isStoreExpected)) throw problem;
  console.warn(problem.cause);
  return { epoch: 0, blocks: [], keep: async () => {} };
}

async function start() {
  const progress = (/** @type {number} */ percent) => report({ stage: "loading", percent });
  const [files] = await Promise.all([
    downloadAll(progress).catch(console.warn),
    isStoreExpected && reach().catch(doWithout),
  ]);
  if (!files) return report({ stage: "trouble", trouble: "download" });
  report({ stage: "starting" });
  const bridge = await startPython(files);
  const { epoch, blocks, keep } = await claim().catch(doWithout);
  const store = (/** @type {[number, Uint8Array][]} */ changed) =>
    keep(changed).catch(giveWayOrRefuse);
  const rooms = bridge.start(await new Blob(blocks).arrayBuffer(), store);
  if (typeof rooms === "string") return report({ stage: "trouble", trouble: rooms });
  serve(rooms, epoch, self);
  if (epoch) serve(rooms, epoch, new BroadcastChannel("volcano"));
  report({ stage: "ready", epoch });
}

start().catch((problem) => {
  console.error(problem, problem.cause);
  report({ stage: "trouble", trouble: problem instanceof OutOfReach ? problem.why : "start" });
});
