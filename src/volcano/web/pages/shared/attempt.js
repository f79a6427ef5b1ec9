/** One position on a game's real stage: it takes a choice, and shows the coach's grade and reason. */

import { loadStyle } from "../../ui/assets.js";
import { icon } from "../../ui/icons.js";
import { shield } from "../../ui/input/taps.js";
import { build, html, render, set } from "../../ui/render.js";
import { speak } from "../../ui/sound/speech.js";
import { loadText, nameSeats, t } from "../../ui/text.js";
import { gradeMark } from "./coach-art.js";
import { loadReview, loadStage, STILL_TABLE } from "./replay.js";

/** @import {Action, Choice, Highlight, Position} from "../../net/frames.js" */
/** @import {Child} from "../../ui/render.js" */

/**
 * @typedef {object} Problem
 * @property {string} game
 * @property {Position} position
 * @property {import("../../ui/stage.js").SeatInfo[]} seats
 * @property {Choice[]} choices
 * @property {Choice} best
 * @property {Highlight} [highlight] If it comes from a game that was played.
 */
/**
 * What the page adds.
 * @typedef {object} Setting
 * @property {string} title
 * @property {Child} leave The control that leads away.
 * @property {(action: Action, choice?: Choice) => Child} onward The main button under a grade.
 * @property {(choice?: Choice) => void} [chosen] Hears of every choice, before its grade is shown.
 */

// Matches attempt.css: with so little room the grade lies over the stage's controls.
const CRAMPED = "(max-height: 559px), (max-height: 759px) and (max-aspect-ratio: 6 / 5)";

export const prepare = () =>
  Promise.all([loadText("attempt"), loadStyle("pages/shared/attempt.css")]);

/** @param {unknown} value */
const spelt = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

/** @param {Choice[]} choices @param {Action} action */
export const choiceAmong = (choices, action) =>
  choices.find((choice) => spelt(choice.action) === spelt(action));

/** Fetches its game's stage and words, and gives the way to show it. @param {Problem} problem */
export async function loadAttempt(problem) {
  const { game, position } = problem;
  const [mountStage, review] = await Promise.all([
    loadStage(game, position.view),
    loadReview(game),
  ]);
  /** @type {(root: HTMLElement, setting: Setting, signal: AbortSignal) => void} */
  return (root, setting, signal) => show(root, { ...problem, mountStage, review }, setting, signal);
}

/**
 * @param {HTMLElement} root
 * @param {Problem & {mountStage: import("../../ui/stage.js").Mount, review: import("../../ui/stage.js").ReviewModule}} problem
 * @param {Setting} setting
 * @param {AbortSignal} signal
 */
