/** "How hard is it?": bots play the board at every level and pace, a few games at a time. */

import { call } from "../../../net/api.js";
import { declare } from "../../../state/storage.js";

/** @import {Board, Shipped, Tally} from "../types.js" */
/** @typedef {ReturnType<typeof createTrial>} Trial */
/** @typedef {Record<"players" | "bots" | "seconds", string | number>} Asked */

/** For each level and pace, at each press. */
const GAMES = 40;
/** @type {Asked} */
const ASKED = { players: 3, bots: "steady", seconds: 12 };
export const lastAsked = declare("editor.trial.asked", ASKED);
export const lastTrial = declare("editor.trial", {
  subject: "",
  cells: /** @type {(Tally | null)[]} */ ([]),
});

/**
 * @param {import("./draft.js").Draft} draft
 * @param {Shipped} shipped
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function createTrial(draft, { levels, paces }, changed, signal) {
  const pairs = levels.flatMap((level) => paces.map((pace) => ({ level, pace })));
  let asked = { ...ASKED, ...lastAsked.read() };
  /** `subject` is the board and players that the figures are of. */
  let { subject, cells } = lastTrial.read();
  /** @type {{until: number} | null} */
  let run = null;

  const gamesAt = (/** @type {number} */ place) => cells[place]?.games ?? 0;
  const fewest = () => Math.min(...[...pairs.keys()].map(gamesAt));

  /** Figures of another board, or of other players, would mislead. The name makes no difference. */
  function follow() {
    const now = JSON.stringify([{ ...draft.board(), name: "" }, asked]);
    if (now === subject) return;
    const kept = lastTrial.read();
    [subject, cells, run] = [now, kept.subject === now ? kept.cells : [], null];
  }

  function stop() {
    run = null;
    changed();
  }

  /** Plays until it is done or stopped. @param {Board} board */
  async function play(board) {
    const mine = { until: GAMES * (Math.floor(fewest() / GAMES) + 1) };
    const isWanted = () => run === mine && !signal.aborted;
    run = mine;
    try {
      while (fewest() < mine.until) {
        changed();
        const place = pairs.findIndex((_, each) => gamesAt(each) === fewest());
        const soFar = { games: fewest(), wins: cells[place]?.wins.count ?? 0 };
        const body = JSON.stringify({ board, ...pairs[place], ...asked, ...soFar, ...mine });
        const tally = await call("tools/island/trial", body, { patience: 120_000 });
        if (!isWanted()) return;
        cells[place] = tally;
        lastTrial.write({ subject, cells });
      }
    } catch (problem) {
      if (isWanted()) throw problem;
    } finally {
      if (isWanted()) stop();
    }
  }

  return {
    ...{ follow, play, stop },
    /** `cells` go by level and then pace. `all` is the games to reach, or 0 while none is played. */
    state() {
      const played = cells.reduce((sum, cell) => sum + (cell?.games ?? 0), 0);
      return { asked, cells, played, all: pairs.length * (run?.until ?? 0) };
    },
    /** @param {Partial<Asked>} changes */
    ask(changes) {
      asked = { ...asked, ...changes };
      lastAsked.write(asked);
      follow();
      changed();
    },
  };
}
