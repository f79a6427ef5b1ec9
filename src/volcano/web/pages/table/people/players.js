/** The Players sheet: the seats, the queue, a spectator's ways in, and the lock that shuts them. */

import { edition } from "../../../net/site.js";
import { hasCompany, isHost, isQueued, mine } from "../../../state/table.js";
import { loadStyle } from "../../../ui/assets.js";
import { toggle } from "../../../ui/fields.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { prepare as preparePerson } from "../../shared/person.js";
import { openTableSheet } from "../sheet.js";
import { joinForm } from "./joining.js";
import { queueList } from "./queue-list.js";
import { keyButton } from "./seat-key.js";
import { removedList, seatList } from "./seat-list.js";

export const prepare = () =>
  Promise.all([preparePerson(), loadStyle("pages/table/people/people.css")]);

/** @import {Visit} from "../visit.js" */

/** @param {Visit} visit @param {boolean} missedStart @param {ReturnType<typeof joinForm>} form */
function wayIn(visit, missedStart, form) {
  const { state } = visit;
  if (state.tv || mine(state).length) return null;
  const closed = isQueued(state) ? "setup.queued" : state.table.locked && "errors.locked";
  const advice = closed || (missedStart ? "setup.missed_start" : "setup.watching");
  return html(
    "div",
    { class: "stack" },
    html("p", { role: "status" }, t(advice)),
    !closed && form(),
  );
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

/** What few tables need. @param {Visit} visit */
export const seatKeeping = (visit) => [
  removedList(visit, visit.state.table.removed),
  keyButton(visit),
  (edition.hasServer || hasCompany(visit.state)) && lockSwitch(visit),
];

/** @param {Visit} visit @param {boolean} missedStart The game began before this device sat down. */
export function openPlayers(visit, missedStart = false) {
  const [queue, form] = [queueList(visit), joinForm(visit, "queue", t("table.join_next"))];
  openTableSheet(visit, t("setup.players"), () => [
    wayIn(visit, missedStart, form),
    seatList(visit),
    queue(),
    seatKeeping(visit),
  ]);
}
