/** The lobby: who plays, and Start. All else is one tap away. */

import { edition } from "../../../net/site.js";
import { personIn, seated } from "../../../state/company.js";
import { GAMES } from "../../../state/games.js";
import { keptProgress, sameName } from "../../../state/progress.js";
import { readiness, waysToSeat } from "../../../state/seating.js";
import { gameOffer, hasCompany, hasVoice, isHost, mine, ownSeats } from "../../../state/table.js";
import { loadStyle } from "../../../ui/assets.js";
import { calledBy, figure } from "../../../ui/faces.js";
import { button, choice, labelledField } from "../../../ui/fields.js";
import { homeButton, icon, iconButton } from "../../../ui/icons.js";
import { languageButton } from "../../../ui/language.js";
import { html, render } from "../../../ui/render.js";
import { t, titleOf } from "../../../ui/text.js";
import { aboutGame, cover } from "../../shared/about.js";
import { showIntroOnce } from "../../shared/intro.js";
import { nameAndFace, openNewPerson } from "../../shared/person.js";
import { botFor } from "../../shared/suiting.js";
import { openChat } from "../chat/chat.js";
import * as inviting from "../inviting.js";
import { chatButton, notices } from "../notices.js";
import * as options from "../options-form.js";
import { adder, bench, joinForm } from "../people/joining.js";
import { prepare as preparePeople, seatKeeping } from "../people/players.js";
import { queueList } from "../people/queue-list.js";
import { removedList, seatList } from "../people/seat-list.js";
import * as seating from "../people/seating.js";
import { openRules } from "../play/menu.js";
import { openTableSheet } from "../sheet.js";

/** @import {Visit} from "../visit.js" */

// Its styles override the others', so they must be asked for last.
export const prepare = () =>
  Promise.all([
    options.prepare(),
    inviting.prepare(),
    preparePeople(),
    loadStyle("pages/table/lobby/lobby.css"),
  ]);

/** Someone who came with no name is asked for one, and need not answer. @param {Visit} visit */
function nameRequest(visit) {
  const [seat] = ownSeats(visit.state.table);
  const person = seat && personIn(seat.id);
  if (!person || person.name) return null;
  const field = labelledField(t("setup.your_name"), visit.state.offer.name_length, {
    enterkeyhint: "done",
    onchange: ({ target }) => target.value.trim() && seating.renameSeat(visit, seat, target.value),
  });
  return nameAndFace(person, field, (face) => seating.changeFace(visit, person, face));
}

/** @param {Visit} visit */
function adders(visit) {
  const [{ game, seats }, may] = [visit.state.table, waysToSeat(visit.state)];
  const someoneNew = () => openNewPerson((name, face) => seating.seatByName(visit, name, face));
  const bot = () => visit.ask("add", { bot: botFor(game, seated()) });
  const ways = [
    may.addPerson && bench(visit, seating.standingBy(visit)),
    may.addPerson && adder("new", icon("person"), t("people.new"), t("people.new"), someoneNew),
    may.addBot &&
      adder("bot", figure({ bot: "any" }, seats.length), t("people.bot"), t("setup.add_bot"), bot),
  ];
  return ways.some(Boolean) && html("div", { key: "bench", class: "bench" }, ways);
}

/** @param {Visit} visit */
export function playersCard(visit) {
  const [queue, join] = [queueList(visit), joinForm(visit, "join", t("setup.join"))];
  return () => {
    const may = waysToSeat(visit.state);
    // One of the household comes back by their face.
    const lastRemoved = visit.state.table.removed
      .slice(-1)
      .filter(
        ({ name }) => !seating.standingBy(visit).some((one) => sameName(calledBy(one), name)),
      );
    return html(
      "section",
      { class: "card stack for-players", "aria-labelledby": "players" },
      html("h2", { id: "players" }, t("setup.players")),
      may.join && join(),
      may.lockedOut && html("p", { class: "soft" }, t("errors.locked")),
      seatList(visit),
      queue(),
      adders(visit),
      nameRequest(visit),
      removedList(visit, lastRemoved),
    );
  };
}

