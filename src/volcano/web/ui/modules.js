/**
 * Modules, and the text and styles that they need. No module awaits at its top level: a TV's browser
 * cannot parse that, and Safari may hand such a module over unfinished (WebKit bug 242740).
 */
import { unlessLeaving } from "./assets.js";

/** @type {Set<Promise<unknown>>} */
const onTheWay = new Set();
/** @type {WeakMap<object, Promise<unknown>>} */
const arrivals = new WeakMap();

/** Said at a module's top level: it is not handed over until these have arrived.
 * @param {Promise<unknown>[]} files */
export function needs(...files) {
  for (const file of files) {
    const drop = () => onTheWay.delete(file);
    onTheWay.add(file);
    file.then(drop, drop);
  }
}

/** For what a module does by itself, such as starting its page. @param {() => unknown} run */
export const onceLoaded = (run) => Promise.all(onTheWay).then(run);

/**
 * Every dynamic import goes through here.
 * @template {object} Module
 * @param {Promise<Module>} importing
 * @param {AbortSignal} [signal] Once it has aborted nothing comes, so no sheet opens over another page.
 * @returns {Promise<Module>}
 */
export function whole(importing, signal) {
  const loaded = importing
    .then(async (module) => {
      if (!arrivals.has(module)) arrivals.set(module, Promise.all(onTheWay));
      await arrivals.get(module);
      await /** @type {{prepare?: () => unknown}} */ (module).prepare?.();
      return module;
    })
    .catch(unlessLeaving);
  // A page never fetches a failed module again, so boot.js offers to reload.
  loaded.catch(() => signal?.aborted || dispatchEvent(new Event("partfailed")));
  return loaded.finally(() => signal?.aborted && new Promise(() => {}));
}
