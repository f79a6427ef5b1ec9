/** A game's rules on one page: a picture and a few lines for each step. */
import { html, picture } from "../render.js";
import { t, titleOf } from "../text.js";

/** @import {Child} from "../render.js" */
/** `scene` is markup of 120 by 70. @typedef {{scene: string, title: string, words: Child}} Step */

/** @param {string} game @param {Step[]} steps @param {Child} [credit] @returns {import("./leaves.js").Part} */
export function rulePage(game, steps, credit) {
  const items = steps.map(({ scene, title, words }) =>
    html(
      "li",
      {},
      picture("0 0 120 70", scene),
      html("div", {}, html("h3", {}, title), html("div", {}, words)),
    ),
  );
  const heading = [html("h2", {}, titleOf(game)), html("p", {}, t(`${game}_about.facts`))];
  const words = html(
    "div",
    { class: "rule-page", style: `--steps: ${steps.length}` },
    html("header", { role: "none" }, heading),
    html("p", { class: "rule-goal" }, t(`${game}_rules.goal`)),
    html("ol", {}, items),
    credit && html("small", {}, credit),
  );
  return { title: t("common.rules"), words };
}
