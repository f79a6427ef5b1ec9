/**
 * Volcano Island Countdown's stage: see ui/stage.js for the contract. stage/ draws the island as it
 * stands. play/ has the turns and the scenes, and is fetched once the clock might start.
 */

import { keepAnswers } from "../../state/answers.js";
import { loadStyle, prepared } from "../../ui/assets.js";
import { makeDirector } from "../../ui/director.js";
import { GUARD_MS } from "../../ui/input/taps.js";
import { makeTimer } from "../../ui/motion.js";
import { build, html, render } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";
import { skylineArt } from "./art/scenery.js";
import * as countdown from "./stage/countdown.js";
import { createFitter } from "./stage/fit.js";
import { ground, pieces } from "./stage/map.js";
import { asksPace, PACE_CUE, paceQuestion, readToChildren, standingPace } from "./stage/pace.js";
import { bubble, rollButton, tallies, team } from "./stage/panel.js";
import { spaces } from "./stage/spaces.js";
import { isRunning, questionOf, statusOf, toShow, waitsForThisDevice } from "./stage/state.js";

/** @import {Child} from "../../ui/render.js" */
/** @import {Frame, Intents, Island, State} from "./stage/state.js" */
/** @import {Action, View} from "./types.js" */

const HURRY = 1 / 0.35;
/** With no event for this long, somebody is thinking. */
const LULL_MS = 5000;
const BUBBLE_MS = 3800;
const SKYLINE = skylineArt();
const EFFECTS = html("div", { class: "isle-effects", "aria-hidden": "true" });

/** A die that waits to be rolled shows no face. @param {Frame} frame */
const faceOf = ({ view }) => (view.phase !== "roll" && view.face) || "";

/** @type {typeof import("./play/play.js") | undefined} */
let playModule;

async function fetchPlay() {
  playModule ??= await prepared(import("./play/play.js"));
  return playModule;
}

export const prepare = () =>
  Promise.all([
    loadText("island"),
    loadStyle("ui/volcano/mountain.css"),
    ...["pieces", "stage"].map((name) => loadStyle(`games/island/stage/${name}.css`)),
  ]);

/** Without play/ the island can still be watched and paused. Against par, its tiles show at once.
 * @param {View} view */
export const prepareFor = async ({ clock, rules }) =>
  (clock !== "waiting" || rules.par) && fetchPlay().catch(() => {});

/** @param {View} view @param {import("../../ui/stage.js").Ending} ending */
export const verdict = async (view, ending) =>
  (await prepared(import("./result/verdict.js"))).verdict(view, ending);

export { followPace as optionsChanged } from "./stage/pace.js";

export const tips = () => prepared(import("./guide/tips.js"));

