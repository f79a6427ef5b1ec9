/** A person's record with everyone whom they have played: people first, then rivals and bots. */

import { calledBy, face, figure } from "../../ui/faces.js";
import { html } from "../../ui/render.js";
import { t } from "../../ui/text.js";
import { playerUrl } from "../shared/player-link.js";
import { botFace, botName, LEVELS } from "./bots.js";

/** @import {Met} from "../../state/trend.js" */
/** @import {Child} from "../../ui/render.js" */
/** What a game's art/rivals.js exports, by their names as bots.
 * @typedef {{rivals: () => Record<string, {name: string, face: Child}>}} Rivals */

const MOST_GUESTS = 6;
const GUESTS_SEAT = 3;

/** @param {Met[]} records @param {ReturnType<Rivals["rivals"]>} rivals @param {boolean} isTeam
 * @param {string} table The one that the page was opened from, if any. */
export function recordTable(records, rivals, isTeam, table) {
  /** @param {Met} met @param {Child} picture @param {string} name */
  function row({ person, games, yours, theirs }, picture, name) {
    const who = [picture, html("bdi", {}, name)];
    const cell = (/** @type {number} */ count, leads = false) =>
      html("td", { class: leads && "leads" }, t("player.count", { count }));
    const link = person
      ? html("a", { href: playerUrl(person, table) }, who)
      : html("span", {}, who);
    const wins = isTeam ? cell(yours) : [cell(yours, yours > theirs), cell(theirs)];
    return html("tr", {}, html("th", { scope: "row" }, link), cell(games), wins);
  }
  /** @param {string} name */
  const withBot = (name) => records.filter(({ bot }) => bot === name);
  const guests = records.filter(({ guest }) => guest !== undefined).slice(0, MOST_GUESTS);
  const rows = [
    ...records.flatMap((met) =>
      met.person ? row(met, face(met.person), calledBy(met.person)) : [],
    ),
    ...guests.map((met) =>
      row(met, figure({ bot: null }, GUESTS_SEAT), met.guest || t("player.guests")),
    ),
    ...Object.entries(rivals).flatMap(([bot, rival]) =>
      withBot(bot).map((met) => row(met, rival.face, rival.name)),
    ),
    ...LEVELS.flatMap((level) =>
      withBot(level).map((met) => row(met, botFace(level), botName(level))),
    ),
  ];
  const headings = isTeam
    ? [t("player.with"), t("player.games"), t("player.won_together")]
    : [t("player.against"), t("player.games"), t("player.your_wins"), t("player.their_wins")];
  const head = html(
    "tr",
    {},
    headings.map((words) => html("th", { scope: "col" }, words)),
  );
  return (
    rows.length > 0 &&
    html("table", { class: "records" }, html("thead", {}, head), html("tbody", {}, rows))
  );
}
