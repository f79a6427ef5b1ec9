/** A game's introduction, which a device is shown once. Only then is its film fetched. */

import { siteUrl } from "../../net/site.js";
import { wasIntroduced } from "../../state/answers.js";
import { prepared } from "../../ui/assets.js";

/** @type {Promise<void> | undefined} */
let showing;

/** Resolves once it is over. One that is already showing plays on.
 * @param {string} game @param {AbortSignal} [signal] Cuts it short. */
export function showIntro(game, signal) {
  showing ??= Promise.all([
    prepared(import("../../ui/film.js")),
    prepared(import(siteUrl(`games/${game}/guide/intro.js`))),
  ])
    .then(
      ([{ playFilm }, { film }]) => playFilm(game, film(), signal),
      () => {}, // the game can be played without it
    )
    .finally(() => (showing = undefined));
  return showing;
}

/** @param {string} game @param {AbortSignal} [signal] */
export function showIntroOnce(game, signal) {
  if (!wasIntroduced(game)) showIntro(game, signal);
}
