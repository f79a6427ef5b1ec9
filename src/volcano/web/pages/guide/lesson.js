/** Walks a stage through a lesson: a short record in which the learner makes seat 0's moves. */

import { sentence } from "../../ui/events.js";
import { keptPlace } from "../../ui/place.js";
import { nameSeats, t } from "../../ui/text.js";
import { pastOf, STILL_TABLE } from "../review/frames.js";

/** @typedef {import("../../ui/stage.js").Action} Action */
/**
 * What goes with one entry of the record. Lines are keys of the section `<game>_guide`.
 * @typedef {object} Cue
 * @property {string} [ask] The learner makes this entry, and this line says how.
 * @property {boolean} [open] Other legal actions stay on offer, though only this one is taken.
 * @property {string} [free] A field of the action that the learner may choose, as the lesson goes
 *   on alike whatever it is.
 * @property {boolean} [clock] The learner makes it for the table, not for a seat.
 * @property {string} [say] Said as the entry plays by itself.
 * @property {string} [after] Said once it has been shown, with time to read it.
 */
/**
 * @typedef {object} Narrator
 * @property {(line: string, done: number) => Promise<unknown>} coach `done` runs from 0 to 1. It
 *   resolves once the line has been read aloud.
 * @property {(picture: import("../../ui/render.js").Child) => void} cue
 * @property {(sentence: string) => void} tell
 */

export const LEARNER = 0;
const THINKING_MS = 600;
const READING_MS_A_WORD = 380;

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Whether an action is the record's entry, which also holds its seat and time.
 * @param {Action} action @param {Action} entry @param {string} [free] */
const matches = (action, entry, free) =>
  Object.keys(action).every(
    (key) => key === free || JSON.stringify(action[key]) === JSON.stringify(entry[key]),
  );

/** Chinese has no spaces, and about two characters a word. @param {string} line */
const wordsIn = (line) => line.match(/\p{sc=Han}{1,2}|[^\s\p{sc=Han}]+/gu)?.length ?? 0;

/**
 * Resolves when the last scene has been shown, and rejects if the page is left first.
 * @param {HTMLElement} root
 * @param {import("../../ui/stage.js").Mount} mount
 * @param {import("../review/frames.js").Replay} replay
 * @param {Cue[]} cues
 * @param {Narrator} narrator
 * @param {AbortSignal} signal
 */
export async function teach(root, mount, { game, frames }, cues, narrator, signal) {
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
  const { kept, keep } = keptPlace(signal);
  // Whatever comes before the first question, such as a deal, is already done.
  /** @type {number} */
  const first = cues[kept]?.ask ? kept : cues.findIndex((cue) => cue.ask);

  nameSeats(seats.map(({ name }) => name));
  const stage = mount(
    root,
    {
      ...STILL_TABLE,
      act: async (_, action) => answer?.(action) ?? false,
      status: (_, picture) => narrator.cue(picture),
      missed: () => repeat?.(true),
      tell: (event) => narrator.tell(sentence(game, event)),
    },
    signal,
  );

  /** @param {number} n @param {Action[]} legal @param {boolean} arriving With its events. */
  function show(n, legal, arriving) {
    const { view, seat_view: own, events } = frames[n];
    root.dataset.entries = String(n);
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
    /** @type {Action[]} */
    const legal = frames[n].seat_view.legal;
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
      keep(n);
      await ask(n, cue, cue.ask);
    } else {
      if (cue.say) coach(cue.say, n);
      if (frames[n + 1].entry?.seat !== undefined) await pause(THINKING_MS);
      signal.throwIfAborted();
      show(n + 1, [], true);
    }
    await stage.settled();
    if (cue.after) await pause(wordsIn(coach(cue.after, n + 1)) * READING_MS_A_WORD);
    if (cue.after || cue.say) await spoken;
    signal.throwIfAborted();
  }
  keep(undefined);
}
