/** What Python says is still wrong with the draft. It is asked one question at a time. */

import { call } from "../../../net/api.js";
import { makeTimer } from "../../../ui/motion.js";
import { messageOf } from "../../../ui/toast.js";

/** @import {Board, Checked} from "../types.js" */
/** @typedef {ReturnType<typeof createChecks>} Checks */
/** Does it if the board can be played, and otherwise takes the eye to the reasons.
 * @typedef {(deed: (board: Board) => unknown) => Promise<unknown>} IfSound */

const RETRY_MS = 3000;

/** @param {import("./draft.js").Draft} draft @param {() => void} changed @param {AbortSignal} signal */
export function createChecks(draft, changed, signal) {
  /** The last answer that came while its board was the newest.
   * @type {Checked | null} */
  let checked = null;
  /** Why the last question got no answer. */
  let trouble = "";
  /** @type {Promise<void> | null} */
  let checking = null;
  const retry = makeTimer(signal);

  async function catchUp() {
    while (checked?.board !== draft.board() && !signal.aborted) {
      const board = draft.board();
      const { problems } = await call("tools/island/check", JSON.stringify(board));
      if (board === draft.board()) [checked, trouble] = [{ board, problems }, ""];
    }
  }

  function follow() {
    retry.stop();
    checking ??= catchUp()
      .catch(async (problem) => {
        [checked, trouble] = [null, await messageOf(problem)];
        retry.start(follow, RETRY_MS);
      })
      .finally(() => {
        checking = null;
        changed();
      });
    return checking;
  }

  return {
    follow,
    problems: () => checked?.problems,
    trouble: () => trouble,
    verdict: () =>
      checked?.board !== draft.board() ? "checking" : checked.problems.length ? "faulty" : "sound",
  };
}
