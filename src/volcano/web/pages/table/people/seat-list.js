/** The table's seats, with whatever this device may do to each. */

import { lastName } from "../../../state/settings.js";
import { button as sketchButton } from "../../../ui/fields.js";
import { iconButton } from "../../../ui/icons.js";
import { build, html, render, set } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";
import { guestArt } from "../lobby/guests.js";
import { nameField, nameForm } from "./name-form.js";

const button = (/** @type {Parameters<typeof sketchButton>} */ ...spec) =>
  build(sketchButton(...spec));

/** @typedef {import("../room.js").Room} Room */

/** The host is told who asks, so a stranger gives a name first.
 * @param {Room} room @param {import("../room.js").Seat} seat */
async function askForSeat(room, seat) {
  /** @param {string | null} name */
  async function ask(name) {
    const asked = await room.ask("ask", { seat_id: seat.id, name });
    if (asked) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    return asked;
  }
  if (room.mine.length) return ask(null);
  if (seat.bot && room.table.name) return ask(room.table.name);
  const form = nameForm(room, t("setup.ask"), ask, seat.bot ? undefined : seat.name);
  openSheet(t("setup.ask_for", { name: seat.name }), form);
}

/** @param {Room} room @param {number} seat_id */
function seatRow(room, seat_id) {
  const mark = build(html("span", { class: "mark" }));
  const name = nameField(room);
  const shownName = build(html("bdi", { class: "name" }));
  const note = build(html("small"));
  const kind = build(
    html(
      "select",
      { class: "field" },
      html("option", { value: "" }, t("setup.person")),
      ...room.offer.levels.map((level) =>
        build(html("option", { value: level }, t("setup.bot", { context: level }))),
      ),
    ),
  );
  const up = build(
    iconButton("up", "", () => {
      const ids = room.table.seats.map((seat) => seat.id);
      const place = ids.indexOf(seat_id);
      // From the top it goes to the bottom, so the button always does something.
      ids.splice(place, 1);
      ids.splice(place ? place - 1 : ids.length, 0, seat_id);
      room.ask("order", { seat_ids: ids });
    }),
  );
  const remove = build(iconButton("close", "", () => room.ask("remove", { seat_id })));
  const claim = button("phone", t("setup.claim"), () => {
    const seat = current();
    if (seat) askForSeat(room, seat);
  });
  const current = () => room.table.seats.find((seat) => seat.id === seat_id);
  let typing = false;

  name.addEventListener("input", () => {
    typing = true;
  });
  name.addEventListener("focus", () => name.select());
  name.addEventListener("change", async () => {
    const typed = name.value;
    const renamed = await room.ask("edit", { seat_id, name: typed });
    if (renamed && room.table.seats[room.mine[0]]?.id === seat_id) lastName.write(typed);
    typing = name.value !== typed;
    room.changed();
  });
  kind.addEventListener("change", () => room.ask("edit", { seat_id, bot: kind.value || null }));

  /** @param {number} place */
  function show(place) {
    const seat = current();
    if (!seat) return;
    const { you, host, status, finished } = room.table;
    const lobby = status === "lobby";
    const own = seat.device !== null && seat.device === you;
    const arranging = room.isHost && lobby;
    const values = { name: seat.name, number: place + 1 };
    const look = `${place} ${!!seat.bot}`;
    if (mark.dataset.look !== look) mark.replaceChildren(guestArt(place, !!seat.bot));
    mark.dataset.look = look;
    if (!typing && name.value !== seat.name) name.value = seat.name;
    render(shownName, seat.name);
    const editable = own || (arranging && !!seat.bot);
    set(name, { hidden: !editable, "aria-label": t("setup.name_of", values) });
    shownName.hidden = editable;
    kind.value = seat.bot ?? "";
    set(kind, { hidden: !arranging || !editable, "aria-label": t("setup.kind_of", values) });
    const isLevel = room.offer.levels.includes(seat.bot ?? "");
    const tags = [
      place === 0 && t("setup.first"),
      seat.bot && (isLevel ? t("setup.bot", { context: seat.bot }) : t("setup.character")),
      seat.device === host && room.hasCompany && t("setup.host"),
      seat.away && t(seat.player === seat.device ? "setup.away" : "setup.covered"),
      finished > 0 && t("table.wins", { count: seat.wins }),
    ];
    render(note, tags.filter(Boolean).join(" · "));
    const earlier = t(place ? "setup.earlier" : "setup.last", values);
    const alone = room.table.seats.length < 2;
    set(up, { hidden: !arranging || alone, "aria-label": earlier, title: earlier });
    up.classList.toggle("downward", place === 0);
    const removal = t(lobby ? "setup.remove" : "setup.replace", values);
    const removable = lobby ? room.isHost || own : room.isHost && !seat.bot && !own;
    set(remove, { hidden: !removable, "aria-label": removal, title: removal });
    const closed = lobby || room.isPlayer || room.table.locked;
    claim.hidden = room.tv || own || (closed && !seat.away);
  }

  const who = build(html("div", { class: "who" }, name, shownName, note));
  return { element: build(html("li", {}, mark, who, kind, claim, up, remove)), show };
}

/** Stands where a removed seat stood, so that no other Remove slides under the finger.
 * @param {Room} room @param {{id: number, name: string}} removal @param {number} height */
function removedRow(room, { id, name }, height) {
  const undo = button("undo", t("setup.undo"), () => room.ask("restore", { seat_id: id }));
  set(undo, { "aria-label": t("setup.undo_removal", { name }) });
  const element = build(
    html("li", { class: "removed" }, undo, html("p", {}, t("setup.removed", { name }))),
  );
  element.style.minHeight = `${height}px`;
  return { element, show() {} };
}

/** @param {Room} room */
export function seatList(room) {
  const list = build(html("ol", { class: "seats" }));
  /** @type {Map<string, ReturnType<typeof seatRow>>} */
  const rows = new Map();
  /** Rows in the order in which they were last shown. @type {string[]} */
  let order = [];
  return room.watch(list, ({ seats, removed }) => {
    const focused = document.activeElement;
    const wanted = seats.map(({ id }) => `seat ${id}`);
    for (const { id } of seats) {
      if (!rows.has(`seat ${id}`)) rows.set(`seat ${id}`, seatRow(room, id));
    }
    for (const removal of room.isHost ? removed : []) {
      const key = `removed ${removal.id}`;
      const height = rows.get(`seat ${removal.id}`)?.element.offsetHeight ?? 0;
      if (!rows.has(key)) rows.set(key, removedRow(room, removal, height));
      wanted.push(key);
    }
    // A removed seat's row goes back to where it was, unless a bot has that row now.
    order.forEach((old, place) => {
      const key = old.replace("seat", "removed");
      if (wanted.includes(key) && (key === old || !wanted.includes(old)))
        wanted.splice(place, 0, ...wanted.splice(wanted.indexOf(key), 1));
    });
    order = wanted;
    list.dataset.count = String(wanted.length);
    for (const [key, row] of rows) {
      if (wanted.includes(key)) continue;
      row.element.remove();
      rows.delete(key);
    }
    wanted.forEach((key, place) => {
      const element = /** @type {HTMLElement} */ (rows.get(key)?.element);
      if (list.children[place] !== element) list.insertBefore(element, list.children[place]);
    });
    for (const [place, { id }] of seats.entries()) rows.get(`seat ${id}`)?.show(place);
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
  });
}
