/** The invitations that this device has given, and those that it has taken up. */
import { declareEach } from "./storage.js";

/**
 * The keys outlast the end of inviting, so that guests find their seats when it begins again.
 * @typedef {object} Given
 * @property {import("../net/peer/keys.js").KeyPair} keys
 * @property {string} alias
 * @property {string} secret
 * @property {Record<string, number | null>} guests By pass, each one's device at the table.
 * @property {boolean} isOpen
 */
/**
 * @typedef {object} Taken
 * @property {string} hostKey
 * @property {string} secret
 * @property {string} pass
 * @property {string | null} hostName
 * @property {number} seats How many this device has asked for there.
 * @property {string | null} challenge The only one for which that table can give stars.
 * @property {import("../net/frames.js").Summary | null} summary For the home page, which asks nobody.
 */

/** By the table's code. */
export const given = declareEach("invited", /** @type {Given | null} */ (null), {
  format: 1,
  isSound: ({ keys, alias, secret, guests }) => keys.privateKey && alias && secret && guests,
});

/** By the table's alias. */
export const taken = declareEach("guest", /** @type {Taken | null} */ (null), {
  format: 1,
  isSound: ({ hostKey, secret, pass }) => hostKey && secret && pass,
});

/** A table on another phone goes by a longer name than any code. @param {string} code */
export const isAlias = (code) => /^[A-Z2-9]{12}$/.test(code);

/** A new secret, which shuts out the old link and whoever is not kept.
 * @param {Given} invitation @param {string} secret @param {(device: number | null) => boolean} keeps */
export function renewed(invitation, secret, keeps) {
  const guests = Object.entries(invitation.guests).filter(([, device]) => keeps(device));
  return { ...invitation, secret, guests: Object.fromEntries(guests) };
}
