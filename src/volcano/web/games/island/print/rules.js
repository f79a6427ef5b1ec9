/** The island's rules, for a board of paper and a phone. */
import { INK, inked, line, oval, shape } from "../../../ui/pen.js";
import { put, putFigure } from "../../../ui/print/leaves.js";
import { rulePage } from "../../../ui/print/rule-page.js";
import { html } from "../../../ui/render.js";
import { clockText, t } from "../../../ui/text.js";
import { dieMarkup } from "../../../ui/volcano/die.js";
import { tikiMarkup, totemMarkup } from "../../../ui/volcano/figures.js";
import { coneMarkup } from "../../../ui/volcano/mountain.js";
import { cardArt, cardBackArt } from "../art/cards.js";
import { clockArt, drawArt } from "../art/cues.js";
import { campArt, moverMarkup, shrineArt, templeArt, walkingTikiArt } from "../art/pieces.js";
import { mysteryArt, obstacleArt } from "../art/tiles.js";

/** @import {Box} from "./kit.js" */

/** @type {(face: string) => string} */
const rolled = (face) => putFigure(dieMarkup(face), 18, 35, 36);
/** @type {(x: number, y: number) => string} */
const arrow = (x, y) => line(`M${x - 5} ${y}h10m-4-4l4 4-4 4`, INK, 2.2);

/** @param {Box} box @returns {Record<string, string[]>} */
const scenes = ({ needs }) => ({
  setup: [
    put(campArt().markup, 24, 36, 46),
    put(moverMarkup(0), 52, 46, 34),
    put(moverMarkup(1), 72, 46, 34),
    put(cardBackArt().markup, 103, 38, 38),
  ],
  volcano: [
    inked([shape("M20 3h30q5 0 5 5v54q0 5-5 5H20q-5 0-5-5V8q0-5 5-5z", "#bfeaf0")]),
    putFigure(coneMarkup(0.6) + putFigure(tikiMarkup(), 0, 0, 90), 35, 35, 12),
    put(clockArt().markup, 86, 35, 44),
  ],
  move: [
    rolled("3"),
    inked([50, 70, 90, 110].map((x) => shape(oval(x, 52, 8, 5), "#dccfb4"))),
    line("M70 44q10-14 20 0 10-14 20 0", INK, 1.5, "2 3"),
    put(moverMarkup(0), 50, 36, 36),
  ],
  tiki: [
    rolled("tiki1"),
    put(walkingTikiArt().markup, 57, 35, 38),
    put(templeArt().markup, 99, 30, 40),
    put(moverMarkup(1), 99, 48, 24),
  ],
  draw: [rolled("draw"), arrow(46, 35), put(drawArt().markup, 82, 33, 54)],
  obstacles: [
    `<svg x="2" y="11" width="48" height="48" viewBox="0 0 64 64">${obstacleArt("gorilla").markup}</svg>`,
    ...needs.gorilla.map((tool, n) => put(cardArt(tool).markup, 67 + n * 20, n % 2 ? 20 : 48, 28)),
  ],
  mystery: [
    putFigure(totemMarkup(0), 19, 35, 42),
    put(mysteryArt("nothing").markup, 59, 35, 38),
    put(mysteryArt("ambush").markup, 100, 35, 38),
  ],
  shrines: [
    put(moverMarkup(2), 20, 42, 40),
    arrow(48, 40),
    put(shrineArt().markup, 88, 38, 56),
    putFigure(totemMarkup(1), 88, 31, 40),
  ],
});

/** @param {[name: string, value: string][]} pairs */
const figures = (pairs) =>
  html(
    "div",
    { class: "rule-figures" },
    pairs.map(([name, value]) => html("span", {}, html("b", {}, name), " ", value)),
  );

/** @param {Box} box @param {boolean} usualDie Whether the phone's die is this board's. */
export function rules(box, usualDie) {
  const { hands, countdowns } = box;
  /** @type {Record<string, import("../../../ui/render.js").Child>} */
  const more = {
    setup: figures(
      Object.keys(hands).map((level) => [t(`island.level.${level}`), `${hands[level]}`]),
    ),
    volcano: [
      ` ${t("island_print.rule.die", { context: !usualDie && "own" })}`,
      figures(
        Object.entries(countdowns).map(([pace, times]) => [
          t("island.pace", { context: pace }),
          times.map(clockText).join(" · "),
        ]),
      ),
    ],
  };
  const steps = Object.entries(scenes(box)).map(([name, scene]) => ({
    scene: scene.join(""),
    title: name === "setup" ? t("island_print.setup") : t(`island_rules.${name}.title`),
    words: [t(`island_print.rule.${name}`, { steps: box.shortcut }), more[name]],
  }));
  return rulePage("island", steps);
}
