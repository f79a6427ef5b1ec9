/** The way to the tables: a server. The static edition has app/static/transport.js in its place. */
import { siteUrl } from "./site.js";

/** @typedef {{method?: string, body?: string | Blob, headers?: Record<string, string>, signal?: AbortSignal}} Asking */
/** @typedef {((event: any) => unknown) | null} Handler */
/** @typedef {{readyState: number, onopen: Handler, onmessage: Handler, onclose: Handler, send: (data: string) => void, close: () => void}} Socket */

/** Patience with the other end starts once this has resolved. */
export const ready = async () => {};

/** @type {(path: string, asking?: Asking) => Promise<Response>} */
export const request = (path, asking) => fetch(siteUrl(`api/v1/${path}`), asking);

/** @type {(code: string) => Socket} */
export const connect = (code) =>
  new WebSocket(siteUrl(`api/v1/tables/${code}/socket`).replace(/^http/, "ws"));

/** @type {(code: string, tv?: boolean) => string} */
export const tableUrl = (code, tv) => siteUrl(`${tv ? "tv" : "t"}/${code}`);

/** The table that a table page's address names, as it was typed.
 * @param {{pathname: string, search: string}} address */
export function tableAt({ pathname, search }) {
  const [kind, typed] = pathname.split("/").slice(-2);
  return { typed: typed || search, tv: kind === "tv" };
}

export { go } from "../ui/travel.js";
