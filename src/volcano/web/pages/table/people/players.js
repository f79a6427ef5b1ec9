/** The Players sheet: the seats, the queue, and a spectator's ways in. */
import { build, html, render } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";
import { lockSwitch } from "../options-form.js";
import { nameForm } from "./name-form.js";
import { queueList } from "./queue-list.js";
import { keyButtons } from "./seat-key.js";
import { seatList } from "./seat-list.js";

/** @typedef {import("../room.js").Room} Room */

/** @param {Room} room @param {boolean} missedStart */
function wayIn(room, missedStart) {
  const form = nameForm(room, t("table.join_next"), (name) =>
    room.ask("queue", { name: name || null }),
  );
  const advice = build(html("p", { role: "status" }));
  const way = build(html("div", { class: "stack" }, advice, form));
  return room.watch(way, ({ locked }) => {
    way.hidden = room.tv || room.mine.length > 0;
    form.hidden = room.isQueued || locked;
    const open = missedStart ? "setup.missed_start" : "setup.watching";
    render(advice, t(room.isQueued ? "setup.queued" : locked ? "errors.locked" : open));
  });
}

/** @param {Room} room @param {boolean} missedStart The game began before this device sat down. */
export function openPlayers(room, missedStart = false) {
  const parts = [queueList(room), seatList(room), keyButtons(room), lockSwitch(room)];
  openSheet(t("setup.players"), wayIn(room, missedStart), ...parts);
}
