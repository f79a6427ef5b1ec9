/** A month of someone's results. Any day up to today can be picked. */

import { daysOf, today } from "../../state/days.js";
import { daysAfter } from "../../state/streak.js";
import { iconButton } from "../../ui/icons.js";
import { html } from "../../ui/render.js";
import { locale, t, withCommas } from "../../ui/text.js";

/** @import {Player} from "../../state/progress.js" */
/** @import {Part} from "../shared/day-parts.js" */

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** @param {Part[]} parts @param {Player} player */
const earliest = (parts, player) =>
  [today(), ...daysOf(player), ...parts.map((part) => part.FIRST_DAY)].sort()[0];

/** Today, unless an address asks for a day that is offered.
 * @param {string | null} asked @param {Part[]} parts @param {Player} player */
export function chosenDay(asked, parts, player) {
  const isDay = !!asked && !Number.isNaN(Date.parse(asked)) && daysAfter(asked, 0) === asked;
  return isDay && asked <= today() && asked >= earliest(parts, player) ? asked : today();
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} style */
const spelt = (day, style) =>
  new Date(day).toLocaleDateString(locale(), { ...style, timeZone: "UTC" });

/** From 0 for Sunday. Where the browser cannot say, weeks start on Monday. */
function firstWeekday() {
  /** @type {Intl.Locale & {weekInfo?: {firstDay: number}, getWeekInfo?: () => {firstDay: number}}} */
  const own = new Intl.Locale(locale());
  return (own.getWeekInfo?.() ?? own.weekInfo)?.firstDay ?? 1;
}

/**
 * @param {Part[]} parts @param {Player} player
 * @param {{shown: string, month: string, note: string, pick: (day: string) => void, turnTo: (month: string) => void}} page
 */
export function calendar(parts, player, { shown, month, note, pick, turnTo }) {
  const [first, from, until] = [`${month}-01`, earliest(parts, player), today()];
  const blanks = (new Date(first).getUTCDay() - firstWeekday() + 7) % 7;
  const days = Array.from({ length: 31 }, (_, n) => daysAfter(first, n));

  /** @param {string} day */
  function cell(day) {
    const standings = parts.flatMap((part) => part.standing(player, day) ?? []);
    const attributes = {
      key: day,
      "data-day": day,
      "aria-label": withCommas([t("day.title", { day }), ...standings.map(({ text }) => text)]),
      "aria-pressed": String(day === shown),
      "aria-current": day === until && "date",
      disabled: day < from || day > until,
      style: day === first && `grid-column-start: ${blanks + 1}`,
      onclick: () => pick(day),
    };
    const marks = standings.map(({ tone, mark }) =>
      html("b", { "data-tone": tone, dir: "ltr" }, mark),
    );
    return html("button", attributes, html("small", {}, String(Number(day.slice(8)))), marks);
  }

  /** @param {"back" | "next"} way @param {string} day @param {boolean} disabled */
  const turn = (way, day, disabled) =>
    iconButton(way, t(`day.month.${way}`), () => disabled || turnTo(day.slice(0, 7)), {
      "aria-disabled": disabled && "true",
    });
  const weekday = (/** @type {number} */ n) =>
    html(
      "span",
      { "aria-hidden": "true" },
      spelt(daysAfter(first, n - blanks), { weekday: "narrow" }),
    );

  return html(
    "section",
    { class: "card day-calendar", "aria-label": t("journey.calendar") },
    html(
      "div",
      { class: "day-month" },
      turn("back", daysAfter(first, -1), first <= from),
      html("h2", { "aria-live": "polite" }, spelt(first, { month: "long", year: "numeric" })),
      turn("next", daysAfter(first, 31), until.slice(0, 7) <= month),
    ),
    html(
      "div",
      { class: "day-grid" },
      WEEK.map(weekday),
      days.filter((day) => day.startsWith(month)).map(cell),
    ),
    note && html("p", {}, note),
  );
}
