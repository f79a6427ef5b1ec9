/** Giving this device's players what they have earned at a table, once, whatever screen is showing. */

import { identify, keepLedger } from "./company.js";
import { dayOf, firstMinute, nextMinute, noteFirst } from "./days.js";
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

/** @param {Player} player @param {string} challenge @param {number} stars @param {boolean} tried */
function addResult(player, challenge, stars, tried) {
  if (!player.results[challenge] || !tried) addTry(player, challenge);
  const before = player.results[challenge];
  player.results[challenge] = { stars: Math.max(before.stars, stars), tries: before.tries };
}

/** @template T @param {number} number @param {Record<number, T>} byGame */
const after = (number, byGame = {}) =>
  Object.fromEntries(Object.entries(byGame).filter(([game]) => Number(game) > number));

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
    const day = dayOf(challenge);
    if (day) {
      const minute = nextMinute(trying, day, 0);
      for (const player of trying) noteFirst(player, day, 0, { minute, outcome: "", figures: [] });
      ledger.minutes = { ...ledger.minutes, [number]: minute };
    } else for (const player of trying) addTry(player, challenge);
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
  for (const game of fresh) {
    const { number, date, players, winners, challenge = "", stars = 0, figures = [] } = game;
    const seats = [...players.keys()].filter((seat) => players[seat].you);
    const names = seats.map((seat) => players[seat].name);
    enter(code, number, names, stock, (ledger, seated, tried) => {
      ledger.credited = [];
      const day = dayOf(challenge);
      const here = seated.flatMap((player) => player ?? []);
      const ended = date ? date * 1000 : Date.now();
      const minute = day ? (ledger.minutes?.[number] ?? nextMinute(here, day, 0, ended)) : 0;
      if (day) ledger.minutes = { ...after(number, ledger.minutes), [number]: minute };
      for (const player of new Set(seated)) {
        if (!player) continue;
        // Two seats are one person's if the two have been merged since.
        const won = seats.some((seat, place) => seated[place] === player && winners.includes(seat));
        if (day) noteFirst(player, day, 0, { minute, outcome: won ? "w" : "l", figures });
        else addResult(player, challenge, won ? stars : 0, tried.includes(player));
        ledger.credited[won ? "unshift" : "push"](player.id);
      }
      Object.assign(ledger, { number, begun: after(number, ledger.begun) });
    });
  }
}

/** Who was credited with that game, if it is the latest that was counted.
 * @param {string} code @param {number} number */
export function creditedWith(code, number) {
  const ledger = ledgerOf(code);
  return withIds(ledger.number === number ? (ledger.credited ?? [ledger.player]) : []);
}

/** Whether the latest game that was counted there is the try that stands in their calendar.
 * @param {string} code @param {number} number @param {Player} player @param {string} day */
export function wasFirstTry(code, number, player, day) {
  const minute = ledgerOf(code).minutes?.[number];
  return minute !== undefined && minute === firstMinute(player, day);
}

/** Only their first answer stands. @param {string} id @param {string} day
 * @param {number} slot From 1 to 3. @param {boolean} right */
export const answerPuzzle = (id, day, slot, right) =>
  change((players) => {
    const player = withId(players, id);
    if (!player) return;
    const minute = nextMinute([player], day, slot);
    noteFirst(player, day, slot, { minute, outcome: right ? "w" : "l", figures: [] });
  });
