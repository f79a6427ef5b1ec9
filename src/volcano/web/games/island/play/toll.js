/** A quick bot does not wait out its turn, but the clock pays for all of it. This shows that. */
import { seatColour } from "../../../ui/icons.js";
import { isRunning } from "../stage/state.js";

/** @import {Frame, Island} from "../stage/state.js" */

/** Less than this is the network's doing. */
const LEAST_MS = 500;

/** The time that a bot's action took off a clock that is in sight, at one stroke.
 * @param {Frame} before @param {Frame} frame */
export function tollOf(before, frame) {
  const { settings, view, jump } = frame;
  const watched = !jump && !settings.drums_only && view.remaining_ms !== null;
  const quick = settings.quick_bots && before.seats[before.view.active].bot;
  if (!watched || !quick || !isRunning(before) || !isRunning(frame)) return 0;
  const ms = view.played_ms + frame.elapsed() - (before.view.played_ms + before.elapsed());
  return ms < LEAST_MS ? 0 : ms;
}

/** @param {Island} island @param {() => ReturnType<typeof import("./effects.js").effectsOn>} effects */
export function createToll(island, effects) {
  /** One turn's tolls are added up. */
  let [turn, total] = [-1, 0];

  return (/** @type {Frame} */ before, /** @type {Frame} */ frame) => {
    const ms = tollOf(before, frame);
    if (!ms) return;
    const { active: seat, turns } = before.view;
    [turn, total] = [turns, turns === turn ? total + ms : ms];
    const { passTime, nameOf } = effects();
    passTime("from", nameOf(seat), seatColour(seat), Math.round(total / 1000) * 1000);
    island.table.tip?.("toll");
  };
}
