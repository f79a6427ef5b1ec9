/** The HTTP routes. */

import { misfit } from "./files.js";
import { edition } from "./site.js";

/** A code and its values, which ui/problems.js puts into words. Its message is the server's English. */
export class Refused extends Error {
  /** @param {{code: string, message?: string, values?: Record<string, unknown>}} problem */
  constructor({ code, message = code, values = {} }) {
    super(message);
    this.code = code;
    this.values = values;
  }
}

/**
 * @param {string} path Under api/v1.
 * @param {string | Blob} [body] Makes it a POST.
 * @param {import("./site.js").Asking & {patience?: number}} details `patience` is in milliseconds.
 * @returns {Promise<any>}
 */
export async function call(path, body, { patience = 20_000, ...details } = {}) {
  const unfit = misfit(body);
  if (unfit) throw new Refused(unfit);
  let answer;
  await edition.carrier.ready();
  try {
    const signal = AbortSignal.timeout(patience);
    const options = { signal, method: body === undefined ? "GET" : "POST", body, ...details };
    answer = await (await edition.carrier.request(path, options)).json();
  } catch {
    throw new Refused({ code: "offline" });
  }
  if (answer?.error) throw new Refused(answer.error);
  return answer;
}
