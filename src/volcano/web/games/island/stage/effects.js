/** Passing sights. None of them takes a tap, so none can stand in a player's way. */

import { animate, calm, wait } from "../../../ui/motion.js";
import { build, html, picture } from "../../../ui/render.js";
import { pointerArt } from "../art/marks.js";
import { rosette } from "../art/print.js";
import { pin } from "./layout.js";

/** @typedef {import("./layout.js").Spot} Spot */

const HEADLINE_MS = 2100;
const BURST_MS = 750;
const SPARK = "M86 -12L89 -3L98 0L89 3L86 12L83 3L74 0L83 -3z";
const SPARKS = `<path d="${rosette(6, SPARK)}" fill="currentColor"/>`;

/** @param {import("./layout.js").Layout} layout */
export function createEffects(layout) {
  /** Over the map, and over the whole stage. */
  const [near, far] = [0, 1].map(() =>
    build(html("div", { class: "isle-effects", "aria-hidden": "true" })),
  );
  /** @type {HTMLElement | undefined} */
  let banner;

  /** @param {Element} layer @param {Element} sight @param {number} ms */
  function flash(layer, sight, ms) {
    layer.append(sight);
    return wait(ms).then(() => sight.remove());
  }

  /**
   * @param {Element} thing
   * @param {Element} from
   * @param {Element} to
   * @param {number} duration
   * @param {number} delay
   */
  function fly(thing, from, to, duration, delay = 0) {
    if (calm()) return wait(duration + delay);
    const origin = far.getBoundingClientRect();
    const [[x1, y1], [x2, y2]] = [from, to].map((end) => {
      const { left, top, width, height } = end.getBoundingClientRect();
      return [left + width / 2 - origin.left, top + height / 2 - origin.top];
    });
    const flyer = build(html("div", { class: "isle-flyer" }, thing));
    const flight = [
      `translate(${x1}px, ${y1}px) scale(.7)`,
      `translate(${(x1 + x2) / 2}px, ${(y1 + y2) / 2 - 30}px) scale(1.4) rotate(-10deg)`,
      `translate(${x2}px, ${y2}px) scale(.7)`,
    ];
    const landed = flash(far, flyer, duration + delay);
    animate(
      flyer,
      { transform: flight, opacity: [1, 1] },
      { duration, delay, easing: "ease-in-out" },
    );
    return landed;
  }

  /** Sparks, dust or leaves. @param {Spot} spot @param {string} colour */
  function burst(spot, colour) {
    if (calm()) return;
    const cloud = pin(build(html("div", { class: "isle-burst" })), spot, 290);
    cloud.style.setProperty("color", colour);
    flash(near, cloud, BURST_MS);
    for (const [ring, reach] of [0.7, 1].entries()) {
      const sparks = cloud.appendChild(build(picture("-100 -100 200 200", SPARKS)));
      const turn = `rotate(${ring * 30}deg)`;
      const transform = [`${turn} scale(.15)`, `${turn} scale(${reach})`];
      animate(sparks, { transform, opacity: [1, 1, 0] }, { duration: BURST_MS });
    }
  }

  /**
   * A picture and a few words over the volcano, where they hide no space.
   * @param {"good" | "bad" | "plain"} mood
   * @param {string} words
   * @param {Element[]} art
   */
  function headline(mood, words, ...art) {
    banner?.remove();
    const { x, y, radius } = layout.volcano;
    banner = build(
      html(
        "div",
        { class: `isle-headline ${mood}` },
        art.length > 0 && html("div", { class: "isle-cameo" }, ...art),
        html("strong", {}, words),
      ),
    );
    const place = { x: Math.min(780, Math.max(220, x)), y };
    flash(near, pin(banner, place, Math.max(260, radius * 2)), HEADLINE_MS);
  }

  /** @param {Spot} spot @param {string} colour */
  function ping(spot, colour) {
    const marker = pin(build(html("div", { class: "isle-ping" }, pointerArt(colour))), spot, 90);
    marker.style.setProperty("color", colour);
    flash(near, marker, 2400);
  }

  return {
    near,
    far,
    fly,
    burst,
    headline,
    ping,
    clear() {
      for (const layer of [near, far]) layer.replaceChildren();
    },
  };
}
