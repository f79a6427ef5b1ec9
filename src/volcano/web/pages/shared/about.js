/** What the pages that list every game know of each. */

import { siteUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { prepared } from "../../ui/assets.js";
import { html } from "../../ui/render.js";
import { loadText } from "../../ui/text.js";

/** @import {About} from "../../state/games.js" */

/** @type {Record<string, About>} */
const known = {};

/** @param {string} game */
async function learnAbout(game) {
  known[game] = (await prepared(import(siteUrl(`games/${game}/about.js`)))).about;
}

export const prepare = () =>
  Promise.all([loadText(...GAMES.map((game) => `${game}_about`)), ...GAMES.map(learnAbout)]);

/** A game that this client lacks has nothing. @param {string} game @returns {About} */
export const aboutGame = (game) => known[game] ?? {};

/** @param {string} path */
export const illustration = (path) =>
  html("img", { src: siteUrl(path), alt: "", width: 3, height: 2 });

/** @param {string} game */
export const cover = (game) => illustration(`games/${game}/cover.svg`);
