/** What the coach has found in a record so far. It works only for as long as it is asked. */

import { call } from "../../net/api.js";
import { Refused } from "../../net/site.js";
import { makeTimer } from "../../ui/motion.js";
import { STUDY_MS } from "../shared/replay.js";

/** @typedef {import("../../net/frames.js").Findings & {problem?: unknown}} Search */

const RETRY_MS = 3000;
const PASSING = ["offline", "too_fast", "server_full"];

/** @param {string | Blob} record */
export function findingsIn(record) {
  /** By seat. @type {Map<number, Search>} */
  const searches = new Map();
  /** @param {number} seat @returns {Search} */
  const of = (seat) => searches.get(seat) ?? { progress: 0, found: [] };

  /** @param {number} seat @param {() => void} changed @param {AbortSignal} signal */
  function follow(seat, changed, signal) {
    const retry = makeTimer(signal);
    async function ask() {
      const { progress, found } = of(seat);
      if (progress === null || signal.aborted) return;
      const path = `review?seat=${seat}&after=${found.length}`;
      /** @type {Search} */
      const more = await call(path, record, { patience: STUDY_MS }).catch((problem) => ({
        progress,
        found: [],
        problem,
      }));
      if (signal.aborted) return;
      searches.set(seat, { ...more, found: [...found, ...more.found] });
      changed();
      if (!more.problem) ask();
      else if (more.problem instanceof Refused && PASSING.includes(more.problem.code))
        retry.start(ask, RETRY_MS);
    }
    ask();
  }

  return { of, follow };
}
