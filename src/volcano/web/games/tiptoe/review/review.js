/** The coach's review: everyone's chance of winning by round. */

import { loadStyle } from "../../../ui/assets.js";
import { icon, seatColour, seatMark } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { apportion } from "../../../ui/shares.js";
import { snug } from "../../../ui/snug.js";
import { loadText, t } from "../../../ui/text.js";
import { chart } from "./review-chart.js";

export { drawHighlight, nameChoice } from "./highlight.js";

/** @import {Point, Review} from "../types.js" */
/** @typedef {{round?: number, followed?: number | null}} Chosen */

export const prepare = () =>
  Promise.all([loadText("tiptoe_coach"), loadStyle("games/tiptoe/review/review.css")]);

/** @param {string} key @param {Record<string, unknown>} [values] */
const say = (key, values) => t(`tiptoe_coach.${key}`, values);

/** Whole percentages that add up to 100. @param {number[]} chances */
const rounded = (chances) => apportion(chances, 100).map((percent) => percent / 100);

/** @param {Point} point */
function describe({ round, loser, lives, chances }) {
  const moment = say("moment", { round, context: !round && "start" });
  const detail = say("moment.detail", {
    loser,
    context: loser === null ? "start" : !lives[loser] && "out",
  });
  const each = rounded(chances).flatMap((chance, seat) =>
    lives[seat] ? [say("moment.chance", { seat, chance })] : [],
  );
  return {
    moment,
    detail,
    spoken: say("moment.spoken", { moment, detail, chances: each }),
  };
}

/** The round that moved somebody's chance most, short of the one that ended the game. */
function turningPoint(/** @type {Point[]} */ points) {
  const swings = points.map(({ chances }, round) =>
    round && !chances.includes(1)
      ? Math.max(...chances.map((chance, seat) => chance - points[round - 1].chances[seat]))
      : 0,
  );
  return swings.indexOf(Math.max(...swings));
}

/** @type {import("../../../ui/stage.js").DrawReview<Review, Chosen>} */
export function drawReview({ points }, goTo, asAt, chosen, choose) {
  const title = html("h2", {}, say("chances"));
  if (!points.length) return html("div", { class: "odds" }, title, html("p", {}, say("empty")));
  const { round = turningPoint(points), followed = null } = chosen;
  const point = points[round];
  const { moment, detail, spoken } = asAt(point.entry, () => describe(point));
  const chips = rounded(point.chances).map((chance, seat) =>
    html(
      "button",
      {
        type: "button",
        class: "odds-player",
        style: `--seat: ${seatColour(seat)}`,
        "aria-pressed": String(seat === followed),
        onclick: () => choose({ followed: seat === followed ? null : seat }),
      },
      seatMark(seat),
      snug(html("span", {}, say("name", { seat }))),
      " ",
      html("b", {}, point.lives[seat] ? say("chance", { chance }) : say("out")),
    ),
  );
  const watch = {
    type: "button",
    class: "button sand",
    "aria-label": say("watch_round", { round, context: !round && "start" }),
    onclick: () => goTo(point.entry, true),
  };
  return html(
    "div",
    { class: "odds" },
    title,
    chart(points, { round, followed, spoken }, (round) => choose({ round })),
    html(
      "div",
      { class: "odds-moment" },
      html("p", {}, html("strong", {}, moment), " ", html("span", { class: "soft" }, detail)),
      html("button", watch, icon("play"), say("watch")),
    ),
    html("div", { class: "odds-players", role: "group", "aria-label": say("players") }, chips),
    html("p", { class: "soft" }, say("method")),
  );
}
