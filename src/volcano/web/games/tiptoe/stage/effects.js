/** What plays over the board: the held breath, the shouts and the shaking. */

import { throwEmbers } from "../../../ui/blink/scenery.js";
import { animate } from "../../../ui/motion.js";
import { build, html } from "../../../ui/render.js";
import { makePawn } from "./pawn.js";

/** @param {HTMLElement} board */
export function makeEffects(board) {
  const hush = build(html("div", { class: "tt-hush" }));
  const words = build(html("div", { class: "tt-words" }));
  const spot = build(html("div", { class: "tt-spot" }, hush));
  const element = build(html("div", { class: "tt-effects", "aria-hidden": "true" }, spot, words));
  const pawn = makePawn(element);
  let [wordsTimer, reach] = [0, 0];

  return {
    element,

    /**
     * Walks the pawn to a tile. If that is tense, the light narrows to it.
     * @param {Element} tile @param {number} seat @param {number} ms @param {boolean} tense
     */
    tread(tile, seat, ms, tense) {
      const place = pawn.walk(tile, seat, ms, tense);
      reach = Math.min(place.area.width, place.area.height) * 0.55;
      spot.style.setProperty("left", `${place.x}px`);
      spot.style.setProperty("top", `${place.y}px`);
      spot.style.setProperty("--r", `${place.radius}px`);
      // Words keep clear of the tile that everyone is watching.
      words.dataset.side = place.y < place.area.height / 2 ? "below" : "above";
      hush.classList.toggle("on", tense);
    },

    pawn,

    breathe: () => hush.classList.remove("on"),

    /** A word that floats up from the tile. @param {string} text */
    sigh(text) {
      const word = build(html("b", { class: "tt-sigh" }, text));
      spot.append(word);
      setTimeout(() => word.remove(), 1000);
    },

    blast() {
      throwEmbers(spot, reach);
      pawn.leap();
      const jolts = [0, -9, 8, -7, 5, -3, 2, 0].map((by, i) => `${by}px ${i % 3 ? by / 2 : -by}px`);
      animate(board, { translate: jolts }, { duration: 650 });
    },

    /** @param {string} text @param {"lava" | "safe" | "plain"} tone @param {number} ms */
    shout(text, tone, ms) {
      if (tone === "plain") delete words.dataset.side;
      words.replaceChildren(build(html("b", { "data-tone": tone }, text)));
      clearTimeout(wordsTimer);
      wordsTimer = setTimeout(() => words.replaceChildren(), ms);
    },

    clear() {
      hush.classList.remove("on");
      words.replaceChildren();
    },
  };
}
