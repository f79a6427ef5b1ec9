/** Fetching the site's own files and modules. No module awaits at its top level: a TV's browser
 * cannot parse that, and Safari may hand such a module over unfinished (WebKit bug 242740). */

import { siteUrl } from "../net/site.js";
import { build, html } from "./render.js";

/** A fetch fails before its page is told that it is being left. */
const LEAVING_MS = 1000;

/** Fails a moment later, since on the way to another page a lost file is no failure.
 * @param {unknown} problem @returns {Promise<never>} */
export const unlessLeaving = (problem) =>
  new Promise((_, fail) => setTimeout(fail, LEAVING_MS, problem));

/** A file of the site. @param {string} path */
export const loadJson = (path) =>
  fetch(siteUrl(path))
    .then((answer) => answer.json())
    .catch(unlessLeaving);

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/** @param {string} key @param {ConstructorParameters<typeof Promise>[0]} fetching */
function once(key, fetching) {
  const asking = asked.get(key) ?? new Promise(fetching);
  asked.set(key, asking);
  return asking;
}

/** Resolves once the stylesheet applies, which it then does on every page.
 * @param {string} path
 * @param {boolean} own A page's own comes switched off, and ahead of the others: see app/main.js. */
export function loadStyle(path, own = false) {
  return once(`${path} ${own}`, (resolve, reject) => {
    const onerror = () => reject(new Error(`${path} did not load.`));
    const about = { rel: "stylesheet", href: siteUrl(path), onload: resolve, onerror };
    const link = build(
      html("link", { ...about, media: own && "not all", "data-own": own && path }),
    );
    document.head.insertBefore(link, own ? document.querySelector("title") : null);
  });
}

/** Fetches a background image before its moment comes, and keeps it at hand. @param {string} path */
export function loadImage(path) {
  return once(path, (resolve) => {
    const image = { src: siteUrl(path), alt: "", hidden: true, onload: resolve, onerror: resolve };
    document.head.append(build(html("img", image)));
  });
}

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
