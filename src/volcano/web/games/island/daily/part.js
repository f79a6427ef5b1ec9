/** The daily island, as a `DayPart` of ui/day.js. */

import { tableUrl } from "../../../net/site.js";
import { tableOfFirstTry } from "../../../state/credit.js";
import { firstTry, today } from "../../../state/days.js";
import { daysBetween } from "../../../state/streak.js";
import { prepared } from "../../../ui/assets.js";
import { icon } from "../../../ui/icons.js";
import { toChallenge } from "../../../ui/journey.js";
import { openWhenFetched } from "../../../ui/page.js";
import { html } from "../../../ui/render.js";
import { loadText, t } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";
import { ISLANDS, lookOf } from "../art/climates.js";
import { isletArt } from "../art/islet.js";
import { FIRST_DAY, PARS } from "./pars.js";
import { scoreOf, scoreText } from "./score.js";

/** @import {DayPart} from "../../../ui/day.js" */

export { FIRST_DAY };
export const EMOJI = "🌋";
/** The most turns over par in each bar of wins but the last. */
const BARS = [-1, 0, 2, 5, 9];

export const prepare = () => loadText("island_daily");

/** After the last day, they come round again. @param {string} day */
export function parOf(day) {
  const pars = PARS.join("");
  return Number.parseInt(pars.at(daysBetween(FIRST_DAY, day) % pars.length) ?? "", 36);
}

/** @type {DayPart["art"]} */
export const art = (day) =>
  isletArt({ ...(lookOf(`Island of ${day}`) ?? ISLANDS[0]), shape: { lobes: 5, depth: 0.05 } });

/** @type {DayPart["words"]} */
export const words = (day) => ({
  title: t("island_daily.title", { context: day !== today() && "past" }),
  aim: t("island_daily.aim", { par: parOf(day) }),
  rules: t("island_daily.rules"),
});

/** @type {DayPart["standing"]} */
export function standing(player, day) {
  const [first, score] = [firstTry(player, day), scoreOf(player, day)];
  if (!first) return null;
  if (!first.playedOut) return { text: t("island_daily.begun"), mark: "…", tone: "begun" };
  if (!score) {
    const text = t("island_daily.unscored", { context: first.won && "won" });
    return { text, mark: icon(first.won ? "yes" : "minus"), tone: first.won ? "done" : "lost" };
  }
  const [text, over] = [scoreText(score), score.turns - score.par];
  if (!score.won)
    return { text, mark: icon("close"), tone: "lost", place: over + 1, bar: BARS.length + 1 };
  const mark = over ? `${over > 0 ? "+" : "−"}${Math.abs(over)}` : icon("flag");
  const bar = BARS.filter((most) => over > most).length;
  return { text, mark, tone: over > 0 ? "done" : "great", place: over, bar };
}

/** @type {DayPart["bars"]} */
export const bars = () => [
  t("island_daily.bar.under"),
  t("island_daily.bar.par"),
  ...BARS.slice(2).map((to, n) => t("island_daily.bar.over", { from: BARS[n + 1] + 1, to })),
  t("island_daily.bar.far", { from: BARS[BARS.length - 1] + 1 }),
  t("island_daily.bar.lost"),
];

/** A first try that is under way is taken up where it stands. @type {DayPart["way"]} */
export function way(player, day, takeUp) {
  const code = tableOfFirstTry(player, day());
  return code ? { href: tableUrl(code) } : toChallenge(takeUp, () => `daily/${day()}`);
}

/** @param {string} day */
export function answer(day) {
  const onclick = () =>
    openWhenFetched(prepared(import("./route.js")), (part) => part.openRoute(day)).catch(complain);
  return html("button", { class: "button", onclick }, icon("flag"), t("island_daily.route"));
}
