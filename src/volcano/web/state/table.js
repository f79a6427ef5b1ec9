/** What a page knows of its table: each happening makes a new state, and the rest is read from that. */

import { withFrame, withHistory } from "./game.js";

/** @import {Offer, TableFrame} from "../net/frames.js" */
/** @import {Game, Gap} from "./game.js" */

/**
 * @typedef {object} Circumstances
 * @property {boolean} tv
 * @property {boolean} online
 * @property {boolean} blocked Something between here and the server stops WebSockets.
 * @property {import("../net/site.js").Delay} [delay]
 * @property {import("../net/site.js").Refused | null} refusal Why there is no table to show.
 * @property {boolean} newSocket No game frame has come since the last welcome.
 * @property {number} chatRead The last line that has been seen.
 * @property {string | null} typedName A name that is being typed, which outlasts the lobby.
 * @property {Game | null} game
 */
/** @typedef {Circumstances & {table: TableFrame, offer: Offer}} TableState */
/** @typedef {TableState | (Circumstances & {table: null, offer?: TableState["offer"]})} State */

/** @typedef {{type: "chat_read"} | {type: "name_typed", name: string | null}} Deed What the person did here. */
/**
 * @typedef {import("../net/connection.js").Report
 *   | Deed
 *   | {type: "history", gap: Gap, events: Game["past"]}} Happening
 */

/** @param {boolean} tv @param {number} chatRead @returns {State} */
export const unconnected = (tv, chatRead = -1) => ({
  tv,
  online: true,
  blocked: false,
  refusal: null,
  newSocket: false,
  chatRead,
  typedName: null,
  table: null,
  game: null,
});

/**
 * @param {State} state
 * @param {Happening} happening
 * @param {number} now In milliseconds, by the page's clock.
 * @returns {State} The same object if nothing has changed.
 */
export function advance(state, happening, now) {
  const { game } = state;
  switch (happening.type) {
    case "welcome":
      return { ...state, offer: happening.offer, newSocket: true, refusal: null };
    case "online":
      if (state.online) return state;
      return { ...state, online: true, blocked: false, game: game && { ...game, cutOff: null } };
    case "offline": {
      const stopped = game && state.online ? { ...game, cutOff: now } : game;
      const { blocked, delay } = happening;
      return { ...state, online: false, blocked, delay, game: stopped };
    }
    case "refused":
      if (state.table && !happening.final) return state;
      return { ...state, refusal: happening.problem, table: null, game: null };
    case "table": {
      if (!state.offer) return state;
      const same = state.table && screenOf(state.table) === screenOf(happening);
      return { ...state, offer: state.offer, table: happening, game: same ? game : null };
    }
    case "game": {
      if (!state.table || state.table.status === "lobby") return state;
      const resumed = state.newSocket && !!happening.jump;
      const circumstances = { now, mine: mine(state), names: seatNames(state), resumed };
      return { ...state, newSocket: false, game: withFrame(game, happening, circumstances) };
    }
    case "history": {
      if (!state.table || !game) return state;
      const { gap, events } = happening;
      return { ...state, game: withHistory(game, gap, events, seatNames(state)) };
    }
    case "chat_read":
      if (!state.table || !unread(state)) return state;
      return { ...state, chatRead: lastLine(state) };
    case "name_typed":
      return { ...state, typedName: happening.name };
    default:
      return state;
  }
}

/** The lobby, and each game, has a screen of its own. @param {TableFrame} table */
export const screenOf = ({ status, game, number }) =>
  status === "lobby" ? "lobby" : `${game} ${number}`;

/** @param {TableState} state */
export const gameOffer = ({ offer, table }) => offer.games[table.game];

/** A game names whoever played it, even once their seat has gone to another.
 * @param {TableState} state */
export const seatNames = ({ table: { players, seats } }) =>
  (players.length ? players : seats).map(({ name }) => name);

/** @param {TableState} state */
export const isHost = ({ table }) => table.you === table.host;

/** The seats that belong to this device, even while another plays them. @param {TableFrame} table */
export const ownSeats = ({ seats, you }) =>
  seats.filter(({ device }) => device !== null && device === you);

