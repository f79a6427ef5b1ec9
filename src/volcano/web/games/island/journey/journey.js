/** The expedition's map, and what a challenge adds to a result. See ui/journey.js. */

import { nextOf } from "../../../state/progress.js";
import { loadStyle } from "../../../ui/assets.js";
import { button } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { journeyLink, playButton, starRow, toJourney } from "../../../ui/journey.js";
import { html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { speak } from "../../../ui/sound/speech.js";
import { loadText, t, thingsName } from "../../../ui/text.js";
import { ISLANDS } from "../art/climates.js";
import { isletArt } from "../art/islet.js";
import { dayOutcome } from "../daily/outcome.js";

/** @import {Player} from "../../../state/progress.js" */
/** @import {TakeUp} from "../../../ui/journey.js" */

export const prepare = () =>
  Promise.all([
    loadText("island_journey", "island_daily"),
    loadStyle("games/island/journey/journey.css"),
  ]);

/** @typedef {import("../../../ui/journey.js").Journey} Journey */

const GAME = "island";
const TERMS = ["win", "quick", "free"];

/** @param {Player} player @param {number} number */
const starsAt = ({ results }, number) => results[`expedition/${number}`]?.stars ?? 0;
/** @param {number} stars */
const firstOfThree = (stars) => TERMS.map((_, star) => star < stars);
/** @param {number} number */
const titleOf = (number) =>
  t("island_journey.island", {
    number,
    name: thingsName("island_about.board", ISLANDS[number - 1].name),
  });

/** @param {boolean[]} earned @param {{par?: unknown}} terms */
const termsList = (earned, terms) =>
  html(
    "ul",
    { class: "star-terms" },
    TERMS.map((term, star) =>
      html(
        "li",
        {},
        starRow([earned[star]]),
        t(`island_journey.star.${term}`, { count: terms.par }),
      ),
    ),
  );

/** @param {TakeUp} takeUp @param {number} number @param {boolean} open */
function introduce(takeUp, number, open) {
  const [island, challenge] = [ISLANDS[number - 1], `expedition/${number}`];
  const twist = t(`island_journey.twist.${number}`);
  speak(twist);
  openSheet(
    titleOf(number),
    html("div", { class: "isle-postcard" }, isletArt(island)),
    html("p", {}, twist),
    termsList(firstOfThree(3), island),
    open
      ? playButton(takeUp, challenge, t("island_journey.sail"))
      : html("p", { class: "soft" }, t("island_journey.locked")),
    open && button("people", t("island_journey.together"), () => takeUp(challenge, false)),
  );
}

/** @type {Journey["leads"]} */
export function leads(player) {
  const number = Math.min(nextOf(player, "expedition"), ISLANDS.length);
  const stars = ISLANDS.reduce((sum, _, place) => sum + starsAt(player, place + 1), 0);
  const art = isletArt(ISLANDS[number - 1]);
  const line = t("journey.stars", { count: stars, most: ISLANDS.length * TERMS.length });
  return [{ art, title: t("island_about.journey"), line, way: toJourney(GAME) }];
}

/** @type {Journey["journey"]} */
export function journey(player, takeUp) {
  const next = nextOf(player, "expedition");
  const stops = ISLANDS.map((island, place) => {
    const number = place + 1;
    const open = number <= next || starsAt(player, number) > 0;
    const own = { "aria-current": number === next && "step", "data-locked": !open };
    const state = open
      ? starRow(firstOfThree(starsAt(player, number)))
      : html("span", { role: "img", "aria-label": t("journey.locked") }, icon("lock"));
    const name = html("b", {}, titleOf(number));
    return html(
      "li",
      {},
      html(
        "button",
        { ...own, onclick: () => introduce(takeUp, number, open) },
        isletArt(island),
        name,
        state,
      ),
    );
  });
  return html("ol", { class: "isle-voyage", dir: "ltr" }, stops);
}

/** @type {Journey["outcome"]} */
export function outcome(player, takeUp, { challenge, stars, terms, isFirst }) {
  const [kind, particular] = challenge.split("/");
  if (kind === "daily") return dayOutcome(player, particular, isFirst);
  const number = Number(particular) + 1;
  const onward =
    number > ISLANDS.length
      ? journeyLink(GAME, t("island_journey.finished"))
      : html(
          "button",
          { onclick: () => introduce(takeUp, number, true) },
          isletArt(ISLANDS[number - 1]),
          titleOf(number),
          icon("next"),
        );
  return { parts: [termsList(stars, terms)], onward: stars[0] ? onward : undefined };
}
