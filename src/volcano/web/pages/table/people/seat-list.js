/** The table's seats. Each opens whatever this device may do to it. */

import { hostSeat, seatRights } from "../../../state/seating.js";
import { isHost, mine } from "../../../state/table.js";
import { seatFace } from "../../../ui/faces.js";
import { button } from "../../../ui/fields.js";
import { icon, seatMark } from "../../../ui/icons.js";
import { closeSheets } from "../../../ui/page.js";
import { html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { nameForm } from "./name-form.js";
import { openSeat } from "./seat-sheet.js";

/** @import {RemovedSeat, Seat} from "../../../net/frames.js" */
/** @import {Visit} from "../visit.js" */

/** The host is told who asks, so a stranger gives a name first. @param {Visit} visit @param {Seat} seat */
async function askForSeat(visit, seat) {
  /** @param {string | null} name */
  async function ask(name) {
    const asked = await visit.ask("ask", { seat_id: seat.id, name });
    if (asked) closeSheets();
    return asked;
  }
  const { name } = visit.state.table;
  if (mine(visit.state).length) return ask(null);
  if (seat.bot && name) return ask(name);
  const form = nameForm(visit, t("setup.ask"), ask, seat.bot ? undefined : seat.name);
  openSheet(t("setup.ask_for", { name: seat.name }), form);
}

/** @param {Visit["state"]} state @param {Seat} seat */
function tags(state, seat) {
  const { bot, away, player, device, wins } = seat;
  const all = [
    bot && t(state.offer.levels.includes(bot) ? "setup.bot" : "setup.character", { context: bot }),
    seat === hostSeat(state) && t("setup.host"),
    away && t(player === device ? "setup.away" : "setup.covered"),
    wins > 0 && t("table.wins", { count: wins }),
  ];
  return html("small", {}, all.filter(Boolean).join(" · "));
}

/** @param {Visit} visit @param {Seat} seat @param {number} place */
function seatTile(visit, seat, place) {
  const { id, name, away } = seat;
  const may = seatRights(visit.state, seat);
  const editable = may.rename || may.move || may.remove;
  const parts = [
    seatFace(seat, place),
    html("span", { class: "mark" }, seatMark(place)),
    editable && html("span", { class: "pencil" }, icon("edit")),
    snug(html("bdi", { class: "name" }, name)),
  ];
  const opener = { "aria-label": t("people.edit", { name }), onclick: () => openSeat(visit, id) };
  return html(
    "li",
    { key: id, class: away && "away" },
    editable
      ? html("button", { class: "sitter", ...opener }, parts)
      : html("div", { class: "sitter" }, parts),
    tags(visit.state, seat),
    may.ask && button("phone", t("setup.claim"), () => askForSeat(visit, seat)),
  );
}

/** @param {Visit} visit */
export function seatList(visit) {
  const tiles = visit.state.table.seats.map((seat, place) => seatTile(visit, seat, place));
  return html("ol", { class: "seats", "data-count": tiles.length }, tiles);
}

/** The host can put them back. @param {Visit} visit @param {RemovedSeat[]} removed */
export const removedList = (visit, removed) =>
  isHost(visit.state) &&
  removed.map(({ id, name }) =>
    html(
      "div",
      { key: `removed ${id}`, class: "removed-seat" },
      html("p", {}, t("setup.removed", { name })),
      button("undo", t("setup.undo"), () => visit.ask("restore", { seat_id: id }), {
        "aria-label": t("setup.undo_removal", { name }),
      }),
    ),
  );
