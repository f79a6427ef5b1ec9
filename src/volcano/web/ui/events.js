/** A game's events, as they are told. */
import { t } from "./text.js";

/** @param {string} game @param {import("../net/frames.js").GameEvent} event */
export const sentence = (game, event) => t(`${game}.event.${event.event}`, event);
