/** Where the site is, and what its edition gives the pages: addresses, and a way to the tables. */

/** @typedef {{method?: string, body?: string | Blob, headers?: Record<string, string>, signal?: AbortSignal}} Asking */
/** @typedef {((event: any) => unknown) | null} Handler */
/** @typedef {{readyState: number, onopen: Handler, onmessage: Handler, onclose: Handler, send: (data: string) => void, close: () => void}} Socket */
/** Why another phone's table is out of reach, and whose it is.
 * @typedef {{step: "seeking" | "relay" | "clock" | "host" | "direct", name: string | null}} Delay */
/**
 * @typedef {object} Carrier
 * @property {() => Promise<void>} ready Patience with the other end starts once this has resolved.
 * @property {(path: string, asking?: Asking) => Promise<Response>} request
 * @property {(code: string) => Socket} connect
 * @property {(watcher: (delay: Delay) => void, signal: AbortSignal) => void} [watch]
 */
/**
 * @typedef {object} Edition
 * @property {boolean} hasServer Whether a code leads other devices to its tables.
 * @property {string} [textContext] Chooses the catalogue's entries that are its own.
 * @property {string} homePath
 * @property {(code: string, tv?: boolean) => string} tablePath
 * @property {Carrier} carrier
 * @property {(path: string, body?: string | Blob) => Carrier | undefined} [carrierFor] If not the usual.
 * @property {(build: string) => void} followBuild Reloads if the server has another build of the client.
 */

/** A code and its values, which ui/toast.js puts into words. Its message is the server's English. */
export class Refused extends Error {
  /** @param {{code: string, message?: string, values?: Record<string, unknown>}} problem */
  constructor({ code, message = code, values = {} }) {
    super(message);
    this.code = code;
    this.values = values;
  }
}

/** Filled in before any page loads, though after its modules have been imported. */
export const edition = /** @type {Edition} */ ({});

/** @param {Edition} chosen */
export const adoptEdition = (chosen) => Object.assign(edition, chosen);

/** @param {string} path Under api/v1. @param {string | Blob} [body] */
export const carrierFor = (path, body) => edition.carrierFor?.(path, body) ?? edition.carrier;

/** The address of a file or route, wherever a proxy has mounted the site. @param {string} path */
export const siteUrl = (path) => new URL(`../${path}`, import.meta.url).href;

export const homeUrl = () => siteUrl(edition.homePath);

/** @type {Edition["tablePath"]} */
export const tableUrl = (code, tv) => siteUrl(edition.tablePath(code, tv));

/** Plain http has no `crypto.randomUUID`. */
export const newId = () =>
  new BigUint64Array(crypto.getRandomValues(new Uint32Array(2)).buffer)[0].toString(36);
