/** What the games that have challenges draw them with. */

import { siteUrl } from "../net/site.js";
import { icon } from "./icons.js";
import { html } from "./render.js";
import { t } from "./text.js";

/** @import {Player} from "../state/progress.js" */
/** @import {Child, Sketch} from "./render.js" */

/** Goes to a table for that challenge. @typedef {(challenge: string, start?: boolean) => unknown} TakeUp */
/**
 * @template View The last.
 * @typedef {{challenge: string, stars: boolean[], terms: Record<string, unknown>, view: View}} Played
 */
/** What a challenge adds to its result. @typedef {{parts: Child[], onward?: Sketch}} Outcome */
/**
 * What a game's `journey/journey.js` exports.
 * @template [View=unknown]
 * @typedef {object} Journey
 * @property {(player: Player, takeUp: TakeUp) => Sketch[]} standing The home page's cards.
 * @property {(player: Player, takeUp: TakeUp) => Sketch} journey Its page of challenges.
 * @property {(player: Player, takeUp: TakeUp, played: Played<View>) => Outcome} outcome
 */

/** @param {TakeUp} takeUp @param {string | (() => string)} challenge Asked afresh at each tap, if it
 * depends on the date: a device that slept has missed midnight. @param {string} label */
export function playButton(takeUp, challenge, label) {
  const named = () => (typeof challenge === "string" ? challenge : challenge());
  const own = { key: named(), "data-challenge": named(), onclick: () => takeUp(named()) };
  return html("button", { class: "button primary", ...own }, icon("play"), label);
}

/** @param {string} game @param {string} label */
export const journeyLink = (game, label) =>
  html("a", { class: "button", href: siteUrl(`journey.html?game=${game}`) }, label);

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

/** @param {Child} art @param {string} title @param {string} line @param {Child[]} ways */
export const standingCard = (art, title, line, ...ways) =>
  html(
    "li",
    { class: "standing-card" },
    html("span", { class: "standing-art" }, art),
    html("div", {}, html("h3", {}, title), html("p", { class: "soft" }, line)),
    html("div", { class: "row" }, ways),
  );
