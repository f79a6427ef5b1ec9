/** The game at a table, as its frames have told it so far. */

/** @import {GameEvent, GameFrame} from "../net/frames.js" */

/**
 * @typedef {object} Game
 * @property {GameFrame} frame The latest.
 * @property {number} received When it came, by the page's clock.
 * @property {number | null} cutOff When the connection was lost, until it is back.
 * @property {boolean} jump Whether it is to be shown at once.
 * @property {GameEvent[]} events What it added to the past.
 * @property {GameEvent[]} past Each has the seats' `names` as they were then.
 * @property {number} vague How many at the start of the past lack the details for a sentence.
 * @property {Gap | null} gap
 */
/** The first `known` events of the past stand in for all that the first `entries` led to.
 * @typedef {{entries: number, known: number}} Gap */

/** The wire carries events and their details side by side, in a game and in a replay.
 * @template Event @param {{events: Event[], details?: object[]}} frame @returns {Event[]} */
export const detailed = ({ events, details }) =>
  events.map((event, place) => ({ ...event, ...details?.[place] }));

/** @param {GameEvent[]} events @param {string[]} names */
const named = (events, names) => events.map((event) => ({ names, ...event }));

/**
 * @param {Game | null} game
 * @param {GameFrame} frame
 * @param {{now: number, mine: number[], names: string[], resumed: boolean}} circumstances A frame
 *   is `resumed` if it is a new socket's first: its events are then only recent history.
 * @returns {Game}
 */
export function withFrame(game, frame, { now, mine, names, resumed }) {
  // A new socket that has missed nothing need not interrupt a scene.
  const repeat = !!frame.jump && frame.entries === game?.frame.entries;
  const jump = !game || (!!frame.jump && !repeat);
  const { past = [], vague = 0, gap = null } = game ?? {};
  const next = { frame, received: now, cutOff: null, jump, events: [], past, vague, gap };
  if (repeat) return next;
  if (resumed) {
    const recent = past.length ? {} : { past: frame.events, vague: frame.events.length };
    const known = past.length || frame.events.length;
    return { ...next, ...recent, gap: { entries: frame.entries, known } };
  }
  const events = named((mine.length === 1 && frame.own[mine[0]]?.events) || detailed(frame), names);
  return { ...next, events, past: [...past, ...events] };
}

/** Fills a gap, unless a later one has taken its place.
 * @param {Game} game @param {Gap} gap @param {GameEvent[]} events @param {string[]} names */
export function withHistory(game, gap, events, names) {
  if (gap !== game.gap) return game;
  const past = [...named(events, names), ...game.past.slice(gap.known)];
  return { ...game, past, vague: 0, gap: null };
}

/** A null seat is the clock. @param {Game} game @param {number | null} seat */
export const decisionOf = ({ frame }, seat) =>
  seat === null ? frame.clock_decision : frame.own[seat]?.decision;

/** Milliseconds until a countdown ends, and until the first turn timer does; null if there is none.
 * @param {Game} game @param {number} now */
export function timeLeft({ frame, received }, now) {
  const [passed, turns] = [now - received, Object.values(frame.turn_ms ?? {})];
  return {
    countdown: frame.hold === "countdown" ? (frame.countdown_ms ?? 0) - passed : null,
    turn: turns.length ? Math.min(...turns) - passed : null,
  };
}
