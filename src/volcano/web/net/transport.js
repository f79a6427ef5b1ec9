/** The way to the tables, by whatever carries this edition's calls. */
import { edition } from "./site.js";

/** @typedef {{method?: string, body?: string | Blob, headers?: Record<string, string>, signal?: AbortSignal}} Asking */
/** @typedef {((event: any) => unknown) | null} Handler */
/** @typedef {{readyState: number, onopen: Handler, onmessage: Handler, onclose: Handler, send: (data: string) => void, close: () => void}} Socket */
/**
 * @typedef {object} Carrier
 * @property {() => Promise<void>} ready Patience with the other end starts once this has resolved.
 * @property {(path: string, asking?: Asking) => Promise<Response>} request
 * @property {(code: string) => Socket} connect
 */

export const ready = () => edition.carrier.ready();

/** @type {Carrier["request"]} */
export const request = (path, asking) => edition.carrier.request(path, asking);

/** @type {Carrier["connect"]} */
export const connect = (code) => edition.carrier.connect(code);
