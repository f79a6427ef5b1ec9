/** Tip-Toe Volcano's stage. Everything on it is drawn from one moment, which scenes advance. */

import { loadStyle, prepared } from "../../ui/assets.js";
import { scenery } from "../../ui/blink/scenery.js";
import { BLINK_PARTS, prepare as prepareTiles, restLights } from "../../ui/blink/tile.js";
import { makeDirector } from "../../ui/director.js";
import { icon } from "../../ui/icons.js";
import { shortcutOf } from "../../ui/input/keys.js";
import { build, html, render, set } from "../../ui/render.js";
import { hush } from "../../ui/sound/sound.js";
import { loadText, t } from "../../ui/text.js";
import { cueFor } from "./art/pictures.js";
import { makeBoard } from "./stage/board.js";
import { curtain, dock, ledger } from "./stage/dock.js";
import { makeEffects } from "./stage/effects.js";
import { heatOf, restingOn, speedWith, statusLine } from "./stage/moment.js";
import { makePeek, peekable } from "./stage/peek.js";
import { makePlates } from "./stage/plates.js";
import { sceneFor } from "./stage/scenes.js";
import { makeSkipping } from "./stage/skipping.js";
import { makeTurn } from "./stage/turn.js";

/** @import {Frame, Moment, Spot} from "./stage/moment.js" */
/** @import {Action, View} from "./types.js" */

/** Any other bot is a rival, with a face and lines. */
const LEVELS = ["random", "rookie", "steady", "expert"];
/** What takes the focus when a question comes, if there is no tile to take it. */
const MAIN_CONTROL = "[data-curtain], .tt-buttons > :last-child:not(.tt-hide)";
const IN_USE = 'button:not([aria-disabled="true"]), input:not([inert] *)';

export const prepare = () =>
  Promise.all([prepareTiles(), loadText("tiptoe"), loadStyle("games/tiptoe/stage/stage.css")]);

/** @param {View} view @param {import("../../ui/stage.js").Ending} ending */
export const verdict = async (view, ending) =>
  (await prepared(import("./result/verdict.js"))).verdict(view, ending);

export const tips = () => prepared(import("./guide/tips.js"));

/** A tile's secret in a replay, and what it became if it is Chaos.
 * @param {Frame} frame @param {Spot} spot */
function replayed({ secrets }, [owner, tile]) {
  const secret = secrets?.layouts[owner]?.[tile];
  const ground = secret === "chaos" && secrets?.ground[owner]?.[tile];
  return secret && ground ? [secret, ground] : secret ? [secret] : [];
}

