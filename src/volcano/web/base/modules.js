/** Modules that are fetched on demand. */
import { unlessLeaving } from "./dom.js";

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Runs one dynamic import at a time. When two overlap and share a module with a top-level await,
 * Safari hands the second over unfinished (WebKit bug 242740). A module that is loaded this way
 * must not await another at its own top level.
 * @template Module
 * @param {() => Promise<Module>} importing
 */
export function inTurn(importing) {
  const loaded = last.then(importing).catch(unlessLeaving);
  // A page never fetches a failed module again, so boot.js offers to reload.
  last = loaded.catch(() => dispatchEvent(new Event("partfailed")));
  return loaded;
}
