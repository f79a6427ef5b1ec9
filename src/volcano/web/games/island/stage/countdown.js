/** The volcano as the game's clock: the Tiki button, the time left, the lava and the drums. */

import { icon } from "../../../ui/icons.js";
import { build, html, render, set } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { clockText, t } from "../../../ui/text.js";
import { createDrums, heat } from "../../../ui/volcano/drums.js";
import { pressOrHold } from "../../../ui/volcano/hold.js";
import { createMountain } from "../../../ui/volcano/mountain.js";
import { offer, redraw } from "./parts.js";

/** @typedef {import("./shapes.js").Frame} Frame */

const PRESSES = { waiting: "start", running: "pause", paused: "resume", stopped: "" };
const LAST_MINUTE = 60_000;

/** @param {HTMLElement} root @param {import("../../../ui/stage.js").Table} table */
export function createCountdown(root, table) {
  const mountain = createMountain();
  const caption = build(html("span", { class: "isle-caption" }));
  const button = build(
    html(
      "button",
      { type: "button", class: "isle-volcano", "data-single": true },
      mountain.element,
      caption,
    ),
  );
  const clock = build(html("span", { class: "isle-clock", role: "timer" }));
  const pauseLeft = build(html("p"));
  const again = build(
    html(
      "button",
      { type: "button", class: "button", onclick: askToReset },
      t("island.reset.offer"),
    ),
  );
  const pauseNote = build(html("div", { class: "isle-paused", hidden: true }, pauseLeft, again));
  const drums = createDrums(level, mountain.pulse);
  /** @type {Frame} */
  let frame;
  let timer = 0;
  let sending = false;

  function remaining() {
    const { remaining_ms: left, clock: status } = frame.view;
    return left !== null && status === "running" ? Math.max(0, left - frame.elapsed()) : left;
  }

  function level() {
    const { time_scale, rules } = frame.view;
    return heat(remaining(), ((time_scale ?? 1) * (rules.countdown_1 ?? 8)) / 8);
  }

  // The host of a team of bots has no seat, but someone must start it.
  const mayPress = () => frame.mine.length > 0 || !!table.reset;
  const pressAction = () => (mayPress() && !sending && PRESSES[frame.view.clock]) || false;

  async function press() {
    const action = pressAction();
    if (!action) return;
    sending = true;
    offer(button, false);
    await table.act(null, { do: action });
    sending = false;
    offer(button, pressAction());
  }

  function askToReset() {
    const deal = { context: frame.settings.same_deal && "same" };
    /** @param {string} key @param {string} look @param {() => void} [then] */
    const choice = (key, look, then) => {
      const onclick = () => {
        sheet.close();
        then?.();
      };
      return build(
        html("button", { type: "button", class: `button ${look}`, onclick }, t(key, deal)),
      );
    };
    const sheet = openSheet(
      t("island.reset.title"),
      html("p", {}, t("island.reset.detail", deal)),
      choice("island.reset.no", "sand"),
      choice("island.reset.yes", "primary", () => table.reset?.()),
    );
  }

  async function pause() {
    if (frame.view.clock === "running") await press();
  }

  async function hold() {
    await pause();
    if (table.reset && frame.view.clock !== "running") askToReset();
  }

  function tick() {
    clearTimeout(timer);
    const { view, settings, held } = frame;
    const left = remaining();
    const rest = view.pause_left_ms === null ? null : view.pause_left_ms - frame.elapsed();
    clock.hidden = left === null || !!settings.drums_only;
    render(clock, clock.hidden ? "" : clockText(left ?? 0));
    if (rest !== null) render(pauseLeft, t("island.pause_left", { left: rest }));
    mountain.setLava(level());
    root.classList.toggle("urgent", left !== null && left <= LAST_MINUTE && !view.result);
    const counting = view.clock === "running" ? left : rest;
    if (counting && counting > 0 && !held) timer = setTimeout(tick, counting % 1000 || 1000);
  }

  /** @param {Frame} latest */
  function update(latest) {
    frame = latest;
    const status = frame.view.clock;
    const action = mayPress() ? PRESSES[status] : "";
    offer(button, pressAction());
    set(button, { "aria-label": t("island.tiki_button", { context: action }) });
    root.dataset.clock = status;
    redraw(caption, action, () => [
      action && build(icon(action === "pause" ? "pause" : "play")),
      t("island.press", { context: action }),
    ]);
    caption.hidden = !action;
    pauseNote.hidden = status !== "paused";
    again.hidden = !action || !table.reset;
    if (status === "running" && !frame.held) drums.start();
    else drums.stop();
    tick();
  }

  pressOrHold(button, { press, hold });
  return {
    mountain,
    button,
    clock,
    pauseNote,
    pause,
    update,
    destroy() {
      clearTimeout(timer);
      drums.stop();
    },
  };
}
