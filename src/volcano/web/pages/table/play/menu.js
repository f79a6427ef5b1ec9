/** The game's menu, and the sheets that it opens. */

import { homeUrl, siteUrl } from "../../../net/site.js";
import { wantsTips } from "../../../state/answers.js";
import { hasCompany, isHost, isPlayer } from "../../../state/table.js";
import { loadStyle, prepared } from "../../../ui/assets.js";
import { button, toggle } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { openLanguages } from "../../../ui/language.js";
import { closeSheets, go, openWhenFetched } from "../../../ui/page.js";
import { html } from "../../../ui/render.js";
import { confirmFirst, openSheet } from "../../../ui/sheet.js";
import { comfortSwitches, volumeSliders } from "../../../ui/sound/sound-controls.js";
import { t } from "../../../ui/text.js";
import { aboutGame } from "../../shared/about.js";
import { showIntro } from "../../shared/intro.js";
import { inviteButton, prepare as prepareInviting } from "../inviting.js";
import { departures, openTableSettings, prepare as prepareOptions } from "../options-form.js";
import { openPlayers, prepare as preparePlayers } from "../people/players.js";
import { openTableSheet } from "../sheet.js";

/** @import {IconName} from "../../../ui/icons.js" */
/** @import {Visit} from "../visit.js" */

export const prepare = () =>
  Promise.all([
    prepareOptions(),
    preparePlayers(),
    prepareInviting(),
    loadStyle("pages/table/play/menu.css"),
  ]);

/** @param {Visit} visit */
export function openRules(visit) {
  const path = `games/${visit.state.table.game}/guide/rules.js`;
  const fetching = prepared(import(siteUrl(path)), visit.signal);
  openWhenFetched(fetching, ({ rulesContent }) => showRules(visit, rulesContent()));
}

/** @param {Visit} visit @param {import("../../../ui/render.js").Child} rules */
function showRules(visit, rules) {
  const { game, status } = visit.state.table;
  const { lesson, teaches } = aboutGame(game);
  const guide = { class: "button", href: siteUrl(`guide.html?game=${game}`) };
  function watch() {
    closeSheets();
    showIntro(game, visit.signal);
  }
  const ways = html(
    "div",
    { class: "menu" },
    teaches && button("play", t("common.intro"), watch, { class: "button sand" }),
    lesson && html("a", guide, icon("hint"), t("setup.guide")),
    status !== "lobby" && button("sliders", t("setup.options"), () => openTableSettings(visit)),
  );
  /** @param {boolean} on */
  function change(on) {
    wantsTips.write(on);
    sheet.draw();
  }
  const tips = { title: t("setup.tips"), note: t("setup.tips.note"), change };
  const sheet = openSheet(
    t("common.rules"),
    !visit.state.tv && ways,
    departures(visit.state),
    rules,
    () => teaches && !visit.state.tv && toggle(tips, wantsTips.read()),
  );
}

/** @param {string[]} lines */
function openHistory(lines) {
  const newestFirst = [...lines].reverse().map((line) => html("li", {}, line));
  const list = html("ul", { class: "history" }, newestFirst);
  openSheet(t("common.history"), lines.length ? list : html("p", {}, t("setup.no_history")));
}

/** @param {Visit} visit */
function openSound(visit) {
  const change = (/** @type {boolean} */ only_me) => visit.ask("speaker", { only_me });
  const spec = { title: t("setup.speaker"), note: t("setup.speaker.note"), change };
  openTableSheet(visit, t("common.sound"), (state) => {
    const { speaker, speaker_requests, you } = state.table;
    const asking = speaker_requests.some(({ device }) => device === you);
    return [
      volumeSliders(["effects", "drums", "music", "ambience"]),
      comfortSwitches(visit.redraw),
      toggle(spec, asking || (speaker !== null && speaker === you)),
      speaker !== null &&
        speaker !== you && [
          html("p", { class: "soft" }, t("setup.speaker.elsewhere")),
          isPlayer(state) && button("sound", t("setup.speaker.all"), () => change(false)),
        ],
    ];
  });
}

/** @param {Visit} visit */
async function leave(visit) {
  if (await visit.ask("leave")) go(homeUrl());
}

/**
 * @param {Visit} visit
 * @param {{history: () => string[], rules: () => unknown, result?: import("../result/result.js").Result}} game
 */
export function openMenu(visit, { history, rules, result }) {
  const { state } = visit;
  const { status, number, code, requests } = state.table;
  const playing = status === "playing";
  /** @param {IconName} name @param {string} key @param {() => unknown} action */
  const item = (name, key, action) =>
    button(name, t(key), () => {
      sheet.close();
      action();
    });
  const toLobby = () => visit.ask("lobby", { after: number });
  const end = () => confirmFirst("setup.end", toLobby);
  const replay = siteUrl(`replay.html?table=${code}&game=${number}`);
  const items = html(
    "div",
    { class: "game-menu" },
    result && [
      result.isOpen()
        ? item("eye", "table.see_board", result.hide)
        : item("star", "setup.result", result.show),
      html("a", { class: "button", href: replay }, icon("play"), t("table.replay")),
    ],
    item("rules", "common.rules", rules),
    item("sound", "common.sound", () => openSound(visit)),
    item("people", "setup.players", () => openPlayers(visit)),
    inviteButton(visit, () => sheet.close()),
    item("history", "common.history", () => openHistory(history())),
    item("globe", "common.language", openLanguages),
  );
  const waysOut = html(
    "div",
    { class: "menu ways-out" },
    html("a", { class: "button", href: homeUrl() }, icon("home"), t("common.home")),
    isHost(state) &&
      (playing ? item("flag", "setup.end", end) : item("undo", "table.change", toLobby)),
    (hasCompany(state) || requests.length > 0) &&
      isPlayer(state) &&
      item("door", "setup.leave", () => confirmFirst("setup.leave", () => leave(visit))),
  );
  const sheet = openSheet(t("table.code", { code }), items, waysOut);
}
