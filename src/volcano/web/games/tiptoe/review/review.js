/** The coach's review: everyone's chance of winning by round, and the costliest decisions. */

import { loadStyle } from "../../../ui/assets.js";
import { icon } from "../../../ui/icons.js";
import { needs } from "../../../ui/modules.js";
import { build, html, render, set } from "../../../ui/render.js";
import { seatColour, seatMark } from "../../../ui/seats.js";
import { apportion } from "../../../ui/shares.js";
import { snug } from "../../../ui/snug.js";
import { loadText, t } from "../../../ui/text.js";
import { createChart } from "./review-chart.js";

/**
 * @typedef {{key: string, values: Record<string, any>}} Phrase
 * @typedef {{round: number, entry: number, loser: number | null, lives: number[],
 *   chances: number[], exact: boolean}} Point
 * @typedef {{seat: number, round: number, entry: number, cost: number, exact: boolean,
 *   played: Phrase, better: Phrase}} Decision
 * @typedef {{points: Point[], decisions: Decision[], winner: number | null}} Review
 * @typedef {(entries: number, play?: boolean) => void} GoTo
 */

const DECISIONS_SHOWN = 5;

needs(loadText("tiptoe_coach"), loadStyle("games/tiptoe/review/review.css"));

/** @param {string} key @param {Record<string, any>} [values] */
const say = (key, values) => t(`tiptoe_coach.${key}`, values);

/** Whole percentages that add up to 100. @param {number[]} chances */
const rounded = (chances) => apportion(chances, 100).map((percent) => percent / 100);

/** @param {Point} point */
function describe({ round, loser, lives, chances, exact }) {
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
    spoken: say("moment.spoken", { moment, detail, chances: each, context: exact && "exact" }),
  };
}

/** @param {Decision} decision @param {number} rank @param {GoTo} goTo */
function decisionCard({ seat, round, entry, cost, exact, played, better }, rank, goTo) {
  const card = build(
    html(
      "button",
      { type: "button", class: "odds-card", onclick: () => goTo(entry) },
      html("span", { class: "odds-rank", "aria-hidden": "true" }, String(rank)),
      html(
        "span",
        { class: "odds-facts" },
        html("span", {}, seatMark(seat), say("round", { round })),
        " ",
        html(
          "span",
          { class: "odds-cost" },
          say("cost", { context: exact && "exact", count: Math.round(cost * 100) }),
        ),
      ),
      " ",
      html("strong", {}, t(played.key, played.values)),
      " ",
      html("span", { class: "odds-better" }, t(better.key, better.values)),
      icon("next"),
    ),
  );
  return build(html("li", {}, card));
}

/** @param {number} seat @param {() => void} onclick */
function playerChip(seat, onclick) {
  const chance = build(html("b"));
  const name = build(snug(html("span", {}, say("name", { seat }))));
  const attributes = { type: "button", class: "odds-player", onclick };
  const button = build(html("button", attributes, seatMark(seat), name, " ", chance));
  button.style.setProperty("--seat", seatColour(seat));
  return { button, chance };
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

/** @param {Review} review @param {GoTo} goTo @param {import("../../../ui/stage.js").AsAt} asAt */
export function drawReview({ points, decisions }, goTo, asAt) {
  const title = build(html("h2", {}, say("chances")));
  if (!points.length)
    return build(html("div", { class: "odds" }, title, html("p", {}, say("empty"))));

  let round = turningPoint(points);
  /** @type {number | null} */
  let followed = null;
  const chart = createChart(points, showRound);
  const chips = points[0].chances.map((_, seat) =>
    playerChip(seat, () => follow(followed === seat ? null : seat)),
  );
  const [moment, detail] = [build(html("strong")), build(html("span", { class: "soft" }))];
  const watch = build(
    html(
      "button",
      { type: "button", class: "button sand", onclick: () => goTo(points[round].entry, true) },
      icon("play"),
      say("watch"),
    ),
  );
  const [heading, list, note] = [
    build(html("h2")),
    build(html("ol")),
    build(html("p", { class: "soft" })),
  ];

  /** @param {number} chosen */
  function showRound(chosen) {
    round = chosen;
    const point = points[round];
    const [words, chances] = [asAt(point.entry, () => describe(point)), rounded(point.chances)];
    chart.showRound(round, words.spoken);
    render(moment, words.moment);
    render(detail, words.detail);
    set(watch, { "aria-label": say("watch_round", { round, context: !round && "start" }) });
    chips.forEach(({ chance }, seat) => {
      const text = point.lives[seat] ? say("chance", { chance: chances[seat] }) : say("out");
      render(chance, text);
    });
  }

  /** @param {number | null} seat */
  function follow(seat) {
    followed = seat;
    const shown = decisions
      .filter((decision) => seat === null || decision.seat === seat)
      .slice(0, DECISIONS_SHOWN);
    const whose = seat === null ? "" : "_of";
    chart.draw(seat, shown);
    chips.forEach(({ button }, each) => {
      set(button, { "aria-pressed": String(each === seat) });
    });
    const ofSeat = (/** @type {string} */ key) => asAt(Infinity, () => say(key, { seat }));
    render(heading, ofSeat(`decisions${whose}`));
    list.replaceChildren(
      ...shown.map((decision, n) =>
        asAt(decision.entry, () => decisionCard(decision, n + 1, goTo)),
      ),
    );
    list.hidden = !shown.length;
    render(note, ofSeat(shown.length ? "decisions.fair" : `decisions.none${whose}`));
  }

  showRound(round);
  follow(null);
  const method = points[0].exact ? "exact" : points.at(-1)?.exact ? "both" : "estimate";
  const group = { class: "odds-players", role: "group", "aria-label": say("players") };
  return build(
    html(
      "div",
      { class: "odds" },
      title,
      chart.element,
      html("div", { class: "odds-moment" }, html("p", {}, moment, " ", detail), watch),
      html("div", group, ...chips.map(({ button }) => button)),
      html("p", { class: "soft" }, say(`method.${method}`)),
      heading,
      list,
      note,
    ),
  );
}
