/** What this device may do about the table's seats. The room decides; this says what to offer. */

import { gameOffer, hasCompany, isHost, isPlayer, mine, ownSeats } from "./table.js";

/** @import {Seat} from "../net/frames.js" */
/** @import {TableState} from "./table.js" */

/** `cast` is choosing a bot's level. @param {TableState} state @param {Seat} seat */
export function seatRights(state, seat) {
  const { status, locked, seats } = state.table;
  const [own, host, inLobby] = [
    ownSeats(state.table).includes(seat),
    isHost(state),
    status === "lobby",
  ];
  const arranging = host && inLobby;
  const rename = own || (arranging && !!seat.bot);
  const closed = inLobby || isPlayer(state) || locked;
  return {
    rename,
    cast: arranging && !!seat.bot,
    move: arranging && seats.length > 1,
    remove: inLobby ? host || own : host && !seat.bot && !own,
    ask: !state.tv && !own && (seat.away || !closed),
  };
}

/** The one seat to call the host's, if there is anyone to tell. @param {TableState} state */
export const hostSeat = (state) =>
  hasCompany(state) && state.table.seats.find(({ device }) => device === state.table.host);

/** The seats' ids with one moved up. From the top it goes to the end, so there is always a move.
 * @param {TableState} state @param {number} place */
export function movedUp({ table }, place) {
  const ids = table.seats.map(({ id }) => id);
  const moved = ids.splice(place, 1);
  ids.splice(place ? place - 1 : ids.length, 0, ...moved);
  return ids;
}

/** How the lobby lets this device fill a seat. @param {TableState} state */
export function waysToSeat(state) {
  const seated = mine(state).length > 0;
  const full = state.table.seats.length >= gameOffer(state).seats[1];
  const shut = state.table.locked && !isHost(state);
  return {
    lockedOut: shut && !seated,
    join: !state.tv && !seated && !shut,
    addPerson: seated && !full && !shut,
    addBot: isHost(state) && !full,
  };
}

/** What stands between the lobby and the game. @param {TableState} state */
export function readiness(state) {
  const [[least, most], { length }] = [gameOffer(state).seats, state.table.seats];
  if (length < least) return "short";
  if (length > most) return "crowded";
  return isHost(state) ? "ready" : "waiting";
}

/** Whether this device has a seat key to show, or a use for another's. @param {TableState} state */
export function seatKeyUse(state) {
  const { seats } = state.table;
  if (state.tv || seats.every(({ bot }) => bot)) return null;
  return ownSeats(state.table).length ? "show" : "enter";
}
