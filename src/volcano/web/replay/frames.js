/** A record, turned by the server's rules into frames that a stage can show. */

import { siteUrl } from "../base/dom.js";
import { inTurn } from "../base/modules.js";
import { t } from "../base/text.js";
import { call } from "../shell/api.js";

/**
 * @typedef {object} Moment The game after some number of entries.
 * @property {({seat?: number, at?: number} & import("../base/stage.js").Action) | null} entry
 * @property {any} view
 * @property {any} [seat_view]
 * @property {import("../base/stage.js").GameEvent[]} events
 * @property {any} secrets
 */
/** @typedef {{game: string, names: string[], frames: Moment[], review?: any}} Replay */

/**
 * @param {BodyInit} record
 * @param {number} [seat] Whose views to add, in place of the review.
 * @returns {Promise<Replay>}
 */
export const replayOf = (record, seat) =>
  call(seat === undefined ? "replay" : `replay?seat=${seat}`, record);

/** @param {string} game @returns {Promise<import("../base/stage.js").Mount<any>>} */
export const loadStage = async (game) =>
  (await inTurn(() => import(siteUrl(`${game}/game.js`)))).mount;

/** A table at which nothing can be done. @type {import("../base/stage.js").Table} */
export const STILL_TABLE = {
  act: async () => false,
  status() {},
  tell() {},
  reset: null,
  skip: null,
  point: null,
};

export const SETTINGS = { peek: false, drums_only: false };

/** @param {string} game @param {import("../base/stage.js").GameEvent} event */
export const sentence = (game, event) => t(`${game}.event.${event.event}`, event);