/** What the game's row opens. @param {Visit} visit */
export function gameForm(visit) {
  const choices = options.gameChoices(visit);
  const change = (/** @type {string} */ game) => visit.ask("choose", { game });
  const games = { look: "game-choice", values: GAMES, label: titleOf, art: cover, change };
  return () => {
    const { game, challenge } = visit.state.table;
    return [
      choice({ title: t("setup.game"), ...games }, game, isHost(visit.state)),
      challenge && html("p", { class: "soft" }, t("setup.challenge")),
      choices(),
    ];
  };
}

/** @param {Visit} visit */
export function gameRow(visit) {
  const { state } = visit;
  const { game } = state.table;
  const brief = options.choicesInBrief(state).map((line) => html("small", {}, line));
  const parts = [
    options.filePicture(state) ?? cover(game),
    html("span", { class: "in-brief" }, html("b", {}, titleOf(game)), html("span", {}, brief)),
  ];
  if (state.tv) return html("div", { class: "card for-game" }, parts);
  const onclick = () => openTableSheet(visit, t("setup.game"), gameForm(visit));
  const own = { class: "card for-game", "aria-haspopup": "dialog", onclick };
  return html("button", own, parts, icon("next"));
}

/** @param {Visit} visit */
export function startBar(visit) {
  const { state } = visit;
  const [{ number }, [least, most]] = [state.table, gameOffer(state).seats];
  const stand = readiness(state);
  const line = stand !== "ready" && !waysToSeat(state).join && t(`setup.${stand}`, { least, most });
  const look = { class: "button primary", disabled: stand !== "ready" };
  const start = button("play", t("setup.start"), () => visit.ask("start", { after: number }), look);
  return html(
    "div",
    { class: "start-bar" },
    html("p", { role: "status" }, line),
    isHost(state) && start,
  );
}

/** @param {Visit} visit */
function openMenu(visit) {
  function rules() {
    sheet.close();
    openRules(visit);
  }
  const sheet = openTableSheet(visit, t("table.menu"), () => [
    button("rules", t("common.rules"), rules),
    seatKeeping(visit),
  ]);
}

/** A guest who has sat down has nothing to do until the host starts, so the game introduces itself.
 * @param {Visit} visit @param {AbortSignal} signal The lobby's. */
function introduceWhileWaiting(visit, signal) {
  let offered = "";
  visit.follow((state) => {
    const { game } = state.table;
    if (game === offered || isHost(state) || !mine(state).length) return;
    offered = game;
    if (aboutGame(game).teaches) showIntroOnce(game, signal);
  }, signal);
}

/** @param {Element} root @param {Visit} visit @param {AbortSignal} signal */
export function mount(root, visit, signal) {
  const { table, tv } = visit.state;
  const [players, tray] = [playersCard(visit), notices(visit, signal)];
  const title = t("table.code", { code: table.code, context: !edition.hasServer && "static" });
  if (!tv) visit.follow(seating.keepingSuited(visit), signal);
  keptProgress.watch(visit.redraw, signal);
  introduceWhileWaiting(visit, signal);
  visit.follow((state) => {
    const bar = html(
      "div",
      { class: "lobby-bar" },
      homeButton(),
      html("h1", {}, title),
      hasVoice(state) && hasCompany(state) && chatButton(state, () => openChat(visit)),
      languageButton(),
      tv
        ? iconButton("rules", t("common.rules"), () => openRules(visit))
        : iconButton("menu", t("table.menu"), () => openMenu(visit)),
    );
    const invite = tv
      ? html(
          "section",
          { class: "card stack for-invite", "aria-labelledby": "invite" },
          html("h2", { id: "invite" }, t("setup.invite")),
          inviting.inviteCard(visit),
        )
      : html("div", { class: "for-invite" }, inviting.inviteButton(visit));
    const cards = html(
      "div",
      { class: "cards" },
      players(),
      gameRow(visit),
      invite,
      startBar(visit),
    );
    render(root, html("main", { class: tv ? "lobby tv" : "lobby" }, bar, cards, tray));
  }, signal);
}
