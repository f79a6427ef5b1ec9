/** Giving this device's players what they have earned at a table, once, whatever screen is showing. */

import { newId } from "../net/site.js";
import { identify, keepLedger } from "./company.js";
import { dayOf, firstMinute, nextMinute, noteFirst } from "./days.js";
import { addGame, hasRoomFor, markGame } from "./history.js";
import { change, withId, withIds } from "./progress.js";
import { declare } from "./storage.js";
import { counted, myTables } from "./tickets.js";

/** @import {Player} from "./progress.js" */
/** @import {Ledger} from "./tickets.js" */
/** @import {FinishedGame} from "../net/frames.js" */
/** The household's people in a game, by seat. @typedef {Map<number, Player>} Seated */

/** Tells the games that were counted here from another device's. */
const device = declare("device", "");

/** @param {string} code */
const ledgerOf = (code) => counted(code).read();

/** Whether a game was begun there whose end this device has not seen. @param {string} code */
export function awaitsResult(code) {
  const { begun = {}, started = 0, number } = ledgerOf(code);
  return Object.keys(begun).length > 0 || started > number || awaitsMarks(code);
}

/** @param {string} code */
export const awaitsMarks = (code) => !!ledgerOf(code).unmarked?.length;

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
      Object.assign(ledger, { day, minutes: { ...ledger.minutes, [number]: minute } });
    } else for (const player of trying) addTry(player, challenge);
    ledger.begun = { ...begun, [number]: trying.map(({ id }) => id) };
  });
}

/** @param {FinishedGame} game */
const ownSeats = ({ players }) => [...players.keys()].filter((seat) => players[seat].you);

/** Two seats are one person's if the two have been merged since.
 * @param {FinishedGame} game @param {Seated} seated @param {Player} player */
const hasWon = ({ winners }, seated, player) => winners.some((seat) => seated.get(seat) === player);

/** @param {FinishedGame} game @param {Seated} seated @param {Player[]} tried @param {Ledger} ledger */
function countChallenge(game, seated, tried, ledger) {
  const { number, date, challenge = "", stars = 0, figures = [] } = game;
  const [day, here] = [dayOf(challenge), [...new Set(seated.values())]];
  if (!day) {
    for (const player of here) {
      const earned = hasWon(game, seated, player) ? stars : 0;
      addResult(player, challenge, earned, tried.includes(player));
    }
    return;
  }
  const minute =
    ledger.minutes?.[number] ?? nextMinute(here, day, 0, date ? date * 1000 : undefined);
  ledger.minutes = { ...after(number, ledger.minutes), [number]: minute };
  for (const player of here) {
    const outcome = hasWon(game, seated, player) ? "w" : "l";
    noteFirst(player, day, 0, { minute, outcome, figures });
  }
}

/** FNV-1a. A progress file is no place for a table's code. @param {unknown[]} parts */
const digest = (...parts) =>
  [...parts.join("/")]
    .reduce((sum, sign) => Math.imul(sum ^ sign.charCodeAt(0), 0x1000193) >>> 0, 0x811c9dc5)
    .toString(36);

/** @param {string} code @param {FinishedGame} game */
const idOf = (code, { number, date }) => digest(code, number, date);

/** A day that is played again is practice: its rolls are known, and so is the route to par.
 * @param {FinishedGame} game @param {Player} player @param {Ledger} ledger */
function isPractice({ challenge = "", number }, player, { minutes }) {
  const day = dayOf(challenge);
  return !!day && minutes?.[number] !== firstMinute(player, day);
}

/** @param {string} code @param {FinishedGame} game @param {Seated} seated @param {object} stock
 * @param {Ledger} ledger */
