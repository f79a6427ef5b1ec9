/** The coach's review: where the time went, by countdown, by activity and by player. */

import { loadStyle } from "../../../ui/assets.js";
import { icon, seatColour, seatMark } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { apportion } from "../../../ui/shares.js";
import { loadText, t } from "../../../ui/text.js";
import { totemPicture } from "../../../ui/volcano/figures.js";

/** @import {Child} from "../../../ui/render.js" */
/** @import {Review} from "../types.js" */
/** @typedef {(entries: number) => void} GoTo */
/** The activity that is singled out. @typedef {{activity?: string | null}} Chosen */

export { aidsFor, drawHighlight, nameChoice } from "./highlight.js";

export const prepare = () =>
  Promise.all([loadText("island", "island_coach"), loadStyle("games/island/review/review.css")]);

/** @param {string} key @param {Record<string, unknown>} [values] */
const say = (key, values) => t(`island_coach.review.${key}`, values);

/** @param {number} ms */
const seconds = (ms) => Math.round(ms / 100) / 10;

/** The review in whole seconds, rounded so that its parts add up.
 * @param {Review} review @returns {Review} */
export function inSeconds(review) {
  const played = Math.ceil(review.played_ms / 1000);
  const shared = (/** @type {number[]} */ parts) => apportion(parts, played).map((s) => s * 1000);
  const used = shared(review.countdowns.map(({ used_ms }) => used_ms));
  const spent = shared(review.activities.map(({ ms }) => ms));
  const countdowns = review.countdowns.map((each, number) => ({
    ...each,
    used_ms: used[number],
    left_ms: each.length_ms && Math.max(0, Math.ceil(each.length_ms / 1000) * 1000 - used[number]),
  }));
  const activities = review.activities.map((each, place) => ({ ...each, ms: spent[place] }));
  const thrown = countdowns.map(({ ending, left_ms }) => (ending === "placed" && left_ms) || 0);
  const lessons = review.lessons.map((lesson) => {
    const { key, values } = lesson.phrase;
    const trapped = key.endsWith(".temple") && activities.find((a) => a.activity === "trapped");
    const ms = trapped ? trapped.ms : (countdowns[Number(values.number) - 1]?.left_ms ?? values.ms);
    return { ...lesson, phrase: { key, values: { ...values, ms } } };
  });
  const totals = { played_ms: played * 1000, thrown_away_ms: thrown.reduce((a, b) => a + b, 0) };
  return { ...review, ...totals, countdowns, activities, lessons };
}

/** The style of a part that takes this share of its parent's width. @param {number} share */
const sized = (share) => `--share: ${share || 0}`;

/** @param {string} heading @param {string} className @param {Child[]} rows */
const section = (heading, className, rows) =>
  rows.length > 0 &&
  html(
    "div",
    { class: "spent-part" },
    html("h3", {}, say(heading)),
    html(
      "ul",
      { class: className },
      rows.map((row) => html("li", {}, row)),
    ),
  );

/** @param {string} label @param {string} value */
const figure = (label, value) => html("div", {}, html("dt", {}, label), html("dd", {}, value));

/** @param {Review["lessons"][0]} lesson @param {GoTo} goTo */
function lessonCard({ phrase, entry }, goTo) {
  const attributes = { type: "button", onclick: () => goTo(entry) };
  return html("button", attributes, icon("hint"), t(phrase.key, phrase.values), icon("next"));
}

/**
 * A countdown as a fuse: a bead for each turn, then whatever time was left. The beads of all but
 * the chosen activity are dim, so that nothing rests on telling colours apart.
 * @param {Review} review @param {number} number @param {GoTo} goTo @param {Chosen} chosen
 */
