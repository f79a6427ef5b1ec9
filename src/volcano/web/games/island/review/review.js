/** The coach's review: where the time went, by countdown, by activity and by player. */

import { loadStyle } from "../../../ui/assets.js";
import { icon } from "../../../ui/icons.js";
import { needs } from "../../../ui/modules.js";
import { build, html } from "../../../ui/render.js";
import { seatColour, seatMark } from "../../../ui/seats.js";
import { apportion } from "../../../ui/shares.js";
import { loadText, t } from "../../../ui/text.js";
import { totemPicture } from "../../../ui/volcano/figures.js";

/**
 * @typedef {{entry: number, seat: number, countdown: number, ms: number, activity: string}} Turn
 * @typedef {{length_ms: number | null, left_ms: number | null, used_ms: number, ending: string,
 *   entry: number}} Countdown
 * @typedef {{activity: string, turns: number, ms: number}} Share
 * @typedef {{seat: number, turns: number, ms: number, longest: Turn | null}} Pace
 * @typedef {{phrase: {key: string, values: Record<string, any>}, entry: number}} Lesson
 * @typedef {{placed: number, played_ms: number, thrown_away_ms: number, turns: Turn[],
 *   countdowns: Countdown[], activities: Share[], seats: Pace[], lessons: Lesson[]}} Review
 * @typedef {(entries: number) => void} GoTo
 */

needs(loadText("island_coach"), loadStyle("games/island/review/review.css"));

/** @param {string} key @param {Record<string, any>} [values] */
const say = (key, values) => t(`island_coach.review.${key}`, values);

/** @param {number} ms */
const seconds = (ms) => Math.round(ms / 100) / 10;

/** The review in whole seconds, rounded so that its parts add up.
 * @param {Review} review @returns {Review} */
function inSeconds(review) {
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
  const lessons = review.lessons.map(({ phrase: { key, values }, entry }) => {
    const trapped = key.endsWith(".temple") && activities.find((a) => a.activity === "trapped");
    const ms = trapped ? trapped.ms : (countdowns[values.number - 1]?.left_ms ?? values.ms);
    return { phrase: { key, values: { ...values, ms } }, entry };
  });
  const totals = { played_ms: played * 1000, thrown_away_ms: thrown.reduce((a, b) => a + b, 0) };
  return { ...review, ...totals, countdowns, activities, lessons };
}

/** @param {HTMLElement} element @param {number} share Of its parent's width. */
function sized(element, share) {
  element.style.setProperty("--share", String(share || 0));
  return element;
}

/** @param {string} heading @param {string} className @param {HTMLElement[]} rows */
const section = (heading, className, rows) =>
  rows.length > 0 &&
  build(
    html(
      "div",
      { class: "spent-part" },
      html("h3", {}, say(heading)),
      html("ul", { class: className }, ...rows.map((row) => build(html("li", {}, row)))),
    ),
  );

/** @param {string} label @param {string} value */
const figure = (label, value) =>
  build(html("div", {}, html("dt", {}, label), html("dd", {}, value)));

/** @param {Lesson} lesson @param {GoTo} goTo */
const lessonCard = ({ phrase, entry }, goTo) =>
  build(
    html(
      "button",
      { type: "button", onclick: () => goTo(entry) },
      icon("hint"),
      t(phrase.key, phrase.values),
      icon("next"),
    ),
  );

/**
 * A countdown as a fuse: a bead for each turn, then whatever time was left.
 * @param {Review} review @param {number} number @param {GoTo} goTo
 */
