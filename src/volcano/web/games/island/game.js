/** Volcano Island Countdown's stage. See ui/stage.js for the contract. */

import { loadImage, loadStyle } from "../../ui/assets.js";
import { GUARD_MS } from "../../ui/input/taps.js";
import { needs, whole } from "../../ui/modules.js";
import { render } from "../../ui/render.js";
import { seatColour } from "../../ui/seats.js";
import { buzz, playSound } from "../../ui/sound/sound.js";
import { loadText, t } from "../../ui/text.js";
import { cueFor } from "./art/cues.js";
import { createFlags } from "./stage/flags.js";
import { buildIsland } from "./stage/island.js";
import { questionIn, statusOf } from "./stage/prompts.js";
import { directIsland } from "./stage/showing.js";
import { ping, yourTurn } from "./stage/sounds.js";

needs(
  loadText("island"),
  loadImage("games/island/art/shortcut.svg"),
  loadStyle("ui/volcano/mountain.css"),
  ...["pieces", "map", "picks", "effects", "panel", "readouts", "crew", "choices"].map((sheet) =>
    loadStyle(`games/island/stage/${sheet}.css`),
  ),
);

/** @typedef {import("./stage/shapes.js").Action} Action */
/** @typedef {import("./stage/shapes.js").Frame} Frame */
/** @typedef {import("./stage/shapes.js").View} View */

