/** This device's part: which of its seats is being asked what, and its answer so far. */

import { press } from "../../../ui/blink/sounds.js";
import { GUARD_MS } from "../../../ui/input/taps.js";
import { makeTimer } from "../../../ui/motion.js";
import { buzz, playSound } from "../../../ui/sound/sound.js";
import { t } from "../../../ui/text.js";
import { carriedOver, makeHiding } from "./hiding.js";
import { draftOf, keepDraft } from "./peek.js";
import { yourTurn } from "./sounds.js";

/** @import {Action, Tile, View} from "../types.js" */
/** @import {Moment, Spot} from "./moment.js" */
/**
 * @typedef {object} Question
 * @property {string} key Stays the same for as long as the question does.
 * @property {AbortController} life
 * @property {number} seat
 * @property {View} view The seat's own, as it was asked.
 * @property {boolean} curtained
 * @property {boolean} forced It has one answer, which is about to be given.
 * @property {boolean} waiting For the guard to pass or the server to answer.
 * @property {boolean} [guarded]
 * @property {number[]} counts Those that may be bid.
 * @property {number} count The one that is chosen.
 * @property {import("./hiding.js").Hiding} [hiding]
 */

const FORCED_MS = 900;
/** @type {Record<string, number>} */
const COUNT_KEYS = { "+": 1, ArrowUp: 1, "-": -1, ArrowDown: -1 };

/** @param {Moment} moment @param {number} seat */
const keyOf = ({ view }, seat) =>
  [seat, view.round, view.phase, view.bids.length, view.lives, view.to_act.includes(seat)].join();

/** @param {Action | null} action @param {Spot} spot */
const isStep = (action, [owner, tile]) =>
  action?.do === "step" && action.owner === owner && action.tile === tile;

