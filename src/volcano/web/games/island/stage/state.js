/** What the island's stage is drawn from, and what can be worked out from a frame. */

/** @import {Child} from "../../../ui/render.js" */
/** @import {Action, Aids, GameEvent, Reason, Secrets, View} from "../types.js" */
/** @typedef {import("../../../ui/stage.js").Frame<View, GameEvent, Aids, Secrets>} Frame */

/** A suggested move, or the way to the mover's flag.
 * @typedef {{space: string, goal: string, why: Reason | "goal"}} Pick */

/**
 * What is on screen, which trails the newest view while scenes play. The rules only count totems;
 * `carried` (by seat) and `enshrined` (in the order of `filled`) say which picture each has.
 * @typedef {View & {carried: number[][], enshrined: number[], banished?: boolean}} Shown
 */

/**
 * What this device may do right now.
 * @typedef {object} Question
 * @property {number} seat
 * @property {View} view That seat's view.
 * @property {string[]} moves The spaces that are lit for it to move to.
 * @property {string[]} further Those that are lit only once the Shortcut has been tapped.
 * @property {boolean} usable False for a moment after the turn changes or a tray opens, and while an answer is on its way.
 */

/**
 * @typedef {object} State
 * @property {Frame} frame The newest. The controls follow it, and never wait for a scene.
 * @property {Shown} shown
 * @property {import("./layout.js").Layout} layout
 * @property {ReturnType<typeof import("./names.js").spaceDescriber>} names
 * @property {Question | null} question
 * @property {Pick[]} picks The moves that footprints lead to.
 * @property {boolean} [armed] The Shortcut has been tapped.
 * @property {string} [wanted] A space that was tapped, and needs the Shortcut.
 * @property {string} face The die's.
 * @property {Map<number, Child>} bubbles By seat, the newest last.
 * @property {typeof import("../art/tiles.js")} [tiles] Their faces come with play/: none is up before the start.
 * @property {Child} [scenery]
 * @property {string} [water] The wash over the open sea.
 * @property {Action | null} [suggestion]
 * @property {string} [featured] A small screen has room for one obstacle: the last turned up or asked about.
 * @property {string} [spoken] For a screen reader.
 * @property {boolean} [changingPace] The question of who is playing has been opened again.
 * @property {boolean} [pressing] A press of the Tiki button is on its way.
 */

/**
 * What the stage's parts may do. Each of the last three does what the next does, and more.
 * @typedef {object} Intents
 * @property {import("../../../ui/stage.js").Table<Action>} table
 * @property {(action: Action) => void} answer
 * @property {(space: string) => void} point
 * @property {(answers?: {pace: string}) => void} press The Tiki button, or an answer in its place.
 * @property {(seat: number, content: Child, more?: {ms?: number, replies?: Child, about?: Child}) => void} say
 * @property {() => void} hold
 * @property {(byKey: boolean) => void} toggleShortcut
 * @property {() => void} askToReset
 * @property {() => void} update After a change to what is asked.
 * @property {() => void} paint After a change to what is shown.
 * @property {() => void} draw After time has passed.
 */

/** @typedef {State & Intents} Island */

/** @param {View} view @param {string} space */
export const siteOn = (view, space) => view.sites.find((site) => site.space === space);

/** @param {View} view @param {string} card */
export const holdersOf = (view, card) =>
  view.hands.flatMap((hand, seat) => (hand.includes(card) ? [seat] : []));

/** The picture of the next totem to be found, which is how many have been. @param {Shown} shown */
export const nextTotem = ({ enshrined, carried }) => enshrined.length + carried.flat().length;

/** Whether time is passing. Otherwise nothing moves. @param {Frame} frame */
export const isRunning = ({ view, held }) => view.clock === "running" && !held;

/** Whether the clock has yet to start, and no other device has a player to start it.
 * @param {Frame} frame */
