/** Tip-Toe Volcano's stage. Everything on it is drawn from one moment, which scenes advance. */

import { loadStyle } from "../../ui/assets.js";
import { scenery } from "../../ui/blink/scenery.js";
import { makeDirector } from "../../ui/director.js";
import { shortcutOf } from "../../ui/input/keys.js";
import { needs, whole } from "../../ui/modules.js";
import { build, html, set } from "../../ui/render.js";
import { hush } from "../../ui/sound/sound.js";
import { hasText, loadText, t } from "../../ui/text.js";
import { cueFor } from "./art/cues.js";
import { restingOn } from "./stage/aftermath.js";
import { makeBoard } from "./stage/board.js";
import { makeEffects } from "./stage/effects.js";
import { makeLedger } from "./stage/ledger.js";
import { statusLine } from "./stage/notice.js";
import { makePeek, peekable } from "./stage/peek.js";
import { makePlates } from "./stage/plates.js";
import { SCENES } from "./stage/scenes.js";
import { makeTurn } from "./stage/turn.js";
import { tilesOnBoard } from "./stage/view.js";

export { verdict } from "./result/verdict.js";

/** @typedef {import("./stage/view.js").Moment} Moment */
/** @typedef {import("./stage/view.js").Secret} Secret */

/** @param {{bot: string | null}} seat */
const isCharacter = ({ bot }) => !!bot && !hasText(`common.bot.${bot}`);

/** A tile's secret in a replay, and what it became if it is Chaos.
 * @param {Moment} moment @param {number} owner @param {number} tile @returns {Secret[]} */
function replayed({ frame: { secrets } }, owner, tile) {
  const secret = secrets?.layouts[owner]?.[tile];
  return [secret, secret === "chaos" && secrets.ground[owner]?.[tile]].filter(Boolean);
}

