/** What a result says beyond who won: the game's story, an award for each, and a challenge's stars. */

import { siteUrl } from "../../../net/site.js";
import { iconButton } from "../../../ui/icons.js";
import { whole } from "../../../ui/modules.js";
import { build, html, set } from "../../../ui/render.js";
import { asNamed, t } from "../../../ui/text.js";

/** @typedef {{name: string, values: Record<string, any>, names?: string[]}} Scene */
/**
 * The answer to the message `story`.
 * @typedef {object} Told
 * @property {{moments: Scene[], awards: Scene[]} | null} story
 * @property {boolean[]} [stars]
 * @property {Record<string, any>} [terms]
 */

/** @param {import("../room.js").Room} room @param {Told} told */
export async function drawStory({ table: { game }, called }, { story }) {
  if (!story) return { moments: null, awards: [] };
  const { drawScene } = await whole(import(siteUrl(`games/${game}/result/story.js`)));
  /** @param {Scene} scene @param {string} kind */
  const parts = (scene, kind) => [
    build(html("span", { class: "pictures" }, ...drawScene(scene))),
    build(html("span", {}, t(`${game}_story.${kind}.${scene.name}`, scene.values))),
  ];
  const moments = story.moments.map((scene) =>
    asNamed(scene.names?.map(called), () => build(html("li", {}, ...parts(scene, "moment")))),
  );
  // A small screen has room for one at a time.
  let page = -1;
  function turn() {
    page = (page + 1) % moments.length;
    for (const [place, moment] of moments.entries()) set(moment, { "data-open": place === page });
  }
  turn();
  return {
    moments: build(
      html(
        "div",
        { class: "story" },
        html("ol", { "aria-label": t("table.story"), "aria-live": "polite" }, ...moments),
        moments.length > 1 && iconButton("next", t("table.story.next"), turn),
      ),
    ),
    awards: story.awards.map((scene) =>
      build(html("span", { class: "award" }, ...parts(scene, "award"))),
    ),
  };
}

/** What a challenge gave this device's players, if they took part.
 * @param {import("../room.js").Room} room @param {Told} told @param {unknown} view */
export async function challengeOutcome(room, { stars, terms = {} }, view) {
  const { game, code, number, challenge } = room.table;
  if (!challenge || !stars || room.tv) return { parts: [] };
  const [{ creditedWith }, { summaryOf }, { journeyOf }, { keptProgress }] = await Promise.all([
    whole(import("../../../state/credit.js")),
    whole(import("../../../state/summaries.js")),
    whole(import("../../../ui/journey.js")),
    whole(import("../../../state/progress.js")),
  ]);
  if (!creditedWith(code, number).length) await summaryOf(code).catch(() => {});
  const [player] = creditedWith(code, number);
  if (!player) return { parts: [] };
  const outcome = (await journeyOf(game)).outcome(player, { challenge, stars, terms, view });
  if (!keptProgress.isStored())
    outcome.parts.push(build(html("p", { role: "alert" }, t("journey.unsaved"))));
  return outcome;
}