function show(root, problem, { title, leave, onward, chosen }, signal) {
  const { position, seats, choices, best, highlight, mountStage, review } = problem;
  const { seat, view, seat_view: own, past } = position;
  const board = build(html("div", { class: "attempt-stage", id: "stage", tabindex: -1 }));
  /** @type {{text: string, cue?: Child}} */
  let status = { text: "" };
  /** @type {{action: Action, choice?: Choice, number: number} | null} */
  let tried = null;
  let tries = 0;
  const cramped = matchMedia(CRAMPED);

  const reason = (/** @type {Choice} */ { why }) => t(why.key, why.values);
  const nameOf = (/** @type {unknown} */ action) =>
    review.nameChoice(/** @type {Action} */ (action), own);

  /** The stage keeps its question, so that another choice is only another tap. @param {Action} action */
  function take(action) {
    const choice = (review.choiceFor ?? choiceAmong)(choices, action, own);
    chosen?.(choice);
    tried = { action, choice, number: ++tries };
    showStage(false);
    draw();
    speak(choice ? `${t(`attempt.grade.${choice.grade}`)} ${reason(choice)}` : "");
  }

  function tryAnother() {
    tried = null;
    speak("");
    draw();
    showStage(true);
    board.focus();
  }

  /** Nothing points the way until a choice has been made. @param {boolean} jump */
  function showStage(jump) {
    const aids = tried && highlight ? { [seat]: review.aidsFor?.(highlight, best) } : {};
    const still = { events: [], settings: {}, held: true, reminds: true, elapsed: () => 0 };
    stage.show({ ...still, view, views: { [seat]: own }, mine: [seat], past, seats, aids, jump });
    stage.suggest(tried && /** @type {Action} */ (best.action));
  }

  /** @param {"then" | "best"} label @param {Choice} choice @param {Child} [why] */
  const row = (label, choice, why) =>
    html(
      "li",
      { "data-row": label },
      gradeMark(choice.grade),
      html(
        "span",
        {},
        html("span", { class: "soft" }, t(`attempt.${label}`)),
        " ",
        html("b", { class: "attempt-name" }, nameOf(choice.action)),
        html("span", { class: "unseen" }, ` ${t(`attempt.grade.${choice.grade}`)}`),
        why && [" ", html("span", { class: "attempt-why" }, why)],
      ),
    );

  /** @param {NonNullable<typeof tried>} tried */
  function verdict({ action, choice, number }) {
    const grade = choice?.grade;
    const attributes = {
      ...{ key: number, class: "attempt-verdict reading", "data-grade": grade ?? "", tabindex: -1 },
      "aria-labelledby": "grade",
      ref: (/** @type {HTMLElement} */ panel) => panel.focus(),
    };
    const another = { type: "button", class: "button", id: "another", onclick: tryAnother };
    return html(
      "section",
      attributes,
      html(
        "div",
        { class: "attempt-words", tabindex: 0 },
        html(
          "h2",
          { id: "grade" },
          grade && gradeMark(grade),
          html(
            "span",
            {},
            t(`attempt.grade.${grade ?? "none"}`),
            " ",
            html("small", { class: "attempt-name" }, nameOf(action)),
          ),
        ),
        choice && html("p", {}, reason(choice)),
        html(
          "ul",
          {},
          highlight && row("then", highlight.played),
          grade !== "best" && row("best", best, reason(best)),
        ),
      ),
      html(
        "div",
        { class: "attempt-ways" },
        html("button", another, icon("undo"), t("attempt.another")),
        onward(action, choice),
      ),
      shield("verdict"),
    );
  }

  function draw() {
    if (signal.aborted) return;
    set(board, { "data-tried": !!tried, inert: !!tried && cramped.matches });
    const bar = html(
      "div",
      { class: "attempt-bar" },
      leave,
      html("span", { class: "attempt-cue" }, status.cue),
      html(
        "div",
        {},
        html("h1", { class: "soft" }, title),
        html("p", { role: "status" }, status.text),
      ),
    );
    render(
      root,
      html("main", { key: "attempt", class: "attempt" }, bar, board, tried && verdict(tried)),
    );
  }

  /** @param {string} text @param {Child} [cue] */
  function say(text, cue) {
    if (text === status.text && !cue === !status.cue) return;
    if (!tried && text !== status.text) speak(text);
    status = { text, cue };
    draw();
  }

  nameSeats(seats.map(({ name }) => name));
  document.documentElement.classList.add("boardlike");
  if (highlight) set(board, { "data-entries": highlight.entry });
  // A stage measures its root as it mounts.
  draw();
  const stage = mountStage(
    board,
    {
      ...STILL_TABLE,
      status: say,
      missed: (why) => say(why, status.cue),
      async act(acting, action) {
        // The stage drops its suggestion as it takes the answer.
        if (acting === seat) setTimeout(() => signal.aborted || take(action));
        return false;
      },
    },
    signal,
  );
  showStage(true);
  board.focus();
  cramped.addEventListener("change", draw, { signal });
  addEventListener("inputchange", () => showStage(false), { signal });
  signal.addEventListener("abort", () => speak(""));
}
