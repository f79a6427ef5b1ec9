/** The HTTP routes. */

import { carrierFor, Refused } from "./site.js";

/** @import {Invite, Progress, Replay, Reviewed, Share, Summary, Ticket, Wifi} from "./frames.js" */
/**
 * What a route answers. The caller says it for a game's tools, and for a path that it has worked out.
 * @template {string} Path
 * @typedef {Path extends keyof Named ? Named[Path]
 *   : Path extends `tables/${string}/invite?${string}` ? Invite
 *   : Path extends `tables/${string}` ? Summary
 *   : Path extends `replay${string}` ? Replay
 *   : any} Answer
 */
/** @typedef {{tables: Ticket, practice: Ticket, progress: Progress, review: Reviewed, wifi: Wifi, share: Share}} Named */

/** @type {[RegExp, string][]} */
const KINDS = [
  [/^image\//, "picture"],
  [/^application\/pdf$/, "pdf"],
  [/^(video|audio)\//, "recording"],
];
/** As in volcano/core/jsonfile.py. */
const MAX_BYTES = 4 * 1024 * 1024;

/** Refuses, as the route would, a file that is not worth sending: a photo is large.
 * @param {unknown} body */
function refuseMisfit(body) {
  if (!(body instanceof Blob)) return;
  const known = KINDS.find(([type]) => type.test(body.type))?.[1];
  const kind = known ?? (body.size > MAX_BYTES && !body.type.includes("json") && "foreign");
  const cause = { key: `faults.file.${kind}`, values: {} };
  if (kind) throw new Refused({ code: "invalid", values: { cause } });
}

/**
 * @template {string} Path
 * @param {Path} path Under api/v1.
 * @param {string | Blob} [body] Makes it a POST.
 * @param {import("./site.js").Asking & {patience?: number}} details `patience` is in milliseconds.
 * @returns {Promise<Answer<Path>>}
 */
export async function call(path, body, { patience = 20_000, ...details } = {}) {
  refuseMisfit(body);
  let answer;
  const carrier = carrierFor(path, body);
  await carrier.ready();
  try {
    const signal = AbortSignal.timeout(patience);
    const options = { signal, method: body === undefined ? "GET" : "POST", body, ...details };
    answer = await (await carrier.request(path, options)).json();
  } catch {
    throw new Refused({ code: "offline" });
  }
  if (answer?.error) throw new Refused(answer.error);
  return answer;
}
