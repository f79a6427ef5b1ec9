/** A game's ten-second introduction: the poses that it is written in, and the card that plays it
 * and leaves the first control in reach. */

import { noteIntroduced } from "../state/answers.js";
import { loadStyle } from "./assets.js";
import { iconButton } from "./icons.js";
import { GUARD_MS } from "./input/taps.js";
import { animate, makeTimer } from "./motion.js";
import { drawn, patch, shape } from "./pen.js";
import { build, html, render } from "./render.js";
import { speak } from "./sound/speech.js";
import { t } from "./text.js";

/** @import {Child} from "./render.js" */

/** `time` is a share of the scene, x and y place its middle in the frame, and scale 0 hides it.
 * @typedef {[time: number, x: number, y: number, scale?: number, turn?: number]} Pose */
/** @typedef {[x: number, y: number]} Place */
/** @typedef {{art: Child, size: number, poses: Pose[]}} Actor A square, with its poses in order. */
/** `<game>_tips.intro.<name>` is its caption, and `still` the time that tells it best.
 * @typedef {{name: string, actors: Actor[], still?: number}} Scene */
/** @typedef {{backdrop: Child, scenes: Scene[]}} Film */

const FRAME = [300, 220];
const POP = 0.05;
const HOP_HEIGHT = 14;

/** @param {Child} art @param {number} size @param {Pose[][]} moves @returns {Actor} */
export const actor = (art, size, ...moves) => ({ art, size, poses: moves.flat() });

/** The last that it has reached. @param {Pose[]} poses @param {number} time */
const poseAt = (poses, time) => poses.filter(([at]) => at <= time).pop() ?? poses[0];

/** @param {Place} place @returns {Pose[]} */
export const stands = (place, time = 0) => [[time, ...place]];

/** @param {Place} place @param {number} time @returns {Pose[]} */
export const comes = (place, time) => [
  [time, ...place, 0],
  [time + POP, ...place, 1.2],
  [time + 2 * POP, ...place],
];

/** @param {Place} place @param {number} time @returns {Pose[]} */
export const goes = (place, time) => [
  [time, ...place],
  [time + POP, ...place, 0],
];

/** From the first place to the last. @param {Place[]} places @param {number} from @param {number} until */
export function hops(places, from, until) {
  const each = (until - from) / (places.length - 1);
  return places.flatMap(([x, y], step) => {
    const [time, next] = [from + step * each, places[step + 1]];
    /** @type {Pose[]} */
    const poses = [[time, x, y]];
    if (next) poses.push([time + each / 2, (x + next[0]) / 2, (y + next[1]) / 2 - HOP_HEIGHT]);
    return poses;
  });
}

/** @param {Place} place @param {number} up @returns {Place} */
export const above = ([x, y], up, aside = 0) => [x + aside, y - up];

export const fireArt = () =>
  drawn([
    shape("M20 62Q2 40 8 20q6 12 12 12Q18 12 32 2q14 10 12 30 6 0 12-12 6 20-12 42z", "#ff6a2b"),
    patch("M26 60q-8-14-2-22l4 4q0-14 4-20 4 6 4 20l4-4q6 8-2 22z", "#ffc24a"),
  ]);

const FILM_MS = 10_000;

export const prepare = () => loadStyle("ui/film.css");

/** @param {number} size @param {Pose} pose */
function transformOf(size, [, x, y, scale = 1, turn = 0]) {
  const [across, down] = [x, y].map((place) => (100 * place) / size - 50);
  return `translate(${across}%, ${down}%) rotate(${turn}deg) scale(${scale})`;
}

/** It stands as at `still`, which is all that is seen under reduced motion.
 * @param {Actor} actor @param {number} still @param {number} duration */
function actorSketch({ art, size, poses }, still, duration) {
  const whole = [poses[0], ...poses, poseAt(poses, 1)];
  const keyframes = whole.map((pose, place) => ({
    transform: transformOf(size, pose),
    offset: place === 0 ? 0 : place > poses.length ? 1 : pose[0],
    easing: "ease-in-out",
  }));
  const [width, height] = FRAME.map((side) => (100 * size) / side);
  const standing = transformOf(size, poseAt(poses, still));
  const timing = { duration, easing: "linear", fill: /** @type {const} */ ("both") };
  return html(
    "span",
    {
      style: `width: ${width}%; height: ${height}%; transform: ${standing}`,
      ref: (own) => poses.length > 1 && animate(own, keyframes, timing),
    },
    art,
  );
}

/** Resolves when it ends: by itself, at any tap or key, or by the signal, which leaves it unseen.
 * @param {string} game @param {Film} film @param {AbortSignal} [signal] @returns {Promise<void>} */
export function playFilm(game, { backdrop, scenes }, signal) {
  if (signal?.aborted) return Promise.resolve();
  const life = new AbortController();
  const [timer, began] = [makeTimer(life.signal), performance.now()];
  const duration = FILM_MS / scenes.length;
  // It outlasts the page, since it begins while the table is opening.
  const attributes = { class: "film reading", "data-lasting": true, onclick: skip };
  const card = build(html("section", { ...attributes, "aria-label": t("common.intro") }));

  function finish() {
    noteIntroduced(game);
    life.abort();
  }

  /** The second half of the double tap that opened the game is no wish to skip. */
  function skip() {
    if (performance.now() - began < GUARD_MS) return;
    speak("");
    finish();
  }

  /** @param {number} number */
  function show(number) {
    if (number === scenes.length) return finish();
    const { name, actors, still = 1 } = scenes[number];
    const caption = t(`${game}_tips.intro.${name}`);
    const cast = actors.map((actor) => actorSketch(actor, still, duration));
    const steps = scenes.map((_, each) => html("i", { class: each <= number && "reached" }));
    const frame = { class: "film-frame", dir: "ltr", "aria-hidden": "true" };
    render(
      card,
      html("div", frame, backdrop, html("div", { key: name }, cast)),
      html("div", { class: "film-steps" }, steps),
      html("p", { role: "status" }, caption),
      iconButton("close", t("common.skip"), skip),
    );
    speak(caption);
    timer.start(() => show(number + 1), duration);
  }

  const listening = { capture: true, signal: life.signal };
  // A tap on the card waits for its click, which would otherwise land on what lies beneath.
  const isOutside = (/** @type {Event} */ event) => !event.composedPath().includes(card);
  addEventListener("pointerdown", (event) => isOutside(event) && skip(), listening);
  addEventListener("keydown", ({ repeat }) => repeat || skip(), listening);
  addEventListener("popstate", () => life.abort(), listening);
  signal?.addEventListener("abort", () => life.abort(), listening);
  document.body.append(card);
  show(0);
  return new Promise((resolve) =>
    life.signal.addEventListener("abort", () => resolve(card.remove())),
  );
}
