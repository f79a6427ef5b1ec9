/** Why the game is waiting, for how long, and what the table can do about it. */

import { timeLeft } from "../../../state/game.js";
import { gameOffer, isPlayer, mine } from "../../../state/table.js";
import { html } from "../../../ui/render.js";
import { clockText, t } from "../../../ui/text.js";

/** @import {Game} from "../../../state/game.js" */
/** @import {Notice} from "../notices.js" */
/** @import {Visit} from "../visit.js" */

/** @param {Visit} visit @param {Game} game @returns {Notice[]} */
export function holdNotices(visit, { frame: { view, hold } }) {
  const { state } = visit;
  const missing = view.to_act.filter((seat) => {
    const { away, player, device } = state.table.seats[seat];
    return away && player === device;
  });
  if (!missing.length) return hold ? [{ text: t(`table.hold.${hold}`) }] : [];
  /** @type {("bot" | "me")[]} */
  const covers = isPlayer(state) ? ["bot"] : [];
  if (mine(state).length && !gameOffer(state).rivals) covers.push("me");
  return missing.slice(0, 2).map((seat) => ({
    text: t("table.waiting_for", { seat }),
    buttons: covers.map((by) => [
      t(`table.cover.${by}`),
      () => visit.ask("cover", { seat_id: state.table.seats[seat].id, by }),
    ]),
  }));
}

/** The countdown's number, the turn timer, and in how many milliseconds either will change.
 * @param {Game} game @param {number} turnSeconds */
export function timers(game, turnSeconds) {
  const { countdown, turn } = timeLeft(game, performance.now());
  const ms = Math.min(turnSeconds * 1000, turn ?? 0);
  const look = ms < 5000 ? "turn-timer urgent" : "turn-timer";
  const running = countdown ?? turn ?? 0;
  return {
    count: countdown !== null && String(Math.max(1, Math.ceil(countdown / 1000))),
    timer: turn !== null && html("span", { class: look, role: "timer" }, clockText(ms)),
    changesIn: running > 0 ? (running % 1000) + 1 : null,
  };
}
