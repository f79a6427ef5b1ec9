/** What the pages that list every game know of each. */

import { siteUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { needs } from "../../ui/modules.js";
import { build, html } from "../../ui/render.js";
import { hasText, loadText } from "../../ui/text.js";

needs(loadText(...GAMES.map((game) => `${game}_about`)));

/** @param {string} path */
export const picture = (path) =>
  build(html("img", { src: siteUrl(path), alt: "", width: 3, height: 2 }));

/** @param {string} game */
export const cover = (game) => picture(`games/${game}/cover.svg`);

/** A game that has a lesson says what to call the way to it. @param {string} game */
export const hasLesson = (game) => hasText(`${game}_about.learn`);
