/** Tip-Toe's rules, for tiles of paper. */
import { hexagon } from "../../../ui/blink/hex.js";
import { INK, line, moved, oval, patch } from "../../../ui/pen.js";
import { rulePage } from "../../../ui/print/rule-page.js";
import { t } from "../../../ui/text.js";
import { FOOT, pawnMarkup, pointing } from "../art/pictures.js";
import { FACES } from "./tiles.js";

/** @type {(x: number, y: number, scale: number, ...markup: string[]) => string} */
const at = (x, y, scale, ...markup) => moved(`translate(${x} ${y}) scale(${scale})`, ...markup);
/** @type {(d: string, fill: string) => string} */
const outlined = (d, fill) => `<path d="${d}" fill="${fill}" stroke="${INK}" stroke-width="1.5"/>`;
/** @type {(x: number, y: number) => string} */
const arrow = (x, y) => line(`M${x - 6} ${y}h12m-5-5l5 5-5 5`, INK, 2.5);

const HIDDEN = patch(hexagon(19), "#21784a") + line("M-6 6l-3-9M0 6V-8M6 6l3-9", "#b2e36a", 2.5);
const { safe, lava, chaos } = FACES;

/** Four tiles in a diamond. @type {(x: number, y: number, ...tiles: string[]) => string} */
const cluster = (x, y, ...tiles) =>
  at(
    x,
    y,
    0.56,
    ...tiles.map((tile, n) => at((n % 2) * 35 + (n >> 1) * 17.5, (n >> 1) * 30, 1, tile)),
  );

/** @param {number} count */
const boast = (count) =>
  outlined("M34 4h38q5 0 5 5v18q0 5-5 5H42l-13 6 3-8-3-3V9q0-5 5-5z", "#fff") +
  [...Array(count).keys()].map((n) => at(41 + n * 12, 19, 0.36, FOOT)).join("");

/** @type {Record<string, string>} */
const SCENES = {
  hide:
    cluster(11, 27, safe, lava, safe, safe) +
    arrow(59, 33) +
    cluster(79, 27, HIDDEN, HIDDEN, HIDDEN, HIDDEN),
  bid:
    at(16, 66, 0.85, pawnMarkup(0, "calm")) +
    boast(3) +
    moved("translate(118 6) scale(-1 1.05)", pointing(1)) +
    at(103, 66, 0.85, pawnMarkup(1, "tense")),
  step:
    [safe, safe, lava].map((tile, n) => at(20 + n * 33, 50, 0.92, tile)).join("") +
    at(53, 40, 0.6, pawnMarkup(0, "tense")) +
    at(102, 21, 0.92, HIDDEN),
  lose:
    at(18, 67, 0.9, pawnMarkup(0, "burnt")) +
    at(60, 38, 0.9, safe) +
    at(93, 38, 0.9, lava) +
    line("M50 12l54 52m0-52L50 64", INK, 3),
  chaos:
    at(20, 35, 1, chaos) +
    outlined(oval(57, 35, 13), "#ffd447") +
    line(`${oval(57, 35, 9.5)}M54 32l3-3v12`, INK, 1.3) +
    line("M73 30l10-7m-10 17l10 7", INK, 2.5) +
    at(101, 18, 0.82, lava) +
    at(101, 52, 0.82, safe),
};

/** @param {import("./kit.js").Box} box */
export function rules({ tiles }) {
  const steps = Object.entries(SCENES).map(([name, scene]) => ({
    scene,
    title: t(`tiptoe_rules.${name}.title`),
    words: t(`tiptoe_print.rule.${name}`, { tiles }),
  }));
  return rulePage("tiptoe", steps, t("tiptoe_rules.credit"));
}
