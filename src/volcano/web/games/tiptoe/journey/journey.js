/** The ladder of rivals. See ui/journey.js. */

import { nextOf } from "../../../state/progress.js";
import { loadStyle } from "../../../ui/assets.js";
import { icon } from "../../../ui/icons.js";
import { journeyLink, playButton, toJourney } from "../../../ui/journey.js";
import { html } from "../../../ui/render.js";
import { loadText, t } from "../../../ui/text.js";
import { faceArt, LADDER } from "../art/faces.js";

export const prepare = () =>
  Promise.all([loadText("tiptoe_rivals"), loadStyle("games/tiptoe/journey/journey.css")]);

/** @typedef {import("../../../state/progress.js").Player} Player */
/** @typedef {import("../../../ui/journey.js").Journey} Journey */

const GAME = "tiptoe";
/** A rival's habit is told to whoever has beaten them, or has tried so many times. */
const TRIES_FOR_TIP = 2;

/** @param {number} number */
const valuesOf = (number) => ({ number, rival: LADDER[number - 1], most: LADDER.length });
/** @param {import("../../../ui/journey.js").TakeUp} takeUp @param {number} number */
const challengeButton = (takeUp, number, leads = true) =>
  playButton(takeUp, `rival/${number}`, t("tiptoe_rivals.play", valuesOf(number)), leads);

/** @param {Player} player @param {number} number */
function tip({ results }, number) {
  const { stars = 0, tries = 0 } = results[`rival/${number}`] ?? {};
  const known = stars || tries >= TRIES_FOR_TIP;
  return known ? t(`tiptoe_rivals.${LADDER[number - 1]}.habit`) : "";
}

/** @type {Journey["leads"]} */
export function leads(player) {
  const values = valuesOf(Math.min(nextOf(player, "rival"), LADDER.length));
  const [title, line] = [t("tiptoe_about.journey"), t("tiptoe_rivals.rung", values)];
  return [{ art: faceArt(values.rival), title, line, way: toJourney(GAME) }];
}

/** @type {Journey["journey"]} */
export function journey(player, takeUp) {
  const next = nextOf(player, "rival");
  const rungs = LADDER.map((rival, place) => {
    const number = place + 1;
    const beaten = !!player.results[`rival/${number}`]?.stars;
    const open = beaten || number <= next;
    return html(
      "li",
      { class: "card", "aria-current": number === next && "step", "data-locked": !open },
      faceArt(rival, beaten ? "glad" : "calm"),
      html(
        "div",
        {},
        html("h2", {}, t("tiptoe_rivals.rung", valuesOf(number))),
        html("p", {}, t(`tiptoe_rivals.${rival}.about`)),
        html("p", { class: "soft" }, tip(player, number)),
      ),
      html(
        "div",
        { class: "row" },
        beaten && html("b", { class: "row" }, icon("yes"), t("tiptoe_rivals.beaten")),
        open
          ? challengeButton(takeUp, number, number === next)
          : html(
              "span",
              { class: "row soft" },
              icon("lock"),
              t("tiptoe_rivals.locked", valuesOf(place)),
            ),
      ),
    );
  });
  return html("ol", { class: "tt-ladder" }, rungs);
}

/** @type {Journey["outcome"]} */
export function outcome(player, takeUp, { challenge, stars: [won] }) {
  const number = Number(challenge.split("/")[1]);
  const words =
    tip(player, number) ||
    t("tiptoe_rivals.watch", { ...valuesOf(number), context: LADDER[number - 1] });
  const face = faceArt(LADDER[number - 1], won ? "sad" : "glad");
  const onward =
    number < LADDER.length
      ? challengeButton(takeUp, number + 1)
      : journeyLink(GAME, t("tiptoe_rivals.top"));
  return {
    parts: [html("p", { class: "tt-tip-off soft" }, face, words)],
    onward: won ? onward : undefined,
  };
}