function fuse({ countdowns, turns }, number, goTo) {
  const { length_ms, left_ms, used_ms, ending, entry } = countdowns[number];
  const longest = Math.max(...countdowns.map((each) => each.length_ms ?? each.used_ms));
  const length = length_ms ?? used_ms;
  const own = turns.filter((turn) => turn.countdown === number);
  const beads = own.map((turn) =>
    sized(build(html("i", { "data-activity": turn.activity })), turn.ms / length),
  );
  /** A tap on a bead shows that turn; anywhere else, the countdown's end. @param {Event} event */
  const onclick = ({ target }) =>
    goTo(own[beads.indexOf(/** @type {HTMLElement} */ (target))]?.entry ?? entry);
  const thrown = ending === "placed" && left_ms !== null;
  const rest = thrown && sized(build(html("i", { "data-activity": "thrown" })), left_ms / length);
  return build(
    html(
      "button",
      { type: "button", "data-ending": ending, onclick },
      totemPicture(number, "spent-totem"),
      html("b", {}, say("countdown", { number: number + 1 })),
      " ",
      html(
        "small",
        {},
        say(`ending.${ending}`, {
          left: left_ms,
          used: used_ms,
          context: left_ms === null && "untimed",
        }),
      ),
      longest > 0 &&
        sized(build(html("span", { class: "spent-fuse" }, ...beads, rest)), length / longest),
    ),
  );
}

/** @param {Review} review @param {(activity: string | null) => void} single */
function activityRows({ activities: shares, played_ms }, single) {
  const amount = (/** @type {Share} */ share) => (played_ms ? share.ms : share.turns);
  const most = Math.max(...shares.map(amount));
  const rows = shares.filter(amount).map((share) => {
    const { activity, ms, turns } = share;
    const onclick = () => {
      const pressed = row.getAttribute("aria-pressed") !== "true";
      for (const each of rows) each.setAttribute("aria-pressed", String(pressed && each === row));
      single(pressed ? activity : null);
    };
    /** @type {HTMLElement} */
    const row = build(
      html(
        "button",
        { type: "button", "data-activity": activity, "aria-pressed": "false", onclick },
        html("span", {}, say(`activity.${activity}`)),
        " ",
        html("b", {}, played_ms ? say("time", { ms }) : say("turn_count", { count: turns })),
        sized(build(html("i", { class: "spent-bar" })), amount(share) / most),
      ),
    );
    return row;
  });
  return rows;
}

/** @param {Pace[]} seats @param {GoTo} goTo */
function paceRows(seats, goTo) {
  const slowest = Math.max(...seats.map(({ ms, turns }) => ms / (turns || 1)));
  return seats.flatMap(({ seat, turns, ms, longest }) => {
    if (!longest || !ms) return [];
    const row = build(
      html(
        "button",
        { type: "button", onclick: () => goTo(longest.entry) },
        seatMark(seat),
        html("span", {}, say("seat", { seat })),
        " ",
        html("b", {}, say("seconds", { seconds: seconds(ms / turns) })),
        " ",
        sized(build(html("i", { class: "spent-bar" })), ms / turns / slowest),
        html("small", {}, say("longest", { seconds: seconds(longest.ms) })),
      ),
    );
    row.style.setProperty("--paint", seatColour(seat));
    return [row];
  });
}

/** @param {Review} exact @param {GoTo} goTo @param {import("../../../ui/stage.js").AsAt} asAt */
export function drawReview(exact, goTo, asAt) {
  const review = inSeconds(exact);
  const { turns, countdowns } = review;
  const title = build(html("h2", {}, say("title")));
  if (!turns.length)
    return build(html("div", { class: "spent" }, title, html("p", {}, say("empty"))));

  const clocked = countdowns[0].length_ms !== null;
  const fuses = countdowns.map((_, number) => fuse(review, number, goTo));
  /** Dims the beads of every other activity, so that nothing rests on telling colours apart. */
  const single = (/** @type {string | null} */ activity) => {
    for (const bead of fuses.flatMap((row) => [...row.querySelectorAll("i")])) {
      bead.classList.toggle("dim", activity !== null && bead.dataset.activity !== activity);
    }
  };
  const lessons = review.lessons.map((lesson) =>
    asAt(lesson.entry, () => lessonCard(lesson, goTo)),
  );
  return build(
    html(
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
      section("activities", "spent-activities", activityRows(review, single)),
      section("pace", "spent-paces", paceRows(review.seats, goTo)),
    ),
  );
}
