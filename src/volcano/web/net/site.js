/** Where the site is, and which edition. */

/**
 * @typedef {object} Edition
 * @property {boolean} hasServer Whether other devices can join its tables.
 * @property {string} homePath
 * @property {(code: string, tv?: boolean) => string} tablePath
 * @property {import("./transport.js").Carrier} carrier
 * @property {(build: string) => void} takeUp Reloads if the server has another build of the client.
 */

/** "static" where the rooms run in the page's own worker. */
export const EDITION = document.documentElement.dataset.edition ?? "served";

/** Filled in before any page loads, though after its modules have been imported. */
export const edition = /** @type {Edition} */ ({});

/** @param {Edition} chosen */
export const adoptEdition = (chosen) => Object.assign(edition, chosen);

/** The address of a file or route, wherever a proxy has mounted the site. @param {string} path */
export const siteUrl = (path) => new URL(`../${path}`, import.meta.url).href;

export const homeUrl = () => siteUrl(edition.homePath);

/** @type {Edition["tablePath"]} */
export const tableUrl = (code, tv) => siteUrl(edition.tablePath(code, tv));

/** Plain http has no `crypto.randomUUID`. */
export const newId = () =>
  new BigUint64Array(crypto.getRandomValues(new Uint32Array(2)).buffer)[0].toString(36);
