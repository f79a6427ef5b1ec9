/** Passing sights. None of them takes a tap, so none can stand in a player's way. */

import { animate, calm, wait } from "../../../ui/motion.js";
import { build, html, picture, render } from "../../../ui/render.js";
import { clockText } from "../../../ui/text.js";
import { clockArt } from "../art/cues.js";
import { pointerArt } from "../art/marks.js";
import { rosette } from "../art/stamps.js";
import { clamp, pinned } from "../stage/layout.js";
import { standing, widthOf } from "../stage/map.js";

/** @import {Child, Sketch} from "../../../ui/render.js" */
/** @import {Layout, Point} from "../stage/layout.js" */
/** @import {Who} from "../stage/map.js" */

const HEADLINE_MS = 2100;
const BURST_MS = 750;
const PING_MS = 2400;
const TIME_MS = 2400;
const SPARK = "M86 -12L89 -3L98 0L89 3L86 12L83 3L74 0L83 -3z";
const SPARKS = picture("-100 -100 200 200", `<path d="${rosette(6, SPARK)}" fill="currentColor"/>`);

/** @param {Element} layer @param {Sketch} sketch @param {number} ms */
export function flash(layer, sketch, ms) {
  const sight = layer.appendChild(build(sketch));
  wait(ms).then(() => sight.remove());
  return sight;
}

/** The parts of a drawn island, and what can be shown over them.
 * @param {Element} isle @param {Layout} layout */
