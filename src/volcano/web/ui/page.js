/** What a page is, what the application hands to all of them, and what lies over one. */

/**
 * @typedef {object} Page
 * @property {string[]} STYLES Its own, which are in force only while it shows.
 * @property {(params: URLSearchParams) => Promise<unknown>} load Fetches, and draws nothing.
 * @property {(root: HTMLElement, data: any, signal: AbortSignal) => unknown} mount Whatever it starts
 *   ends when the signal aborts. The loading card stays until a promise that it gives has resolved.
 *
 * @typedef {{go: (url: string) => Promise<void>, showAgain: () => void}} Router
 *
 * @typedef {object} Invitation
 * @property {() => string | null} link Null until other phones can come.
 * @property {() => unknown} open Its sheet is about to show.
 * @property {() => import("./render.js").Sketch} panel
 * @property {() => import("./render.js").Sketch} [standIn] Says why nobody can be invited here.
 *
 * @typedef {object} Parts What each edition shows in its own way.
 * @property {() => Promise<{invitation: (visit: never) => Invitation}>} invite Is given the table page's `Visit`.
 * @property {() => Promise<{deviceCard: (fetched: Promise<unknown>, signal: AbortSignal, tell: (copy: string) => void) => Element, invitationButton: () => import("./render.js").Child}>} [device]
 * @property {(game: string) => void} [fetchAhead] Fetches what a table of that game will need.
 */

/** @type {Router} */
let router;
export const parts = /** @type {Parts} */ ({});

/** @param {Router} started @param {Parts} own */
export function adoptApp(started, own) {
  router = started;
  Object.assign(parts, own);
}

/** Resolves once that page shows, or has given way to another. @param {string} url */
export const go = (url) => router.go(url);

/** Loads and mounts the page afresh. */
export const showAgain = () => router.showAgain();

export const topSheet = () => [...document.querySelectorAll("dialog[open]")].pop();

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Opens a tap's sheet, unless one has opened or closed during the wait, as by a second tap.
 * @template T @param {T | Promise<T>} fetching @param {(fetched: T) => unknown} open */
export async function openWhenFetched(fetching, open) {
  const beneath = topSheet();
  const fetched = await fetching;
  if (topSheet() === beneath) open(fetched);
}
