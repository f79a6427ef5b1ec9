/** The HTTP routes. */

import { needs } from "../ui/modules.js";
import { hasText, loadText, t } from "../ui/text.js";
import { misfit } from "./files.js";
import { ready, request } from "./transport.js";

needs(loadText("errors"));

/** @typedef {{code: string, message?: string, values?: Record<string, any>}} Problem */

export class Refused extends Error {
  /** @param {Problem} problem */
  constructor({ code, message, values }) {
    super(hasText(`errors.${code}`, values) ? t(`errors.${code}`, values) : message);
    this.code = code;
  }
}

/** Puts the server's code and values into words. @param {Problem} problem */
export async function refusalOf(problem) {
  const cause = problem.values?.cause;
  if (!cause) return new Refused(problem);
  const sections = [...JSON.stringify(cause).matchAll(/[{,]"key":"(\w*faults)\./g)].map(
    (m) => m[1],
  );
  try {
    await loadText("faults", ...sections);
    return new Refused({ ...problem, values: { reason: t(cause.key, cause.values) } });
  } catch {
    return new Refused(problem); // in the server's own words
  }
}

/**
 * @param {string} path Under api/v1.
 * @param {string | Blob} [body] Makes it a POST.
 * @param {import("./transport.js").Asking & {patience?: number}} details `patience` is in milliseconds.
 * @returns {Promise<any>}
 */
export async function call(path, body, { patience = 20_000, ...details } = {}) {
  const unfit = misfit(body);
  if (unfit) throw await refusalOf(unfit);
  let answer;
  await ready();
  try {
    const signal = AbortSignal.timeout(patience);
    const options = { signal, method: body === undefined ? "GET" : "POST", body, ...details };
    answer = await (await request(path, options)).json();
  } catch {
    throw new Refused({ code: "offline" });
  }
  if (answer?.error) throw await refusalOf(answer.error);
  return answer;
}

/** @param {unknown} problem */
export const messageOf = (problem) =>
  problem instanceof Error ? problem.message : String(problem);
