/** This device's part: which of its seats is being asked what, and the controls for answering. */

import { icon } from "../../../ui/icons.js";
import { GUARD_MS } from "../../../ui/input/taps.js";
import { build, html, set } from "../../../ui/render.js";
import { buzz, playSound } from "../../../ui/sound/sound.js";
import { t } from "../../../ui/text.js";
import { makeBidding } from "./bidding.js";
import { control } from "./controls.js";
import { makeCurtain } from "./curtain.js";
import { draftOf, keepDraft } from "./drafts.js";
import { makeHiding } from "./hiding.js";
import { carriedOver } from "./layouts.js";
import { makeNotice } from "./notice.js";
import { press, yourTurn } from "./sounds.js";

/** @typedef {import("./view.js").Action} Action */
/** @typedef {import("./view.js").Moment} Moment */
/**
 * @typedef {object} Question
 * @property {string} key Stays the same for as long as the question does.
 * @property {number} seat
 * @property {Moment} moment As it was asked.
 * @property {string} phase
 * @property {boolean} curtained
 * @property {boolean} forced It has one answer, which is about to be given.
 * @property {boolean} waiting For the guard to pass or the server to answer.
 */

const FORCED_MS = 1300;

/** @param {Moment} moment @param {number} seat */
const keyOf = ({ view }, seat) =>
  [seat, view.round, view.phase, view.bids.length, view.lives, view.to_act.includes(seat)].join();

/**
 * @param {import("../../../ui/stage.js").Table} table
 * @param {() => void} changed
 */
