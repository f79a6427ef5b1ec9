/** What has happened in this game, for the History sheet and for screen readers. */
import { html } from "../base/dom.js";
import { t } from "../base/text.js";

/** @typedef {import("../base/stage.js").GameEvent} GameEvent */

const HISTORY_LINES = 60;
const SPOKEN_LINES = 8;

/** @param {string} game */
export function gameHistory(game) {
  const spoken = html("div", { class: "unseen", role: "log" });
  /** @type {string[]} */
  let lines = [];
  const lineOf = (/** @type {GameEvent} */ event) => t(`${game}.event.${event.event}`, event);

  return {
    spoken,
    lines: () => lines,

    /** @param {GameEvent} event */
    tell(event) {
      const line = lineOf(event);
      if (!line) return;
      lines = [...lines, line].slice(-HISTORY_LINES);
      spoken.append(html("p", {}, line));
      if (spoken.children.length > SPOKEN_LINES) spoken.firstElementChild?.remove();
    },

    /** Starts again from a frame that jumps. @param {any} frame */
    restore(frame) {
      lines = frame.events.map(lineOf).filter(Boolean);
    },
  };
}
