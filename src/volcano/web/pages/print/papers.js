/** The sheets of paper. The preview is the very thing that is printed, made smaller. */
import { line } from "../../ui/pen.js";
import { art, HEIGHT, label, WIDTH } from "../../ui/print/leaves.js";
import { html, svg } from "../../ui/render.js";
import { t } from "../../ui/text.js";

/** @import {Leaf} from "../../ui/print/leaves.js" */

/** Centimetres above the line, and inches below it. */
function ruler() {
  const centimetres = [0, 10, 20, 30, 40, 50].map((x) => `M${x} 0v-2`).join("");
  const marks = art(line(`M0 0H50.8${centimetres}M0 0v2m25.4-2v2m25.4-2v2`, "#000", 0.2));
  const about = { class: "ruler", viewBox: "-0.6 -5 52 10", "aria-hidden": "true" };
  return svg("svg", about, marks, label("5 cm", 45, -1, 2.4, 9), label("2 in", 45, 3, 2.4, 9));
}

/** @param {Leaf} leaf @param {string} game Its title. @param {number} number @param {number} count */
function paper({ title, note, words, drawing, blank }, game, number, count) {
  if (blank) return html("div", { class: "paper blank" }, html("div", { class: "leaf" }));
  const name = t("print.page", { game, title, number, count });
  const about = { class: "drawing", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" };
  const foot = html("div", { class: "foot" }, html("p", {}, html("b", {}, name), note), ruler());
  const leaf = html("div", { class: "leaf" }, words ?? svg("svg", about, drawing), foot);
  return html("div", { class: "paper", role: "group", "aria-label": name }, leaf);
}

/** @param {Leaf[]} leaves @param {string} game */
export const papers = (leaves, game) =>
  leaves.map((leaf, place) => paper(leaf, game, place + 1, leaves.length));
