/** Plays a game's ten-second introduction, on a card that leaves the first control in reach. */

import { noteIntroduced } from "../state/taught.js";
import { loadStyle } from "./assets.js";
import { iconButton } from "./icons.js";
import { GUARD_MS } from "./input/taps.js";
import { animate, makeTimer } from "./motion.js";
import { FRAME, poseAt } from "./poses.js";
import { build, html, render } from "./render.js";
import { speak } from "./sound/speech.js";
import { t } from "./text.js";

/** @import {Actor, Film, Pose} from "./poses.js" */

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
