/** The games that the client knows. Each is a folder of that name. */

import { html, siteUrl } from "../base/dom.js";
import { inTurn } from "../base/modules.js";

export const GAMES = ["tiptoe", "island"];

/**
 * One option on the set-up page.
 * @typedef {object} OptionField
 * @property {string} name Its label is `setup.<game>.<name>`.
 * @property {"choice" | "stepper" | "switch"} kind
 * @property {any[]} values
 * @property {(value: any) => string} [label]
 * @property {(options: Record<string, any>, players: number) => any} read
 * @property {(value: any, players: number) => Record<string, any>} write
 * @property {boolean} [file] Whether a file can give the value too.
 */

/**
 * What `<game>/options.js` exports as `SETUP`.
 * @typedef {object} Setup
 * @property {[number, number]} seats The fewest and the most.
 * @property {OptionField[]} fields
 * @property {("peek" | "drums_only" | "turn_seconds")[]} house The house rules that apply.
 * @property {boolean} rivals Whether seats keep secrets from each other.
 */

/** @param {string} game @returns {Promise<Setup>} */
export const setupOf = async (game) => (await inTurn(() => import(`../${game}/options.js`))).SETUP;

/** A game's or a toy's picture. @param {string} name */
export const cover = (name) =>
  html("img", { src: siteUrl(`brand/${name}.svg`), alt: "", width: 3, height: 2 });
