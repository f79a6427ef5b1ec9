/** The worker: it runs the rooms for its own page, and for any other tab that asks. */
import { claim, keep, Superseded } from "./blocks.js";
import { downloadAll, startPython } from "./runtime.js";

/** @typedef {import("../web/static/messages.js").Call} Call */
/** @typedef {import("../web/static/messages.js").Answer} Answer */

/** @type {(news: import("../web/static/messages.js").News) => void} */
const report = (news) => postMessage({ news });
/** @type {Map<string, {receive: (data: string) => void, close: () => void, destroy: () => void}>} */
const lines = new Map();

/** @param {any} rooms @param {Call} call @param {(answer: Answer) => void} answer */
async function obey(rooms, call, answer) {
  const { id } = call;
  if (call.kind === "request") {
    const read = (/** @type {number} */ most) =>
      new Blob([call.body ?? ""]).slice(0, most).arrayBuffer();
    const [status, data] = await rooms.request(call.method, call.path, call.token, read);
    answer({ id, status, data });
  } else if (call.kind === "open") {
    /** @param {string} [data] */
    function tell(data) {
      answer({ id, data });
      if (data !== undefined) return;
      const line = lines.get(id);
      lines.delete(id);
      setTimeout(() => line?.destroy());
    }
    lines.set(id, rooms.connect(call.code, tell));
  } else if (call.kind === "send") lines.get(id)?.receive(call.data);
  else lines.get(id)?.close();
}

/** @param {any} rooms @param {number} epoch @param {typeof self | BroadcastChannel} port */
function serve(rooms, epoch, port) {
  port.onmessage = (/** @type {MessageEvent} */ { data }) => {
    if (data.call && data.epoch === epoch)
      obey(rooms, data.call, (answer) => port.postMessage({ answer }));
  };
}

/** @param {number} epoch @param {[number, Uint8Array][]} changed */
async function keepOrGiveWay(epoch, changed) {
  try {
    await keep(epoch, changed);
  } catch (problem) {
    if (!(problem instanceof Superseded)) throw problem;
    report({ stage: "superseded" });
    await new Promise(() => {}); // no answer, so the page asks the next worker
  }
}

async function start() {
  const progress = (/** @type {number} */ percent) => report({ stage: "loading", percent });
  const files = await downloadAll(progress).catch(console.warn);
  if (!files) return report({ stage: "trouble", trouble: "download" });
  report({ stage: "starting" });
  const bridge = await startPython(files);
  const { epoch, blocks } = await claim().catch((problem) => {
    if (problem.name === "VersionError") return { epoch: 0, blocks: null };
    console.warn(problem);
    return { epoch: 0, blocks: [] };
  });
  const store = epoch ? keepOrGiveWay.bind(null, epoch) : async () => {};
  const rooms = blocks ? bridge.start(await new Blob(blocks).arrayBuffer(), store) : "newer";
  if (typeof rooms === "string") return report({ stage: "trouble", trouble: rooms });
  serve(rooms, epoch, self);
  if (epoch) serve(rooms, epoch, new BroadcastChannel("volcano"));
  report({ stage: "ready", epoch });
}

start().catch((problem) => {
  console.error(problem);
  report({ stage: "trouble", trouble: "start" });
});