export const waitsForThisDevice = ({ view, seats, mine }) =>
  view.clock === "waiting" &&
  mine.length > 0 &&
  seats.every(({ bot }, seat) => bot || mine.includes(seat));

/**
 * Which picture each totem has: they are numbered as they are found, and a carrier places the one
 * that they have had longest. Where the past is not all known, they are dealt out in order.
 * @param {View} view @param {Frame["past"]} past
 */
function totemsOf(view, past) {
  let next = 0;
  const enshrined = [];
  const carried = view.carrying.map(() => /** @type {number[]} */ ([]));
  for (const told of past) {
    if (told.event === "totem_taken") carried[told.seat].push(next++);
    else if (told.event === "totem_placed") enshrined.push(...carried[told.seat].splice(0, 1));
  }
  const held = carried.map(({ length }) => length);
  if (enshrined.length === view.placed && `${held}` === `${view.carrying}`)
    return { enshrined, carried };
  next = 0;
  const deal = (/** @type {number} */ length) => Array.from({ length }, () => next++);
  return { enshrined: deal(view.placed), carried: view.carrying.map(deal) };
}

/** A view for scenes to change. @param {Frame} frame @returns {Shown} */
export function toShow({ view, past }) {
  const { board, ...rest } = view;
  return { board, ...structuredClone(rest), ...totemsOf(view, past) };
}

/** @param {Frame} frame @param {boolean} usable @returns {Question | null} */
export function questionOf({ view: { active: seat }, mine, views }, usable, armed = false) {
  const view = mine.includes(seat) ? views[seat] : undefined;
  if (!view?.legal.length) return null;
  const all = view.legal.flatMap((action) => (action.do === "move" ? [action.to] : []));
  const further = all.filter((space) => view.shortcut_spaces.includes(space));
  const moves = all.filter((space) => armed || !further.includes(space));
  return { seat, view, moves, further, usable };
}

/** A control's attributes, whether it is usable or not. It keeps its focus either way.
 * @param {string | false | undefined} action */
export const offered = (action) => ({ "data-action": action, "aria-disabled": !action && "true" });

/**
 * Names the question, for its words and its picture.
 * @param {View} view @param {View | undefined} asked The view of this device's seat.
 */
export function questionIn(view, asked, armed = false) {
  const { temple, circuit } = view.board;
  const { phase, movers, active, tiki, face } = view;
  const trapped = movers[active] === temple && tiki === circuit[0];
  if (phase === "roll") return trapped ? "trapped" : phase;
  const may = (/** @type {string} */ name) => asked?.legal.filter((one) => one.do === name).length;
  if (phase === "card" && asked) return !may("draw") ? "take" : may("take") ? phase : "draw";
  if (phase !== "move") return phase;
  if (asked && armed) return "armed";
  if (!Number(face)) return "only_shortcut";
  // Where a number may be traded for a card, even a mover with nowhere to go is asked.
  if (trapped || may("move") === 1) return "stuck";
  return asked?.shortcut_spaces.length ? "shortcut" : phase;
}

/**
 * What the status line asks or reports. It offers only what is legal.
 * @param {{view: View, mine: number[]}} frame
 * @param {View | undefined} asked
 * @param {boolean} isPlayer Also true of a host with no seat.
 * @returns {import("../../../net/frames.js").Phrase}
 */
export function statusOf({ view, mine }, asked, isPlayer, armed = false) {
  if (view.result) return { key: "island.verdict.title", values: { context: view.result } };
  const seated = (isPlayer || mine.length > 0) && "seated";
  if (view.clock !== "running")
    return { key: `island.status.${view.clock}`, values: { context: seated } };
  const question = questionIn(view, asked, armed);
  const values = { seat: view.active, face: view.face };
  if (!asked) return { key: "island.status.watching", values: { ...values, context: question } };
  return { key: `island.status.asked.${mine.length === 1 ? "you" : "named"}.${question}`, values };
}
