/** Plays frames' scenes in order. The controls never wait for it; it hurries to catch up instead. */
import { placeOf } from "./names.js";
import { SCENES } from "./scenes.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Shown} Shown */
/** @typedef {import("./types.js").View} View */

const HURRY = 0.35;
// Further behind than this many frames, scenes are dropped.
const LONGEST_QUEUE = 5;

/** A view to draw. Totems keep their pictures if `before` agrees on where they all are.
 * @param {View} view @param {Shown} [before] @returns {Shown} */
function toShow(view, before) {
  const { board, ...rest } = view;
  const agrees =
    before?.enshrined.length === view.placed &&
    view.carrying.every((count, seat) => before.carried[seat].length === count);
  let next = 0;
  const deal = (/** @type {number} */ length) => Array.from({ length }, () => next++);
  const { enshrined, carried } = agrees
    ? before
    : { enshrined: deal(view.placed), carried: view.carrying.map(deal) };
  return { board, ...structuredClone({ ...rest, enshrined, carried }) };
}

/**
 * @param {import("./island.js").Island} island
 * @param {View} first
 * @param {{paint: (shown: Shown) => void, tell: import("../base/stage.js").Table["tell"]}} page
 */
export function createDirector(island, first, page) {
  let shown = toShow(first);
  /** Frames still to be shown, each with the events that have not been told.
   * @type {{view: View, events: Frame["events"]}[]} */
  let queue = [];
  let finished = Promise.resolve();

  /** @param {Frame["events"][number]} event */
  function tell(event) {
    const where = event.event === "moved" && placeOf(shown, island.layout.spot(event.to));
    page.tell(where ? { ...event, ...where } : event);
  }

  /** @param {View} view */
  function settle(view) {
    shown = toShow(view, shown);
    page.paint(shown);
  }

  /** @param {typeof queue} own A jump replaces the queue, which ends this run. */
  async function run(own) {
    const live = () => queue === own;
    const paint = () => live() && page.paint(shown);
    const pace = (/** @type {number} */ ms) => (own.length > 1 ? ms * HURRY : ms);
    while (own.length) {
      const { view, events } = own[0];
      if (events[0]?.event === "dealt") settle(view);
      for (let event = events.shift(); event; event = events.shift()) {
        tell(event);
        await SCENES[event.event]?.({ island, shown, view, paint, pace, live }, event);
        if (!live()) return;
      }
      own.shift();
      settle(view);
    }
  }

  function stop() {
    queue = [];
    finished = Promise.resolve();
    island.effects.clear();
  }

  /** @param {Frame} frame */
  function play({ view, events, jump }) {
    queue.push({ view, events: [...events] });
    if (jump || queue.length > LONGEST_QUEUE) {
      for (const event of queue.flatMap((waiting) => waiting.events)) tell(event);
      stop();
      island.choices.die.show(view.face ?? "5");
      settle(view);
    } else if (queue.length === 1) finished = run(queue);
  }

  return { play, stop, shown: () => shown, settled: () => finished };
}
