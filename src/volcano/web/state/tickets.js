/** This device's tokens, and the tables at which it has had a place. */
import { edition } from "../net/site.js";
import { declare, declareEach } from "./storage.js";

/**
 * What has been counted at one table.
 * @typedef {object} Ledger
 * @property {string} player Who was chosen when it was opened.
 * @property {[name: string, id: string][]} [names] Who of the household goes, or went, by each name there.
 * @property {string[]} [asked] At another phone's table, the names that were typed here.
 * @property {number} [started] The latest game that was seen to begin.
 * @property {number} number The latest finished game.
 * @property {Record<number, string[]>} [begun] By game, whose try has been counted already.
 * @property {Record<number, number>} [minutes] By game, when a try at a day's challenge began.
 * @property {number[]} [unmarked] Finished games whose marks are still to come.
 * @property {string} [day] That of the latest day's challenge that was begun.
 * @property {string[]} [credited] Who played the latest finished game here, its winners first.
 */

const token = declareEach("token", "");
export const counted = declareEach("counted", /** @type {Ledger} */ ({ player: "", number: 0 }));
// The two editions may share a host's name, but not their tables.
const listed = () =>
  edition.hasServer
    ? declare("tables", /** @type {string[]} */ ([]))
    : declare("tables.static", /** @type {string[]} */ ([]));
/** Whether the static edition's last worker could store games. If so, a store that cannot be
 * reached is waited for. */
export const hadStore = declare("store.static", /** @type {boolean | null} */ (null));

/** @param {string} code */
export const tokenFor = (code) => token(code).read() || null;

/** @param {string} code @param {string} given */
export const keepToken = (code, given) => token(code).write(given);

/** Newest first. */
export const myTables = () => listed().read();

/** @param {string} code */
export const forgetTable = (code) => listed().write(myTables().filter((other) => other !== code));

/** Once the device has removed all that it had there. @param {string} code */
export function dropTable(code) {
  forgetTable(code);
  token(code).forget();
  counted(code).forget();
}

/** @param {string} code */
export function listTable(code) {
  if (myTables()[0] !== code)
    listed().write([code, ...myTables().filter((other) => other !== code)]);
}
