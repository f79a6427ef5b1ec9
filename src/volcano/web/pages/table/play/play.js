/** A game in progress: it shows the table's frames on the game's stage, and ends with the result. */

import { wantsTips, wasIntroduced } from "../../../state/answers.js";
import { decisionOf } from "../../../state/game.js";
import { hasCompany, hasTeam, hasVoice, isPlayer, mine, stageFrame } from "../../../state/table.js";
import { prepared } from "../../../ui/assets.js";
import { settle } from "../../../ui/input/taps.js";
import { makeTimer } from "../../../ui/motion.js";
import { openWhenFetched } from "../../../ui/page.js";
import { build, html, render, set } from "../../../ui/render.js";
import { playMusic } from "../../../ui/sound/music.js";
import { soundPrompt } from "../../../ui/sound/sound.js";
import { speak } from "../../../ui/sound/speech.js";
import { t, titleOf } from "../../../ui/text.js";
import { toast } from "../../../ui/toast.js";
import { holdNotices, noticeList, notices } from "../notices.js";
import { makeBar, timers } from "./bar.js";
import { gameHistory, remarksOn } from "./remarks.js";

/** @import {Game} from "../../../state/game.js" */
/** @import {Result} from "../result/result.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../visit.js").Visit} visit
 * @param {AbortSignal} signal
 * @param {import("../../../ui/stage.js").GameModule} module
 * @param {typeof import("../../../ui/faces.js").ownFace} [faceOf]
 */
