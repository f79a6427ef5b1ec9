/** The island's rules, with pictures. */

import { loadStyle } from "../../../ui/assets.js";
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

export const prepare = () =>
  Promise.all([
    loadText("island", "island_rules"),
    loadStyle("games/island/stage/pieces.css"),
    loadStyle("games/island/guide/rules.css"),
  ]);

/** Only for showing; a test keeps it equal to the rules' own list. */
const NEEDS = {
  boulder: ["shovel", "crowbar", "rope"],
  spiders: ["torch", "machete", "bug_spray"],
  bat_cave: ["rope", "torch", "net"],
  shark: ["snorkel", "fishing_rod", "net"],
  gorilla: ["net", "banana", "rope"],
  snake_pit: ["torch", "rope", "beach_towel"],
  quicksand: ["rope", "snorkel", "shovel"],
  clam: ["crowbar", "snorkel", "surfboard"],
};

function needsChart() {
  const rows = Object.entries(NEEDS).map(([obstacle, tools]) => {
    const label = t("island_rules.needs", { context: obstacle, tools });
    const attributes = { role: "img", "aria-label": label, title: label };
    return html("div", attributes, tile(obstacle), tools.map(cardFace));
  });
  return html("div", { class: "isle-chart" }, rows);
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
  return html(
    "section",
    {},
    html("div", { class: "isle-plate" }, pictures),
    html("h3", {}, t(`island_rules.${name}.title`)),
    paragraphs,
    more,
  );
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
    html(
      "section",
      {},
      html("div", { class: "isle-plate" }, cueFor("move", 0), flagArt(), swapArt()),
      html("h3", {}, t("island_rules.screen.title")),
      html("p", {}, t("island_rules.screen.footprints")),
      html("p", {}, t("island_rules.screen.tools")),
    ),
    html(
      "section",
      {},
      html("h3", {}, t("island_rules.keys.title")),
      html("p", {}, t("island_rules.keys")),
    ),
    html("p", { class: "soft" }, t("island_rules.about")),
  );
}
