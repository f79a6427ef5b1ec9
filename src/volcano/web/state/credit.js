/** Giving this device's players what they have earned at a table, once, whatever screen is showing. */

import { identify, keepLedger } from "./company.js";
import { change, withId, withIds } from "./progress.js";
import { counted } from "./tickets.js";

/** @import {Player} from "./progress.js" */
/** @import {Ledger} from "./tickets.js" */

/** @param {string} code */
const ledgerOf = (code) => counted(code).read();

/** Whether a game was begun there whose end this device has not seen. @param {string} code */
export const awaitsResult = (code) => Object.keys(ledgerOf(code).begun ?? {}).length > 0;

/**
 * @param {string} code
 * @param {number} number
 * @param {string[]} names Of this device's seats.
 * @param {object} stock
 * @param {(ledger: Ledger, seated: (Player | undefined)[], tried: Player[]) => void} count
 */
function enter(code, number, names, stock, count) {
  const ledger = ledgerOf(code);
  change((players) => {
    const begun = ledger.begun?.[number] ?? [];
    const before = begun.length === names.length ? begun : [];
    const ids = identify(players, ledger, names, stock, before);
    const seated = ids.map((id) => withId(players, id));
    count(ledger, seated, withIds(begun, players));
  });
  keepLedger(code, ledger);
}

/** @param {Player} player @param {string} challenge */
function addTry({ results }, challenge) {
  results[challenge] ??= { stars: 0, tries: 0, unfinished: true };
  results[challenge].tries++;
}

/**
 * A try counts from its first move, so that a reset or a fresh table does not hide it.
 * @param {{code: string, number: number, challenge: string, stock: object}} game
 * @param {string[]} names
 */
export function noteTry({ code, number, challenge, stock }, names) {
  const { number: finished, begun } = ledgerOf(code);
  if (finished >= number || begun?.[number]) return;
  enter(code, number, names, stock, (ledger, seated) => {
    const trying = [...new Set(seated.flatMap((player) => player ?? []))];
    for (const player of trying) addTry(player, challenge);
    ledger.begun = { ...begun, [number]: trying.map(({ id }) => id) };
  });
}

/**
 * Counts what has not been counted.
 * @param {string} code
 * @param {import("../net/frames.js").Yours} yours
 */
export function credit(code, { finished, stock }) {
  const latest = ledgerOf(code).number;
  const fresh = finished.filter(({ number, challenge }) => challenge && number > latest).reverse();
  for (const { number, players, winners, challenge = "", stars = 0 } of fresh) {
    const seats = [...players.keys()].filter((seat) => players[seat].you);
    const names = seats.map((seat) => players[seat].name);
    enter(code, number, names, stock, (ledger, seated, tried) => {
      ledger.credited = [];
      for (const player of new Set(seated)) {
        if (!player) continue;
        // Two seats are one person's if the two have been merged since.
        const won = seats.some((seat, place) => seated[place] === player && winners.includes(seat));
        if (!player.results[challenge] || !tried.includes(player)) addTry(player, challenge);
        const before = player.results[challenge];
        const best = Math.max(before.stars, won ? stars : 0);
        player.results[challenge] = { stars: best, tries: before.tries };
        ledger.credited[won ? "unshift" : "push"](player.id);
      }
      const later = Object.entries(ledger.begun ?? {}).filter(([game]) => Number(game) > number);
      Object.assign(ledger, { number, begun: Object.fromEntries(later) });
    });
  }
}

/** Who was credited with that game, if it is the latest that was counted.
 * @param {string} code @param {number} number */
export function creditedWith(code, number) {
  const ledger = ledgerOf(code);
  return withIds(ledger.number === number ? (ledger.credited ?? [ledger.player]) : []);
}
