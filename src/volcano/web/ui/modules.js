/**
 * Modules, and the text and styles that they need. No module awaits at its top level: a TV's browser
 * cannot parse that, and Safari may hand such a module over unfinished (WebKit bug 242740).
 */
import { unlessLeaving } from "./assets.js";

/**
 * Every dynamic import goes through here, and is handed over once its `prepare()` has resolved.
 * @template {object} Module
 * @param {Promise<Module>} importing
 * @param {AbortSignal} [signal] Once it has aborted nothing comes, so no sheet opens over another page.
 * @returns {Promise<Module>}
 */
export function prepared(importing, signal) {
  const loaded = importing
    .then(async (module) => {
      await /** @type {{prepare?: () => unknown}} */ (module).prepare?.();
      return module;
    })
    .catch(unlessLeaving);
  // A page never fetches a failed module again, so boot.js offers to reload.
  const failed = () => document.dispatchEvent(new Event("partfailed", { bubbles: true }));
  loaded.catch(() => signal?.aborted || failed());
  return loaded.finally(() => signal?.aborted && new Promise(() => {}));
}