export function mount(root, visit, signal, module, faceOf) {
  const { game: name, number } = visit.state.table;
  const history = gameHistory(visit, draw);
  const bar = makeBar({ menu, sit, hint, talk }, draw, signal);
  const ticker = makeTimer(signal);
  const board = build(html("div", { class: "stage", tabindex: -1 }));
  const advice = build(html("div", { role: "status" }));
  const tipPlace = build(html("div", { role: "status" }));
  const standing = notices(visit, signal);
  /** What the stage was last shown. @type {Game | null} */
  let shown = null;
  /** Whose turn it is lags behind, or it would give away a step that is still to be shown.
   * @type {Game | null} */
  let turn = null;
  let timing = false;
  let stripHeight = 0;
  /** @type {ReturnType<typeof import("./hint.js").makeHints> | undefined} */
  let hints;
  /** @type {Promise<ReturnType<typeof import("./teaching.js").makeTeacher>> | undefined} */
  let teacher;
  /** @type {Promise<Result> | undefined} */
  let result;
  /** The same, once it has come. @type {Result | undefined} */
  let panel;

  /** @type {import("../../../ui/stage.js").Table} */
  const table = {
    async act(seat, action, options) {
      hints?.putAway();
      teacher?.then(({ moved }) => moved());
      const { game, online } = visit.state;
      if (seat === null && !online) {
        toast(t("table.clock_offline"));
        return false;
      }
      const decision = game ? decisionOf(game, seat) : undefined;
      // A press of the clock says what it saw, so that it cannot land turns later.
      const entries = seat === null ? game?.frame.entries : undefined;
      const message = { seat, action, entries, options };
      return decision !== undefined && visit.ask("act", { ...message, decision });
    },
    get chosen() {
      return isPlayer(visit.state) ? visit.state.table.options : null;
    },
    status(text, cue) {
      bar.status(text, cue);
      hints?.dropIfStale();
    },
    missed: bar.missed,
    tip: (topic) => teacher?.then(({ call }) => call(topic)),
    tell: history.tell,
    get reset() {
      return isPlayer(visit.state) ? () => visit.ask("start", { after: number }) : null;
    },
    get skip() {
      return shown?.frame.can_skip && isPlayer(visit.state) ? () => visit.ask("skip") : null;
    },
    hurry: () => visit.state.online && visit.ask("skip", { to: "turn" }),
    get point() {
      const point = (/** @type {string} */ place) => visit.ask("point", { place });
      return hasVoice(visit.state) ? point : null;
    },
    get request() {
      /** @type {(wish: string, to?: number) => unknown} */
      const request = (wish, to) => visit.ask("request", { wish, to });
      return mine(visit.state).length ? request : null;
    },
  };

  async function hint() {
    const { makeHints } = await prepared(import("./hint.js"), signal);
    hints ??= makeHints(visit, stage, advice);
    teacher?.then(({ putAway }) => putAway());
    await hints.ask();
  }

  /** It is fetched once the game is on screen, and only where there may be something to teach.
   * @param {import("../../../ui/stage.js").Frame} frame */
  function teach(frame) {
    if (
      !teacher &&
      module.tips &&
      frame.mine.length &&
      (wantsTips.read() || !wasIntroduced(name))
    ) {
      const strip = { place: tipPlace, say: bar.explain, isBusy: () => advice.hasChildNodes() };
      teacher = Promise.all([prepared(import("./teaching.js"), signal), module.tips()]).then(
        ([{ makeTeacher }, tips]) => makeTeacher(visit, tips, strip, signal),
        () => new Promise(() => {}), // the game goes on untaught
      );
    }
    teacher?.then(({ follow }) => follow(frame));
  }

  async function rules() {
    if (!hasCompany(visit.state)) stage.pause?.(); // with nobody else playing, reading is free
    (await prepared(import("./menu.js"), signal)).openRules(visit);
  }

  function menu() {
    openWhenFetched(prepared(import("./menu.js"), signal), ({ openMenu }) =>
      openMenu(visit, { history: history.lines, rules, result: panel }),
    );
  }

  function sit() {
    const fetching = prepared(import("../people/players.js"), signal);
    openWhenFetched(fetching, ({ openPlayers }) => openPlayers(visit));
  }

  async function talk() {
    const { openChat } = await prepared(import("../chat/chat.js"), signal);
    openChat(visit, hasTeam(visit.state) ? stage.requests : undefined);
  }

  const epilogue = () => visit.query("story").catch(() => ({ story: null }));
  const showResult = async () => (await result)?.show();

  /** It is fetched while the last scenes play, once the table has answered. @param {Game} game */
  async function fetchResult({ frame }) {
    const told = await epilogue();
    const { prepareResult } = await prepared(import("../result/result.js"), signal);
    panel = await prepareResult(visit, { judge: module.verdict, last: frame, told, board }, signal);
    document.removeEventListener("partfailed", reloadForResult);
    return panel;
  }

  /** A page never retries a module that failed, and a finished game loses nothing by a reload.
   * @param {Event} failure */
  async function reloadForResult(failure) {
    failure.stopPropagation();
    await stage.settled().then(epilogue);
    if (!signal.aborted) location.reload();
  }

  function draw() {
    if (signal.aborted) return;
    const { state } = visit;
    const { view, hold, winners } = turn?.frame ?? {};
    const asked = mine(state).some((seat) => view?.to_act.includes(seat));
    const look = ["play", asked && "asked", winners && "over"];
    const clock = turn && timing ? timers(turn, Number(state.table.house.turn_seconds)) : null;
    if (clock?.changesIn) ticker.start(draw, clock.changesIn);
    const holds = noticeList(turn && state.online ? holdNotices(visit, turn) : []);
    const holding = hold === "countdown" ? "holding counting" : "holding";
    render(
      root,
      html(
        "main",
        { class: look.filter(Boolean).join(" "), "data-game": name },
        html("h1", { class: "unseen" }, titleOf(name)),
        bar.sketch(state, clock?.timer),
        // The stage makes way for it, so that no message covers anything.
        html(
          "div",
          { class: "strip reading", ref: (strip) => shifts.observe(strip) },
          state.table.practice && html("p", { class: "practice" }, t("table.practice")),
          standing,
          html("div", { class: `notices ${holding}`, role: "status" }, holds),
          advice,
          tipPlace,
          html("div", { class: "toast-place" }),
        ),
        board,
        panel?.sketch(),
        html("div", { class: "countdown", "aria-hidden": "true" }, clock?.count),
        history.log(),
        soundPrompt(),
      ),
    );
  }

  function showStage() {
    const { game } = visit.state;
    if (!game) return;
    const frame = stageFrame(visit.state, game, shown, () => performance.now());
    visit.state.table.seats.forEach((seat, place) => {
      Object.assign(frame.seats[place], { face: faceOf?.(seat) });
    });
    // Not for a game that was over when the page loaded, or it might reload for ever.
    if (game.frame.winners && shown && !result)
      document.addEventListener("partfailed", reloadForResult, { signal });
    shown = game;
    for (const event of frame.events) history.withhold(event);
    if (frame.events.length) timing = false;
    hints?.dropIfStale();
    set(board, { "data-entries": game.frame.entries });
    stage.show(frame);
    function showTurn() {
      if (game !== shown) return;
      [turn, timing] = [game, true];
      teach(frame);
      draw();
    }
    if (game.frame.hold) showTurn();
    else stage.settled().then(showTurn);
    if (!game.frame.winners || result) return;
    result = fetchResult(game);
    stage.settled().then(showResult);
  }

  const shifts = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.height !== stripHeight) settle(board);
    stripHeight = contentRect.height;
  });
  document.documentElement.classList.add("boardlike");
  draw();
  const stage = module.mount(board, table, signal);
  board.focus(); // so that the first Tab reaches the game
  playMusic(signal);
  addEventListener("inputchange", showStage, { signal });
  visit.follow(({ game }) => {
    if (game !== shown) showStage();
    draw();
  }, signal);
  signal.addEventListener("abort", () => {
    speak("");
    shifts.disconnect();
    document.documentElement.classList.remove("boardlike");
  });
  return remarksOn(visit, stage, history.announce, signal);
}
