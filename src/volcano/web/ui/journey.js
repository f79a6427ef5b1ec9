/**
 * What the pages share with a game that has challenges. Its `<game>/journey.js` exports
 * - `standing(player)`: the home page's cards,
 * - `journey(player)`: its page of challenges, and
 * - `outcome(player, played)`: what a challenge's result adds.
 */

import { siteUrl } from "../net/site.js";
import { currentPlayer, nameOf } from "../state/progress.js";
import { loadStyle } from "./assets.js";
import { icon } from "./icons.js";
import { needs, whole } from "./modules.js";
import { openTable } from "./new-table.js";
import { build, html } from "./render.js";
import { hasText, loadText, t } from "./text.js";

needs(loadText("journey"), loadStyle("pages/journey/journey.css"));

/** @typedef {import("../state/progress.js").Player} Player */
/**
 * @typedef {object} Played
 * @property {string} challenge
 * @property {boolean[]} stars
 * @property {Record<string, any>} terms
 * @property {any} view The last.
 */
/**
 * @typedef {object} Journey
 * @property {(player: Player) => HTMLElement[]} standing
 * @property {(player: Player) => HTMLElement} journey
 * @property {(player: Player, played: Played) => {parts: import("./render.js").Child[], onward?: HTMLElement}} outcome
 */

/** @param {string} game */
export const hasJourney = (game) => hasText(`${game}_about.journey`);

/** @param {string} game @returns {Promise<Journey>} */
export const journeyOf = (game) => whole(import(siteUrl(`games/${game}/journey/journey.js`)));

/** @param {string} game @param {string} challenge @param {boolean} start False for a lobby first. */
export const takeUp = (game, challenge, start = true) =>
  openTable(game, { challenge, start, name: nameOf(currentPlayer()) });

/** @param {string} game @param {string | (() => string)} challenge Asked afresh at each tap, if it
 * depends on the date: a device that slept has missed midnight. @param {string} label */
export function playButton(game, challenge, label) {
  const named = () => (typeof challenge === "string" ? challenge : challenge());
  return build(
    html(
      "button",
      { class: "button primary", "data-challenge": named(), onclick: () => takeUp(game, named()) },
      icon("play"),
      label,
    ),
  );
}

/** @param {string} game @param {string} label */
export const journeyLink = (game, label) =>
  build(html("a", { class: "button", href: siteUrl(`journey.html?game=${game}`) }, label));

/** @param {boolean[]} earned */
export const starRow = (earned) =>
  build(
    html(
      "span",
      {
        class: "stars",
        role: "img",
        "aria-label": t("journey.stars", {
          count: earned.filter(Boolean).length,
          most: earned.length,
          context: earned.length === 1 && (earned[0] ? "only" : "none"),
        }),
      },
      ...earned.map((won) => build(html("i", { "data-earned": won }, icon("star")))),
    ),
  );

/** @param {Element} art @param {string} title @param {string} line @param {import("./render.js").Child[]} ways */
export const standingCard = (art, title, line, ...ways) =>
  build(
    html(
      "li",
      { class: "standing-card" },
      html("span", { class: "standing-art" }, art),
      html("div", {}, html("h3", {}, title), html("p", { class: "soft" }, line)),
      html("div", { class: "row" }, ...ways),
    ),
  );
