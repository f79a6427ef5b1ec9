/** Skipping ahead to this device's next decision, which the skip itself never makes. */

import { GUARD_MS } from "../../../ui/input/taps.js";

/** @import {Frame} from "./moment.js" */

/** Whether it plays every person's seat. @param {Frame} frame */
const isAlone = ({ seats, mine }) => seats.every(({ bot }, seat) => bot || mine.includes(seat));

/** Whether a decision may yet come to it. @param {Frame} frame */
const isIn = ({ view, mine }) => view.phase !== "over" && mine.some((seat) => view.lives[seat]);

/** @param {Frame} frame */
const isWaiting = (frame) =>
  isIn(frame) && !frame.mine.some((seat) => frame.view.to_act.includes(seat));

/**
 * It drops this screen's scenes. Bots are hurried only where nobody else plays.
 * @param {(() => void) | undefined} hurryBots Missing where the stage is at no table.
 * @param {import("./turn.js").Turn} turn
 * @param {{show: (frame: Frame) => void, catchUp: () => void}} director
 */
export function makeSkipping(hurryBots, turn, director) {
  /** @type {Frame | undefined} */
  let latest;
  let [ahead, skippedAt] = [false, -Infinity];

  async function skip() {
    if (!hurryBots || !latest?.mine.length) return;
    // Whoever goes on tapping must stop before anything can be chosen.
    const drumming = performance.now() - skippedAt < 2 * GUARD_MS;
    if (drumming && turn.holdOff()) skippedAt = performance.now();
    if (!(await turn.finish())) return;
    skippedAt = performance.now();
    director.catchUp();
    if (ahead || !isAlone(latest) || !isWaiting(latest)) return;
    ahead = true;
    hurryBots();
  }

  return {
    skip,

    /** Whether there is enough to skip to be worth a button. @param {Frame} shown */
    isOffered: (shown) => !!hurryBots && isAlone(shown) && isIn(shown),

    /** @param {Frame} frame */
    show(frame) {
      const jump = frame.jump || (ahead && frame.events.length > 0);
      if (ahead) skippedAt = performance.now();
      latest = frame;
      ahead &&= isAlone(frame) && isWaiting(frame);
      director.show({ ...frame, jump });
    },
  };
}