/** The seats that this device plays now. @param {TableState} state */
export const mine = ({ table: { seats, you } }) =>
  seats.flatMap(({ player }, place) => (player === you ? [place] : []));

/** @param {TableState} state */
export const isPlayer = (state) => isHost(state) || mine(state).length > 0;

/** @param {TableState} state */
export const isQueued = ({ table }) => table.waiting.some(({ device }) => device === table.you);

/** Whether the table would hear this device chat, react or point. @param {TableState} state */
export const hasVoice = (state) => !state.tv && (isPlayer(state) || !state.table.locked);

/** Whether there is another device's player to talk to. @param {TableState} state */
export const hasCompany = ({ table: { seats, waiting, chat, you } }) =>
  chat.length > 0 || [...seats, ...waiting].some(({ device }) => device !== null && device !== you);

/** Whether there are teammates to ask something of. @param {TableState} state */
export const hasTeam = (state) =>
  gameOffer(state).talks && ![0, state.table.seats.length].includes(mine(state).length);

/** Whether a game offers the chat. @param {TableState} state */
export const isChatty = (state) => hasVoice(state) && (hasCompany(state) || hasTeam(state));

/** @param {TableState} state */
const lastLine = ({ table }) => table.chat.at(-1)?.id ?? -1;

/** How many lines others have added to the chat since it was last open. @param {TableState} state */
export const unread = ({ table, chatRead }) =>
  table.chat.filter(({ id, name }) => id > chatRead && name !== table.name).length;

/**
 * What a stage is shown (`Frame` in ui/stage.js). It gets a frame's events only once.
 * @param {TableState} state
 * @param {Game} game
 * @param {Game | null} shown What it was shown last.
 * @param {() => number} now
 */
export function stageFrame(state, game, shown, now) {
  const { code, number, seats, players, house, same_deal, practice } = state.table;
  const { frame, received, cutOff } = game;
  const jump = frame !== shown?.frame && game.jump;
  const told = frame !== shown?.frame && !jump;
  /** @type {<Part extends "view" | "aids" | "events">(part: Part) => Record<number, NonNullable<typeof frame.own[0][Part]>>} */
  const bySeat = (part) =>
    Object.fromEntries(
      Object.entries(frame.own).flatMap(([seat, own]) => (own[part] ? [[seat, own[part]]] : [])),
    );
  return {
    view: frame.view,
    mine: mine(state),
    views: bySeat("view"),
    aids: bySeat("aids"),
    events: told ? game.events : [],
    ownEvents: told ? bySeat("events") : {},
    past: game.past,
    id: `${code}.${number}`,
    jump,
    seats: seats.map(({ name, player, away }, seat) =>
      players[seat] && name !== players[seat].name
        ? { ...players[seat], away: false }
        : { name, away, bot: typeof player === "string" ? player : null },
    ),
    settings: { ...house, same_deal },
    reminds: practice,
    held: !!frame.hold || cutOff !== null,
    elapsed: () => (frame.elapsed_ms ?? 0) + (frame.hold ? 0 : (cutOff ?? now()) - received),
  };
}

/** What has changed at the table that this device should be told of.
 * @param {TableState} before @param {TableState} state */
export function announcements(before, state) {
  const [was, { table, tv }] = [before.table, state];
  const others = (/** @type {TableFrame} */ { waiting }) =>
    waiting.filter(({ device }) => device !== table.you);
  const isNew = (/** @type {number} */ id) => !was.waiting.some(({ device }) => device === id);
  const began = was.status === "lobby" && table.status === "playing";
  return {
    latecomers: others(table).flatMap(({ device, name }) => (isNew(device) ? [name] : [])),
    turnedAway:
      isHost(state) && table.locked && !was.locked ? others(was).map(({ name }) => name) : [],
    newHost: table.host !== was.host && table.host >= 0,
    missedStart: began && !tv && !isPlayer(state) && !isQueued(state) && !table.news,
    lines: table.chat.filter(({ id }) => id > lastLine(before)),
  };
}