export function effectsOn(isle, layout) {
  const part = (/** @type {string} */ selector) =>
    /** @type {Element} */ (isle.querySelector(selector));
  /** Over the map, and over the whole stage. */
  const [near, far] = isle.querySelectorAll(".isle-effects");
  const numberOf = (/** @type {string} */ space) => layout.spots.indexOf(layout.spot(space));
  const piece = (/** @type {Who} */ who) =>
    part(who === "tiki" ? ".isle-tiki" : `.isle-mover:nth-child(${who + 1})`);
  /** @type {(seat: number, selector: string) => Element} */
  const ofSeat = (seat, selector) => part(`.isle-member:nth-child(${seat + 1}) ${selector}`);

  /** @param {Child} thing @param {Element} from @param {Element} to @param {number} duration */
  function fly(thing, from, to, duration, delay = 0) {
    if (calm()) return wait(duration + delay);
    const origin = far.getBoundingClientRect();
    const [[x1, y1], [x2, y2]] = [from, to].map((end) => {
      const { left, top, width, height } = end.getBoundingClientRect();
      return [left + width / 2 - origin.left, top + height / 2 - origin.top];
    });
    const transform = [
      `translate(${x1}px, ${y1}px) scale(.7)`,
      `translate(${(x1 + x2) / 2}px, ${(y1 + y2) / 2 - 30}px) scale(1.4) rotate(-10deg)`,
      `translate(${x2}px, ${y2}px) scale(.7)`,
    ];
    const flyer = flash(far, html("div", { class: "isle-flyer" }, thing), duration + delay);
    return animate(
      flyer,
      { transform, opacity: [1, 1] },
      { duration, delay, easing: "ease-in-out" },
    );
  }

  /**
   * A stopwatch goes from the clock's edge to whoever used the time, or to it from what gave it.
   * @param {"from" | "to"} way @param {Element} other @param {string} colour @param {number} ms
   */
  function passTime(way, other, colour, ms) {
    far.querySelector(`.isle-time.${way}`)?.remove();
    const [origin, clock, box] = [far, part(".isle-clock"), other].map((each) =>
      each.getBoundingClientRect(),
    );
    if (!clock.width || !box.width) return;
    /** @type {(beside: DOMRect, y: number, shift: string) => string} */
    const at = ({ left, width }, y, shift) =>
      `translate(${left + width / 2 - origin.left}px, ${y - origin.top}px) translate(-50%, ${shift})`;
    // It keeps to the side that it travels on, so that it never crosses the clock.
    const above = box.top < clock.top;
    const edge = above ? at(clock, clock.top, "-125%") : at(clock, clock.bottom, "25%");
    const there = at(box, box.top + box.height / 2, "-50%");
    const transform = way === "from" ? [edge, there] : [there, edge];
    const style = `--seat: ${colour}; transform: ${transform[1]}`;
    const chip = html("div", { class: `isle-time ${way}`, style }, clockArt(), clockText(ms));
    animate(flash(far, chip, TIME_MS), { transform }, { duration: 700, easing: "ease-in-out" });
  }

  /**
   * Hops a piece that has been drawn at its journey's end all the way there.
   * @param {Who} who
   * @param {(Point | string)[]} way From where it stood, over spaces, to where it stands.
   * @param {number} duration
   * @param {number} height Of a hop, in widths of a mover.
   */
  function travel(who, way, duration, height) {
    const stops = way.map((stop) => (typeof stop === "string" ? standing(layout, stop) : stop));
    const [end, percent] = [stops[stops.length - 1], 100 / widthOf(layout, who)];
    /** @type {(x: number, y: number, scale: number, easing: string) => Keyframe} */
    const at = (x, y, scale, easing) => ({
      transform: `translate(${(x - end.x) * percent}%, ${(y - end.y) * percent}%) scale(${scale})`,
      easing,
    });
    const keyframes = stops.flatMap(({ x, y }, index) => {
      const [ground, next] = [at(x, y, 1, "ease-out"), stops[index + 1]];
      if (!next) return [ground];
      const top = (y + next.y) / 2 - height * widthOf(layout);
      return [ground, at((x + next.x) / 2, top, 1 + height / 2, "ease-in")];
    });
    return animate(piece(who), keyframes, { duration, easing: "linear" });
  }

  /** Sparks, dust or leaves. @param {string} space @param {string} colour */
  function burst(space, colour) {
    if (calm()) return;
    const place = pinned("isle-burst", layout.spot(space), 290, `color: ${colour}`);
    const { children } = flash(near, html("div", place, SPARKS, SPARKS), BURST_MS);
    for (const [ring, reach] of [0.7, 1].entries()) {
      const turn = `rotate(${ring * 30}deg)`;
      const transform = [`${turn} scale(.15)`, `${turn} scale(${reach})`];
      animate(children[ring], { transform, opacity: [1, 1, 0] }, { duration: BURST_MS });
    }
  }

  /** A picture and a few words over the volcano, where they hide no space.
   * @param {"good" | "bad" | "plain"} mood @param {string} words @param {Child[]} art */
  function headline(mood, words, ...art) {
    near.querySelector(".isle-headline")?.remove();
    const { x, y, radius } = layout.volcano;
    const point = { x: clamp(x, 220, layout.width - 220), y };
    const place = pinned(`isle-headline ${mood}`, point, Math.max(260, radius * 2));
    const cameo = art.length > 0 && html("div", { class: "isle-cameo" }, art);
    flash(near, html("div", place, cameo, html("strong", {}, words)), HEADLINE_MS);
  }

  /** @param {string} space @param {string} colour */
  function ping(space, colour) {
    const place = pinned("isle-ping", layout.spot(space), 90, `color: ${colour}`);
    flash(near, html("div", place, pointerArt(colour)), PING_MS);
  }

  function clear() {
    for (const layer of [near, far]) render(layer);
    for (const side of isle.querySelectorAll(".die-passing"))
      for (const turn of side.getAnimations()) turn.cancel();
  }

  return {
    ...{ near, part, piece, fly, passTime, travel, burst, headline, ping, clear },
    space: (/** @type {string} */ space) => part(".isle-spaces").children[numberOf(space)],
    plot: (/** @type {string} */ space) => part(`[data-plot="${numberOf(space)}"]`),
    portrait: (/** @type {number} */ seat) => ofSeat(seat, ".isle-portrait"),
    nameOf: (/** @type {number} */ seat) => ofSeat(seat, ".isle-who"),
    /** The card if it is in the hand, or else the hand. @param {number} seat @param {string} card */
    inHand: (seat, card) => ofSeat(seat, `[data-card="${card}"]`) ?? ofSeat(seat, ".isle-hand"),
  };
}
