/** Standing notices for any screen: a lost connection, requests, and news for this device. */

import { settle } from "../../ui/input/taps.js";
import { whole } from "../../ui/modules.js";
import { build, html } from "../../ui/render.js";
import { asNamed, t } from "../../ui/text.js";

/** @typedef {{text: string, buttons?: [string, () => unknown][]}} Notice */

/**
 * Shows notices in a tray, leaving it alone while they are the same so that focus survives.
 * @param {HTMLElement} tray
 * @param {Notice[]} list
 */
export function showNotices(tray, list) {
  const key = JSON.stringify(list);
  if (tray.dataset.shown === key) return;
  tray.dataset.shown = key;
  tray.replaceChildren(
    ...list.map(({ text, buttons = [] }) =>
      build(
        html(
          "div",
          { class: "notice" },
          html("p", {}, text),
          ...buttons.map(([label, onclick]) =>
            build(html("button", { class: "button sand", onclick }, label)),
          ),
        ),
      ),
    ),
  );
  if (list.some(({ buttons }) => buttons?.length)) settle(tray);
}

/** @param {import("./room.js").Room} room @returns {Notice[]} */
function requestNotices(room) {
  const { requests, speaker_requests, seats, you, host } = room.table;
  const unheard = seats.some((seat) => seat.device === host && seat.away);
  const asks = [...requests, ...speaker_requests.map((ask) => ({ ...ask, seat: null }))];
  return asks.flatMap(({ device, seat: id, who }) => {
    const seat = seats.findIndex((each) => each.id === id);
    const kind = id === null ? "speaker" : who === seats[seat].name ? "own" : "seat";
    const values = { context: kind, seat, who: who ?? t(`table.someone.${kind}`) };
    const answer = (/** @type {boolean} */ allow) => () => room.ask("answer", { device, allow });
    /** @type {[string, () => unknown][]} */
    const buttons = [[t(room.isHost ? "table.refuse" : "table.withdraw"), answer(false)]];
    if (room.isHost) {
      buttons.unshift([t("table.allow", values), answer(true)]);
      return [{ text: t("table.request", values), buttons }];
    }
    if (device !== you) return [];
    if (!unheard || id === null) return [{ text: t("table.request_sent", values), buttons }];
    const enterKey = async () => (await whole(import("./people/seat-key.js"))).enterSeatKey(room);
    buttons.unshift([t("table.enter_key"), enterKey]);
    return [{ text: t("table.request_unheard"), buttons }];
  });
}

/** @param {import("./room.js").Room} room @returns {Notice[]} */
function standing(room) {
  const { news, status, number, locked } = room.table;
  if (!room.online)
    return [{ text: t(room.link.blocked ? "table.blocked" : "table.reconnecting") }];
  const list = requestNotices(room);
  if (news) {
    const noted = () => room.ask("noted");
    const context = locked && news === "declined" ? "locked" : news;
    list.push({ text: t("table.news", { context }), buttons: [[t("table.noted"), noted]] });
  }
  if (room.isHost && room.isQueued && status === "playing") {
    const start = () => room.ask("start", { after: number });
    list.push({ text: t("table.inherited"), buttons: [[t("table.start_next"), start]] });
  }
  return list.slice(0, 2);
}

/** They move into whichever dialog is on top, which would cover them.
 * @param {import("./room.js").Room} room */
export function notices(room) {
  const tray = build(html("div", { class: "notices", role: "alert" }));
  const home = build(html("div", {}, tray));
  const dialogs = new MutationObserver(() => {
    if (!home.isConnected) return dialogs.disconnect();
    const top = [...document.querySelectorAll("dialog[open]")].pop();
    const place = top?.querySelector(".stack") ?? home;
    if (tray.parentElement !== place) place.prepend(tray);
  });
  return room.watch(home, () => {
    if (home.isConnected) dialogs.observe(document.body, { childList: true });
    const shown = tray.dataset.shown;
    const owners = room.table.seats.map(({ name }) => name);
    showNotices(
      tray,
      asNamed(owners, () => standing(room)),
    );
    if (shown !== tray.dataset.shown && tray.children.length)
      tray.closest("dialog")?.scrollTo(0, 0);
  });
}
