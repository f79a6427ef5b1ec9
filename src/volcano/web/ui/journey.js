/** What the games that have challenges draw them with. */

import { siteUrl } from "../net/site.js";
import { icon } from "./icons.js";
import { html } from "./render.js";
import { t } from "./text.js";

/** @import {Player} from "../state/progress.js" */
/** @import {Child, Sketch} from "./render.js" */

/** Goes to a table for that challenge. @typedef {(challenge: string, start?: boolean) => unknown} TakeUp */
/**
 * `isFirst` is whether it stands in the calendar as the first try at its day.
 * @typedef {{challenge: string, stars: boolean[], terms: Record<string, unknown>, isFirst: boolean}} Played
 */
/**
 * A way into a game's challenges, for the home page.
 * @typedef {object} Lead
 * @property {Child} art
 * @property {string} title
 * @property {string} line
 * @property {import("./render.js").Attributes} way Those of its link or its button.
 */
/** What a challenge adds to its result. @typedef {{parts: Child[], onward?: Sketch}} Outcome */
/**
 * What a game's `journey/journey.js` exports.
 * @typedef {object} Journey
 * @property {(player: Player, takeUp: TakeUp) => Lead[]} leads
 * @property {(player: Player, takeUp: TakeUp) => Sketch} journey Its page of challenges.
 * @property {(player: Player, takeUp: TakeUp, played: Played) => Outcome} outcome
 */

/** A button's attributes. @param {TakeUp} takeUp @param {() => string} named Asked afresh at each tap,
 * since it may depend on the date: a device that slept has missed midnight. */
export const toChallenge = (takeUp, named) => ({
  key: named(),
  "data-challenge": named(),
  onclick: () => takeUp(named()),
});

/** @param {TakeUp} takeUp @param {string} challenge @param {string} label */
export const playButton = (takeUp, challenge, label, leads = true) =>
  html(
    "button",
    { class: leads ? "button primary" : "button", ...toChallenge(takeUp, () => challenge) },
    icon("play"),
    label,
  );

/** A link's attributes. @param {string} game */
export const toJourney = (game) => ({ href: siteUrl(`journey.html?game=${game}`) });

/** @param {string} game @param {string} label */
export const journeyLink = (game, label) =>
  html("a", { class: "button", ...toJourney(game) }, icon("star"), label);

/** @param {boolean[]} earned */
export function starRow(earned) {
  const label = t("journey.stars", {
    count: earned.filter(Boolean).length,
    most: earned.length,
    context: earned.length === 1 && (earned[0] ? "only" : "none"),
  });
  const stars = earned.map((won) => html("i", { "data-earned": won }, icon("star")));
  return html("span", { class: "stars", role: "img", "aria-label": label }, stars);
}
