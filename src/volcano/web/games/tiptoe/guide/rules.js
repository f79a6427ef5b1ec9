/** The illustrated rules. */

import { loadStyle } from "../../../ui/assets.js";
import { BLINK_PARTS, prepare as prepareTiles } from "../../../ui/blink/tile.js";
import { seatMark } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { loadText, t } from "../../../ui/text.js";
import { blinkPicture, FOOTPRINT, pip } from "../art/pictures.js";

/** @import {Child} from "../../../ui/render.js" */

export const prepare = () =>
  Promise.all([
    prepareTiles(),
    loadText("tiptoe", "tiptoe_rules"),
    loadStyle("games/tiptoe/guide/rules.css"),
  ]);

/** @param {Child[]} parts */
const piece = (...parts) => html("span", { class: "tt-piece" }, parts);
/** @param {import("../types.js").Tile} secret */
const open = (secret) =>
  piece(blinkPicture({ phase: "setup", secret }), t(`tiptoe.kind.${secret}`));
const GRASS = blinkPicture({ phase: "hidden" });
const TRODDEN = blinkPicture({ phase: "hidden", dimmed: true });
const LAVA = blinkPicture({ phase: "erupting", sprung: true });
const THEN = html("span", { class: "tt-then" });
/** @param {number} seat @param {string} words */
const saying = (seat, words) => piece(html("b", {}, words), seatMark(seat));
/** @param {number} left */
function lives(left) {
  const pips = [0, 1, 2, 3].map((slot) => pip(slot < left ? "life" : "lost"));
  return html("span", { class: "tt-lives" }, pips);
}

/** @type {Record<string, () => Child[]>} */
const PICTURES = {
  hide: () => [open("safe"), open("lava"), THEN, GRASS, GRASS],
  bid: () => [
    saying(0, t("tiptoe.says.bid", { count: 2 })),
    THEN,
    saying(1, t("tiptoe.says.bid", { count: 3 })),
    THEN,
    saying(2, t("tiptoe.says.challenge")),
  ],
  step: () => [piece(TRODDEN, FOOTPRINT), THEN, piece(TRODDEN, FOOTPRINT), THEN, LAVA],
  lose: () => [lives(4), THEN, lives(3)],
  chaos: () => [open("chaos"), THEN, TRODDEN, html("b", {}, "?"), LAVA],
};

/** @param {string} topic @param {Child[]} content */
const section = (topic, ...content) =>
  html("section", { class: "stack" }, html("h3", {}, t(`tiptoe_rules.${topic}.title`)), content);

/** @param {Child[]} content */
const aside = (...content) => html("p", { class: "soft" }, content);

/** @param {string} topic */
const ruling = (topic) =>
  html(
    "p",
    { class: "tt-ruling soft" },
    html("b", {}, t("tiptoe_rules.ours")),
    " ",
    t(`tiptoe_rules.${topic}.ours`),
  );

/** @param {boolean} refereed Otherwise they are the rulebook's alone. */
export const rulesContent = (refereed = true) =>
  html(
    "div",
    { class: "tt-rules" },
    html("p", { class: "tt-goal" }, t("tiptoe_rules.goal")),
    Object.entries(PICTURES).map(([topic, pictures]) =>
      section(
        topic,
        html("div", { class: "tt-figure", "aria-hidden": "true" }, pictures()),
        html("p", {}, t(`tiptoe_rules.${topic}.printed`)),
        refereed && ruling(topic),
      ),
    ),
    refereed && [
      section("waiting", aside(t("tiptoe_rules.waiting.text"))),
      section("controls", aside(t("tiptoe_rules.controls.text"))),
      aside(t("tiptoe_rules.key")),
    ],
    aside(t("tiptoe_rules.credit")),
    BLINK_PARTS,
  );
