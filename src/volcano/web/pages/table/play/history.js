/** What has happened in a game, in words. */

import { html } from "../../../ui/render.js";
import { asNamed, sentence } from "../../../ui/text.js";

/** @import {GameEvent} from "../../../net/frames.js" */

const SPOKEN_LINES = 8;

/** @param {import("../visit.js").Visit} visit @param {() => void} draw */
export function gameHistory(visit, draw) {
  const { game } = visit.state.table;
  /** Their scenes have yet to play. @type {WeakSet<GameEvent>} */
  const untold = new WeakSet();
  /** @type {import("../../../ui/render.js").Sketch[]} */
  let spoken = [];
  let said = 0;

  /** @param {GameEvent} event */
  const words = (event) => asNamed(event.names?.map(visit.called), () => sentence(game, event));

  /** For screen readers. @param {string} line */
  function speak(line) {
    spoken = [...spoken, html("p", { key: said++ }, line)].slice(-SPOKEN_LINES);
    // Many lines can come at once, and are drawn once.
    const number = said;
    queueMicrotask(() => number === said && draw());
  }

  return {
    speak,
    log: () => html("div", { class: "unseen", role: "log" }, spoken),
    /** @param {GameEvent} event */
    withhold: (event) => untold.add(event),

    /** @param {GameEvent} event */
    tell(event) {
      untold.delete(event);
      const line = words(event);
      if (line) speak(line);
    },

    lines() {
      const { past = [], vague } = visit.state.game ?? {};
      return past.slice(vague).flatMap((event) => (untold.has(event) ? [] : words(event) || []));
    },
  };
}
