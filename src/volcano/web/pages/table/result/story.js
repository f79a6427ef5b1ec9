/** What a result says beyond who won: the game's story, an award for each, and a challenge's stars. */

import { siteUrl } from "../../../net/site.js";
import { prepared } from "../../../ui/assets.js";
import { html } from "../../../ui/render.js";
import { asNamed, t } from "../../../ui/text.js";

/** @import {Epilogue, Scene} from "../../../net/frames.js" */
/** @import {Visit} from "../visit.js" */

/** A phone has room for the words of so many moments. Of more, it shows the pictures. */
const FEW = 3;

/** @param {Visit} visit @param {Epilogue} told */
export async function loadStory(visit, { story }) {
  if (!story) return null;
  const { game } = visit.state.table;
  const { drawScene } = await prepared(import(siteUrl(`games/${game}/result/story.js`)));
  /** @param {Scene} scene @param {string} kind */
  const parts = (scene, kind) => [
    html("span", { class: "pictures" }, drawScene(scene)),
    html("span", { class: "words" }, t(`${game}_story.${kind}.${scene.name}`, scene.values)),
  ];
  const moments = story.moments.map((scene) =>
    asNamed(scene.names?.map(visit.called), () => parts(scene, "moment")),
  );
  const look = moments.length > FEW ? "story many" : "story";
  return {
    moments: html(
      "ol",
      { class: look, "aria-label": t("table.story") },
      moments.map((moment) => html("li", {}, moment)),
    ),
    awards: story.awards.map((scene) => html("span", { class: "award" }, parts(scene, "award"))),
  };
}

/** What a challenge gave this device's players, if they took part.
 * @param {Visit} visit @param {Epilogue} told @param {AbortSignal} signal
 * @returns {Promise<Partial<import("../../../ui/journey.js").Outcome>>} */
export async function challengeOutcome(visit, { stars, terms = {} }, signal) {
  const { code, game, number, challenge } = visit.state.table;
  if (!challenge || !stars || visit.state.tv) return {};
  const [[player], { outcomeOf }] = await Promise.all([
    visit.credited(number),
    prepared(import("../../shared/journeys.js")),
  ]);
  return player ? outcomeOf(game, player, { code, number, challenge, stars, terms }, signal) : {};
}