/**
 * @param {import("../../../ui/stage.js").Table<Action>} table
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function makeTurn(table, changed, signal) {
  /** @type {Question | null} */
  let question = null;
  /** @type {Action | null} */
  let hint = null;
  /** @type {Moment | null} */
  let shown = null;
  /** @type {Map<number, Tile[]>} */
  const lastLayouts = new Map();
  let answeredAt = -Infinity;
  const timer = makeTimer(signal);

  /** Nothing is asked while a scene plays. */
  const current = () => (shown?.busy ? null : question);
  const isUsable = () => current()?.waiting === false;

  /** @param {Action} action */
  async function send(action) {
    const asked = question;
    if (!asked) return false;
    [asked.waiting, hint] = [true, null];
    if (action.do !== "hide") answeredAt = performance.now();
    if (action.do === "hide") lastLayouts.set(asked.seat, action.tiles);
    changed();
    const taken = await table.act(asked.seat, action);
    asked.waiting = asked.forced = false;
    changed();
    return taken;
  }

  /** Taps are ignored for a moment, so a double tap never answers two questions.
   * @param {Question} asked */
  function guard(asked) {
    asked.waiting = asked.guarded = true;
    timer.start(() => {
      asked.waiting = asked.guarded = false;
      changed();
    }, GUARD_MS);
  }

  function close() {
    timer.stop();
    question?.life.abort();
    question = null;
  }
  signal.addEventListener("abort", close);

  /** @param {Moment} moment */
  function open(moment) {
    const { mine, views } = moment.frame;
    const { to_act, phase, round, lives, chaos } = moment.view;
    const seat = to_act.find((own) => mine.includes(own) && views[own]?.legal.length);
    if (seat === undefined) return;
    const { legal } = views[seat];
    const shared = mine.filter((own) => lives[own]).length > 1;
    const counts = legal.flatMap((action) => (action.do === "bid" ? [action.count] : []));
    question = {
      key: keyOf(moment, seat),
      life: new AbortController(),
      seat,
      view: { ...moment.view, legal },
      curtained: phase === "hide" && shared,
      forced: phase === "bid" && legal.length === 1,
      waiting: true,
      counts,
      count: counts[0],
    };
    if (question.forced) timer.start(() => send(legal[0]), FORCED_MS);
    else guard(question);
    if (phase === "hide") {
      const draft = draftOf(moment, seat);
      const last = draft?.layout ?? ((round > 1 && lastLayouts.get(seat)) || []);
      question.hiding = makeHiding(
        { layout: carriedOver(last, lives[seat], chaos[seat]), hidden: !!draft?.hidden },
        {
          send: (tiles) => send({ do: "hide", tiles }),
          keep: (kept) => keepDraft(moment, seat, kept),
          changed,
        },
        question.life.signal,
      );
    } else if (phase === "bid" && !shared) {
      playSound(yourTurn);
      buzz(25);
    }
    if (hint) suggest(hint);
  }

  /** @param {number} count It is brought within what may be bid. */
  function choose(count) {
    if (!question?.counts.length) return;
    question.count = Math.min(Math.max(...question.counts), Math.max(question.counts[0], count));
  }

  /** @param {number} count */
  function adjust(count) {
    choose(count);
    playSound(press);
    changed();
  }

  /** @param {Action | null} action */
  function suggest(action) {
    if (!action && hint?.do === "bid") choose(0);
    hint = action;
    if (action?.do === "bid") choose(action.count);
    else if (action?.do === "hide") question?.hiding?.follow(action.tiles);
  }

  /** The cluster that is being arranged. */
  function hand() {
    const asked = current();
    return asked?.hiding && !asked.curtained ? { seat: asked.seat, ...asked.hiding.state() } : null;
  }

  /** @param {Spot} spot */
  function useOf(spot) {
    if (!isUsable()) return null;
    if (hand()?.seat === spot[0]) return "arrange";
    // One question covers all the steps, and what is legal changes with each.
    const legal = question && shown?.frame.views[question.seat].legal;
    return legal?.some((action) => isStep(action, spot)) ? "step" : null;
  }

  /** @param {"bid" | "challenge"} kind */
  function answer(kind) {
    const isChosen = (/** @type {Action} */ action) =>
      action.do === kind && (action.do !== "bid" || action.count === question?.count);
    const action = question?.view.legal.find(isChosen);
    if (action && isUsable()) send(action);
  }

  return {
    adjust,
    answer,
    suggest,
    hand,
    useOf,
    isAsking: () => !!question,

    /** Starts the guard again, if it is up. */
    holdOff() {
      if (question?.guarded) guard(question);
      return !!question?.guarded;
    },

    /** Saves a hide that is only waiting. Says whether that leaves nothing to choose, and no answer
     * so fresh that this could be its double tap. */
    async finish() {
      if (performance.now() - answeredAt < GUARD_MS) return false;
      return !current() || !!(await current()?.hiding?.saveNow());
    },

    /** Opens and closes questions as the moment requires. @param {Moment} moment */
    follow(moment) {
      const { frame, busy } = moment;
      shown = moment;
      for (const seat of frame.mine) {
        const tiles = frame.views[seat]?.tiles;
        if (tiles) lastLayouts.set(seat, tiles);
      }
      if (question && !frame.mine.includes(question.seat)) close();
      if (question && question.key !== keyOf(moment, question.seat)) close();
      if (!question && !busy) open(moment);
    },

    /** The question on show. Its `task` names its words and its picture. */
    asked() {
      const asked = current();
      if (!asked) return null;
      const { curtained, forced, hiding, view } = asked;
      const own = hiding?.state().stage ?? (view.bids.length ? view.phase : "open");
      const task = curtained ? "pass" : forced ? "forced" : own;
      return { ...asked, task, hint, usable: isUsable() };
    },

    /** Whoever has the device in hand, and a choice still to make. */
    seat: () =>
      question && !question.curtained && question.hiding?.state().layout !== null
        ? question.seat
        : null,

    liftCurtain() {
      if (!question) return;
      question.curtained = false;
      guard(question);
      changed();
    },

    /** @param {Spot} spot */
    isHinted(spot) {
      if (hint?.do !== "hide") return current()?.view.phase === "step" && isStep(hint, spot);
      const [held, [owner, tile]] = [hand(), spot];
      return held?.seat === owner && !!held.layout && hint.tiles[tile] !== held.layout[tile];
    },

    /** Whether the tile could be used. @param {Spot} spot @param {MouseEvent} event */
    tap(spot, event) {
      const [use, [owner, tile]] = [useOf(spot), spot];
      if (use) playSound(press);
      if (use === "arrange") question?.hiding?.tap(tile, event);
      else if (use) send({ do: "step", owner, tile });
      else if (isUsable() && shown?.view.phase === "step")
        table.missed(t("tiptoe.missed", { context: !shown.view.stepped.length && "first" }));
      return !!use;
    },

    /** Whether the key was the question's.
     * @param {string} key @param {number | null} tile The tile with the focus. */
    key(key, tile) {
      if (!question || question.waiting || question.curtained || question.forced) return false;
      question.hiding?.key(key, tile);
      if (question.view.phase !== "bid") return false;
      const count = question.count + COUNT_KEYS[key];
      if (key === "b" || key === "c") answer(key === "b" ? "bid" : "challenge");
      else if (!(key in COUNT_KEYS)) return false;
      else if (isUsable() && question.counts.includes(count)) adjust(count);
      return true;
    },
  };
}

/** @typedef {ReturnType<typeof makeTurn>} Turn */
/** @typedef {NonNullable<ReturnType<Turn["asked"]>>} Asked */