export function makeTurn(table, changed) {
  /** @type {Question | null} */
  let question = null;
  /** @type {Action | null} */
  let hint = null;
  /** @type {Map<number, import("./view.js").Secret[]>} */
  const lastLayouts = new Map();
  /** @type {Moment | null} */
  let shown = null;
  let timer = 0;

  /** @param {Action} action */
  async function send(action) {
    const asked = question;
    if (!asked) return false;
    [asked.waiting, hint] = [true, null];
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
    asked.waiting = true;
    timer = setTimeout(() => {
      asked.waiting = false;
      changed();
    }, GUARD_MS);
  }

  function lift() {
    if (!question) return;
    question.curtained = false;
    guard(question);
    changed();
  }

  const hiding = makeHiding(send, changed, (draft) => {
    if (question) keepDraft(question.moment, question.seat, draft);
  });
  const bidding = makeBidding(send, changed);
  const curtain = makeCurtain(lift);
  const notice = makeNotice();
  const skip = control("sand tt-skip", () => table.skip?.(), t("tiptoe.skip"), build(icon("next")));
  const dock = build(
    html("div", { class: "tt-dock" }, hiding.element, bidding.element, notice.element, skip),
  );

  function close() {
    clearTimeout(timer);
    hiding.begin([], false);
    question = null;
  }

  /** @param {Moment} moment */
  function open(moment) {
    const { frame, view } = moment;
    const seat = view.to_act.find(
      (own) => frame.mine.includes(own) && frame.views[own]?.legal.length,
    );
    if (seat === undefined) return;
    const { phase } = view;
    const { legal } = frame.views[seat];
    const shared = frame.mine.filter((own) => view.lives[own]).length > 1;
    const forced = phase === "bid" && legal.length === 1;
    const curtained = phase === "hide" && shared;
    question = { key: keyOf(moment, seat), seat, moment, phase, curtained, forced, waiting: true };
    if (forced) timer = setTimeout(() => send(legal[0]), FORCED_MS);
    else guard(question);
    if (phase === "hide") {
      const draft = draftOf(moment, seat);
      const last = draft?.layout ?? ((view.round > 1 && lastLayouts.get(seat)) || []);
      hiding.begin(carriedOver(last, view.lives[seat], view.chaos[seat]), !!draft?.hidden);
    } else if (phase === "bid") {
      bidding.begin(legal);
      if (!shared) playSound(yourTurn);
      if (!shared) buzz(25);
    }
    if (hint) suggest(hint);
  }

  /** @param {Action | null} action */
  function suggest(action) {
    if (!action && hint?.do === "bid") bidding.choose(0);
    hint = action;
    if (!action || action.do !== question?.phase) return;
    if (action.do === "bid") bidding.choose(action.count);
    else if (action.do === "hide") hiding.follow(action.tiles);
  }

  /** Brings the controls up to date, and says what that means for the rest of the stage.
   * @param {Moment} moment */
  function show(moment) {
    const { frame, view, busy } = moment;
    shown = moment;
    for (const seat of frame.mine) {
      const tiles = frame.views[seat]?.tiles;
      if (tiles) lastLayouts.set(seat, tiles);
    }
    if (question && !frame.mine.includes(question.seat)) close();
    if (question && question.key !== keyOf(moment, question.seat)) close();
    if (!question && !busy) open(moment);

    const asked = busy ? null : question;
    const task = asked?.curtained ? "pass" : asked?.forced ? "forced" : asked?.phase;
    const usable = !!asked && !asked.waiting;
    const undo = hiding.show(usable && task === "hide", hint?.tiles);
    const answer = bidding.show(usable && task === "bid", hint);
    curtain.show(asked?.curtained ? asked.seat : null, usable);
    notice.show(moment);
    set(hiding.element, { hidden: task !== "hide" });
    set(bidding.element, { hidden: task !== "bid" });
    set(notice.element, { hidden: task === "hide" || task === "bid" });
    // The table knows of a fatal step before it has been shown.
    const onlyBots = view.lives.every((left, seat) => !left || frame.seats[seat].bot);
    set(skip, { hidden: !table.skip || !onlyBots || view.phase === "over" });
    set(dock, { "data-skippable": !skip.hidden });

    const hand = asked && task === "hide" ? { seat: asked.seat, ...hiding.hand() } : null;
    const steps = asked && usable && task === "step" ? frame.views[asked.seat].legal : [];
    const isStep = (/** @type {Action | null} */ action, owner = 0, tile = 0) =>
      action?.owner === owner && action.tile === tile;
    /** @type {Omit<import("./board.js").Handling, "seen">} */
    const handling = {
      hand,
      use(owner, tile) {
        if (usable && hand?.seat === owner) return "arrange";
        return steps.some((action) => isStep(action, owner, tile)) ? "step" : null;
      },
      hinted(owner, tile) {
        if (hand?.seat !== owner) return task === "step" && isStep(hint, owner, tile);
        return !!hint?.tiles && !!hand.layout && hint.tiles[tile] !== hand.layout[tile];
      },
    };
    const first = task === "pass" ? curtain.button : task === "bid" ? answer : hand && undo;
    const wording = hand ? hiding.stage() : task === "bid" && !view.bids.length && "open";
    return {
      handling,
      usable,
      first,
      asked: asked && { seat: asked.seat, task: wording || `${task}` },
    };
  }

  return {
    dock,
    curtain: curtain.element,
    show,
    suggest,
    close,
    isAsking: () => !!question,
    /** Whoever has the device in hand, and a choice still to make. */
    seat: () =>
      question && !question.curtained && hiding.stage() === "arranging" ? question.seat : null,

    miss() {
      if (!question || question.waiting || question.phase !== "step" || !shown || shown.busy)
        return;
      table.missed(t("tiptoe.missed", { context: !shown.view.stepped.length && "first" }));
    },

    /** @param {import("./cluster.js").Tile} tile @param {MouseEvent} event */
    tap(tile, event) {
      tile.press();
      playSound(press);
      if (question?.phase === "hide") hiding.tap(tile.index, event);
      else send({ do: "step", owner: tile.owner, tile: tile.index });
    },

    /** Whether the key was the question's.
     * @param {string} key @param {number | null} tile The tile with the focus. */
    key(key, tile) {
      if (!question || question.waiting || question.curtained || question.forced) return false;
      if (question.phase === "hide") hiding.key(key, tile);
      return question.phase === "bid" && bidding.key(key);
    },
  };
}
