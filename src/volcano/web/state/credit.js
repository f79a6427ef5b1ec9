/** Giving this device's players what they have earned at a table, once, whatever screen is showing. */

import { currentPlayer, editPlayer, nameOf, sameName, withId } from "./household.js";
import { change, keptProgress, MOST_PLAYERS, newPlayer, progress } from "./progress.js";
import { counted, myTables } from "./tickets.js";

/** @import {Player} from "./progress.js" */
/** @import {Ledger} from "./tickets.js" */

/** @param {string} code */
const ledgerOf = (code) => counted(code).read();

/** Stars that could not be stored must be there for the next tab to count.
 * @param {string} code @param {Ledger} ledger */
const keepLedger = (code, ledger) => counted(code).write(ledger, keptProgress);

/** Says whose a table's results are, whoever is chosen by the time that it ends. @param {string} code */
export function claimTable(code) {
  const player = currentPlayer();
  // Or whoever next types a name at the table would become the owner of their stars.
  if (Object.keys(player.results).length) editPlayer(player.id, { name: nameOf(player) });
  keepLedger(code, { player: player.id, number: 0 });
}

/** For a player whose id has changed. @param {string} old @param {string} id */
export function passOnCredit(old, id) {
  for (const code of myTables()) {
    const text = JSON.stringify(ledgerOf(code));
    const passed = text.split(JSON.stringify(old)).join(JSON.stringify(id));
    if (passed !== text) keepLedger(code, JSON.parse(passed));
  }
}

/** Whether a game was begun there whose end this device has not seen. @param {string} code */
export const awaitsResult = (code) => Object.keys(ledgerOf(code).begun ?? {}).length > 0;

/**
 * Who sits in this device's seats. Whoever is new to it joins `players`, while there is room.
 * @param {Player[]} players
 * @param {Player} chosen
 * @param {(string | null)[]} names Null for a seat that still has its default name.
 * @param {string[]} trying Who is known to be playing at this table.
 */
function sitters(players, chosen, names, trying) {
  const found = names.map((name) => players.find((player) => sameName(name, nameOf(player))));
  const isFree = (/** @type {Player} */ player) => !found.includes(player);
  names.forEach((name, seat) => {
    if (found[seat]) return;
    // Alone at a table, someone may well go by a nickname.
    const mayBeChosen = names.length === 1 || !name || !nameOf(chosen);
    const known =
      (mayBeChosen && isFree(chosen) && chosen) ||
      players.find((each) => !each.name && isFree(each) && (!name || trying.includes(each.id)));
    if (!known && players.length >= MOST_PLAYERS) return;
    const player = known ?? players[players.push(newPlayer(name)) - 1];
    found[seat] = player;
  });
  found.forEach((player, seat) => {
    if (player) player.name ??= names[seat];
  });
  return found;
}

/**
 * @param {string} code
 * @param {(string | null)[]} names
 * @param {(ledger: Ledger, seated: (Player | undefined)[]) => void} count
 */
function enter(code, names, count) {
  const ledger = ledgerOf(code);
  change((players) => {
    const chosen = withId(players, ledger.player) ?? currentPlayer(players);
    ledger.player = chosen.id;
    count(ledger, sitters(players, chosen, names, Object.values(ledger.begun ?? {}).flat()));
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
 * @param {{code: string, number: number, challenge: string}} game
 * @param {(string | null)[]} names
 */
export function noteTry({ code, number, challenge }, names) {
  const { number: finished, begun } = ledgerOf(code);
  if (finished >= number || begun?.[number]) return;
  enter(code, names, (ledger, seated) => {
    const trying = seated.flatMap((player) => player ?? []);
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
    const typed = names.map((name) => (Object.keys(stock).includes(name) ? null : name));
    enter(code, typed, (ledger, seated) => {
      ledger.credited = [];
      seated.forEach((player, place) => {
        if (!player) return;
        const won = winners.includes(seats[place]);
        if (!player.results[challenge] || !ledger.begun?.[number]?.includes(player.id))
          addTry(player, challenge);
        const before = player.results[challenge];
        const best = Math.max(before.stars, won ? stars : 0);
        player.results[challenge] = { stars: best, tries: before.tries };
        ledger.credited?.[won ? "unshift" : "push"](player.id);
      });
      const later = Object.entries(ledger.begun ?? {}).filter(([game]) => Number(game) > number);
      Object.assign(ledger, { number, begun: Object.fromEntries(later) });
    });
  }
}

/** Who was credited with that game, if it is the latest that was counted.
 * @param {string} code @param {number} number */
export function creditedWith(code, number) {
  const ledger = ledgerOf(code);
  const ids = ledger.number === number ? (ledger.credited ?? [ledger.player]) : [];
  return ids.flatMap((id) => withId(progress().players, id) ?? []);
}
