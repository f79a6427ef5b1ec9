/** A quick bot does not wait out its turn, but the clock pays for all of it. This shows that. */

import { seatColour } from "../../../ui/icons.js";
import { animate, makeTimer } from "../../../ui/motion.js";
import { html, render } from "../../../ui/render.js";
import { clockText } from "../../../ui/text.js";
import { clockArt } from "../art/cues.js";
import { moverArt } from "../art/pieces.js";
import { isRunning } from "../stage/state.js";

/** @import {Frame, Island} from "../stage/state.js" */

/** Less than this is the network's doing. */
const LEAST_MS = 500;
const SHOWN_MS = 1800;
const FLIGHT_MS = 650;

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

/**
 * @param {Island} island
 * @param {() => ReturnType<typeof import("./effects.js").effectsOn>} effects
 * @param {AbortSignal} signal
 */
export function createToll(island, effects, signal) {
  const timer = makeTimer(signal);
  /** One turn's tolls are added up. */
  let [turn, total] = [-1, 0];

  return (/** @type {Frame} */ before, /** @type {Frame} */ frame) => {
    const ms = tollOf(before, frame);
    if (!ms) return;
    const { active: seat, turns } = before.view;
    [turn, total] = [turns, turns === turn ? total + ms : ms];
    const { part, fly, portrait } = effects();
    const [clock, place] = [part(".isle-clock"), part(".isle-tolls")];
    const look = { class: "isle-toll", style: `--seat: ${seatColour(seat)}`, dir: "ltr" };
    render(
      place,
      html(
        "span",
        look,
        moverArt(seat),
        clockArt(),
        `−${clockText(Math.round(total / 1000) * 1000)}`,
      ),
    );
    timer.start(() => render(place), SHOWN_MS);
    animate(place, { transform: ["translateY(-60%)", "none"] }, { duration: 250 });
    fly(clockArt(), clock, portrait(seat), FLIGHT_MS);
    island.table.tip?.("toll");
  };
}
