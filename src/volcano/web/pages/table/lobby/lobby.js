/** The lobby, which is also the set-up page. */

import { edition, siteUrl } from "../../../net/site.js";
import { GAMES } from "../../../state/games.js";
import { readiness, waysToSeat } from "../../../state/seating.js";
import { gameOffer, hasCompany, hasVoice, isHost } from "../../../state/table.js";
import { loadStyle } from "../../../ui/assets.js";
import { button, choice } from "../../../ui/fields.js";
import { homeButton, iconButton } from "../../../ui/icons.js";
import { languageButton } from "../../../ui/language.js";
import { html, render } from "../../../ui/render.js";
import { t, titleOf } from "../../../ui/text.js";
import { cover } from "../../shared/about.js";
import { openChat } from "../chat/chat.js";
import { chatButton } from "../chat/chat-button.js";
import * as inviting from "../inviting.js";
import { notices } from "../notices.js";
import * as options from "../options-form.js";
import { nameForm } from "../people/name-form.js";
import { queueList } from "../people/queue-list.js";
import { keyButton } from "../people/seat-key.js";
import { seatList } from "../people/seat-list.js";
import { openRules } from "../play/menu.js";

/** @import {Visit} from "../visit.js" */

export async function prepare() {
  // Its styles override the fields', so they must be asked for second.
  const files = [options.prepare(), loadStyle("pages/table/lobby/lobby.css")];
  await Promise.all([inviting.prepare(), ...files]);
}

/** @param {string} name @param {string} title @param {import("../../../ui/render.js").Child[]} content */
const card = (name, title, ...content) =>
  html(
    "section",
    { class: `card stack for-${name}`, "aria-labelledby": name },
    html("h2", { id: name }, title),
    content,
  );

/** @param {Visit} visit */
export function playersCard(visit) {
  const [seats, queue] = [seatList(visit), queueList(visit)];
  const join = (/** @type {string} */ name) => visit.ask("join", { name: name || null });
  return () => {
    const [{ game }, may] = [visit.state.table, waysToSeat(visit.state)];
    const top = { class: "table-top", alt: "", src: siteUrl(`games/${game}/cover.svg`) };
    const adders = [
      may.addPerson && button("person", t("setup.add_person"), () => visit.ask("join")),
      may.addBot && button("bot", t("setup.add_bot"), () => visit.ask("add", { bot: "steady" })),
    ];
    const advice = may.lockedOut ? "errors.locked" : isHost(visit.state) && `${game}_about.order`;
    return card(
      "players",
      t("setup.players"),
      may.join && nameForm(visit, t("setup.join"), join),
      html("div", { class: "gathering", dir: "ltr" }, html("img", top), seats()),
      queue(),
      adders.some(Boolean) && html("div", { class: "row" }, adders),
      advice && html("p", { class: "soft" }, t(advice)),
      keyButton(visit),
    );
  };
}

/** @param {Visit} visit */
export function gameCard(visit) {
  const choices = options.gameChoices(visit);
  const change = (/** @type {string} */ game) => visit.ask("choose", { game });
  const games = { look: "game-choice", values: GAMES, label: titleOf, art: cover, change };
  return () => {
    const { state } = visit;
    const { game, challenge } = state.table;
    const brief = state.tv && options.choicesInBrief(state).map((line) => html("li", {}, line));
    return card(
      "game",
      state.tv ? titleOf(game) : t("setup.game"),
      choice({ title: t("setup.game"), ...games }, game, isHost(state)),
      challenge && html("p", { class: "soft" }, t("setup.challenge")),
      choices(),
      brief && html("ul", { class: "in-brief", "aria-label": t("setup.options") }, brief),
    );
  };
}

/** @param {Visit} visit */
export function startBar(visit) {
  const { state } = visit;
  const [{ seats, number }, [least, most]] = [state.table, gameOffer(state).seats];
  const stand = readiness(state);
  const line = t(`setup.${stand}`, { least, most, context: seats.length === 1 && "alone" });
  const look = { class: "button primary", disabled: stand !== "ready" };
  const start = button("play", t("setup.start"), () => visit.ask("start", { after: number }), look);
  return html(
    "div",
    { class: "start-bar" },
    html("p", { role: "status" }, line),
    isHost(state) && start,
  );
}

/** @param {Element} root @param {Visit} visit @param {AbortSignal} signal */
export function mount(root, visit, signal) {
  const { table, tv } = visit.state;
  const [players, game] = [playersCard(visit), gameCard(visit)];
  const tray = notices(visit, signal);
  visit.follow((state) => {
    const bar = html(
      "div",
      { class: "lobby-bar" },
      homeButton(),
      html("h1", {}, t("table.code", { code: table.code })),
      hasVoice(state) &&
        (edition.hasServer || hasCompany(state)) &&
        chatButton(state, () => openChat(visit)),
      languageButton(),
      iconButton("rules", t("common.rules"), () => openRules(visit)),
    );
    const invite = tv
      ? card("invite", t("setup.invite"), inviting.inviteCard(visit))
      : inviting.inviteButton(visit);
    const cards = html("div", { class: "cards" }, players(), game(), invite);
    render(
      root,
      html("main", { class: tv ? "lobby tv" : "lobby" }, bar, cards, startBar(visit), tray),
    );
  }, signal);
}
