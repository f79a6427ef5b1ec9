/** What passes between a page and the worker. */

/** Marks a call as another phone's, which reaches only that table. @typedef {{id: string, table: string}} Guest */

/**
 * From a page, as `{epoch, call}`. An `id` names one request, or one socket.
 * @typedef {{id: string} & (
 *   | {kind: "request", method: string, path: string, token: string, body?: string | Blob, guest?: Guest}
 *   | {kind: "open", code: string, guest?: Guest}
 *   | {kind: "send", data: string}
 *   | {kind: "close"}
 * )} Call
 */

/**
 * To that page, as `{answer}`: a response, or a frame. A socket with no `data` has closed.
 * @typedef {{id: string, status?: number, data?: string}} Answer
 */

/**
 * To the worker's own page, as `{news}`. An `epoch` of 0 means that nothing can be stored.
 * @typedef {object} News
 * @property {"loading" | "starting" | "ready" | "superseded" | "trouble"} stage
 * @property {number} [percent]
 * @property {number} [epoch]
 * @property {string} [trouble]
 */

export {};
