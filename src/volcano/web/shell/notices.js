/** Standing notices for any screen: a lost connection, and devices that ask for a seat. */
import { html } from "../base/dom.js";
import { settle } from "../base/taps.js";
import { t } from "../base/text.js";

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
      html(
        "div",
        { class: "notice" },
        html("p", {}, text),
        ...buttons.map(([label, onclick]) =>
          html("button", { class: "button sand", onclick }, label),
        ),
      ),
    ),
  );
  if (list.some(({ buttons }) => buttons?.length)) settle(tray);
}

/** @param {import("./room.js").Room} room */
export function notices(room) {
  const tray = html("div", { class: "notices", role: "alert" });
  return room.watch(tray, ({ requests, seats, you, host }) => {
    if (!room.online)
      return showNotices(tray, [
        { text: t(room.link.blocked ? "table.blocked" : "table.reconnecting") },
      ]);
    const list = requests.flatMap(({ device, seat: id, name }) => {
      const values = { device, seat: seats.findIndex((seat) => seat.id === id), name };
      const answer = (/** @type {boolean} */ allow) => () => room.ask("answer", { device, allow });
      /** @type {Notice} */
      const question = {
        text: t("table.request", values),
        buttons: [
          [t("table.allow"), answer(true)],
          [t("table.refuse"), answer(false)],
        ],
      };
      if (room.isHost) return [question];
      const unheard = seats.some((seat) => seat.device === host && seat.away);
      const sent = t(unheard ? "table.request_unheard" : "table.request_sent", values);
      return device === you ? [{ text: sent }] : [];
    });
    showNotices(tray, list.slice(0, 2));
  });
}
