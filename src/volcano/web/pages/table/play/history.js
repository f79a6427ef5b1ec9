/** What has happened in this game, for the History sheet, the stage and screen readers. */

import { sentence } from "../../../ui/events.js";
import { build, html } from "../../../ui/render.js";
import { asNamed } from "../../../ui/text.js";

/** @typedef {import("../../../ui/stage.js").GameEvent} GameEvent */

const SPOKEN_LINES = 8;
const RETRY_MS = 5000;

/** @param {import("../room.js").Room} room */
export function gameHistory(room) {
  const { game } = room.table;
  const spoken = build(html("div", { class: "unseen", role: "log" }));
  /** @type {GameEvent[]} */
  let past = [];
  /** Their scenes have yet to play. @type {Set<GameEvent>} */
  const untold = new Set();
  /** Who had the seats when each arrived. @type {WeakMap<GameEvent, string[]>} */
  const namesThen = new WeakMap();
  let restorations = 0;

  /** @param {GameEvent} event */
  const words = (event) =>
    asNamed(event.names?.map(room.called) ?? namesThen.get(event), () => sentence(game, event));

  /** For screen readers. @param {string} line */
  function speak(line) {
    spoken.append(build(html("p", {}, line)));
    if (spoken.children.length > SPOKEN_LINES) spoken.firstElementChild?.remove();
  }

  return {
    spoken,
    speak,
    past: () => past,
    lines: () => past.flatMap((event) => (untold.has(event) ? [] : words(event) || [])),

    /** @param {GameEvent[]} events @param {boolean} toBeTold */
    add(events, toBeTold) {
      past = [...past, ...events];
      for (const event of events) namesThen.set(event, room.names);
      if (toBeTold) for (const event of events) untold.add(event);
    },

    /** @param {GameEvent} event */
    tell(event) {
      untold.delete(event);
      const line = words(event);
      if (line) speak(line);
    },

    /** Fetches all that led to a new socket's first frame.
     * @param {{entries: number, events: GameEvent[]}} frame */
    async restore({ entries, events: recent }) {
      if (!past.length) {
        past = recent;
        for (const event of recent) untold.add(event); // they lack the details for a sentence
      }
      const [turn, known] = [++restorations, past.length];
      const wanted = () => turn === restorations && spoken.isConnected;
      while (wanted()) {
        const whole = await room.link.send({ type: "history", entries }).catch(() => null);
        for (const event of whole ?? []) namesThen.set(event, room.names);
        if (whole && wanted()) past = [...whole, ...past.slice(known)];
        if (whole) return;
        await new Promise((later) => setTimeout(later, RETRY_MS));
      }
    },
  };
}
