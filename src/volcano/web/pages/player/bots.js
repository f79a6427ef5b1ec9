/** The bots' names and faces, by level. */

import { figure } from "../../ui/faces.js";
import { t } from "../../ui/text.js";

/** The seat whose colour and shape each wears here. @type {Record<string, number>} */
const LOOKS = { random: 3, rookie: 5, steady: 1, expert: 4 };

export const LEVELS = Object.keys(LOOKS);

/** @param {string} level */
export const botName = (level) => t("setup.bot", { context: level });

/** @param {string} level */
export const botFace = (level) => figure({ bot: level }, LOOKS[level]);
