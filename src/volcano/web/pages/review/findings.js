/** What the coach has found in a record so far. It works only for as long as it is asked. */

import { call } from "../../net/api.js";
import { Refused } from "../../net/site.js";
import { makeTimer } from "../../ui/motion.js";
import { STUDY_MS } from "../shared/replay.js";

/** @import {Found} from "../../net/frames.js" */
/** @typedef {import("../../net/frames.js").Findings & {problem?: unknown}} Search */

const RETRY_MS = 3000;
const PASSING = ["offline", "too_fast", "server_full"];

/** @param {string | Blob} record */
export function findingsIn(record) {
  /** By seat. @type {Map<number, Search>} */
  const searches = new Map();
  /** @param {number} seat @returns {Search} */
  const of = (seat) => searches.get(seat) ?? { progress: 0, found: [] };

  /** By seat, the request that is on its way. @type {Map<number, Promise<void>>} */
  const asking = new Map();

  /** @param {number} seat */
  async function request(seat) {
    const { progress, found } = of(seat);
    const path = `review?seat=${seat}&after=${found.length}`;
    /** @type {Search} */
    const more = await call(path, record, { patience: STUDY_MS }).catch((problem) => ({
      progress,
      found: [],
      problem,
    }));
    searches.set(seat, { ...more, found: [...found, ...more.found] });
    asking.delete(seat);
  }

  /** @param {number} seat */
  function askOnce(seat) {
    if (!asking.has(seat)) asking.set(seat, request(seat));
    return asking.get(seat);
  }

  /** @param {number} seat @param {() => void} changed @param {AbortSignal} signal */
  function follow(seat, changed, signal) {
    const retry = makeTimer(signal);
    async function ask() {
      if (of(seat).progress === null || signal.aborted) return;
      await askOnce(seat);
      if (signal.aborted) return;
      const { problem } = of(seat);
      changed();
      if (!problem) ask();
      else if (problem instanceof Refused && PASSING.includes(problem.code))
        retry.start(ask, RETRY_MS);
    }
    ask();
  }

  /** That finding with all its choices, which may follow it. It fails if the coach is cut off.
   * @param {Found} found @returns {Promise<Found>} */
  async function whole(found) {
    const { seat, entry } = found.highlight;
    const isWhole = (/** @type {Found} */ { highlight }) =>
      highlight.entry === entry && highlight.choices.length > 0;
    while (!of(seat).found.some(isWhole) && of(seat).progress !== null) {
      await askOnce(seat);
      if (of(seat).problem) throw of(seat).problem;
    }
    return of(seat).found.find(isWhole) ?? found;
  }

  return { of, askOnce, follow, whole };
}