/** @type {import("../../ui/stage.js").Mount<Frame, Action>} */
export function mount(root, table, signal) {
  const element = root.appendChild(build(html("div")));
  /** @type {Intents} */
  const intents = {
    table,
    answer,
    point,
    say,
    press,
    hold,
    askToReset,
    toggleShortcut,
    update,
    paint,
    draw,
  };
  /** Its state comes with the first frame. */
  const island = /** @type {Island} */ (intents);
  /** Each part is sketched when what it shows may have changed. @type {Record<string, Child>} */
  const parts = {};
  /** @type {ReturnType<typeof import("./play/play.js").join> | undefined} */
  let play;
  /** It is tried once, so that a failure is not told again at every move.
   * @type {Promise<NonNullable<typeof play>> | undefined} */
  let joining;
  /** Names the board and the number of movers, which decide the layout. */
  let setting = "";
  const fitter = createFitter(island, element, signal, () => {
    play?.cut();
    update();
  });
  const [guard, ticker, lull] = [makeTimer(signal), makeTimer(signal), makeTimer(signal)];
  /** For each seat's bubble. @type {ReturnType<typeof makeTimer>[]} */
  const fading = [];
  let [guarded, sending, focusOwed, arriving, brisk] = [false, false, false, false, false];

  const director = makeDirector({
    tell: (event) => table.tell(event),
    patience: 8,
    speed: (/** @type {Frame[]} */ waiting) => (waiting.length ? HURRY : 1),
    *scene(event, take) {
      if (!play) yield playing();
      yield play?.scene(event, take);
    },
    arrive(frame) {
      island.shown = toShow(frame);
      island.face = faceOf(frame);
      paint();
    },
    jump(frame) {
      play?.cut();
      island.face = faceOf(frame);
      island.shown = toShow(frame);
    },
  });

  async function playing() {
    joining ??= fetchPlay().then(({ join }) => {
      play ??= join(island, element, signal);
      update();
      return play;
    });
    return play ?? joining;
  }

  /** @type {Island["answer"]} */
  async function answer(action) {
    const { question } = island;
    if (!question?.usable || !question.view.legal.some((legal) => legal.do === action.do)) return;
    sending = true;
    update();
    await table.act(question.seat, action);
    sending = false;
    update();
  }

  /** @type {Island["point"]} */
  function point(space) {
    // The second half of a double tap on a move means nothing.
    if (sending || guarded) return;
    island.featured = space;
    paint();
    table.point?.(space);
  }

  /** @type {Island["say"]} */
  function say(seat, content, { ms = BUBBLE_MS, replies, about } = {}) {
    if (!setting) return;
    island.bubbles.delete(seat);
    island.bubbles.set(seat, bubble(seat, content, replies, about));
    if (typeof content === "string") island.spoken = t("island.says", { seat, content });
    paint();
    fading[seat] ??= makeTimer(signal);
    fading[seat].start(() => {
      island.bubbles.delete(seat);
      paint();
    }, ms);
  }

  /** @type {Island["press"]} */
  async function press(answers) {
    const action = countdown.pressOf(island);
    if (!action || island.pressing || asksPace(island) !== !!answers) return;
    // Inside the tap, which an iPhone needs before it will speak.
    if (answers) readToChildren(answers.pace, island.frame.view.pace);
    island.pressing = true;
    draw();
    try {
      // The clock must not start before all that a turn needs is here.
      if (!play && action !== "pause") await fetchPlay();
      if (signal.aborted || countdown.pressOf(island) !== action) return;
      if ((await table.act(null, { do: action }, answers)) && answers) keepAnswers(answers);
    } finally {
      island.pressing = false;
      draw();
    }
  }

  async function pause() {
    if (island.frame?.view.clock === "running") await press();
  }

  async function hold() {
    await pause();
    if (table.reset && island.frame.view.clock !== "running") askToReset();
  }

  async function askToReset() {
    (await playing()).askToReset();
  }

  /** @type {Island["toggleShortcut"]} */
  function toggleShortcut(byKey) {
    if (!island.question?.usable || !island.question.further.length) return;
    island.armed = !island.armed;
    focusOwed = byKey;
    update();
  }

  function update() {
    if (signal.aborted || !setting) return;
    const { frame } = island;
    const question = play ? questionOf(frame, !guarded && !sending, island.armed) : null;
    island.question = question;
    const turn = play?.turn();
    parts.spaces = spaces(island, turn?.moving);
    parts.tray = turn?.tray;
    paint();
    const { key, values } = statusOf(frame, question?.view, !!table.reset, island.armed);
    const mayStart = countdown.pressOf(island) && frame.view.clock !== "running";
    if (asksPace(island)) table.status(t("island.status.pace"), PACE_CUE);
    else table.status(t(key, values), mayStart ? countdown.START_CUE : turn?.cue);
    if (!focusOwed || !question?.usable) return;
    focusOwed = false;
    play?.offerFocus(question);
  }

  function paint() {
    if (signal.aborted || arriving) return;
    parts.ground = ground(island);
    parts.pieces = pieces(island);
    parts.tallies = tallies(island.shown);
    parts.team = team(island, play?.cardControl);
    parts.roll = rollButton(island);
    draw();
  }

  function draw() {
    if (signal.aborted) return;
    const { frame, shown, question, layout, water } = island;
    const players = shown.movers.length;
    const map = html(
      "div",
      { class: "isle-map", dir: "ltr", style: `--wide: ${layout.width}; --high: ${layout.height}` },
      [island.scenery, parts.ground, countdown.volcanoButton(island), parts.spaces, parts.pieces],
      EFFECTS,
    );
    const offering = question?.view.phase === "move" && !!parts.tray;
    const panel = html(
      "div",
      { class: offering ? "isle-panel offering" : "isle-panel" },
      SKYLINE,
      html(
        "div",
        { class: "isle-gauges" },
        countdown.clock(frame),
        countdown.turnCount(frame),
        parts.tallies,
      ),
      [standingPace(island), parts.team, countdown.pauseNote(island), parts.tray, parts.roll],
      paceQuestion(island),
    );
    const attributes = {
      key: setting,
      class: `isle${countdown.isUrgent(frame) ? " urgent" : ""}${brisk ? " brisk" : ""}`,
      style: `--players: ${players}; --water: ${water ?? "#0000"}`,
      "data-players": players,
      "data-clock": frame.view.clock,
      "data-moving": isRunning(frame),
      "data-asking": question?.view.phase ?? "",
      "data-ending": shown.result ?? "",
    };
    const voice = html("p", { class: "unseen", "aria-live": "polite" }, island.spoken);
    const sea = html("div", { class: "isle-sea" }, map);
    render(element, html("div", attributes, sea, panel, EFFECTS, voice));
    const wait = countdown.untilTick(frame);
    if (wait) ticker.start(draw, wait);
    else ticker.stop();
  }

  /** @param {Frame} frame */
  function setOut(frame) {
    /** @type {Omit<State, "layout" | "names">} */
    const state = {
      ...{ frame, shown: toShow(frame), face: "" },
      ...{ question: null, suggestion: null, picks: [], bubbles: new Map() },
    };
    Object.assign(island, state);
    fitter.begin(frame.view.board);
  }

  /** @param {boolean} running */
  function stir(running) {
    brisk = running;
    if (!running) return lull.stop();
    lull.start(() => {
      brisk = false;
      draw();
    }, LULL_MS);
  }

  /** @param {View} before @param {Frame} frame */
  function noteChange(before, frame) {
    const { view, jump, mine } = frame;
    const newTurn = view.turns !== before.turns;
    if (!newTurn && view.phase === before.phase && view.clock === before.clock) return;
    Object.assign(island, { suggestion: null, armed: false, wanted: undefined });
    // Someone waiting on the Tiki button means to pause, not to roll.
    focusOwed = view.clock !== before.clock || !document.activeElement?.matches(".isle-volcano");
    // These two questions open over the control that was just tapped.
    const covering = view.phase !== before.phase && ["clear", "carry"].includes(view.phase);
    if (jump || !(newTurn || covering)) return;
    if (questionOf(frame, true) && !mine.includes(before.active)) play?.beckon();
    guarded = true;
    guard.start(() => {
      guarded = false;
      if (island.question) update();
    }, GUARD_MS);
  }

  signal.addEventListener("abort", () => {
    director.stop();
    element.remove();
  });

  return {
    show(next) {
      const before = island.frame?.view;
      const { view } = next;
      const latest = JSON.stringify([view.board, view.movers.length]);
      const fresh = latest !== setting;
      const frame = fresh ? { ...next, jump: true } : next;
      if (!frame.jump) play?.charge(island.frame, frame);
      if (fresh) setOut(frame);
      else noteChange(before, frame);
      [island.frame, setting] = [frame, latest];
      play ??= playModule?.join(island, element, signal);
      if (!play && !joining && !waitsForThisDevice(frame)) playing();
      if (frame.jump || frame.events.length) stir(isRunning(frame));
      // One drawing serves both the frame and the first step of its scene.
      arriving = true;
      if (frame.jump || frame.events.length || view !== before) director.show(frame);
      // The past may be learnt after the view.
      else if (!director.busy()) island.shown = toShow(frame);
      arriving = false;
      update();
      if (fresh) fitter.watch();
    },
    settled: director.settled,
    asking: () => island.question?.seat ?? null,
    suggest(action) {
      if (!action && !island.suggestion) return;
      island.suggestion = action;
      if (play) update();
      else playing();
    },
    pause,
    say,
    plan: async (seat, plan) => (await playing()).plan(seat, plan),
    requested: async (seat, wish, to) => (await playing()).requested(seat, wish, to),
    requests: async (done) => (await playing()).requests(done),
    point: async (seat, space) => (await playing()).point(seat, space),
  };
}
