/** The Players sheet: the seats, the queue, a spectator's ways in, and the lock that shuts them. */
import { edition } from "../../../net/site.js";
import { hasCompany, isHost, isQueued, mine } from "../../../state/table.js";
import { toggle } from "../../../ui/fields.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { openTableSheet } from "../sheet.js";
import { nameForm } from "./name-form.js";
import { queueList } from "./queue-list.js";
import { keyButton } from "./seat-key.js";
import { seatList } from "./seat-list.js";

export { prepare } from "../../../ui/fields.js";

/** @import {Visit} from "../visit.js" */

/** @param {Visit} visit @param {boolean} missedStart */
function wayIn(visit, missedStart) {
  const { state } = visit;
  if (state.tv || mine(state).length) return null;
  const closed = isQueued(state) ? "setup.queued" : state.table.locked && "errors.locked";
  const advice = closed || (missedStart ? "setup.missed_start" : "setup.watching");
  const queue = (/** @type {string} */ name) => visit.ask("queue", { name: name || null });
  const form = !closed && nameForm(visit, t("table.join_next"), queue);
  return html("div", { class: "stack" }, html("p", { role: "status" }, t(advice)), form);
}

/** @param {Visit} visit */
export function lockSwitch(visit) {
  if (!isHost(visit.state)) return null;
  const { locked, waiting, you } = visit.state.table;
  const names = waiting.flatMap(({ device, name }) => (device === you ? [] : name));
  const note = t("setup.lock.note", { names, context: names.length > 0 && "queue" });
  const change = (/** @type {boolean} */ locked) => visit.ask("lock", { locked });
  return toggle({ title: t("setup.lock"), note, change }, locked);
}

/** @param {Visit} visit @param {boolean} missedStart The game began before this device sat down. */
export function openPlayers(visit, missedStart = false) {
  const [queue, seats] = [queueList(visit), seatList(visit)];
  openTableSheet(visit, t("setup.players"), () => [
    wayIn(visit, missedStart),
    queue(),
    seats(),
    keyButton(visit),
    (edition.hasServer || hasCompany(visit.state)) && lockSwitch(visit),
  ]);
}
