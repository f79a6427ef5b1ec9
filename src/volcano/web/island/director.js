/** Plays frames' scenes in order. The controls never wait for it; it hurries to catch up instead. */
import { SCENES } from "./scenes.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Shown} Shown */
/** @typedef {import("./types.js").View} View */

const HURRY = 0.35;
// Further behind than this many frames, scenes are dropped.
const LONGEST_QUEUE = 5;

/**
 * Which picture each totem has: they are numbered as they are found, and a carrier places the one
 * that they have had longest. Where the past is not all known, they are dealt out in order.
 * @param {View} view @param {Frame["past"]} past
 */
function totemsOf(view, past) {
  let next = 0;
  /** @type {{enshrined: number[], carried: number[][]}} */
  const { enshrined, carried } = { enshrined: [], carried: view.carrying.map(() => []) };
  for (const { event, seat } of past) {
    if (event === "totem_taken") carried[seat].push(next++);
    else if (event === "totem_placed") enshrined.push(...carried[seat].splice(0, 1));
  }
  const held = carried.map(({ length }) => length);
  if (enshrined.length === view.placed && `${held}` === `${view.carrying}`)
    return { enshrined, carried };
  next = 0;
  const deal = (/** @type {number} */ length) => Array.from({ length }, () => next++);
  return { enshrined: deal(view.placed), carried: view.carrying.map(deal) };
}

/** A view to draw. @param {Pick<Frame, "view" | "past">} frame @returns {Shown} */
function toShow({ view, past }) {
  const { board, ...rest } = view;
  return { board, ...structuredClone(rest), ...totemsOf(view, past) };
}

/**
 * @param {import("./island.js").Island} island
 * @param {View} first
 * @param {{paint: (shown: Shown) => void, tell: import("../base/stage.js").Table["tell"]}} page
 */
export function createDirector(island, first, page) {
  let shown = toShow({ view: first, past: [] });
  /** Frames still to be shown, each with the events that have not been told.
   * @type {Pick<Frame, "view" | "past" | "events">[]} */
  let queue = [];
  let finished = Promise.resolve();

  /** @param {Pick<Frame, "view" | "past">} frame */
  function settle(frame) {
    shown = toShow(frame);
    page.paint(shown);
  }

  /** @param {typeof queue} own A jump replaces the queue, which ends this run. */
  async function run(own) {
    const live = () => queue === own;
    const paint = () => live() && page.paint(shown);
    const pace = (/** @type {number} */ ms) => (own.length > 1 ? ms * HURRY : ms);
    while (own.length) {
      const [frame] = own;
      const { view, events } = frame;
      if (events[0]?.event === "dealt") settle(frame);
      for (let event = events.shift(); event; event = events.shift()) {
        page.tell(event);
        await SCENES[event.event]?.({ island, shown, view, paint, pace, live }, event);
        if (!live()) return;
      }
      own.shift();
      settle(frame);
    }
  }

  function stop() {
    queue = [];
    finished = Promise.resolve();
    island.effects.clear();
  }

  /** @param {Frame} frame */
  function play({ view, past, events, jump }) {
    queue.push({ view, past, events: [...events] });
    if (jump || queue.length > LONGEST_QUEUE) {
      for (const event of queue.flatMap((waiting) => waiting.events)) page.tell(event);
      stop();
      island.choices.die.show(view.face ?? "5");
      settle({ view, past });
    } else if (queue.length === 1) finished = run(queue);
  }

  /** The past may be learnt after the view. @param {Frame} frame */
  const recall = (frame) => queue.length || settle(frame);

  return { play, recall, stop, shown: () => shown, settled: () => finished };
}
