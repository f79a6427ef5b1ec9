/** The lobby, which is also the set-up page. */
import { html, loadStyle, setText, siteUrl } from "../base/dom.js";
import { icon, iconButton } from "../base/icons.js";
import { t } from "../base/text.js";
import { openChat, reaction } from "./chat.js";
import { button, choice } from "./fields.js";
import { GAMES, setupOf } from "./games.js";
import { invitePanel } from "./invite.js";
import { openRules } from "./menu.js";
import { notices } from "./notices.js";
import { gameOptions, houseRules, lockSwitch } from "./options-form.js";
import { nameForm, seatList } from "./seat-list.js";
import { toast, toastChat } from "./toast.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {Record<string, import("./games.js").Setup>} Setups */

await loadStyle("shell/lobby.css");

/** @param {string} name @param {import("../base/dom.js").Child[]} content */
const card = (name, ...content) =>
  html(
    "section",
    { class: `card stack for-${name}`, "aria-labelledby": name },
    html("h2", { id: name }, t(`setup.${name}`)),
    ...content,
  );

/** @param {Room} room @param {Setups} setups */
function playersCard(room, setups) {
  const join = nameForm(room, "join", t("setup.join"));
  const addPerson = button("person", t("setup.add_person"), () => room.ask("join"));
  const addBot = button("bot", t("setup.add_bot"), () => room.ask("add", { bot: "steady" }));
  const order = html("p", { class: "soft" });
  const adders = html("div", { class: "row" }, addPerson, addBot);
  return room.watch(card("players", join, seatList(room), adders, order), (table) => {
    const full = table.seats.length >= setups[table.game].seats[1];
    const shut = table.locked && !room.isHost;
    join.hidden = room.tv || room.mine.length > 0 || shut;
    addPerson.hidden = !room.mine.length || full || shut;
    addBot.hidden = !room.isHost || full;
    adders.hidden = addPerson.hidden && addBot.hidden;
    const advice = room.isHost ? t(`setup.${table.game}.order`) : "";
    setText(order, shut && !room.mine.length ? t("errors.locked") : advice);
  });
}

/** @param {Room} room @param {Setups} setups */
function gameCard(room, setups) {
  const games = choice({
    title: t("setup.game"),
    values: GAMES,
    label: (game) => t(`common.game.${game}`),
    change: (game) => room.ask("choose", { game }),
  });
  games.element.classList.add("game-choice");
  games.element.querySelectorAll(".segments span").forEach((label, i) => {
    label.prepend(html("img", { src: siteUrl(`brand/${GAMES[i]}.svg`), alt: "" }));
  });
  const options = html("div");
  let shown = "";
  return room.watch(card("game", games.element, options), ({ game }) => {
    games.show(game, room.isHost);
    if (game === shown) return;
    shown = game;
    options.replaceChildren(gameOptions(room, setups[game]), houseRules(room, setups[game]));
  });
}

/** @param {Room} room @param {Setups} setups */
function startBar(room, setups) {
  const onclick = () => room.ask("start", { after: room.table.number });
  const start = html(
    "button",
    { class: "button primary", onclick },
    icon("play"),
    t("setup.start"),
  );
  const line = html("p", { role: "status" });
  return room.watch(html("div", { class: "start-bar" }, line, start), ({ game, seats }) => {
    const [least, most] = setups[game].seats;
    const ready = seats.length >= least && seats.length <= most;
    const problem = t(seats.length < least ? "setup.too_few" : "setup.too_many", { least, most });
    start.hidden = !room.isHost;
    start.disabled = !ready;
    const fine = room.isHost ? t("setup.ready", { seats }) : t("setup.waiting");
    setText(line, ready ? fine : problem);
  });
}

/** @param {Room} room @returns {Promise<import("./table.js").Screen>} */
export async function open(room) {
  const loaded = await Promise.all(GAMES.map(setupOf));
  const setups = Object.fromEntries(GAMES.map((game, i) => [game, loaded[i]]));
  const home = { class: "button round", href: siteUrl(""), "aria-label": t("common.home") };
  const page = html(
    "main",
    { class: room.tv ? "lobby tv" : "lobby" },
    html(
      "div",
      { class: "lobby-bar" },
      html("a", home, icon("home")),
      html("h1", {}, t("table.code", { code: room.table.code })),
      !room.tv && iconButton("chat", t("table.chat"), () => openChat(room)),
      iconButton("rules", t("common.rules"), () => openRules(room.table.game)),
    ),
    html(
      "div",
      { class: "cards" },
      playersCard(room, setups),
      card("invite", invitePanel(room), lockSwitch(room)),
      gameCard(room, setups),
    ),
    startBar(room, setups),
    notices(room),
  );
  document.body.prepend(page);
  return {
    receive(note) {
      const { kind, seat, reaction: name } = note;
      if (kind === "chat") toastChat(note);
      if (kind !== "react") return;
      const who = seat === null ? t("table.spectator") : room.table.seats[seat].name;
      toast(html("span", { class: "row" }, html("bdi", {}, who), reaction(name)), { ms: 2500 });
    },
    close: () => page.remove(),
  };
}
