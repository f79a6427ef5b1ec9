/** Standing notices: a lost connection, requests, news, why a game waits, and unread chat. */

import { gameOffer, isHost, isPlayer, isQueued, mine, unread } from "../../state/table.js";
import { prepared } from "../../ui/assets.js";
import { iconButton } from "../../ui/icons.js";
import { shield } from "../../ui/input/taps.js";
import { openWhenFetched, topSheet } from "../../ui/page.js";
import { build, html, render } from "../../ui/render.js";
import { asNamed, t } from "../../ui/text.js";
import { offlineText } from "./visit.js";

/** @import {Visit} from "./visit.js" */

/** @typedef {[label: string, onclick: () => unknown]} Answer */
/** @typedef {{text: string, buttons?: Answer[]}} Notice */

/** What a tray holds. @param {Notice[]} list */
export const noticeList = (list) => [
  list.map(({ text, buttons = [] }, place) =>
    html(
      "div",
      { key: place + text, class: "notice", ref: (own) => own.closest("dialog")?.scrollTo(0, 0) },
      html("p", {}, text),
      buttons.map(([label, onclick]) =>
        html("button", { key: label, class: "button sand", onclick }, label),
      ),
    ),
  ),
  list.some(({ buttons }) => buttons?.length) && shield(list.map(({ text }) => text).join()),
];

/** @param {Visit} visit @returns {Notice[]} */
function requestNotices(visit) {
  const { requests, speaker_requests, seats, you, host } = visit.state.table;
  const unheard = seats.some((seat) => seat.device === host && seat.away);
  return [...requests, ...speaker_requests].flatMap(({ device, seat: id, who }) => {
    const seat = seats.findIndex((each) => each.id === id);
    const kind = id === null ? "speaker" : who === seats[seat].name ? "own" : "seat";
    const values = { context: kind, seat, who: who ?? t(`table.someone.${kind}`) };
    /** @type {(key: string, allow?: boolean) => Answer} */
    const answer = (key, allow = false) => [
      t(key, values),
      () => visit.ask("answer", { device, allow }),
    ];
    if (isHost(visit.state)) {
      const buttons = [answer("table.allow", true), answer("table.refuse")];
      return [{ text: t("table.request", values), buttons }];
    }
    if (device !== you) return [];
    const buttons = [answer("table.withdraw")];
    if (!unheard || id === null) return [{ text: t("table.request_sent", values), buttons }];
    const enterKey = () =>
      openWhenFetched(prepared(import("./people/seat-key.js"), visit.signal), (part) =>
        part.enterSeatKey(visit),
      );
    buttons.unshift([t("table.enter_key"), enterKey]);
    return [{ text: t("table.request_unheard"), buttons }];
  });
}

/** @param {Visit} visit @returns {Notice[]} */
function standing(visit) {
  const { state } = visit;
  const { news, status, number, locked } = state.table;
  if (!state.online) return [{ text: offlineText(state, "table.reconnecting") }];
  const list = requestNotices(visit);
  if (news) {
    const noted = () => visit.ask("noted");
    const context = locked && news === "declined" ? "locked" : news;
    list.push({ text: t("table.news", { context }), buttons: [[t("table.noted"), noted]] });
  }
  if (isHost(state) && isQueued(state) && status === "playing") {
    const start = () => visit.ask("start", { after: number });
    list.push({ text: t("table.inherited"), buttons: [[t("table.start_next"), start]] });
  }
  return list.slice(0, 2);
}

/** @param {Visit} visit @param {import("../../state/game.js").Game} game @returns {Notice[]} */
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

/** They move into whichever dialog is on top, which would cover them.
 * @param {Visit} visit @param {AbortSignal} signal */
export function notices(visit, signal) {
  const tray = build(html("div", { class: "notices", role: "alert" }));
  const home = build(html("div", {}, tray));
  const dialogs = new MutationObserver(() => {
    const place = topSheet()?.querySelector(".notice-place") ?? home;
    if (tray.parentElement !== place) place.append(tray);
  });
  dialogs.observe(document.body, { childList: true });
  signal.addEventListener("abort", () => dialogs.disconnect());
  visit.follow(({ table }) => {
    const owners = table.seats.map(({ name }) => name);
    render(tray, noticeList(asNamed(owners, () => standing(visit))));
  }, signal);
  return home;
}

/** @param {import("../../state/table.js").TableState} state @param {() => unknown} open */
export function chatButton(state, open, label = t("table.chat")) {
  const count = unread(state);
  return iconButton("chat", count ? t("table.chat.unread", { count }) : label, open, {
    class: "button round for-chat",
    "data-unread": count || null,
    // What it opens is fetched on demand, and a page never retries a module that failed.
    disabled: !state.online,
  });
}
