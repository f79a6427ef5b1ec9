/** The bidder's pawn, which walks the tiles. */

import { animate } from "../../../ui/motion.js";
import { build, html } from "../../../ui/render.js";
import { pawnArt } from "../art/pictures.js";

/** @param {HTMLElement} layer It covers the board exactly. */
export function makePawn(layer) {
  const element = layer.appendChild(build(html("div", { class: "tt-pawn", hidden: true })));
  /** @type {Element | undefined} */
  let standsOn;
  let [drawn, place] = ["", { x: 0, y: 0, radius: 0 }];

  /** @type {(x: number, y: number, more?: string) => string} */
  const at = (x, y, more = "") => `translate(${x}px, ${y}px) ${more}`;

  /** @param {Element} tile */
  function standOn(tile) {
    const [box, area] = [tile.getBoundingClientRect(), layer.getBoundingClientRect()];
    const [x, y] = [box.x + box.width / 2 - area.x, box.y + box.height / 2 - area.y];
    [standsOn, place] = [tile, { x, y, radius: box.width / 1.732 }];
    element.style.setProperty("--r", `${place.radius}px`);
    element.style.setProperty("transform", at(x, y));
    return { ...place, area };
  }

  /** @param {number} seat @param {"calm" | "tense" | "burnt"} mood */
  function dress(seat, mood) {
    if (drawn !== seat + mood) element.replaceChildren(pawnArt(seat, mood));
    [drawn, element.hidden] = [seat + mood, false];
  }

  // The board is told first, and has moved its tiles by then.
  const resizes = new ResizeObserver(() => standsOn && standOn(standsOn));
  resizes.observe(layer);

  return {
    /** @param {Element} tile @param {number} seat @param {number} ms @param {boolean} tense */
    walk(tile, seat, ms, tense) {
      const from = standsOn && place;
      const arrived = standOn(tile);
      const { x, y, radius } = place;
      const start = from ? at(from.x, from.y) : at(x, y - 2 * radius, "scale(0)");
      const top = at((x + (from?.x ?? x)) / 2, Math.min(y, from?.y ?? y) - radius * 0.8);
      /** @type {(offset: number, turn: number, height: number) => Keyframe} */
      const hover = (offset, turn, height) => ({
        offset,
        transform: at(x, y - radius * height, `rotate(${turn}deg) scale(1.15)`),
      });
      const way = tense
        ? [
            hover(0.25, -6, 0.7),
            hover(0.45, 6, 0.6),
            hover(0.62, -5, 0.5),
            hover(0.78, 4, 0.45),
            hover(0.93, -2, 0.38),
          ]
        : [{ transform: top }];
      dress(seat, tense ? "tense" : "calm");
      const keyframes = [{ transform: start }, ...way, { transform: at(x, y) }];
      animate(element, keyframes, { duration: ms, easing: "linear" });
      return arrived;
    },

    leap() {
      const { x, y, radius } = place;
      const transform = [
        at(x, y),
        at(x, y - radius * 1.6, "rotate(-14deg)"),
        at(x, y - radius * 1.2, "rotate(12deg)"),
        at(x, y),
      ];
      animate(element, { transform }, { duration: 800 });
    },

    /** Where it is when nothing moves it.
     * @param {Element | undefined} tile @param {number} seat @param {"calm" | "tense" | "burnt"} mood */
    rest(tile, seat, mood) {
      if (tile && tile !== standsOn) standOn(tile);
      if (tile && mood !== "tense") dress(seat, mood);
      if (!tile) [standsOn, element.hidden] = [undefined, true];
    },

    destroy: () => resizes.disconnect(),
  };
}
