/** A score over time, as a climb past the bots. They stand at even heights, like rungs. */

import { face } from "../../ui/faces.js";
import { html, svg } from "../../ui/render.js";
import { locale, t } from "../../ui/text.js";
import { botFace, botName } from "./bots.js";

/** @import {Point} from "../../state/trend.js" */

/** The heights of the lowest and highest landmarks, in per cent. */
const [LOWEST, HIGHEST] = [24, 80];
/** A few games keep to the left, which leaves room for those to come. */
const FEWEST_PLACES = 5;
/** The most of the width that folded months take. */
const MONTHS_SHARE = 0.4;

/** @param {number[]} marks The landmarks' scores. @returns {(score: number) => number} From the top. */
function scale(marks) {
  const scores = [0, ...marks, 100];
  const rungs = marks.map((_, place) => LOWEST + ((HIGHEST - LOWEST) * place) / (marks.length - 1));
  const heights = [6, ...rungs, 94];
  return (score) => {
    const above = Math.max(
      1,
      scores.findIndex((each) => each >= Math.min(score, 100)),
    );
    const share = (score - scores[above - 1]) / (scores[above] - scores[above - 1] || 1);
    return 100 - heights[above - 1] - share * (heights[above] - heights[above - 1]);
  };
}

/** Where each lies from the left. A month is wider than a game. @param {Point[]} points */
function across(points) {
  const months = points.filter(({ isMonth }) => isMonth).length;
  const start = Math.min(months / 20, MONTHS_SHARE);
  const steps = Math.max(points.length - months, FEWEST_PLACES) - 1;
  return points.map((_, place) =>
    place < months
      ? (100 * start * place) / months
      : 100 * (start + ((1 - start) * (place - months)) / steps),
  );
}

/** @param {Point} point */
const dateOf = ({ at, isMonth }) =>
  new Date(at * 1000).toLocaleDateString(
    locale(),
    isMonth ? { year: "numeric", month: "numeric" } : { dateStyle: "medium" },
  );

/**
 * @param {Point[]} points
 * @param {Record<string, number>} landmarks
 * @param {import("../../state/progress.js").Player} person
 */
export function chart(points, landmarks, person) {
  const [depth, xs] = [scale(Object.values(landmarks)), across(points)];
  /** @param {number} place @param {number} score */
  const at = (place, score) => `${xs[place].toFixed(1)} ${depth(score).toFixed(1)}`;
  const line = points.map(({ level }, place) => (place ? "L" : "M") + at(place, level)).join("");
  const dots = points.map(({ score, isMonth }, place) =>
    isMonth ? "" : `M${at(place, score)}h.01`,
  );
  const [last, end] = [points.at(-1), xs.at(-1)];

  const rungs = Object.entries(landmarks).map(([bot, score]) =>
    html(
      "li",
      { style: `top:${depth(score)}%` },
      html("span", {}, botFace(bot), html("bdi", {}, botName(bot)), html("b", {}, `${score}`)),
    ),
  );
  const drawing = last && [
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "slope", d: `${line}V100H0z` }),
      svg("path", { class: points.length > 30 ? "dots many" : "dots", d: dots.join("") }),
      svg("path", { class: "line", d: line }),
    ),
    html(
      "span",
      { class: "climber", style: `left:${end}%;top:${depth(last.level)}%` },
      face(person),
    ),
  ];
  const ends = [...points.slice(0, 1), ...points.slice(FEWEST_PLACES - 1).slice(-1)];
  const dates = [...new Set(ends.map(dateOf))];
  return html(
    "figure",
    { class: "climb", dir: "ltr" },
    html(
      "div",
      {},
      html("ul", { "aria-label": t("player.landmarks") }, rungs),
      html("div", { class: "plot", "aria-hidden": "true" }, drawing),
    ),
    html(
      "figcaption",
      { class: "soft" },
      dates.map((date) => html("span", {}, date)),
    ),
  );
}
