/** What is on the island's screen, which scenes advance. The controls never wait for them. */
import { makeDirector } from "../../../ui/director.js";
import { SCENES } from "./scenes.js";

/** @typedef {import("./shapes.js").Frame} Frame */
/** @typedef {import("./shapes.js").Shown} Shown */
/** @typedef {import("./shapes.js").View} View */

const HURRY = 1 / 0.35;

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
 * @param {{paint: (shown: Shown) => void, tell: import("../../../ui/stage.js").Table["tell"]}} page
 */
export function directIsland(island, first, page) {
  let shown = toShow({ view: first, past: [] });

  /** @param {Frame} frame */
  function settle(frame) {
    shown = toShow(frame);
    page.paint(shown);
  }

  const director = makeDirector({
    tell: page.tell,
    arrive: settle,
    patience: 8,
    speed: (/** @type {Frame[]} */ waiting) => (waiting.length ? HURRY : 1),
    *scene(event, { frame, tell, hurried: pace, live }) {
      if (event.event === "dealt") settle(frame);
      tell();
      const paint = () => live() && page.paint(shown);
      yield SCENES[event.event]?.({ island, shown, view: frame.view, paint, pace, live }, event);
    },
    jump(frame) {
      island.effects.clear();
      island.choices.die.show(frame.view.face ?? "5");
      settle(frame);
    },
  });

  /** The past may be learnt after the view. @param {Frame} frame */
  const recall = (frame) => director.busy() || settle(frame);

  return { ...director, recall, shown: () => shown };
}
