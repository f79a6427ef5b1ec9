/** Asking tables about this device's games there. Whatever it has earned is counted on the way. */
import { call } from "../net/api.js";
import { credit } from "./credit.js";
import { tokenFor } from "./tickets.js";

/**
 * @typedef {object} Summary
 * @property {string} code
 * @property {string} game
 * @property {string[]} names
 * @property {string} status
 * @property {{has_part: boolean, finished: import("./credit.js").Finished[], stock: Record<string, import("../ui/text.js").Phrase>}} [yours]
 * @property {boolean} earned Whether anything new was counted.
 */

/** @param {string} code */
const asThisDevice = (code) => ({ headers: { "volcano-token": tokenFor(code) ?? "" } });

/** @param {string} code @returns {Promise<Summary>} */
export async function summaryOf(code) {
  const summary = await call(`tables/${code}`, undefined, asThisDevice(code));
  return { ...summary, earned: !!summary.yours && credit(code, summary.yours) };
}

/** @param {string} code @param {number} [number] A finished game's; with none, the table goes. */
export const removeGame = (code, number) =>
  call(number ? `tables/${code}/games/${number}` : `tables/${code}`, undefined, {
    method: "DELETE",
    ...asThisDevice(code),
  });
