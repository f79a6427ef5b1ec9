/** A game's events, as they are told. */
import { t } from "./text.js";

/** @typedef {import("./stage.js").GameEvent} GameEvent */

/** @param {{events: GameEvent[], details?: object[]}} frame @returns {GameEvent[]} */
export const detailed = ({ events, details }) =>
  events.map((event, place) => ({ ...event, ...details?.[place] }));

/** @param {string} game @param {GameEvent} event */
export const sentence = (game, event) => t(`${game}.event.${event.event}`, event);