function fuse({ countdowns, turns }, number, goTo, chosen) {
  const { length_ms, left_ms, used_ms, ending, entry } = countdowns[number];
  const longest = Math.max(...countdowns.map((each) => each.length_ms ?? each.used_ms));
  const length = length_ms ?? used_ms;
  /** @param {string} activity @param {number} ms @param {number} [entry] */
  const bead = (activity, ms, entry) =>
    html("i", {
      class: !!chosen.activity && chosen.activity !== activity && "dim",
      style: sized(ms / length),
      "data-activity": activity,
      "data-entry": entry,
    });
  const beads = turns.map(
    (turn) => turn.countdown === number && bead(turn.activity, turn.ms, turn.entry),
  );
  const rest = ending === "placed" && left_ms !== null && bead("thrown", left_ms);
  /** A tap on a bead shows that turn; anywhere else, the countdown's end. @param {Event} event */
  const onclick = ({ target }) =>
    goTo(Number(/** @type {HTMLElement} */ (target).dataset.entry ?? entry));
  const times = { left: left_ms, used: used_ms, context: left_ms === null && "untimed" };
  return html(
    "button",
    { type: "button", "data-ending": ending, onclick },
    totemPicture(number, "spent-totem"),
    html("b", {}, say("countdown", { number: number + 1 })),
    " ",
    html("small", {}, say(`ending.${ending}`, times)),
    longest > 0 &&
      html("span", { class: "spent-fuse", style: sized(length / longest) }, beads, rest),
  );
}

/** @param {Review} review @param {Chosen} chosen @param {(chosen: Chosen) => void} choose */
function activityRows({ activities: shares, played_ms }, chosen, choose) {
  const amount = (/** @type {Review["activities"][0]} */ share) =>
    played_ms ? share.ms : share.turns;
  const most = Math.max(...shares.map(amount));
  return shares.filter(amount).map((share) => {
    const { activity, ms, turns } = share;
    const pressed = chosen.activity === activity;
    const onclick = () => choose({ activity: pressed ? null : activity });
    return html(
      "button",
      { type: "button", "data-activity": activity, "aria-pressed": String(pressed), onclick },
      html("span", {}, say(`activity.${activity}`)),
      " ",
      html("b", {}, played_ms ? say("time", { ms }) : say("turn_count", { count: turns })),
      html("i", { class: "spent-bar", style: sized(amount(share) / most) }),
    );
  });
}

/** How long each seat took over a turn. @param {Review["seats"]} seats @param {GoTo} goTo */
function seatRows(seats, goTo) {
  const slowest = Math.max(...seats.map(({ ms, turns }) => ms / (turns || 1)));
  return seats.flatMap(({ seat, turns, ms, longest }) => {
    if (!longest || !ms) return [];
    return html(
      "button",
      { type: "button", style: `--paint: ${seatColour(seat)}`, onclick: () => goTo(longest.entry) },
      seatMark(seat),
      html("span", {}, say("seat", { seat })),
      " ",
      html("b", {}, say("seconds", { seconds: seconds(ms / turns) })),
      " ",
      html("i", { class: "spent-bar", style: sized(ms / turns / slowest) }),
      html("small", {}, say("longest", { seconds: seconds(longest.ms) })),
    );
  });
}

/** @param {Review} exact @param {GoTo} goTo @param {import("../../../ui/stage.js").AsAt} asAt
 * @param {Chosen} chosen @param {(chosen: Chosen) => void} choose */
export function drawReview(exact, goTo, asAt, chosen, choose) {
  const review = inSeconds(exact);
  const { turns, countdowns } = review;
  const title = html("h2", {}, say("title"));
  if (!turns.length) return html("div", { class: "spent" }, title, html("p", {}, say("empty")));

  const clocked = countdowns[0].length_ms !== null;
  const fuses = countdowns.map((_, number) => fuse(review, number, goTo, chosen));
  const lessons = review.lessons.map((lesson) =>
    asAt(lesson.entry, () => lessonCard(lesson, goTo)),
  );
  return html(
    "div",
    { class: "spent" },
    title,
    html(
      "dl",
      { class: "spent-figures" },
      figure(say("placed"), say("of_four", review)),
      figure(say("played"), say("time", { ms: review.played_ms })),
      clocked
        ? figure(say("thrown"), say("time", { ms: review.thrown_away_ms }))
        : figure(say("turns", { count: turns.length }), String(turns.length)),
    ),
    section("lessons", "spent-lessons", lessons),
    section(clocked ? "countdowns" : "stretches", "spent-fuses", fuses),
    section("activities", "spent-activities", activityRows(review, chosen, choose)),
    section("pace", "spent-seats", seatRows(review.seats, goTo)),
  );
}
