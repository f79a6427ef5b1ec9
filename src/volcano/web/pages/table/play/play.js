/** A game in progress: the top bar, and the game's own stage beneath it. */

import { decisionOf } from "../../../state/game.js";
import {
  hasCompany,
  hasTeam,
  hasVoice,
  isPlayer,
  mine,
  seatNames,
  stageFrame,
} from "../../../state/table.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { settle } from "../../../ui/input/taps.js";
import { prepared } from "../../../ui/modules.js";
import { build, html, render, set } from "../../../ui/render.js";
import { playMusic } from "../../../ui/sound/music.js";
import { soundPrompt } from "../../../ui/sound/sound.js";
import { speak } from "../../../ui/sound/speech.js";
import { loadText, t, titleOf } from "../../../ui/text.js";
import { toast } from "../../../ui/toast.js";
import { chatButton } from "../chat/chat-button.js";
import { noticeList, notices } from "../notices.js";
import { gameHistory } from "./history.js";
import { holdNotices, timers } from "./holds.js";

/** @typedef {import("../../../state/game.js").Game} Game */

const MISSED_MS = 3000;
/** After so long over one question, the coach waves. */
const IDLE_MS = 10_000;
const isCovered = () => !!document.querySelector("dialog[open]");
/**
 * @param {HTMLElement} root
 * @param {import("../visit.js").Visit} visit
 * @param {AbortSignal} signal
 * @param {import("../../../ui/stage.js").GameModule} module
 */
