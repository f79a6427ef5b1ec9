/** Why the game is waiting, and what the table can do about it. */
import { build, html, render } from "../../../ui/render.js";
import { clockText, t } from "../../../ui/text.js";
import { showNotices } from "../notices.js";

/** @param {import("../room.js").Room} room */
export function holdNotices(room) {
  const tray = build(html("div", { class: "notices holding", role: "status" }));
  const count = build(html("div", { class: "countdown", "aria-hidden": "true" }));
  const timer = build(html("span", { class: "turn-timer", role: "timer", hidden: true }));
  let ticker = 0;

  /** @param {number} place @returns {import("../notices.js").Notice} */
  function awayNotice(place) {
    const seat_id = room.table.seats[place].id;
    const cover = (/** @type {string} */ by) => () => room.ask("cover", { seat_id, by });
    /** @type {[string, () => unknown][]} */
    const buttons = room.isPlayer ? [[t("table.cover.bot"), cover("bot")]] : [];
    if (room.mine.length && !room.game.rivals) {
      buttons.push([t("table.cover.me"), cover("me")]);
    }
    return { text: t("table.waiting_for", { seat: place }), buttons };
  }

  /** @param {any} frame */
  function tick(frame) {
    clearTimeout(ticker);
    const passed = performance.now() - frame.received;
    const counting = frame.hold === "countdown";
    const left = Math.ceil((frame.countdown_ms - passed) / 1000);
    render(count, counting ? String(Math.max(1, left)) : "");
    /** @type {number[]} */
    const times = Object.values(frame.turn_ms ?? {});
    timer.hidden = !times.length;
    if (times.length) {
      const ms = Math.min((room.table.house.turn_seconds ?? 0) * 1000, Math.min(...times) - passed);
      render(timer, clockText(ms));
      timer.classList.toggle("urgent", ms < 5000);
    }
    if (counting || times.length) ticker = setTimeout(tick, 200, frame);
  }

  /** @param {any} frame */
  function update(frame) {
    tick(frame);
    /** @type {number[]} */
    const missing = frame.view.to_act.filter((/** @type {number} */ place) => {
      const seat = room.table.seats[place];
      return seat.away && seat.player === seat.device;
    });
    const list = missing.slice(0, 2).map(awayNotice);
    if (frame.hold && !list.length) list.push({ text: t(`table.hold.${frame.hold}`) });
    tray.classList.toggle("counting", frame.hold === "countdown");
    showNotices(tray, room.online ? list : []);
  }

  function stop() {
    clearTimeout(ticker);
    timer.hidden = true;
  }

  return { tray, count, timer, update, stop };
}
