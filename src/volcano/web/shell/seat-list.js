/** The table's seats, with whatever this device may do to each. */
import { html, set, setText } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { seatMark } from "../base/seats.js";
import { recall, remember } from "../base/storage.js";
import { t } from "../base/text.js";
import { button, oneLineForm } from "./fields.js";

const LEVELS = ["random", "rookie", "steady", "expert"];

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room @param {number} seat_id */
function seatRow(room, seat_id) {
  const mark = html("span", { class: "mark" });
  const name = html("input", { class: "field", dir: "auto", maxlength: 20, autocomplete: "off" });
  const shownName = html("bdi", { class: "name" });
  const note = html("small");
  const kind = html(
    "select",
    { class: "field" },
    html("option", { value: "" }, t("setup.person")),
    ...LEVELS.map((level) => html("option", { value: level }, t("setup.bot", { level }))),
  );
  const up = iconButton("up", "", () => {
    const ids = room.table.seats.map((seat) => seat.id);
    const place = ids.indexOf(seat_id);
    // From the top it goes to the bottom, so the button always does something.
    ids.splice(place, 1);
    ids.splice(place ? place - 1 : ids.length, 0, seat_id);
    room.ask("order", { seat_ids: ids });
  });
  const remove = iconButton("close", "", () => room.ask("remove", { seat_id }));
  const claim = button("phone", t("setup.claim"), async () => {
    const name = current()?.bot ? recall("name", null) : null;
    if (await room.ask("ask", { seat_id, name })) claim.closest("dialog")?.close();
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
    if (renamed && room.table.seats[room.mine[0]]?.id === seat_id) remember("name", typed);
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
    if (mark.dataset.place !== String(place)) mark.replaceChildren(seatMark(place));
    mark.dataset.place = String(place);
    if (!typing && name.value !== seat.name) name.value = seat.name;
    setText(shownName, seat.name);
    const editable = own || (arranging && !!seat.bot);
    set(name, { hidden: !editable, "aria-label": t("setup.name_of", values) });
    shownName.hidden = editable;
    kind.value = seat.bot ?? "";
    set(kind, { hidden: !arranging || !editable, "aria-label": t("setup.kind_of", values) });
    const tags = [
      place === 0 && t("setup.first"),
      seat.bot && kind.hidden && t("setup.bot", { level: seat.bot }),
      seat.device === host && room.hasCompany && t("setup.host"),
      seat.away && t(seat.player === seat.device ? "setup.away" : "setup.covered"),
      finished > 0 && t("table.wins", { wins: seat.wins }),
    ];
    setText(note, tags.filter(Boolean).join(" · "));
    const earlier = t(place ? "setup.earlier" : "setup.last", values);
    const alone = room.table.seats.length < 2;
    set(up, { hidden: !arranging || alone, "aria-label": earlier, title: earlier });
    up.classList.toggle("downward", place === 0);
    const removal = t(lobby ? "setup.remove" : "setup.replace", values);
    const removable = lobby ? room.isHost || own : room.isHost && !seat.bot && !own;
    set(remove, { hidden: !removable, "aria-label": removal, title: removal });
    claim.hidden = room.tv || own || (lobby && !seat.away) || (room.isPlayer && !seat.away);
  }

  const who = html("div", { class: "who" }, name, shownName, note);
  return { element: html("li", {}, mark, who, kind, claim, up, remove), show };
}

/** @param {Room} room */
export function seatList(room) {
  const list = html("ol", { class: "seats" });
  /** @type {Map<number, ReturnType<typeof seatRow>>} */
  const rows = new Map();
  return room.watch(list, ({ seats }) => {
    const focused = document.activeElement;
    for (const [id, row] of rows) {
      if (seats.some((seat) => seat.id === id)) continue;
      row.element.remove();
      rows.delete(id);
    }
    seats.forEach(({ id }, place) => {
      const row = rows.get(id) ?? seatRow(room, id);
      rows.set(id, row);
      if (list.children[place] !== row.element)
        list.insertBefore(row.element, list.children[place]);
      row.show(place);
    });
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
  });
}

/**
 * Asks for a name, and with it for a seat.
 * @param {Room} room @param {"join" | "queue"} message @param {string} action
 */
export const nameForm = (room, message, action) =>
  oneLineForm(
    { label: t("setup.your_name"), action, most: 20, value: recall("name", "") },
    async (name) => {
      const joined = await room.ask(message, { name: name.trim() || null });
      if (joined && name.trim()) remember("name", name);
      return joined;
    },
  );
