/** Which of the household sit at a table, and who played together last. */

import {
  currentPlayer,
  keptProgress,
  MOST_PLAYERS,
  newPlayer,
  people,
  progress,
  sameName,
  withId,
  withIds,
} from "./progress.js";
import { declare } from "./storage.js";
import { ownSeats } from "./table.js";
import { counted } from "./tickets.js";

/** @import {TableFrame} from "../net/frames.js" */
/** @import {Player} from "./progress.js" */
/** @import {Ledger} from "./tickets.js" */
/**
 * @typedef {object} Company
 * @property {string} game
 * @property {{player?: string, bot?: string}[]} seats Without those of other devices.
 * @property {Record<string, unknown>} options
 * @property {Record<string, unknown>} house
 * @property {boolean} guests Whether other devices had seats too.
 */

const keptCompany = declare("company", /** @type {Company | null} */ (null), {
  format: 1,
  isSound: ({ game, seats, options, house }) => game && options && house && seats.every(Boolean),
});

/** By seat id, at the table that this tab shows. @type {Map<number, string | undefined>} */
let sitting = new Map();

/** Stars that could not be stored must be there for the next tab to count.
 * @param {string} code @param {Ledger} ledger */
export const keepLedger = (code, ledger) => counted(code).write(ledger, keptProgress);

/** Before a face's English name, it asks a table for that name in each reader's language. */
export const BY_FACE = "\x1f";

/** What a table is asked to call them. @param {Pick<Player, "name" | "face">} person */
export const tableName = ({ name, face }) =>
  name ?? BY_FACE + face[0].toUpperCase() + face.slice(1);

/** As the table's frames will have it. @param {string} asked */
export const asTaken = (asked) =>
  asked.replace(BY_FACE, "").trim().replace(/\s+/g, " ").normalize("NFC");

/** @param {Ledger} ledger @param {string} name @param {string | null} id */
function learn(ledger, name, id) {
  ledger.names = (ledger.names ?? []).filter(([other]) => other !== name);
  if (id) ledger.names.push([name, id]);
}

/** Says whose a new table is, whoever is chosen by the time that its game ends.
 * @param {string} code @param {Player[]} players */
export function claimTable(code, players) {
  const ledger = { player: players[0]?.id ?? "", number: 0 };
  for (const player of players) learn(ledger, asTaken(tableName(player)), player.id);
  keepLedger(code, ledger);
}

/** Says who will go by that name at a table, or with no id that it is someone new.
 * @param {string} code @param {string} name @param {string | null} id */
export function noteName(code, name, id) {
  const ledger = counted(code).read();
  learn(ledger, asTaken(name), id);
  keepLedger(code, ledger);
}

/**
 * The ids of those who go by these names at a table, whatever they are called at home by now.
 * Whoever is new joins `players`, while there is room, and the ledger learns them all.
 * @param {Player[]} players @param {Ledger} ledger @param {string[]} names
 * @param {object} stock The table's default names.
 * @param {(string | undefined)[]} before Who had each of these seats under its last name.
 */
export function identify(players, ledger, names, stock, before = []) {
  const known = new Map(ledger.names);
  const ids = names.map(
    (name) => known.get(name) ?? players.find((each) => sameName(name, each.name))?.id,
  );
  const isFree = (/** @type {Player} */ player) => !withIds(ids, players).includes(player);
  const opener = withId(players, ledger.player);
  const chosen = opener ?? currentPlayer(players);
  names.forEach((name, seat) => {
    const typed = Object.keys(stock).includes(name) ? null : name;
    // Another phone's table must not add people to this one.
    if (ledger.asked && !ledger.asked.some((asked) => sameName(asked, name))) {
      ids[seat] ??= before[seat] ?? (names.length === 1 ? currentPlayer(players).id : undefined);
      return;
    }
    if (!ids[seat]) {
      const likely = [
        withId(players, before[seat]),
        // Alone at a table that they opened, someone may well go by a nickname.
        names.length === 1 && !known.size && opener,
        (!typed || (players.length === 1 && !chosen.name)) && chosen,
        ...(typed ? [] : players.filter((each) => !each.name)),
      ];
      let player = likely.find((each) => each && isFree(each));
      if (!player && players.length < MOST_PLAYERS)
        player = players[players.push(newPlayer(typed, players)) - 1];
      if (!player) return;
      player.name ??= typed;
      ids[seat] = player.id;
    }
    if (!known.has(name)) learn(ledger, name, ids[seat]);
  });
  return ids;
}

/** Remembers whoever this device has seated there, and them as a company once they play.
 * @param {TableFrame} table */
export function noteTable(table) {
  const { code, you, number, status, stock } = table;
  const own = ownSeats(table);
  if (!own.length) return leaveTable();
  const [kept, ledger] = [progress(), counted(code).read()];
  const [keptWas, ledgerWas] = [JSON.stringify(kept), JSON.stringify(ledger)];
  const [names, before] = [own.map(({ name }) => name), own.map(({ id }) => sitting.get(id))];
  const ids = identify(kept.players, ledger, names, stock, before);
  sitting = new Map(own.map(({ id }, place) => [id, ids[place]]));
  const begins = status === "playing" && number > (ledger.started ?? 0);
  if (begins) ledger.started = number;
  if (JSON.stringify(kept) !== keptWas) keptProgress.write(kept);
  if (JSON.stringify(ledger) !== ledgerWas) keepLedger(code, ledger);
  if (begins && table.host === you && !ledger.asked && !table.practice) keepCompany(table);
}

export const leaveTable = () => sitting.clear();

/** A game alone does not make the device forget the family. @param {TableFrame} table */
function keepCompany({ game, seats, options, house, challenge, you }) {
  if (sitting.size < 2 && (challenge || (lastCompany()?.people.length ?? 0) > 1)) return;
  keptCompany.write({
    game,
    seats: seats.flatMap(({ id, bot }) =>
      bot || sitting.get(id) ? (bot ? { bot } : { player: sitting.get(id) }) : [],
    ),
    options: challenge ? {} : options,
    house: challenge ? { quick_bots: house.quick_bots } : house,
    guests: seats.some(({ device }) => device !== null && device !== you),
  });
}

/** Null until a game has been played, or once all who played it have been removed. */
export function lastCompany() {
  const company = keptCompany.read();
  const players = company ? withIds(company.seats.map(({ player }) => player)) : [];
  return company && players.length ? { ...company, people: players } : null;
}

/** Who of the household has that seat at this tab's table. @param {number} seatId */
export const personIn = (seatId) => withId(people(), sitting.get(seatId));

/** Those of the household at this tab's table. With none there, it is whoever is playing. */
export function seated() {
  const found = withIds([...sitting.values()]);
  return found.length ? found : [currentPlayer()];
}