/** @type {import("../../ui/stage.js").Mount<Frame, Action>} */
export function mount(root, table, signal) {
  /** @type {Moment | null} */
  let moment = null;
  /** Null while they are on their way.
   * @type {ReturnType<typeof import("./stage/rivals.js").seatRivals> | null | undefined} */
  let rivals;
  /** The focus follows the turn only for someone who has been using the stage. */
  let engaged = false;
  let outdated = false;
  /** Each seat and round for which a peek has been offered. */
  const offered = new Set();

  const stage = root.appendChild(
    build(html("div", { class: "tt", onfocusin: () => (engaged = true), onclick: onTap })),
  );
  const turn = makeTurn(table, changed, signal);
  const board = makeBoard(turn, changed, signal);
  const effects = makeEffects(board, signal);
  const [plates, peek] = [makePlates(changed, signal), makePeek(changed, signal)];
  const stir = restLights(stage, signal);

  /** All that changes together is drawn once. */
  function changed() {
    outdated = true;
    queueMicrotask(() => outdated && draw());
  }

  function draw(jump = false) {
    if (!moment) return;
    const { frame, view } = moment;
    turn.follow(moment);
    const [asked, own] = [turn.asked(), peekable(moment)];
    const peeked = peek.offer(own?.seat) || own?.shown ? own : null;
    if (own?.unseen && !offered.has(`${own.seat} ${view.round}`))
      plates.say(
        own.seat,
        [icon("eye"), t("tiptoe.hidden_for_you", { context: own.shared && "shared" })],
        6000,
      );
    if (own) offered.add(`${own.seat} ${view.round}`);
    outdated = false;

    /** @param {Spot} spot */
    const seen = (spot) =>
      spot[0] === peeked?.seat ? [peeked.tiles[spot[1]]] : replayed(frame, spot);
    board.draw(moment, seen, jump);
    set(stage, { "data-players": view.lives.length });
    render(
      stage,
      BLINK_PARTS,
      scenery(heatOf(view)),
      html(
        "div",
        { class: "tt-play", inert: asked?.curtained },
        plates.sketch(moment, rivals?.faces ?? []),
        html("div", { class: "tt-field", dir: "ltr" }, board.element, effects.sketch(moment)),
        html(
          "div",
          { class: "tt-side" },
          own && !own.shown && peek.button(),
          ledger(moment),
          dock(moment, turn, table.skip, skipping.isOffered(frame) && skipping.skip),
        ),
      ),
      asked?.curtained && curtain(asked, turn, moment.frame.seats[asked.seat].face),
    );
    table.status(
      statusLine(moment, asked),
      asked && cueFor(asked.task, asked.seat, view.bids.at(-1)?.[0]),
    );
    stir();
    if (asked?.usable && engaged) leadFocus();
  }

  function meetRivals() {
    rivals = null;
    prepared(import("./stage/rivals.js"), signal).then(({ seatRivals }) => {
      if (moment) rivals = seatRivals(plates.say, moment);
      changed();
    });
  }

  /** Moves the focus on if it was left on something that has gone or done its job. */
  function leadFocus() {
    const focused = document.activeElement ?? root;
    const spent =
      stage.contains(focused) && focused.closest('[inert], .blink[aria-disabled="true"]');
    /** @type {HTMLElement | null} */
    const control = stage.querySelector(MAIN_CONTROL);
    if (spent || focused === document.body || focused === root)
      (control ?? board.usable()[0])?.focus();
  }

  /** A tap that is nothing else's skips ahead. @param {Event} event */
  function onTap({ target }) {
    if (target instanceof Element && !target.closest(IN_USE)) skipping.skip();
  }

  /** The keys work from anywhere on the page; a replay has keys of its own.
   * @param {KeyboardEvent} event */
  function onKey(event) {
    const [{ target }, key] = [event, shortcutOf(event)];
    if (!(target instanceof HTMLElement) || document.querySelector("dialog[open]")) return;
    const here = target === document.body || root.contains(target);
    if (here && (event.key === " " || event.key === "Enter")) {
      // A key that is held from a skip must not press what comes under it.
      if (event.repeat) return event.preventDefault();
      onTap(event);
    }
    if (!turn.isAsking()) return;
    // The slider has its own arrows, and a field its own letters.
    if (target.matches(key.startsWith("Arrow") ? "input" : "input:not([type=range])")) return;
    if (turn.key(key, target.dataset.tile ? Number(target.dataset.tile) : null))
      event.preventDefault();
    if (engaged || !key.startsWith("Arrow")) return;
    engaged = true;
    draw();
  }
  addEventListener("keydown", onKey, { signal });

  const director = makeDirector({
    tell(event) {
      table.tell(event);
      if (moment) rivals?.react(event, moment);
      changed();
    },
    patience: 14,
    speed: speedWith,
    scene: (event, { tell, behind }) =>
      moment ? sceneFor(event, { moment, root, board, effects, tell, behind }) : [],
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
      draw();
    },
  });
  const skipping = makeSkipping(table.hurry, turn, director);

  signal.addEventListener("abort", () => {
    moment = null;
    director.stop();
    hush("music", false);
    stage.remove();
  });

  return {
    show(frame) {
      const overtaken = frame.events.some(
        (event) => event.event !== "hid" || event.seat === turn.seat(),
      );
      if (overtaken || frame.jump) turn.suggest(null);
      if (rivals === undefined && frame.seats.some(({ bot }) => bot && !LEVELS.includes(bot)))
        meetRivals();
      skipping.show(frame);
    },
    settled: director.settled,
    asking: () => (moment?.busy ? null : turn.seat()),
    suggest(action) {
      turn.suggest(action);
      draw();
    },
    say: (seat, content) => plates.say(seat, content),
  };
}
