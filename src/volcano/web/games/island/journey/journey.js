/** The daily island and the expedition's map. See ui/journey.js. */

import { nextOf } from "../../../state/progress.js";
import { loadStyle } from "../../../ui/assets.js";
import { icon } from "../../../ui/icons.js";
import { journeyLink, playButton, standingCard, starRow, takeUp } from "../../../ui/journey.js";
import { needs } from "../../../ui/modules.js";
import { build, html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { speak } from "../../../ui/sound/speech.js";
import { loadText, t, thingsName } from "../../../ui/text.js";
import { ISLANDS, lookOf } from "../art/climates.js";
import { isletArt } from "../art/islet.js";
import { shareButton } from "./daily.js";
import { streakOf, today } from "./streak.js";

needs(loadText("island_journey"), loadStyle("games/island/journey/journey.css"));

/** @typedef {import("../../../state/progress.js").Player} Player */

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

const daily = () => `daily/${today()}`;

/** @param {() => string} challenge */
const together = (challenge) =>
  build(
    html(
      "button",
      { class: "button", onclick: () => takeUp(GAME, challenge(), false) },
      t("island_journey.together"),
    ),
  );

/** @param {boolean[]} earned @param {{par?: number}} terms */
const termsList = (earned, terms) =>
  build(
    html(
      "ul",
      { class: "star-terms" },
      ...TERMS.map((term, star) =>
        build(
          html(
            "li",
            {},
            starRow([earned[star]]),
            t(`island_journey.star.${term}`, { count: terms.par }),
          ),
        ),
      ),
    ),
  );

/** @param {number} number @param {boolean} open */
function introduce(number, open) {
  const [island, challenge] = [ISLANDS[number - 1], `expedition/${number}`];
  const twist = t(`island_journey.twist.${number}`);
  speak(twist);
  openSheet(
    titleOf(number),
    html("div", { class: "isle-postcard" }, isletArt(island)),
    html("p", {}, twist),
    termsList(firstOfThree(3), island),
    open
      ? playButton(GAME, challenge, t("island_journey.sail"))
      : html("p", { class: "soft" }, t("island_journey.locked")),
    open && together(() => challenge),
  );
}

/** @param {Player} player */
export function standing(player) {
  const day = today();
  const [played, streak] = [player.results[daily()], streakOf(player, day)];
  const state = played && !played.unfinished ? (played.stars ? "won" : "lost") : "new";
  const number = Math.min(nextOf(player, "expedition"), ISLANDS.length);
  const stars = ISLANDS.reduce((sum, _, place) => sum + starsAt(player, place + 1), 0);
  return [
    standingCard(
      isletArt({ ...(lookOf(`Island of ${day}`) ?? ISLANDS[0]), shape: { lobes: 5, depth: 0.05 } }),
      t("island_journey.daily"),
      `${t("island_journey.daily.state", { context: state })} ${t("island_journey.streak", { count: streak })}`,
      playButton(GAME, daily, t("island_journey.daily.play", { context: state })),
      together(daily),
    ),
    standingCard(
      isletArt(ISLANDS[number - 1]),
      titleOf(number),
      t("island_journey.progress", { stars, most: ISLANDS.length * TERMS.length }),
      build(
        html(
          "button",
          { class: "button primary", onclick: () => introduce(number, true) },
          icon("play"),
          t("island_journey.next"),
        ),
      ),
      journeyLink(GAME, t("island_journey.map")),
    ),
  ];
}

/** @param {Player} player */
export function journey(player) {
  const next = nextOf(player, "expedition");
  const stops = ISLANDS.map((island, place) => {
    const number = place + 1;
    const open = number <= next || starsAt(player, number) > 0;
    const own = { "aria-current": number === next && "step", "data-locked": !open };
    const state = open
      ? starRow(firstOfThree(starsAt(player, number)))
      : build(html("span", { role: "img", "aria-label": t("journey.locked") }, icon("lock")));
    const name = build(html("b", {}, titleOf(number)));
    return build(
      html(
        "li",
        {},
        html(
          "button",
          { ...own, onclick: () => introduce(number, open) },
          isletArt(island),
          name,
          state,
        ),
      ),
    );
  });
  return build(html("ol", { class: "isle-voyage", dir: "ltr" }, ...stops));
}

/** @param {Player} player @param {import("../../../ui/journey.js").Played} played */
export function outcome(player, { challenge, stars, terms, view }) {
  const [kind, particular] = challenge.split("/");
  if (kind === "daily") {
    const counts = {
      tries: player.results[challenge]?.tries ?? 1,
      streak: streakOf(player, particular),
    };
    return {
      parts: [
        build(html("p", { class: "soft" }, t("island_journey.streak", { count: counts.streak }))),
      ],
      onward: shareButton(particular, view, counts),
    };
  }
  const number = Number(particular) + 1;
  const next = () =>
    build(
      html(
        "button",
        { class: "button primary", onclick: () => introduce(number, true) },
        icon("next"),
        titleOf(number),
      ),
    );
  const onward = number > ISLANDS.length ? journeyLink(GAME, t("island_journey.finished")) : next();
  return { parts: [termsList(stars, terms)], onward: stars[0] ? onward : undefined };
}
