/** What the volcano and the die do, with its sound. Draw what a scene leads to, and then play it. */

import { animate, wait } from "../motion.js";
import { build } from "../render.js";
import { playSound } from "../sound/sound.js";
import { tikiPicture } from "./figures.js";
import { dieSound, tauntSound, victorySound } from "./sounds.js";

export const ROLL_MS = 480;

/** @param {Element} mountain @param {string} name */
export const layerOf = (mountain, name) =>
  /** @type {Element} */ (mountain.querySelector(`.mountain-${name}`));

/** @param {number} size How far it is thrown, in percent of the mountain. @param {number} count */
export const shakes = (size, count) =>
  Array.from({ length: count + 1 }, (_, index) => {
    const reach = size * Math.sin((index / count) * Math.PI);
    return { translate: `${Math.sin(index * 2.4) * reach}% ${Math.cos(index * 3.7) * reach}%` };
  });

/** The Tiki rises out of the crater.
 * @param {Element} mountain @param {string[]} poses @param {number} duration */
export async function loom(mountain, poses, duration) {
  const tiki = layerOf(mountain, "tiki");
  tiki.classList.add("looming");
  await animate(tiki, { transform: ["none", ...poses, "none"] }, { duration });
  tiki.classList.remove("looming");
}

/** One drum beat. @param {Element} mountain */
export function pulse(mountain) {
  animate(layerOf(mountain, "glow"), { scale: [1.25, 1] }, { duration: 320 });
  animate(layerOf(mountain, "tiki"), { scale: [1.07, 1] }, { duration: 320 });
}

/** @param {Element} mountain */
export async function taunt(mountain) {
  playSound(tauntSound);
  const laugh = layerOf(mountain, "tiki").appendChild(build(tikiPicture("laugh")));
  const rocking = [-9, 9, -8, 8, -6, 6].map((turn) => `scale(1.9) rotate(${turn}deg)`);
  await loom(mountain, rocking, 2000);
  laugh.remove();
}

/** The Tiki spins back into its prison. @param {Element} mountain */
export async function imprison(mountain) {
  playSound(victorySound, { after: 0.9 });
  const spin = { transform: ["rotate(-720deg) scale(2.2)", "none"] };
  animate(layerOf(mountain, "tiki"), spin, { duration: 800 });
  await animate(
    layerOf(mountain, "bars"),
    { transform: ["scale(3)", "none"], opacity: [0, 1] },
    { duration: 300, delay: 600, easing: "ease-in", fill: "backwards" },
  );
  await animate(mountain, shakes(1, 8), { duration: 300 });
  await wait(1000);
}

/** It rattles and tumbles, and this resolves once it lies still. @param {Element} die */
export function rollDie(die) {
  const timing = { duration: ROLL_MS, easing: "linear" };
  for (const [index, side] of die.querySelectorAll(".die-passing").entries()) {
    const eighths = Array.from({ length: 9 }, (_, eighth) => ({
      opacity: Number(eighth < 5 && eighth % 3 === index),
      easing: "step-end",
    }));
    animate(side, eighths, timing);
  }
  playSound(dieSound);
  const tumble = [
    { transform: "rotate(-400deg) scale(.8)" },
    { transform: "translateY(-35%) rotate(-170deg) scale(1.2)", offset: 0.3 },
    { transform: "rotate(-20deg) scale(.94)", offset: 0.65 },
    { transform: "translateY(-8%) rotate(8deg) scale(1.06)", offset: 0.82 },
    { transform: "none" },
  ];
  return animate(die, tumble, timing);
}
