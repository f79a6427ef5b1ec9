/** The day's three puzzles, as a `DayPart` of ui/day.js. */

import { firstTry } from "../../../state/days.js";
import { prepared } from "../../../ui/assets.js";
import { toPuzzles } from "../../../ui/day.js";
import { picture } from "../../../ui/render.js";
import { loadText, t } from "../../../ui/text.js";

/** @import {DayPart} from "../../../ui/day.js" */

export const FIRST_DAY = "2026-12-01";
export const EMOJI = "🧩";
const SLOTS = [1, 2, 3];
/** By weekday, from Sunday. */
const LEVELS = ["hardest", "easy", "easy", "middling", "middling", "hard", "hard"];

/** @param {number} x @param {number} y @param {string} colour @param {string} mark */
const tile = (x, y, colour, mark) =>
  `<g transform="translate(${x} ${y})"><path d="M0-20l17 10v20L0 20l-17-10v-20z" fill="${colour}" stroke="#fff4dc" stroke-width="2"/><path d="${mark}" fill="none" stroke="#ffd447" stroke-width="4"/></g>`;
const ART = picture(
  "0 0 100 100",
  `<g stroke-linecap="round" stroke-linejoin="round">${[
    tile(50, 33, "#12402f", "M-6-6c0-9 13-9 13 0 0 6-7 5-7 10m0 7v.1"),
    tile(31, 66, "#4fa64c", "M-8 0l6 7 10-13"),
    tile(69, 66, "#e0401a", "M0 10c-12 0-7-10-4-12l3 3 3-11c9 9 9 20-2 20z"),
  ].join("")}</g>`,
);

export const prepare = () => loadText("tiptoe_daily");

export const art = () => ART;

/** @type {DayPart["words"]} */
export const words = (day) => ({
  title: t("tiptoe_daily.title"),
  aim: t(`tiptoe_daily.level.${LEVELS[new Date(day).getUTCDay()]}`),
  rules: t("tiptoe_daily.rules"),
});

/** @type {DayPart["standing"]} */
export function standing(player, day) {
  const [answers, of] = [SLOTS.flatMap((slot) => firstTry(player, day, slot) ?? []), SLOTS.length];
  if (!answers.length) return null;
  if (answers.length < of)
    return {
      text: t("tiptoe_daily.begun", { done: answers.length, of }),
      mark: "…",
      tone: "begun",
    };
  const right = answers.filter(({ won }) => won).length;
  const [text, missed] = [t("tiptoe_daily.score", { right, of }), of - right];
  const tone = !missed ? "great" : right ? "done" : "lost";
  return { text, mark: `${right}/${of}`, tone, place: missed, bar: missed };
}

/** @type {DayPart["bars"]} */
export const bars = () =>
  [3, 2, 1, 0].map((right) => t("tiptoe_daily.bar", { right, of: SLOTS.length }));

/** @type {DayPart["way"]} */
export const way = (_, day) => toPuzzles(day());

/** @type {DayPart["puzzles"]} */
export const puzzles = async (day, name) =>
  (await prepared(import("./puzzles.js"))).puzzlesOf(day, name);
