/** What is on show, and what can be read from it. */

import { t } from "../../../ui/text.js";

/** @import {EventOf, GameEvent, Secrets, View} from "../types.js" */
/** @typedef {import("../../../ui/stage.js").Frame<View, GameEvent, never, Secrets>} Frame */
/** @typedef {[owner: number, tile: number]} Spot */
/**
 * @typedef {object} Moment It trails the game while a scene plays.
 * @property {Frame} frame
 * @property {View} view
 * @property {boolean} busy
 * @property {Spot} [treading] Where a foot is coming down.
 * @property {boolean} [tense] Everyone holds their breath until it has.
 * @property {Spot} [sprung] The trap that has just erupted.
 * @property {EventOf<"round_ended">} [ending] While it is shown.
 */

/** Each seat's number of tiles on the board. @param {View} view */
export const sizesOf = (view) => view.lives.map((lives, seat) => lives + view.chaos[seat]);

/** A seat's Chaos tiles once it has lost this round. @param {View} view @param {number} seat */
export function chaosAfterLoss({ chaos_mode, chaos, lives, rules }, seat) {
  const leaves = lives[seat] === 1 && rules.chaos_stays === false;
  return chaos_mode && !leaves ? chaos[seat] + 1 : 0;
}

/** @param {View} view */
export const tilesOnBoard = (view) => sizesOf(view).reduce((sum, size) => sum + size);

/** The crater glows as the stakes rise, by thirds, since each change repaints it. @param {View} view */
export const heatOf = (view) =>
  Math.min(3, Math.round((6 * (view.bids.at(-1)?.[1] ?? 0)) / tilesOnBoard(view))) / 3;

/** Where the bidder's pawn is. @param {Moment} moment */
export const standingOn = ({ treading, sprung, view }) => treading ?? sprung ?? view.stepped.at(-1);

/**
 * The moment to rest on once a frame has been reached. In a replay, a round's last step stays on
 * show with its traps, though the game has moved on.
 * @param {Frame} frame
 * @param {Moment | null} before What is on show: in a replay, the entry before or its scene.
 * @returns {Moment}
 */
export function restingOn(frame, before) {
  const [step, ending] = frame.events;
  if (!frame.secrets || !before || step?.event !== "stepped" || ending?.event !== "round_ended") {
    return { frame, view: frame.view, busy: false };
  }
  /** @type {Spot} */
  const spot = [step.owner, step.tile];
  const earlier = before.view.stepped.filter((other) => `${other}` !== `${spot}`);
  const stepped = step.lava ? earlier : [...earlier, spot];
  return {
    frame: { ...frame, secrets: before.frame.secrets },
    view: { ...before.view, stepped, winner: frame.view.winner },
    busy: false,
    sprung: step.lava ? spot : undefined,
    ending,
  };
}

const HOP_MS = 180;
const STRIDE_MS = 320;
const BREATH_MS = 540;

/** Whether a person stands to win or lose this round's challenge. @param {Moment} moment */
export const isAtStake = ({ frame, view }) =>
  [view.bids.at(-1)?.[0], view.challenger].some((seat) => seat != null && !frame.seats[seat].bot);

/** How long a step hangs in the air. It follows the stakes, and only those that everyone can see.
 * @param {Moment} moment @param {number} seat @param {number} owner */
export function tempoOf(moment, seat, owner) {
  const { bids, stepped, lives, chaos, challenger } = moment.view;
  const sure = owner === seat && !chaos[seat];
  if (sure || !isAtStake(moment)) {
    // Only the first step shows whether the bidder had a safe tile at all.
    const watched = sure ? !stepped.length : !moment.frame.seats[owner].bot;
    return { ms: watched ? STRIDE_MS : HOP_MS, tense: false };
  }
  const left = (bids.at(-1)?.[1] ?? 0) - stepped.length;
  const nearness = owner === seat ? 0 : ([0, 350, 100][left] ?? 0);
  const lastLife = lives[seat] === 1 || (left === 1 && lives[challenger ?? seat] === 1);
  return { ms: BREATH_MS + nearness + (lastLife ? 400 : 0), tense: true };
}

/** How the last round ended, while the next one's traps are hidden. @param {Moment} moment */
export function lastEnding({ frame, view }) {
  const ending = frame.past.filter((event) => event.event === "round_ended").pop();
  return view.phase === "hide" && ending && view.lives[ending.loser] === ending.lives_left
    ? ending
    : undefined;
}

/** Scenes keep their time, unless a person has played on or bots are far ahead.
 * @param {Frame[]} waiting */
export function speedWith(waiting) {
  const moves = waiting.flatMap(({ events: [first], seats }) =>
    first && "seat" in first && first.event !== "hid" ? [seats[first.seat]] : [],
  );
  return 1 + 0.75 * moves.filter(({ bot }) => !bot).length + 0.25 * Math.max(0, moves.length - 4);
}

/** What there is to say, and about whom. @param {Moment} moment */
export function describe({ view, ending, sprung, treading }) {
  const [bidder, count] = view.bids.at(-1) ?? [];
  const seat = view.to_act[0] ?? view.opener;
  const values = { seat, seats: view.to_act, bidder, count, challenger: view.challenger };
  const say = (/** @type {string} */ key, more = {}, about = seat) => ({
    key,
    seat: about,
    values: { ...values, ...more },
  });
  if (view.winner !== null) return say("won", { seat: view.winner }, view.winner);
  if (ending) return say(ending.made ? "made" : "burnt", ending, ending.winner);
  if (sprung) return say("lava");
  if (treading) return say("treading");
  if (view.phase === "hide" && view.to_act.length)
    return say("hiding", { context: view.to_act.length });
  if (view.phase === "bid" && count === tilesOnBoard(view)) return say("cornered");
  if (view.phase === "bid") return say(count ? "answering" : "opening");
  if (view.phase !== "step") return say("settling");
  const left = (count ?? 0) - view.stepped.length;
  if (!left) return say("across");
  return say(view.stepped.length ? "step" : "first_step", { count: left });
}

/**
 * @param {Moment} moment
 * @param {{seat: number, task: string} | null} asked What this device is being asked.
 */
export function statusLine(moment, asked) {
  const { key, values } = describe(moment);
  if (!asked) return t(`tiptoe.status.${key}`, values);
  const context = moment.frame.mine.length === 1 && "alone";
  return t(`tiptoe.ask.${asked.task}`, { ...values, seat: asked.seat, context });
}