/** @type {import("../../ui/stage.js").Mount<Frame>} */
export function mount(root, table, signal) {
  /** @type {Frame} */
  let frame;
  /** @type {import("./stage/island.js").Island} */
  let island;
  /** @type {ReturnType<typeof directIsland> | undefined} */
  let director;
  const flags = createFlags();
  let builtFor = "";
  let guard = 0;
  let sending = false;
  let focusOwed = false;
  /** @type {Action | null} */
  let suggestion = null;

  /** @returns {import("./stage/shapes.js").Question | null} */
  function question() {
    const seat = frame.view.active;
    const view = frame.mine.includes(seat) ? frame.views[seat] : undefined;
    return view?.legal.length ? { seat, view, usable: !guard && !sending } : null;
  }

  /** @param {Action} action */
  async function answer(action) {
    const asked = question();
    if (!asked?.usable || !asked.view.legal.some((legal) => legal.do === action.do)) return;
    sending = true;
    draw();
    await table.act(asked.seat, action);
    sending = false;
    draw();
  }

  /** @param {string} space */
  function point(space) {
    // The second half of a double tap on a move means nothing.
    if (sending || guard) return;
    island.briefing.feature(space);
    draw();
    table.point?.(space);
  }

  /** @param {Action} action */
  function controlFor(action) {
    if (action.do === "move") return island.spaces.control(action.to);
    if (action.do === "take") return island.crew.members[action.holder].card(action.card);
    if (["start", "pause", "resume"].includes(action.do)) return island.countdown.button;
    return island.choices.controlFor(action);
  }

  /** @param {import("./stage/shapes.js").Shown} shown */
  function paint(shown) {
    island.ground.paint(shown, frame.secrets ?? undefined);
    island.pieces.paint(shown);
    island.briefing.paint(shown);
    for (const [seat, member] of island.crew.members.entries()) {
      member.paint({ ...shown, active: frame.view.active }, frame.seats[seat], question());
    }
    const ending = /** @type {const} */ ({ won: "caged", lost: "erupted" });
    island.countdown.mountain.setState(shown.result ? ending[shown.result] : "awake");
    island.element.dataset.ending = shown.result ?? "";
    if (suggestion?.do === "take") controlFor(suggestion)?.classList.add("suggested");
  }

  /** Hands the keyboard to a new question, unless the player is busy elsewhere on the page.
   * @param {View} view */
  function offerFocus({ legal }) {
    focusOwed = false;
    const focused = document.activeElement;
    if (focused !== document.body && !root.contains(focused)) return;
    const first = legal[0].do === "take" ? legal[legal.length - 1] : legal[0];
    const control = island.spaces.firstPick() ?? controlFor(first);
    /** @type {HTMLElement | null} */ (control)?.focus({ preventScroll: true });
  }

  function draw() {
    if (!director) return;
    const asked = question();
    island.element.dataset.asking = asked?.view.phase ?? "";
    island.briefing.price.hidden = !asked?.view.shortcut_spaces.length;
    island.spaces.update(frame.view, asked, asked && frame.aids?.[asked.seat]);
    island.choices.update(frame.view, asked);
    paint(director.shown());
    const mayStart = frame.view.clock === "waiting" && (!!table.reset || frame.mine.length > 0);
    const cue = cueFor(asked ? questionIn(frame.view, asked.view) : mayStart ? "start" : "");
    const { key, values } = statusOf(frame, asked?.view, !!table.reset);
    table.status(t(key, values), cue);
    if (focusOwed && asked?.usable) offerFocus(asked.view);
  }

  /** @param {Action | null} action */
  function suggest(action) {
    suggestion = action;
    for (const control of root.querySelectorAll(".suggested"))
      control.classList.remove("suggested");
    if (action) controlFor(action)?.classList.add("suggested");
  }

  function destroy() {
    clearTimeout(guard);
    guard = 0;
    if (!director) return;
    director.stop();
    island.effects.clear();
    director = undefined;
    island.countdown.destroy();
    island.element.remove();
  }

  /** @param {View} view */
  function setOut(view) {
    destroy();
    island = buildIsland(view, table, flags, { answer, point });
    root.append(island.element);
    director = directIsland(island, view, { paint, tell: (event) => table.tell(event) });
  }

  /** @param {View} before */
  function noteChange(before) {
    const { view, jump, mine } = frame;
    const newTurn = view.turns !== before.turns;
    if (!newTurn && view.phase === before.phase && view.clock === before.clock) return;
    suggest(null);
    // Someone waiting on the Tiki button means to pause, not to roll.
    focusOwed = view.clock !== before.clock || document.activeElement !== island.countdown.button;
    // These two questions open over the control that was just tapped.
    const covering = view.phase !== before.phase && ["clear", "carry"].includes(view.phase);
    if (jump || !(newTurn || covering)) return;
    if (question() && !mine.includes(before.active)) {
      playSound(yourTurn, { after: 0.4 });
      buzz(25);
    }
    clearTimeout(guard);
    guard = setTimeout(() => {
      guard = 0;
      draw();
    }, GUARD_MS);
  }

  /** @param {number} seat @param {string | Node} content @param {Element | null} [replies] */
  function say(seat, content, replies) {
    if (!director) return;
    island.crew.members[seat]?.say(content, replies);
    if (typeof content === "string") render(island.voice, t("island.says", { seat, content }));
  }

  signal.addEventListener("abort", destroy);
  const talk = () => whole(import("./stage/talk.js"));
  const team = () => ({ frame, request: table.request, aim: island.spaces.aim });

  return {
    show(next) {
      const before = frame?.view;
      const { view } = next;
      const shape = JSON.stringify([view.board, view.movers.length]);
      const fresh = shape !== builtFor;
      frame = fresh ? { ...next, jump: true } : next;
      builtFor = shape;
      flags.turnTo(frame.id);
      if (fresh) setOut(view);
      else noteChange(before);
      island.countdown.update(frame);
      if (frame.jump || frame.events.length || view !== before) director?.show(frame);
      else director?.recall(frame);
      draw();
    },
    settled: async () => director?.settled(),
    asking: () => (director && question()?.seat) ?? null,
    suggest,
    pause: () => director && island.countdown.pause(),
    say,
    async plan(seat, plan) {
      const replies = (await talk()).repliesTo(seat, plan, team());
      say(seat, t(plan.key, plan.values), replies);
    },
    async requested(seat, wish, to) {
      const { words, space } = (await talk()).readRequest(wish, to, frame.view);
      say(seat, words);
      if (space && director) island.effects.ping(island.layout.spot(space), seatColour(seat));
    },
    requests: async (done) => (await talk()).requestButtons(team(), done),
    point(seat, space) {
      const spot = director && island.layout.spot(space);
      if (!spot) return;
      playSound(ping);
      island.effects.ping(spot, seat === null ? "var(--foam)" : seatColour(seat));
      const place = island.spaces.control(space).getAttribute("aria-label");
      render(
        island.voice,
        t("island.points", { seat, place, context: seat === null && "spectator" }),
      );
    },
  };
}

/** @param {View} view */
export const verdict = async (view) => (await whole(import("./result/verdict.js"))).verdict(view);