export function mount(root, visit, signal, module) {
  const { game: name, number, code } = visit.state.table;
  const history = gameHistory(visit, draw);
  const board = build(html("div", { class: "stage", tabindex: -1 }));
  const advice = build(html("div", { role: "status" }));
  const standing = notices(visit, signal);
  /** What the stage was last shown. @type {Game | null} */
  let shown = null;
  /** Whose turn it is lags behind, or it would give away a step that is still to be shown.
   * @type {Game | null} */
  let turn = null;
  let timing = false;
  /** @type {{text: string, cue?: import("../../../ui/render.js").Child, missed?: string, idle?: boolean}} */
  let status = { text: "" };
  let [missedTimer, idleTimer, ticker, stripHeight] = [0, 0, 0, 0];
  /** @type {ReturnType<typeof import("./hint.js").makeHints> | undefined} */
  let hints;
  /** Gives the way to open it. @type {Promise<() => void> | undefined} */
  let result;

  /** @param {Partial<typeof status>} changes */
  function changeStatus(changes) {
    status = { ...status, ...changes };
    draw();
  }

  /** @type {import("../../../ui/stage.js").Table} */
  const table = {
    async act(seat, action) {
      hints?.putAway();
      const { game, online } = visit.state;
      if (seat === null && !online) {
        toast(t("table.clock_offline"));
        return false;
      }
      const decision = game ? decisionOf(game, seat) : undefined;
      // A press of the clock says what it saw, so that it cannot land turns later.
      const entries = seat === null ? game?.frame.entries : undefined;
      return decision !== undefined && visit.ask("act", { seat, decision, action, entries });
    },
    status(text, cue) {
      if (text === status.text) return void (cue !== status.cue && changeStatus({ cue }));
      if (cue || status.cue) speak(cue ? text : "");
      clearTimeout(idleTimer);
      if (cue) idleTimer = setTimeout(changeStatus, IDLE_MS, { idle: true });
      changeStatus({ text, cue, missed: undefined, idle: false });
      hints?.dropIfStale();
    },
    missed(why) {
      speak(why);
      clearTimeout(missedTimer);
      missedTimer = setTimeout(changeStatus, MISSED_MS, { missed: undefined });
      changeStatus({ missed: why });
    },
    tell: history.tell,
    get reset() {
      return isPlayer(visit.state) ? () => visit.ask("start", { after: number }) : null;
    },
    get skip() {
      return shown?.frame.can_skip && isPlayer(visit.state) ? () => visit.ask("skip") : null;
    },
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
    await hints.ask();
  }

  async function rules() {
    if (!hasCompany(visit.state)) stage.pause?.(); // with nobody else playing, reading is free
    (await menus()).openRules(visit);
  }

  /** It is fetched while the last scenes play, and only once the table has answered: a page never
   * retries a module that failed. @param {Game} game */
  async function fetchResult({ frame }) {
    const told = await visit.query("story").catch(() => ({ story: null }));
    const [{ prepareResult }, verdict] = await Promise.all([
      prepared(import("../result/result.js")),
      module.verdict(frame.view),
    ]);
    return prepareResult(visit, verdict, frame, told, signal);
  }

  const showResult = async () => (await result)?.();
  const menu = async () =>
    (await menus()).openMenu(visit, { history: history.lines, hint, rules, showResult });
  const menus = () => prepared(import("./menu.js"), signal);
  const chat = () => prepared(import("../chat/chat.js"), signal);
  const sit = async () =>
    (await prepared(import("../people/players.js"), signal)).openPlayers(visit);
  const talk = async () =>
    (await chat()).openChat(visit, hasTeam(visit.state) ? stage.requests : undefined);

  function draw() {
    if (signal.aborted) return;
    const { state } = visit;
    const { house } = state.table;
    const [seats, company] = [mine(state), hasCompany(state)];
    const chatty = hasVoice(state) && (company || hasTeam(state));
    const asked = seats.some((seat) => turn?.frame.view.to_act.includes(seat));
    const look = ["play", chatty && "chatty", asked && "asked", turn?.frame.winners && "over"];
    const clock = turn && timing ? timers(turn, Number(house.turn_seconds)) : null;
    clearTimeout(ticker);
    if (clock?.changesIn) ticker = setTimeout(draw, clock.changesIn);
    // What they open is fetched on demand, and a page never retries a module that failed.
    const disabled = !state.online;
    const bar = [
      iconButton("menu", t("table.menu"), menu, { disabled }),
      html(
        "span",
        { class: "cue", hidden: !!status.missed, onclick: () => speak(status.text) },
        status.cue,
      ),
      html(
        "p",
        { class: status.missed ? "status missed" : "status", role: "status" },
        status.missed ?? status.text,
      ),
      clock?.timer,
      state.tv && html("p", { class: "code-chip" }, t("table.code", { code })),
      !state.tv && !seats.length && iconButton("people", t("table.take_seat"), sit, { disabled }),
      !!house.hints && seats.length > 0 && hintButton(disabled),
      iconButton("rules", t("common.rules"), rules, { class: "button round for-rules", disabled }),
      chatty && chatButton(state, talk, t(company ? "table.chat" : "table.ask_team")),
    ];
    const holds = noticeList(turn && state.online ? holdNotices(visit, turn) : []);
    const holding = turn?.frame.hold === "countdown" ? "holding counting" : "holding";
    render(
      root,
      html(
        "main",
        { class: look.filter(Boolean).join(" "), "data-game": name },
        html("h1", { class: "unseen" }, titleOf(name)),
        html("div", { class: "bar" }, bar),
        // The stage makes way for it, so that no message covers anything.
        html(
          "div",
          { class: "strip reading", ref: (strip) => shifts.observe(strip) },
          standing,
          html("div", { class: `notices ${holding}`, role: "status" }, holds),
          advice,
          html("div", { class: "toast-place" }),
        ),
        board,
        html("div", { class: "countdown", "aria-hidden": "true" }, clock?.count),
        history.log(),
        soundPrompt(),
      ),
    );
  }

  /** @param {boolean} disabled */
  function hintButton(disabled) {
    const label = t("table.hint");
    const look = status.idle ? "button round for-hint beckoning" : "button round for-hint";
    const plain = iconButton("hint", label, hint, { class: look, disabled });
    return { ...plain, children: [icon("hint"), html("small", { "aria-hidden": "true" }, label)] };
  }

  function showStage() {
    const { game } = visit.state;
    if (!game) return;
    const frame = stageFrame(visit.state, game, shown, () => performance.now());
    shown = game;
    for (const event of frame.events) history.withhold(event);
    if (frame.events.length) timing = false;
    hints?.dropIfStale();
    set(board, { "data-entries": game.frame.entries });
    stage.show(frame);
    function showTurn() {
      if (game !== shown) return;
      [turn, timing] = [game, true];
      draw();
    }
    if (game.frame.hold) showTurn();
    else stage.settled().then(showTurn);
    if (!game.frame.winners || result) return;
    result = fetchResult(game);
    stage.settled().then(showResult);
  }

  /** Unlike a toast, it moves no board under a finger. @param {number} seat @param {string} text */
  function remark(seat, text, spoken = text) {
    stage.say(seat, html("bdi", { class: "remark", "aria-hidden": "true" }, text));
    history.speak(spoken);
  }

  /** @param {import("../../../net/frames.js").SayNote} note */
  async function sayPlan({ seat, phrase }) {
    await loadText(`${name}_coach`);
    if (signal.aborted) return;
    const words = t(phrase.key, phrase.values);
    if (stage.plan) stage.plan(seat, phrase);
    else stage.say(seat, words);
    speak(words, { aside: true });
  }

  /** @param {import("../page.js").Remark} note */
  function hear(note) {
    const { state } = visit;
    if (note.kind === "point") stage.point?.(note.seat, note.place);
    else if (note.kind === "request") stage.requested?.(note.seat, note.wish, note.to);
    else if (note.kind === "say") sayPlan(note);
    else if (note.kind === "react") {
      const { seat } = note;
      if (seat === null || isCovered()) return false;
      chat().then(({ reaction }) => stage.say(seat, reaction(note.reaction)));
    } else if (note.kind === "chat") {
      const speaker = state.table.seats.findIndex(({ id }) => id === note.seat);
      // A TV has no chat to open for the rest of a long line.
      if (seatNames(state)[speaker] !== note.name || state.tv || isCovered()) return false;
      remark(speaker, note.text, t("table.chat.line", note));
    } else if (!mine(state).includes(note.seat))
      remark(note.seat, t(`table.note.${note.kind}`, note));
    else if (note.kind === "timeout") toast(t("table.note.timeout", note));
    return true;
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
    for (const timer of [missedTimer, idleTimer, ticker]) clearTimeout(timer);
    shifts.disconnect();
    document.documentElement.classList.remove("boardlike");
  });
  return hear;
}
