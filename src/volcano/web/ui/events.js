/** A game's events, as they are told. */
import { t } from "./text.js";

/** @typedef {import("./stage.js").GameEvent} GameEvent */

/** @param {string} game @param {GameEvent} event */
export const sentence = (game, event) => t(`${game}.event.${event.event}`, event);
