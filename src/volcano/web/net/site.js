/** Where the site is. */

/** "static" where the rooms run in the page's own worker. */
export const EDITION = document.documentElement.dataset.edition ?? "served";

/** The address of a file or route, wherever a proxy has mounted the site. @param {string} path */
export const siteUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/** Some static hosts have no page for a folder. */
export const homeUrl = () => siteUrl(EDITION === "static" ? "index.html" : "");

/** Plain http has no `crypto.randomUUID`. */
export const newId = () =>
  new BigUint64Array(crypto.getRandomValues(new Uint32Array(2)).buffer)[0].toString(36);
