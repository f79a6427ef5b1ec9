/** The smoking volcano, seen from above, with the Tiki in its crater. */

import { animate, calm, wait } from "../motion.js";
import { build, html, picture } from "../render.js";
import { playSound } from "../sound/sound.js";
import { CONE_BOX, lakeMarkup, lavaMarkup, rockMarkup } from "./cone.js";
import { FIGURE_BOX, inked, tikiPicture } from "./figures.js";
import { eruptionSound, tauntSound, victorySound } from "./sounds.js";

/**
 * "asleep" is cold and dark, "awake" smokes, and the other two are how a game ends.
 * @typedef {"asleep" | "awake" | "erupted" | "caged"} State
 */

/** @type {Record<State, import("./figures.js").Mood>} */
const MOODS = { asleep: "asleep", awake: "glare", erupted: "laugh", caged: "asleep" };
const LAVA_STEPS = 100;
const BARS = inked(`<g fill="#ffc24a" stroke-width="1">
<path d="M-20-21h2.6v42H-20zM-7.6-28H-5v56h-2.6zM5-28h2.6v56H5zM17.4-21H20v42h-2.6z"/>
<path d="M0-31a31 31 0 1 0 .1 0zm0 4a27 27 0 1 1-.1 0z"/></g>`);

/** @param {string} name */
const layer = (name) => build(html("span", { class: `mountain-${name}` }));

/** @param {number} size How far it is thrown, in percent of the mountain. @param {number} count */
const shakes = (size, count) =>
  Array.from({ length: count + 1 }, (_, index) => {
    const reach = size * Math.sin((index / count) * Math.PI);
    return { translate: `${Math.sin(index * 2.4) * reach}% ${Math.cos(index * 3.7) * reach}%` };
  });

/**
 * A decorative square as wide as its parent: put it in a button. Inside a parent with the class
 * "holding" (see hold.js) a ring fills round the crater. The three scenes play their own sounds.
 */
export function createMountain() {
  const streams = build(picture(CONE_BOX, ""));
  const [glow, tiki, sky] = ["glow", "tiki", "sky"].map(layer);
  const bars = build(picture(FIGURE_BOX, BARS, "mountain-bars"));
  const element = build(
    html(
      "span",
      { class: "mountain", "aria-hidden": "true" },
      picture(CONE_BOX, rockMarkup()),
      streams,
      picture(CONE_BOX, lakeMarkup(), "mountain-lake"),
      glow,
      ...["puff", "puff", "puff"].map(layer),
      sky,
      tiki,
      bars,
      picture(CONE_BOX, `<circle r="41" pathLength="1" transform="rotate(-90)"/>`, "mountain-ring"),
    ),
  );
  /** @type {State} */
  let state = "awake";
  let lava = -1;
  let level = 0;

  function drawLava() {
    const shown = { asleep: 0, awake: level, erupted: 1, caged: 0 }[state];
    const stepped = Math.round(shown * LAVA_STEPS) / LAVA_STEPS;
    if (stepped === lava) return;
    lava = stepped;
    glow.style.setProperty("--heat", String(lava));
    streams.innerHTML = lavaMarkup(lava);
  }

  /** Shows a state at once, with no scene. @param {State} next */
  function setState(next) {
    if (element.dataset.state === next) return;
    element.dataset.state = state = next;
    tiki.replaceChildren(tikiPicture(MOODS[state]));
    drawLava();
  }

  /** The Tiki rises out of the crater. @param {string[]} poses @param {number} duration */
  async function loom(poses, duration) {
    tiki.classList.add("looming");
    await animate(tiki, { transform: ["none", ...poses, "none"] }, { duration });
    tiki.classList.remove("looming");
  }

  setState(state);
  return {
    element,
    setState,

    /** How far the lava has run, 0 to 1; cheap enough to call at every beat. @param {number} next */
    setLava(next) {
      level = next;
      drawLava();
    },

    /** One drum beat. */
    pulse() {
      animate(glow, { scale: [1.25, 1] }, { duration: 320 });
      animate(tiki, { scale: [1.07, 1] }, { duration: 320 });
    },

    async taunt() {
      playSound(tauntSound);
      tiki.replaceChildren(tikiPicture("laugh"));
      const rocking = [-9, 9, -8, 8, -6, 6].map((turn) => `scale(1.9) rotate(${turn}deg)`);
      await loom(rocking, 2000);
      tiki.replaceChildren(tikiPicture(MOODS[state]));
    },

    /** Leaves the state "erupted".
     * @param {(sky: HTMLElement) => unknown} blast From blast.js, which may be fetched late. */
    async erupt(blast) {
      playSound(eruptionSound);
      setState("erupted");
      if (!calm() && !document.hidden) blast(sky);
      animate(element, shakes(2.5, 36), { duration: 2400, easing: "linear" });
      await loom(["scale(.6)", "scale(1.7)", "scale(1.5)", "scale(1.5)"], 2800);
    },

    /** The Tiki spins back into its prison. Leaves the state "caged". */
    async imprison() {
      playSound(victorySound, { after: 0.9 });
      setState("caged");
      animate(tiki, { transform: ["rotate(-720deg) scale(2.2)", "none"] }, { duration: 800 });
      const drop = {
        duration: 300,
        delay: 600,
        easing: "ease-in",
        fill: /** @type {const} */ ("backwards"),
      };
      await animate(bars, { transform: ["scale(3)", "none"], opacity: [0, 1] }, drop);
      await animate(element, shakes(1, 8), { duration: 300 });
      await wait(1000);
    },
  };
}
