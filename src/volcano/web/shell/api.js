/** The server's HTTP routes. */
import { siteUrl } from "../base/dom.js";
import { hasText, loadText, t } from "../base/text.js";

await loadText("errors");

/** @typedef {{code: string, message?: string, values?: Record<string, any>}} Problem */

export class Refused extends Error {
  /** @param {Problem} problem */
  constructor({ code, message, values }) {
    super(hasText(`errors.${code}`) ? t(`errors.${code}`, values) : message);
    this.code = code;
  }
}

/**
 * @param {string} path Under api/v1.
 * @param {BodyInit} [body] Makes it a POST.
 * @param {number} patience In milliseconds.
 * @returns {Promise<any>}
 */
export async function call(path, body, patience = 20_000) {
  let answer;
  try {
    const signal = AbortSignal.timeout(patience);
    const options = body === undefined ? { signal } : { signal, method: "POST", body };
    answer = await (await fetch(siteUrl(`api/v1/${path}`), options)).json();
  } catch {
    throw new Refused({ code: "offline" });
  }
  if (answer?.error) throw new Refused(answer.error);
  return answer;
}

/** @param {unknown} problem */
export const messageOf = (problem) =>
  problem instanceof Error ? problem.message : String(problem);
