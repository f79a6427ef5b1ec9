/** What has been shown of each game: its introduction to this device, and its tips to each person. */
import { haveSeen, markSeen } from "./answers.js";
import { declare } from "./storage.js";

/** The games whose introduction has been shown. */
const introduced = declare("introduced", /** @type {string[]} */ ([]));
export const wantsTips = declare("tips", true);

/** @param {string} game */
export const wasIntroduced = (game) => introduced.read().includes(game);

/** @param {string} game */
export const noteIntroduced = (game) =>
  introduced.write([...new Set([...introduced.read(), game])]);

/** To all who are seated. @param {string} game @param {string} topic */
export const wasTaught = (game, topic) => haveSeen(`${game}.${topic}`);

/** @param {string} game @param {string} topic */
export const noteTaught = (game, topic) => markSeen(`${game}.${topic}`);