/** @type {import("../../ui/stage.js").Mount<import("./stage/view.js").Frame>} */
export function mount(root, table, signal) {
  /** @type {Moment | null} */
  let moment = null;
  /** The focus follows the turn only for someone who has been using the stage. */
  let engaged = false;
  /** Each seat and round for which a peek has been offered. */
  const offered = new Set();

  /** Null while they are on their way.
   * @type {ReturnType<typeof import("./stage/rivals.js").seatRivals> | null | undefined} */
  let rivals;
  const redraw = () => draw(false);
  const backdrop = scenery();
  const turn = makeTurn(table, redraw);
  const board = makeBoard(turn.tap, turn.miss);
  const effects = makeEffects(board.element);
  const [plates, ledger, peek] = [makePlates(), makeLedger(), makePeek(redraw)];
  const field = build(
    html("div", { class: "tt-field", dir: "ltr" }, board.element, effects.element),
  );
  const side = build(html("div", { class: "tt-side" }, peek.element, ledger.element, turn.dock));
  const play = build(html("div", { class: "tt-play" }, plates.element, field, side));
  const stage = build(html("div", { class: "tt" }, backdrop.element, play, turn.curtain));
  root.append(stage);

  /** @param {boolean} jump */
  function draw(jump) {
    const now = moment;
    if (!now) return;
    const { handling, usable, first, asked } = turn.show(now);
    const own = peekable(now);
    peek.offer(own?.seat);
    /** @param {number} owner @param {number} tile */
    const seen = (owner, tile) =>
      own && peek.held() && owner === own.seat ? [own.tiles[tile]] : replayed(now, owner, tile);
    set(stage, { "data-players": now.view.lives.length });
    set(play, { inert: !turn.curtain.hidden });
    board.show(now, { ...handling, seen }, jump);
    const standing = now.treading ?? now.sprung ?? now.view.stepped.at(-1);
    const bidder = now.view.bids.at(-1)?.[0] ?? 0;
    effects.pawn.rest(
      standing && board.tile(...standing).button,
      bidder,
      now.sprung ? "burnt" : now.treading ? "tense" : "calm",
    );
    plates.show(now);
    if (now.frame.seats.some(isCharacter)) meetRivals();
    ledger.show(now);
    const offer = own && `${own.seat} ${now.view.round}`;
    if (own?.unseen && !offered.has(offer))
      plates.say(own.seat, t("tiptoe.hidden_for_you", { context: own.shared && "shared" }), 6000);
    offered.add(offer);
    backdrop.warm(Math.min(1, (2 * (now.view.bids.at(-1)?.[1] ?? 0)) / tilesOnBoard(now.view)));
    table.status(statusLine(now, asked), cueFor(asked?.task));
    if (usable && engaged && focusIsAdrift()) (first ?? board.usable()[0])?.focus();
  }

  function meetRivals() {
    if (rivals !== undefined) return;
    rivals = null;
    whole(import("./stage/rivals.js")).then(({ seatRivals }) => {
      if (moment) rivals = seatRivals(plates, moment);
    });
  }

  /** Whether the focus was left on something that has gone or done its job. */
  function focusIsAdrift() {
    const focused = document.activeElement;
    if (!focused || focused === document.body || focused === root) return true;
    const spent = '[hidden], [inert], .blink[aria-disabled="true"]';
    return stage.contains(focused) && !!focused.closest(spent);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const [{ target }, key] = [event, shortcutOf(event)];
    if (!(target instanceof HTMLElement) || document.querySelector("dialog[open]")) return;
    // The slider has its own arrows, and a field its own letters.
    if (target.matches(key.startsWith("Arrow") ? "input" : "input:not([type=range])")) return;
    if (turn.key(key, target.dataset.tile ? Number(target.dataset.tile) : null))
      event.preventDefault();
    if (engaged || !key.startsWith("Arrow")) return;
    engaged = true;
    redraw();
  }
  // The keys work from anywhere on the page; a replay has keys of its own.
  const onPageKey = (/** @type {KeyboardEvent} */ event) => turn.isAsking() && onKey(event);
  addEventListener("keydown", onPageKey, { signal });
  set(stage, { onfocusin: () => (engaged = true) });

  const director = makeDirector({
    tell(event) {
      table.tell(event);
      if (moment) rivals?.react(event, moment);
    },
    patience: 14,
    speed: (/** @type {import("./stage/view.js").Frame[]} */ waiting) =>
      1 + 0.75 * waiting.filter(({ events }) => events.some(({ event }) => event !== "hid")).length,
    scene(event, { tell }) {
      const props = moment && { moment, board, effects, plates, backdrop, tell };
      return (props && SCENES[event.event]?.(event, props)) ?? [];
    },
    arrive(frame) {
      if (moment?.ending && frame.view.phase === "over" && !frame.secrets) moment.frame = frame;
      else moment = restingOn(frame, moment);
    },
    jump(frame) {
      moment = restingOn(frame, moment);
      effects.clear();
      hush("music", false);
      draw(true);
    },
    draw(busy) {
      if (moment) moment.busy = busy;
      draw(false);
    },
  });

  signal.addEventListener("abort", () => {
    moment = null;
    director.stop();
    turn.close();
    board.destroy();
    effects.pawn.destroy();
    hush("music", false);
    stage.remove();
  });

  return {
    show(frame) {
      const overtaken = frame.events.some(
        ({ event, seat }) => event !== "hid" || seat === turn.seat(),
      );
      if (overtaken || frame.jump) turn.suggest(null);
      director.show(frame);
    },
    settled: director.settled,
    asking: () => (moment?.busy ? null : turn.seat()),
    suggest(action) {
      turn.suggest(action);
      redraw();
    },
    say: (seat, content) => plates.say(seat, content),
  };
}

needs(
  loadText("tiptoe"),
  ...["stage", "board", "dock"].map((sheet) => loadStyle(`games/tiptoe/stage/${sheet}.css`)),
);
