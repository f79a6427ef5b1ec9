/** What the pages that list every game know of each. */

import { GAMES } from "../../state/games.js";
import { html, siteUrl } from "../../ui/dom.js";
import { needs } from "../../ui/modules.js";
import { hasText, loadText } from "../../ui/text.js";

needs(loadText(...GAMES.map((game) => `${game}_about`)));

/** @param {string} path */
export const picture = (path) => html("img", { src: siteUrl(path), alt: "", width: 3, height: 2 });

/** @param {string} game */
export const cover = (game) => picture(`games/${game}/cover.svg`);

/** A game that has a lesson says what to call the way to it. @param {string} game */
export const hasLesson = (game) => hasText(`${game}_about.learn`);
