/** The illustrated rules. */

import { loadStyle } from "../../../ui/assets.js";
import { blinkPicture } from "../../../ui/blink/tile.js";
import { needs } from "../../../ui/modules.js";
import { build, html } from "../../../ui/render.js";
import { seatMark } from "../../../ui/seats.js";
import { loadText, t } from "../../../ui/text.js";
import { footprint, pip } from "../art/pictures.js";

/** @typedef {import("../../../ui/render.js").Child} Child */

/** @param {Child[]} parts */
const piece = (...parts) => build(html("span", { class: "tt-piece" }, ...parts));
/** @param {import("../stage/view.js").Secret} secret */
const open = (secret) =>
  piece(blinkPicture({ phase: "setup", secret }), t(`tiptoe.kind.${secret}`));
const grass = (dimmed = false) => blinkPicture({ phase: "hidden", dimmed });
const lava = () => blinkPicture({ phase: "erupting", sprung: true, lava: Array(6).fill(true) });
const then = () => build(html("span", { class: "tt-then" }));
/** @param {number} seat @param {string} words */
const saying = (seat, words) => piece(build(html("b", {}, words)), build(seatMark(seat)));
/** @param {number} left */
const lives = (left) =>
  build(
    html(
      "span",
      { class: "tt-lives" },
      ...[0, 1, 2, 3].map((i) => pip(i < left ? "life" : "lost")),
    ),
  );

/** @type {Record<string, () => Child[]>} */
const PICTURES = {
  hide: () => [open("safe"), open("lava"), then(), grass(), grass()],
  bid: () => [
    saying(0, t("tiptoe.says.bid", { count: 2 })),
    then(),
    saying(1, t("tiptoe.says.bid", { count: 3 })),
    then(),
    saying(2, t("tiptoe.says.challenge")),
  ],
  step: () => [
    piece(grass(true), footprint()),
    then(),
    piece(grass(true), footprint()),
    then(),
    lava(),
  ],
  lose: () => [lives(4), then(), lives(3)],
  chaos: () => [open("chaos"), then(), grass(true), build(html("b", {}, "?")), lava()],
};

/** @param {string} topic @param {boolean} withRulings */
function section(topic, withRulings) {
  const ruling = [
    build(html("b", {}, t("tiptoe_rules.ours"))),
    " ",
    t(`tiptoe_rules.${topic}.ours`),
  ];
  return build(
    html(
      "section",
      { class: "stack" },
      html("h3", {}, t(`tiptoe_rules.${topic}.title`)),
      html("div", { class: "tt-figure", "aria-hidden": "true" }, ...PICTURES[topic]()),
      html("p", {}, t(`tiptoe_rules.${topic}.printed`)),
      withRulings && html("p", { class: "tt-ruling soft" }, ...ruling),
    ),
  );
}

/** @param {boolean} refereed */
const rules = (refereed) =>
  build(
    html(
      "div",
      { class: "tt-rules" },
      html("p", { class: "tt-goal" }, t("tiptoe_rules.goal")),
      ...Object.keys(PICTURES).map((topic) => section(topic, refereed)),
      refereed &&
        html(
          "section",
          { class: "stack" },
          html("h3", {}, t("tiptoe_rules.controls.title")),
          html("p", { class: "soft" }, t("tiptoe_rules.controls.text")),
        ),
      refereed && html("p", { class: "soft" }, t("tiptoe_rules.key")),
      html("p", { class: "soft" }, t("tiptoe_rules.credit")),
    ),
  );

export const rulesContent = () => rules(true);

/** The rulebook's rules alone, for playing with no referee. */
export const printedRules = () => rules(false);

needs(loadText("tiptoe", "tiptoe_rules"), loadStyle("games/tiptoe/guide/rules.css"));
