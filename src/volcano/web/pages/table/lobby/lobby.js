/** The lobby, which is also the set-up page. */

import { EDITION, homeUrl, siteUrl } from "../../../net/site.js";
import { GAMES } from "../../../state/games.js";
import { loadStyle } from "../../../ui/assets.js";
import { choice, button as sketchButton } from "../../../ui/fields.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { languageButton } from "../../../ui/language.js";
import { needs } from "../../../ui/modules.js";
import { build, html, render, set } from "../../../ui/render.js";
import { t, titleOf } from "../../../ui/text.js";
import { cover, prepare as prepareAbout } from "../../shared/about.js";
import { openChat } from "../chat/chat.js";
import { chatButton } from "../chat/chat-button.js";
import { invitePanel } from "../invite.js";
import { notices } from "../notices.js";
import { choicesInBrief, gameOptions, houseRules, lockSwitch } from "../options-form.js";
import { nameForm } from "../people/name-form.js";
import { queueList } from "../people/queue-list.js";
import { keyButtons } from "../people/seat-key.js";
import { seatList } from "../people/seat-list.js";
import { openRules } from "../play/menu.js";

const button = (/** @type {Parameters<typeof sketchButton>} */ ...spec) =>
  build(sketchButton(...spec));

/** @typedef {import("../room.js").Room} Room */

needs(prepareAbout(), loadStyle("pages/table/lobby/lobby.css"));

/** @param {string} name @param {import("../../../ui/render.js").Child[]} content */
const card = (name, ...content) =>
  build(
    html(
      "section",
      { class: `card stack for-${name}`, "aria-labelledby": name },
      html("h2", { id: name }, t(`setup.${name}`)),
      ...content,
    ),
  );

/** @param {Room} room */
function playersCard(room) {
  const join = nameForm(room, t("setup.join"), (name) => room.ask("join", { name: name || null }));
  const addPerson = button("person", t("setup.add_person"), () => room.ask("join"));
  const addBot = button("bot", t("setup.add_bot"), () => room.ask("add", { bot: "steady" }));
  const order = build(html("p", { class: "soft" }));
  const adders = build(html("div", { class: "row" }, addPerson, addBot));
  const seats = seatList(room);
  const board = build(html("img", { class: "table-top", alt: "" }));
  const gathering = build(html("div", { class: "gathering", dir: "ltr" }, board, seats));
  return room.watch(
    card("players", join, gathering, queueList(room), adders, order, keyButtons(room)),
    (table) => {
      set(board, { src: siteUrl(`games/${table.game}/cover.svg`) });
      const full = table.seats.length >= room.game.seats[1];
      const shut = table.locked && !room.isHost;
      join.hidden = room.tv || room.mine.length > 0 || shut;
      addPerson.hidden = !room.mine.length || full || shut;
      addBot.hidden = !room.isHost || full;
      adders.hidden = addPerson.hidden && addBot.hidden;
      const advice = room.isHost ? t(`${table.game}_about.order`) : "";
      render(order, shut && !room.mine.length ? t("errors.locked") : advice);
    },
  );
}

/** @param {Room} room */
function gameCard(room) {
  const games = {
    title: t("setup.game"),
    look: "game-choice",
    values: GAMES,
    label: titleOf,
    art: cover,
    change: (/** @type {string} */ game) => room.ask("choose", { game }),
  };
  const options = build(html("div"));
  const challenge = build(html("p", { class: "soft" }, t("setup.challenge")));
  let [shown, opened] = ["", false];
  const brief =
    room.tv && build(html("ul", { class: "in-brief", "aria-label": t("setup.options") }));
  const whole = card("game");
  return room.watch(whole, (table) => {
    const { game } = table;
    if (brief) {
      brief.replaceChildren(...choicesInBrief(room).map((line) => build(html("li", {}, line))));
    }
    challenge.hidden = !table.challenge;
    const title = html("h2", { id: "game" }, brief ? titleOf(game) : t("setup.game"));
    render(whole, title, choice(games, game, room.isHost), challenge, options, brief);
    if (game === shown) return;
    shown = game;
    // A game puts its first question to everyone, and keeps the rest for those who look.
    const named = room.game.options.filter(({ name }) => room.game.first.includes(name));
    const first = named.length ? named : room.game.options;
    const rest = room.game.options.filter((field) => !first.includes(field));
    const summary = build(html("summary", { class: "button" }, icon("up"), t("setup.more_rules")));
    const more = build(
      html(
        "details",
        { class: "drawer", open: opened },
        summary,
        gameOptions(room, rest),
        houseRules(room),
      ),
    );
    more.addEventListener("toggle", () => {
      opened = more.open;
    });
    options.replaceChildren(gameOptions(room, first), more);
  });
}

/** @param {Room} room */
function startBar(room) {
  const onclick = () => room.ask("start", { after: room.table.number });
  const start = build(
    html("button", { class: "button primary", onclick }, icon("play"), t("setup.start")),
  );
  const line = build(html("p", { role: "status" }));
  return room.watch(build(html("div", { class: "start-bar" }, line, start)), ({ seats }) => {
    const [least, most] = room.game.seats;
    const ready = seats.length >= least && seats.length <= most;
    const problem = t(seats.length < least ? "setup.short" : "setup.crowded", { least, most });
    start.hidden = !room.isHost;
    start.disabled = !ready;
    const fine = room.isHost
      ? t("setup.ready", { context: seats.length === 1 && "alone" })
      : t("setup.waiting");
    render(line, ready ? fine : problem);
  });
}

/** @param {HTMLElement} root @param {Room} room @param {AbortSignal} signal */
export function mount(root, room, signal) {
  const chat = build(html("span", { class: "notice-place" }));
  room.follow((state) => {
    render(chat, room.hasVoice && EDITION !== "static" && chatButton(state, () => openChat(room)));
  }, signal);
  const home = { class: "button round", href: homeUrl(), "aria-label": t("common.home") };
  const page = build(
    html(
      "main",
      { class: room.tv ? "lobby tv" : "lobby" },
      html(
        "div",
        { class: "lobby-bar" },
        html("a", home, icon("home")),
        html("h1", {}, t("table.code", { code: room.table.code })),
        chat,
        languageButton(),
        iconButton("rules", t("common.rules"), () => openRules(room)),
      ),
      html(
        "div",
        { class: "cards" },
        playersCard(room),
        gameCard(room),
        card("invite", invitePanel(room), lockSwitch(room)),
      ),
      startBar(room),
      notices(room, signal),
    ),
  );
  render(root, page);
}
