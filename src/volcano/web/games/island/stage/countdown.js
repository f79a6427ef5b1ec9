/** The volcano as the game's clock: the Tiki button, the lava, and the time left. */

import { HAND, icon } from "../../../ui/icons.js";
import { drawn, moved, oval, shape } from "../../../ui/pen.js";
import { html } from "../../../ui/render.js";
import { clockText, t } from "../../../ui/text.js";
import { pressOrHold } from "../../../ui/volcano/hold.js";
import { heat, mountain } from "../../../ui/volcano/mountain.js";
import { pinned } from "./layout.js";
import { asksPace } from "./pace.js";
import { isRunning, offered } from "./state.js";

/** @import {Frame, Island} from "./state.js" */

const PRESSES = /** @type {const} */ ({
  waiting: "start",
  running: "pause",
  paused: "resume",
  stopped: false,
});
const ENDINGS = /** @type {const} */ ({ won: "caged", lost: "erupted" });
const MINUTE = 60_000;
// As in volcano/island/state.py.
const PARS_ALLOWED = 2;

/** Asks without words for the press that starts the clock. */
export const START_CUE = drawn([
  shape("M2 56L22 16h20l20 40z", "#875a5f"),
  shape(oval(32, 17, 12, 8), "#ff6a2b"),
  moved("translate(34 20) scale(.85)", HAND),
]);

/** @param {Frame} frame */
function remaining({ view: { remaining_ms: left, clock }, elapsed }) {
  return left !== null && clock === "running" ? Math.max(0, left - elapsed()) : left;
}

/** @param {Frame} frame */
const pauseLeft = ({ view, elapsed }) => (view.pause_left_ms ?? 0) - elapsed();

/** @param {Frame} frame */
export function heatOf(frame) {
  const { turns, time_scale, rules } = frame.view;
  if (rules.par && time_scale === null) return turns / (PARS_ALLOWED * rules.par);
  return heat(remaining(frame), ((time_scale ?? 1) * (rules.countdown_1 ?? 8)) / 8);
}

/** @param {Frame} frame */
export const isUrgent = (frame) => !frame.view.result && (remaining(frame) ?? Infinity) <= MINUTE;

/** How long until a time on screen changes, or 0 if none will. So that a paused screen may rest, a
 * pause counts in minutes until its last. @param {Frame} frame */
export function untilTick(frame) {
  const running = frame.view.clock === "running";
  const left = (running ? remaining(frame) : pauseLeft(frame)) ?? 0;
  const step = running || left <= MINUTE ? 1000 : MINUTE;
  return frame.held || left <= 0 ? 0 : left % step || step;
}

/** What the Tiki button does. The host of a team of bots has no seat, but someone must start it.
 * @param {Island} island */
export const pressOf = ({ frame, table }) =>
  (frame.mine.length > 0 || !!table.reset) && PRESSES[frame.view.clock];

/** @param {Island} island */
export function volcanoButton(island) {
  const { frame, shown, suggestion } = island;
  const [action, { volcano }] = [!asksPace(island) && pressOf(island), island.layout];
  const look = suggestion?.do === action ? "isle-volcano suggested" : "isle-volcano";
  const state = shown.result ? ENDINGS[shown.result] : "awake";
  return html(
    "button",
    {
      type: "button",
      ...pinned(look, volcano, volcano.radius * 2.16),
      ...offered(!island.pressing && action),
      "aria-label": t("island.tiki_button", { context: action }),
      "data-single": true,
      ref: (button) => pressOrHold(button, island),
    },
    mountain({ state, heat: heatOf(frame), smoking: isRunning(frame) }),
    action &&
      html(
        "span",
        { class: "isle-caption" },
        icon(action === "pause" ? "pause" : "play"),
        t("island.press", { context: action }),
      ),
  );
}

/** @param {Frame} frame */
export function clock(frame) {
  const left = remaining(frame);
  const hidden = left === null || !!frame.settings.drums_only;
  return html("span", { class: "isle-clock", role: "timer", hidden }, !hidden && clockText(left));
}

/** Against par, turns take the clock's place. @param {Frame} frame */
export function turnCount({ view: { turns, rules } }) {
  const { par } = rules;
  if (!par) return null;
  const most = PARS_ALLOWED * par;
  const turn = t("island.turn", {
    turn: Math.min(turns + 1, most),
    most,
    context: turns >= par && "over",
  });
  return html("span", { class: "isle-turns" }, html("b", {}, turn), " ", t("island.par", { par }));
}

/** @param {Island} island */
export function pauseNote({ frame, table, askToReset }) {
  if (frame.view.clock !== "paused") return null;
  const left = pauseLeft(frame);
  const values = { left, minutes: Math.ceil(left / MINUTE), context: left > MINUTE && "minutes" };
  const again = { type: "button", class: "button", onclick: askToReset };
  return html(
    "div",
    { class: "isle-paused" },
    html("p", {}, frame.view.pause_left_ms !== null && t("island.pause_left", values)),
    table.reset && html("button", again, icon("undo"), t("island.reset.offer")),
  );
}
