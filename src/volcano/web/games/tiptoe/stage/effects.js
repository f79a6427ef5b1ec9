/** What plays over the board: the bidder's pawn, the held breath, the shouts and the shaking. */

import { throwEmbers } from "../../../ui/blink/scenery.js";
import { icon } from "../../../ui/icons.js";
import { animate, makeTimer } from "../../../ui/motion.js";
import { build, html, render, set } from "../../../ui/render.js";
import { pawnArt } from "../art/pictures.js";
import { standingOn } from "./moment.js";

/** @import {Moment, Spot} from "./moment.js" */

/** How a pawn hangs over a tile: when, how many degrees it leans, and how high in radii. */
const HOVER = [
  [0.25, -6, 0.7],
  [0.45, 6, 0.6],
  [0.62, -5, 0.5],
  [0.78, 4, 0.45],
  [0.93, -2, 0.38],
];

const AWAY_MS = 300;

/** @type {(x: number, y: number, more?: string) => string} */
const at = (x, y, more = "") => `translate(${x}px, ${y}px) ${more}`;

/** @param {import("./board.js").Board} board @param {AbortSignal} signal */
export function makeEffects(board, signal) {
  /** @type {Element} */
  let pawn;
  /** @type {Element | undefined} */
  let taken;
  const words = build(html("div", { class: "tt-words" }));
  const [sighs, embers] = [build(html("div")), build(html("div"))];
  const [wordsTimer, sighTimer] = [makeTimer(signal), makeTimer(signal)];

  return {
    /** @param {Moment} moment */
    sketch(moment) {
      const { view, sprung, tense } = moment;
      const spot = standingOn(moment);
      const { x, y, r } = spot ? board.placeOf(spot) : { x: 0, y: 0, r: 0 };
      const mood = sprung ? "burnt" : tense ? "tense" : "calm";
      const style = `--r: ${r}px; transform: ${at(x, y)}`;
      return html(
        "div",
        { class: "tt-effects", "aria-hidden": "true" },
        html(
          "div",
          { class: "tt-spot", style: `left: ${x}px; top: ${y}px; --r: ${r}px` },
          html("div", { class: tense ? "tt-hush on" : "tt-hush" }),
          sighs,
          embers,
        ),
        words,
        html(
          "div",
          { class: "tt-pawn", hidden: !spot, style, ref: (element) => (pawn = element) },
          pawnArt(view.bids.at(-1)?.[0] ?? 0, mood),
        ),
      );
    },

    /** @param {Spot | undefined} left @param {Spot} reached @param {number} ms @param {boolean} tense */
    walk(left, reached, ms, tense) {
      const [from, { x, y, r }] = [left && board.placeOf(left), board.placeOf(reached)];
      const start = from ? at(from.x, from.y) : at(x, y - 2 * r, "scale(0.1)");
      const way = tense
        ? HOVER.map(([offset, turn, height]) => ({
            offset,
            transform: at(x, y - r * height, `rotate(${turn}deg) scale(1.15)`),
          }))
        : [{ transform: at((x + (from?.x ?? x)) / 2, Math.min(y, from?.y ?? y) - r * 0.8) }];
      const keyframes = [{ transform: start }, ...way, { transform: at(x, y) }];
      animate(pawn, keyframes, { duration: ms, easing: "linear" });
      // Words keep clear of the tile that everyone is watching.
      set(words, { "data-side": y < board.area().height / 2 ? "below" : "above" });
    },

    /** @param {Spot} spot */
    blast(spot) {
      const [{ x, y, r }, { width, height }] = [board.placeOf(spot), board.area()];
      const leap = [at(x, y - r * 1.6, "rotate(-14deg)"), at(x, y - r * 1.2, "rotate(12deg)")];
      const jolts = [0, -9, 8, -7, 5, -3, 2, 0].map((by, i) => at(by, i % 3 ? by / 2 : -by));
      throwEmbers(embers, Math.min(width, height) * 0.55);
      animate(pawn, { transform: [at(x, y), ...leap, at(x, y)] }, { duration: 800 });
      animate(board.element, { transform: jolts }, { duration: 650 });
    },

    /** Spins a seat's last tile away. @param {number} seat @param {number} ms Until it has gone. */
    takeTile(seat, ms) {
      taken = [...board.element.querySelectorAll(`[data-owner="${seat}"]`)].at(-1);
      const rotate = ["0deg", "10deg", "120deg"];
      const away = { scale: [1, 1.15, 0.1], opacity: [1, 1, 0], rotate };
      if (taken) animate(taken, away, { delay: ms - AWAY_MS, duration: AWAY_MS, fill: "forwards" });
    },

    /** A word that floats up from the tile. @param {string} text */
    sigh(text) {
      render(sighs, build(html("b", { class: "tt-sigh" }, icon("yes"), text)));
      sighTimer.start(() => render(sighs), 1000);
    },

    /** @param {string} text @param {import("../../../ui/render.js").Child} art
     * @param {"lava" | "safe" | "plain"} tone @param {number} ms */
    shout(text, art, tone, ms) {
      if (tone === "plain") set(words, { "data-side": null });
      render(words, html("b", { key: text, "data-tone": tone }, art, text));
      wordsTimer.start(() => render(words), ms);
    },

    clear() {
      render(words);
      for (const moving of [pawn, taken])
        for (const animation of moving?.getAnimations() ?? []) animation.cancel();
      taken = undefined;
    },
  };
}
