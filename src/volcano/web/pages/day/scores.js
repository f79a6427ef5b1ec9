/** Scores side by side: the household's on one day, and one person's on all of them. */

import { daysOf } from "../../state/days.js";
import { calledBy, face } from "../../ui/faces.js";
import { html } from "../../ui/render.js";
import { t } from "../../ui/text.js";

/** @import {Player} from "../../state/progress.js" */
/** @import {Part} from "../shared/day-parts.js" */

const UNPLACED = 10_000;

/** Best first. @param {Part[]} parts @param {Player[]} players @param {string} day */
export function ranked(parts, players, day) {
  const rows = players.map((player) => {
    const standings = parts.flatMap((part) => part.standing(player, day) ?? []);
    const places = parts.map((part) => part.standing(player, day)?.place ?? UNPLACED);
    return { player, standings, places };
  });
  return rows.sort((a, b) => a.places.map((place, n) => place - b.places[n]).find(Boolean) ?? 0);
}

/** A tap hands the device to that person.
 * @param {Part[]} parts @param {Player[]} players @param {Player} current @param {string} day
 * @param {(id: string) => void} choose */
export function household(parts, players, current, day, choose) {
  if (players.length < 2) return null;
  const rows = ranked(parts, players, day).map(({ player, standings }) => {
    const { id } = player;
    const lines = standings.length ? standings.map(({ text }) => text) : [t("day.untried")];
    return html(
      "li",
      { key: id },
      html(
        "button",
        { "aria-pressed": String(id === current.id), onclick: () => choose(id) },
        face(player),
        html(
          "span",
          {},
          html("bdi", {}, calledBy(player)),
          lines.map((line) => html("small", {}, line)),
        ),
        standings.map(({ tone, mark }) =>
          html("b", { "data-tone": tone, dir: "ltr", "aria-hidden": "true" }, mark),
        ),
      ),
    );
  });
  return html(
    "section",
    { class: "card day-household" },
    html("h2", {}, t("day.household")),
    html("ol", {}, rows),
    html("p", { class: "soft" }, t("day.household.note")),
  );
}

/** How many first tries fall in each of a part's bars. @param {Part} part @param {Player} player */
export function tally(part, player) {
  const bars = daysOf(player).map((day) => part.standing(player, day)?.bar);
  return part
    .bars()
    .map((label, bar) => ({ label, count: bars.filter((each) => each === bar).length }));
}

/** @param {Part} part @param {Player} player @param {string} day Its bar is marked. */
export function distribution(part, player, day) {
  const counts = tally(part, player);
  const most = Math.max(...counts.map(({ count }) => count));
  if (!most) return null;
  const own = part.standing(player, day)?.bar;
  const rows = counts.map(({ label, count }, bar) =>
    html(
      "tr",
      { "aria-current": bar === own && "true" },
      html("th", { scope: "row" }, label),
      html("td", {}, html("span", { style: `--share: ${count / most}` }, String(count))),
    ),
  );
  return html(
    "section",
    { key: part.game, class: "card day-bars" },
    html("h2", {}, part.art(day), t("day.distribution")),
    html("table", {}, html("tbody", {}, rows)),
  );
}