function addToHistories(code, game, seated, stock, ledger) {
  const { players, bots = [], winners } = game;
  if (!device.read()) device.write(newId());
  /** @param {number} seat */
  function whoHad(seat) {
    const [{ name }, person] = [players[seat], seated.get(seat)];
    if (bots[seat]) return `bot:${bots[seat]}`;
    return person ? `id:${person.id}` : `name:${Object.hasOwn(stock, name) ? "" : name}`;
  }
  const here = [...new Set(seated.values())].filter((each) => !isPractice(game, each, ledger));
  const together = digest(device.read(), ...here.map(({ id }) => id).sort());
  for (const player of here) {
    /** @type {Record<string, boolean>} */
    const others = {};
    for (const seat of players.keys())
      if (seated.get(seat) !== player) others[whoHad(seat)] ||= winners.includes(seat);
    const won = hasWon(game, seated, player);
    const alone = digest(device.read(), player.id);
    const source = hasRoomFor(player, game.game, together) ? together : alone;
    addGame(player, game.game, { id: idOf(code, game), source, at: game.date ?? 0, won, others });
  }
}

/** @param {string} code @param {FinishedGame} game @param {Seated} seated @param {Ledger} ledger */
function takeMarks(code, game, seated, ledger) {
  const rest = ledger.unmarked?.filter((number) => number !== game.number) ?? [];
  ledger.unmarked = game.marks_due ? [...rest, game.number] : rest;
  for (const [seat, player] of seated) {
    const marks = game.marks?.[seat];
    if (marks) markGame(player, game.game, idOf(code, game), marks);
  }
}

/**
 * Counts what has not been counted. A game's marks may follow its result.
 * @param {string} code
 * @param {import("../net/frames.js").Yours} yours
 */
export function credit(code, { finished, stock }) {
  const { number: latest, unmarked = [] } = ledgerOf(code);
  for (const game of [...finished].reverse()) {
    const { number, challenge, bots } = game;
    const isNew = number > latest && (challenge || bots);
    if (!isNew && (!unmarked.includes(number) || game.marks_due)) continue;
    const seats = ownSeats(game);
    const names = seats.map((seat) => game.players[seat].name);
    enter(code, number, names, stock, (ledger, found, tried) => {
      /** @type {Seated} */
      const seated = new Map(
        found.flatMap((player, place) => (player ? [[seats[place], player]] : [])),
      );
      if (isNew) {
        if (challenge) countChallenge(game, seated, tried, ledger);
        if (bots) addToHistories(code, game, seated, stock, ledger);
        const won = (/** @type {Player} */ player) => Number(hasWon(game, seated, player));
        const here = [...new Set(seated.values())].sort((one, other) => won(other) - won(one));
        const credited = here.map(({ id }) => id);
        Object.assign(ledger, { number, credited, begun: after(number, ledger.begun) });
      }
      takeMarks(code, game, seated, ledger);
    });
  }
  // A game that has left the table's list gets none.
  const isListed = (/** @type {number} */ number) =>
    finished.some((game) => game.number === number);
  if (unmarked.every(isListed)) return;
  const ledger = ledgerOf(code);
  keepLedger(code, { ...ledger, unmarked: ledger.unmarked?.filter(isListed) });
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

/** Where their first try at a day is under way, if it is. @param {Player} player @param {string} day */
export const tableOfFirstTry = (player, day) =>
  myTables().find((code) => {
    const { day: its, begun = {} } = ledgerOf(code);
    const [number, ids] = Object.entries(begun).pop() ?? [];
    const isTheirs = its === day && withIds(ids ?? [], [player]).length > 0;
    return isTheirs && wasFirstTry(code, Number(number), player, day);
  });

/** Only their first answer stands. @param {string} id @param {string} day
 * @param {number} slot From 1 to 3. @param {boolean} right */
export const answerPuzzle = (id, day, slot, right) =>
  change((players) => {
    const player = withId(players, id);
    if (!player) return;
    const minute = nextMinute([player], day, slot);
    noteFirst(player, day, slot, { minute, outcome: right ? "w" : "l", figures: [] });
  });
