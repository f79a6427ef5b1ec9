/** The island's rules, with pictures. */

import { loadJson, loadStyle } from "../../../ui/assets.js";
import { html } from "../../../ui/render.js";
import { loadText, t } from "../../../ui/text.js";
import { diePicture } from "../../../ui/volcano/die.js";
import { tikiPicture, totemPicture } from "../../../ui/volcano/figures.js";
import { cardBackArt, cardFace } from "../art/cards.js";
import { cueFor, swapArt } from "../art/cues.js";
import { flagArt } from "../art/marks.js";
import { moverArt, shrineArt, templeArt, threatArt, walkingTikiArt } from "../art/pieces.js";
import { mysteryArt, tile } from "../art/tiles.js";

/** @import {Child} from "../../../ui/render.js" */

/** @type {import("../print/kit.js").Box} */
let box;

export async function prepare() {
  [box] = await Promise.all([
    box ?? loadJson("games/island/print/box.json"),
    loadText("island", "island_rules"),
    loadStyle("games/island/stage/pieces.css"),
    loadStyle("games/island/guide/rules.css"),
  ]);
}

function needsChart() {
  const rows = Object.entries(box.needs).map(([obstacle, tools]) => {
    const label = t("island_rules.needs", { context: obstacle, tools });
    const attributes = { role: "img", "aria-label": label, title: label };
    return html("div", attributes, tile(obstacle), tools.map(cardFace));
  });
  return html("div", { class: "isle-chart" }, rows);
}

/** @param {string} name @param {Child} pictures @param {Child[]} words */
function section(name, pictures, ...words) {
  const plate = pictures && html("div", { class: "isle-plate" }, pictures);
  return html("section", {}, plate, html("h3", {}, t(`island_rules.${name}.title`)), words);
}

/** @param {string} name @param {Child} pictures @param {Child} [more] */
function topic(name, pictures, more) {
  const paragraphs = ["printed", "ruling"].map((source) =>
    html(
      "p",
      { class: source },
      html("b", {}, t(`island_rules.${source}`)),
      " ",
      t(`island_rules.${name}.${source}`),
    ),
  );
  return section(name, pictures, paragraphs, more);
}

export function rulesContent() {
  return html(
    "div",
    { class: "isle-rules" },
    html("p", { class: "lead" }, t("island_rules.goal")),
    topic("volcano", [
      totemPicture(0),
      totemPicture(1),
      tikiPicture(),
      totemPicture(2),
      totemPicture(3),
    ]),
    topic("move", [diePicture("4"), moverArt(0), cardFace("shortcut")]),
    topic("tiki", [diePicture("tiki2"), walkingTikiArt(), threatArt(), templeArt()]),
    topic("draw", [diePicture("draw"), cardBackArt(), cardFace("rope"), moverArt(1)]),
    topic("obstacles", [tile(null), tile("gorilla"), cardFace("backpack")], needsChart()),
    topic("mystery", [totemPicture(2), mysteryArt("nothing"), mysteryArt("ambush")]),
    topic("shrines", [moverArt(2), totemPicture(0), shrineArt()]),
    section(
      "screen",
      [cueFor("move", 0), flagArt(), swapArt()],
      html("p", {}, t("island_rules.screen.footprints")),
      html("p", {}, t("island_rules.screen.tools")),
    ),
    section("keys", null, html("p", {}, t("island_rules.keys"))),
    html("p", { class: "soft" }, t("island_rules.about")),
  );
}
