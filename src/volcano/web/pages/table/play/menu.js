/** The game's menu, and the sheets that it opens. */

import { homeUrl, siteUrl } from "../../../net/site.js";
import { button, toggle } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { openLanguages } from "../../../ui/language.js";
import { whole } from "../../../ui/modules.js";
import { go } from "../../../ui/page.js";
import { build, html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { comfortSwitches, volumeSliders } from "../../../ui/sound/sound-controls.js";
import { t } from "../../../ui/text.js";
import { aboutGame, prepare as prepareAbout } from "../../shared/about.js";
import { invitePanel } from "../invite.js";
import { departures, houseRules } from "../options-form.js";

export const prepare = prepareAbout;

import { openPlayers } from "../people/players.js";

/** @typedef {import("../room.js").Room} Room */

/** @param {Room} room */
export async function openRules(room) {
  const { game } = room.table;
  const { rulesContent } = await whole(import(siteUrl(`games/${game}/guide/rules.js`)));
  const guide = { class: "button sand", href: siteUrl(`guide.html?game=${game}`) };
  openSheet(
    t("common.rules"),
    departures(room),
    rulesContent(),
    aboutGame(game).lesson && html("a", guide, icon("hint"), t("setup.guide")),
  );
}

/** @param {string[]} lines */
function openHistory(lines) {
  const newestFirst = [...lines].reverse().map((line) => build(html("li", {}, line)));
  const list = build(html("ul", { class: "history" }, ...newestFirst));
  openSheet(t("common.history"), lines.length ? list : html("p", {}, t("setup.no_history")));
}

/** @param {Room} room */
function openSound(room) {
  const change = (/** @type {boolean} */ only_me) => room.ask("speaker", { only_me });
  const spec = { title: t("setup.speaker"), note: t("setup.speaker.note"), change };
  const sheet = openSheet(t("common.sound"), () => {
    const { speaker, speaker_requests, you } = room.table;
    const asking = speaker_requests.some(({ device }) => device === you);
    return [
      volumeSliders(["effects", "drums", "music", "ambience"]),
      comfortSwitches(() => sheet.draw()),
      toggle(spec, asking || (speaker !== null && speaker === you)),
      speaker !== null &&
        speaker !== you && [
          html("p", { class: "soft" }, t("setup.speaker.elsewhere")),
          room.isPlayer && button("sound", t("setup.speaker.all"), () => change(false)),
        ],
    ];
  });
  room.follow(sheet.draw, sheet.signal);
}

/** @param {string} key @param {() => unknown} confirmed */
function confirmFirst(key, confirmed) {
  const onclick = () => {
    sheet.close();
    confirmed();
  };
  const yes = build(html("button", { class: "button primary", onclick }, t(key)));
  const sheet = openSheet(t(key), html("p", {}, t(`${key}.note`)), yes);
}

/** @param {Room} room */
async function leave(room) {
  if (!(await room.ask("leave"))) return;
  go(homeUrl());
}

/**
 * @param {Room} room
 * @param {{history: () => string[], hint: () => unknown, rules: () => unknown, showResult: () => unknown}} game
 */
export function openMenu(room, { history, hint, rules, showResult }) {
  const { status, house, number, code } = room.table;
  const playing = status === "playing";
  /**
   * @param {import("../../../ui/icons.js").IconName} name
   * @param {string} key
   * @param {() => unknown} action
   */
  const item = (name, key, action) =>
    button(name, t(key), () => {
      sheet.close();
      action();
    });
  const options = () => openSheet(t("setup.options"), houseRules(room));
  const end = () => confirmFirst("setup.end", () => room.ask("lobby", { after: number }));
  const items = build(
    html(
      "div",
      { class: "menu" },
      !playing && item("play", "setup.result", showResult),
      playing && house.hints && room.mine.length > 0 && item("hint", "table.hint", hint),
      item("rules", "common.rules", rules),
      item("history", "common.history", () => openHistory(history())),
      item("sound", "common.sound", () => openSound(room)),
      item("globe", "common.language", openLanguages),
      item("people", "setup.players", () => openPlayers(room)),
      item("phone", "setup.invite", () => openSheet(t("setup.invite"), invitePanel(room))),
      item("menu", "setup.options", options),
      playing && room.isHost && item("undo", "setup.end", end),
      (room.hasCompany || room.table.requests.length > 0) &&
        room.isPlayer &&
        item("close", "setup.leave", () => confirmFirst("setup.leave", () => leave(room))),
      html("a", { class: "button", href: homeUrl() }, icon("home"), t("common.home")),
    ),
  );
  const sheet = openSheet(t("table.code", { code }), items);
}
