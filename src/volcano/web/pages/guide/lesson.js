/** Walks a stage through a lesson: a short record in which the learner makes seat 0's moves. */

import { makeTimer } from "../../ui/motion.js";
import { nameSeats, sentence, t } from "../../ui/text.js";
import { pastOf, STILL_TABLE } from "../shared/replay.js";

/** @import {Action} from "../../net/frames.js" */
/** @import {Cue, Stage, Table} from "../../ui/stage.js" */

/**
 * @typedef {object} Narrator
 * @property {(line: string, done: number) => Promise<unknown>} coach `done` runs from 0 to 1. It
 *   resolves once the line has been read aloud.
 * @property {(picture: import("../../ui/render.js").Child) => void} cue
 * @property {(sentence: string) => void} tell
 * @property {(entries: number) => void} reach
 * @property {(entry?: number) => void} keep Notes the open question, or that none is left.
 */

export const LEARNER = 0;
const THINKING_MS = 600;
const READING_MS_A_WORD = 380;

/** Whether an action is the record's entry, which also holds its seat and time.
 * @param {Action} action @param {Action} entry @param {string} [free] */
const matches = (action, entry, free) =>
  Object.keys(action).every(
    (key) => key === free || JSON.stringify(action[key]) === JSON.stringify(entry[key]),
  );

/** Chinese has no spaces, and about two characters a word. @param {string} line */
const wordsIn = (line) => line.match(/\p{sc=Han}{1,2}|[^\s\p{sc=Han}]+/gu)?.length ?? 0;

/**
 * Resolves when the last scene has been shown, and never if the signal aborts first.
 * @param {(table: Table) => Stage} mountStage
 * @param {import("../shared/replay.js").Replay & {cues: Cue[], kept?: number}} lesson `kept` is the
 *   question to go on from.
 * @param {Narrator} narrator
 * @param {AbortSignal} signal
 */
export async function teach(mountStage, { game, frames, cues, kept = -1 }, narrator, signal) {
  const seats = [
    { name: t("guide.learner"), bot: null, away: false },
    { name: t("guide.friend"), bot: "rookie", away: false },
  ];
  /** @type {((action: Action) => boolean) | null} */
  let answer = null;
  /** Says the open question again. @type {((mistaken: boolean) => void) | null} */
  let repeat = null;
  let arrived = 0;
  /** @type {Promise<unknown> | undefined} */
  let spoken;
  const timer = makeTimer(signal);
  // Whatever comes before the first question, such as a deal, is already done.
  const first = cues[kept]?.ask ? kept : cues.findIndex((cue) => cue.ask);

  nameSeats(seats.map(({ name }) => name));
  const stage = mountStage({
    ...STILL_TABLE,
    act: async (_, action) => answer?.(action) ?? false,
    status: (_, picture) => narrator.cue(picture),
    missed: () => repeat?.(true),
    tell: (event) => narrator.tell(sentence(game, event)),
  });

  /** @param {Promise<unknown> | undefined} beat */
  const unlessLeft = async (beat) => {
    await beat;
    if (signal.aborted) await new Promise(() => {});
  };
  /** @param {number} ms */
  const pause = (ms) => new Promise((resolve) => timer.start(() => resolve(null), ms));

  /** @param {number} n @param {Action[]} legal @param {boolean} arriving With its events. */
  function show(n, legal, arriving) {
    const { view, seat_view: own = view, events } = frames[n];
    narrator.reach(n);
    if (arriving) arrived = performance.now();
    const times = frames.map(({ entry }) => entry?.at ?? 0);
    const now = Math.max(...times.slice(0, n + 1));
    const untilNext = (times.find((at) => at > now) ?? now) - now;
    stage.show({
      view,
      views: { [LEARNER]: { ...own, legal } },
      mine: [LEARNER],
      events: arriving ? events : [],
      past: pastOf(frames, n),
      jump: n === first,
      seats,
      settings: {},
      held: false,
      // A clock runs as far as the record's next entry, and waits there for a slow reader.
      elapsed: () => Math.min(performance.now() - arrived, untilNext),
    });
  }

  /** @param {string} key @param {number} n */
  function coach(key, n) {
    const line = t(`${game}_guide.${key}`);
    spoken = narrator.coach(line, n / cues.length);
    return line;
  }

  /** Waits for the learner to make the entry after `n`.
   * @param {number} n @param {Cue} cue @param {string} key @returns {Promise<void>} */
  function ask(n, { open, clock, free }, key) {
    const next = frames[n + 1];
    const entry = /** @type {Action} */ (next.entry);
    const legal = frames[n].seat_view?.legal ?? [];
    const right = (/** @type {Action} */ action) => matches(action, entry, free);
    const wanted = clock ? [{ do: entry.do }] : legal.filter(right);
    show(n, open || clock ? legal : wanted, false);
    repeat = (mistaken) => {
      const line = coach(key, n);
      if (mistaken) narrator.coach(t("guide.again", { line }), n / cues.length);
      stage.suggest(wanted[0]);
    };
    repeat(false);
    return new Promise((resolve) => {
      answer = (action) => {
        if (!right(action)) {
          repeat?.(true);
          return false;
        }
        answer = repeat = null;
        for (const event of next.events) if (free && free in event) event[free] = action[free];
        show(n + 1, [], true);
        resolve();
        return true;
      };
    });
  }

  addEventListener("inputchange", () => repeat?.(false), { signal });
  for (const [n, cue] of [...cues.entries()].slice(first)) {
    if (cue.ask) {
      narrator.keep(n);
      await ask(n, cue, cue.ask);
    } else {
      if (cue.say) coach(cue.say, n);
      if (frames[n + 1].entry?.seat !== undefined) await pause(THINKING_MS);
      show(n + 1, [], true);
    }
    await unlessLeft(stage.settled());
    if (cue.after) await pause(wordsIn(coach(cue.after, n + 1)) * READING_MS_A_WORD);
    if (cue.after || cue.say) await unlessLeft(spoken);
  }
  narrator.keep();
}
