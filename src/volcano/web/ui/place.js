/** Where a page had got to, for when it is reloaded, returned to, or put in another language. */
import { noteInHistory, notesInHistory } from "../state/storage.js";

/** Safari throws at the 101st change to the history in 30 seconds. */
const EVERY_MS = 500;

/**
 * @param {AbortSignal} leaving
 * @returns {{kept: any, keep: (place: unknown) => void}}
 */
export function keptPlace(leaving) {
  const { href } = location;
  /** @type {{place: unknown} | null} */
  let unwritten = null;
  let resting = 0;

  function write() {
    // The way back is heard of only once the history has moved.
    if (unwritten && location.href === href) noteInHistory(unwritten);
    unwritten = null;
    removeEventListener("beforeunload", write);
  }

  function rest() {
    resting = unwritten ? setTimeout(rest, EVERY_MS) : 0;
    write();
  }

  leaving.addEventListener("abort", write);
  return {
    kept: notesInHistory().place,
    keep(place) {
      if (leaving.aborted) return;
      unwritten = { place };
      addEventListener("beforeunload", write);
      if (!resting) rest();
    },
  };
}
