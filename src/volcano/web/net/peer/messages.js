/** What passes between a guest and the host. Neither takes the other's word for the shape. */

/**
 * A guest's `pass` is how the host knows it again once the link has been renewed. An `id` names one
 * request, or one socket. A `path` is under api/v1, with `table` for `tables/CODE`.
 * @typedef {{kind: "greet", secret: string, pass: string}
 *   | {kind: "ping"}
 *   | {kind: "request", id: string, method: string, path: string, token: string, body?: string}
 *   | {kind: "open", id: string}
 *   | {kind: "send", id: string, data: string}
 *   | {kind: "close", id: string}} FromGuest
 */

/**
 * `admitted` comes again with each new secret, and its `version` is that of the host's frames.
 * A socket whose answer has no `data` has closed.
 * @typedef {"renewed" | "removed" | "ended"} Refusal
 * @typedef {{kind: "admitted", secret: string, version: string}
 *   | {kind: "refused", why: Refusal}
 *   | {kind: "pong"}
 *   | {kind: "opened", id: string}
 *   | {kind: "answer", id: string, status?: number, data?: string}} FromHost
 */

/** The build's choice. @typedef {{relays: string[], iceServers: RTCIceServer[]}} Servers */

export {};
