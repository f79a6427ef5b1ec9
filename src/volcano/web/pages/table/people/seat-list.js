/** The table's seats, with whatever this device may do to each. */

import { hostSeat, movedUp, seatRights, seatRows } from "../../../state/seating.js";
import { mine } from "../../../state/table.js";
import { seatFace } from "../../../ui/faces.js";
import { button } from "../../../ui/fields.js";
import { iconButton } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { closeSheets, openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";
import { nameFields, nameForm } from "./name-form.js";

/** @import {Seat} from "../../../net/frames.js" */
/** @import {Row} from "../../../state/seating.js" */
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

/** @param {Visit["state"]} state @param {Seat} seat @param {number} place */
function tags(state, seat, place) {
  const { bot, away, player, device, wins } = seat;
  const all = [
    place === 0 && t("setup.first"),
    bot && t(state.offer.levels.includes(bot) ? "setup.bot" : "setup.character", { context: bot }),
    seat === hostSeat(state) && t("setup.host"),
    away && t(player === device ? "setup.away" : "setup.covered"),
    state.table.finished > 0 && t("table.wins", { count: wins }),
  ];
  return html("small", {}, all.filter(Boolean).join(" · "));
}

/** @param {Visit} visit @param {Seat} seat */
const casting = (visit, { id, name, bot }) =>
  html(
    "select",
    {
      class: "field",
      "aria-label": t("setup.kind_of", { name }),
      ".value": bot ?? "",
      onchange: ({ target }) => visit.ask("edit", { seat_id: id, bot: target.value || null }),
    },
    html("option", { value: "" }, t("setup.person")),
    visit.state.offer.levels.map((value) =>
      html("option", { value }, t("setup.bot", { context: value })),
    ),
  );

/** @param {Visit} visit */
export function seatList(visit) {
  const nameField = nameFields(visit);
  /** @type {Row[]} */
  let rows = [];
  /** How tall each seat's row was when its Remove was pressed. @type {Map<number, number>} */
  const heights = new Map();

  /** @param {Seat} seat */
  function seatRow(seat) {
    const { state } = visit;
    const { id, name } = seat;
    const [place, may] = [state.table.seats.indexOf(seat), seatRights(state, seat)];
    const label = t("setup.name_of", { number: place + 1 });
    const who = may.rename
      ? nameField({ id, name, label }, (name) => visit.ask("edit", { seat_id: id, name }))
      : html("bdi", { class: "name" }, name);
    const move = () => visit.ask("order", { seat_ids: movedUp(state, place) });
    const way = { class: place ? "button round" : "button round downward" };
    /** @param {MouseEvent} event */
    function remove({ target }) {
      heights.set(id, /** @type {Element} */ (target).closest("li")?.offsetHeight ?? 0);
      visit.ask("remove", { seat_id: id });
    }
    const removal = state.table.status === "lobby" ? "setup.remove" : "setup.replace";
    return html(
      "li",
      { key: `seat ${id}` },
      html("span", { class: "mark" }, seatFace(seat, place)),
      html("div", { class: "who" }, who, tags(state, seat, place)),
      may.cast && casting(visit, seat),
      may.ask && button("phone", t("setup.claim"), () => askForSeat(visit, seat)),
      may.move && iconButton("up", t(place ? "setup.earlier" : "setup.last", { name }), move, way),
      may.remove && iconButton("close", t(removal, { name }), remove),
    );
  }

  /** @param {Row} row */
  const removedRow = ({ id, name }) =>
    html(
      "li",
      { key: `removed ${id}`, class: "removed", style: `min-height: ${heights.get(id) ?? 0}px` },
      button("undo", t("setup.undo"), () => visit.ask("restore", { seat_id: id }), {
        "aria-label": t("setup.undo_removal", { name }),
      }),
      html("p", {}, t("setup.removed", { name })),
    );

  return () => {
    rows = seatRows(visit.state, rows);
    const items = rows.map((row) => (row.seat ? seatRow(row.seat) : removedRow(row)));
    return html("ol", { class: "seats", "data-count": rows.length }, items);
  };
}
