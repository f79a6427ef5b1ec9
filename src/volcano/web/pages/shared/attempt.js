/** One position on a game's real stage: it takes a choice, and shows the coach's grade and reason. */

import { loadStyle } from "../../ui/assets.js";
import { icon } from "../../ui/icons.js";
import { shield } from "../../ui/input/taps.js";
import { build, html, render, set } from "../../ui/render.js";
import { speak } from "../../ui/sound/speech.js";
import { loadText, nameSeats, t } from "../../ui/text.js";
import { gradeMark } from "./coach-art.js";
import { loadReview, loadStage, STILL_TABLE } from "./replay.js";

/** @import {Action, Choice, Highlight} from "../../net/frames.js" */
/** @import {Child} from "../../ui/render.js" */

/**
 * It has a highlight if it comes from a game that was played.
 * @typedef {import("../../ui/day.js").Posed & {game: string, highlight?: Highlight}} Problem
 */
/**
 * What the page adds.
 * @typedef {object} Setting
 * @property {() => string} title Asked before each try.
 * @property {Child} leave The control that leads away.
 * @property {(action: Action, choice?: Choice) => Child} onward The main button under a grade.
 * @property {(choice?: Choice) => void} [chosen] Hears of every choice, before its grade is shown.
 */

export const prepare = () =>
  Promise.all([loadText("attempt"), loadStyle("pages/shared/attempt.css")]);

/** @param {unknown} value */
const spelt = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

/** @param {Choice[]} choices @param {Action} action */
const choiceAmong = (choices, action) =>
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
  const { position, seats, choices, best, highlight, clue, illustrate, mountStage, review } =
    problem;
  const { seat, view, seat_view: own, past } = position;
  const board = build(html("div", { class: "attempt-stage", id: "stage", tabindex: -1 }));
  /** @type {{text: string, cue?: Child}} */
  let status = { text: "" };
  /** @type {{action: Action, choice?: Choice, number: number} | null} */
  let tried = null;
  let [tries, heading] = [0, title()];

  const reason = (/** @type {Choice} */ { why }) => t(why.key, why.values);
  const nameOf = (/** @type {unknown} */ action) =>
    review.nameChoice(/** @type {Action} */ (action), own);

  /** @param {Action} action */
  function take(action) {
    const choice = choiceAmong(choices, action);
    chosen?.(choice);
    tried = { action, choice, number: ++tries };
    showStage(false);
    draw();
    speak(choice ? `${t(`attempt.grade.${choice.grade}`)} ${reason(choice)}` : "");
  }

  function tryAnother() {
    [tried, heading] = [null, title()];
    speak("");
    draw();
    showStage(true);
    board.focus();
  }

  /** Nothing points the way until a choice has been made. @param {boolean} jump */
  function showStage(jump) {
    const aids = tried && highlight ? { [seat]: review.aidsFor?.(highlight) } : {};
    const still = { events: [], settings: {}, held: true, reminds: true, elapsed: () => 0 };
    stage.show({ ...still, view, views: { [seat]: own }, mine: [seat], past, seats, aids, jump });
    stage.suggest(tried && /** @type {Action} */ (best.action));
  }

  /** @param {"then" | "best" | "yours" | "other"} label @param {Choice} choice @param {Child} [why] */
  const row = (label, choice, why) =>
    html(
      "li",
      { "data-row": label },
      gradeMark(choice.grade),
      html(
        "div",
        {},
        html("span", { class: "soft" }, t(`attempt.${label}`)),
        " ",
        html("b", { class: "attempt-name" }, nameOf(choice.action)),
        html("span", { class: "unseen" }, ` ${t(`attempt.grade.${choice.grade}`)}`),
        why && [" ", html("span", { class: "attempt-why" }, why)],
        illustrate?.(choice),
      ),
    );

  /** The best, beside what was chosen or else the next best. @param {Choice} choice */
  function compared(choice) {
    const isBest = choice.grade === "best";
    const [first, second] = isBest ? [choice, choices.find(({ cost }) => cost)] : [best, choice];
    const other = second && row(isBest ? "other" : "yours", second, reason(second));
    return html("ul", {}, row("best", first, reason(first)), other);
  }

  /** @param {Choice} [choice] */
  const explained = (choice) => [
    choice && html("p", {}, reason(choice)),
    html(
      "ul",
      {},
      highlight && row("then", highlight.played),
      choice?.grade !== "best" && row("best", best, reason(best)),
    ),
  ];

  /** @param {NonNullable<typeof tried>} tried */
  function verdict({ action, choice, number }) {
    const grade = choice?.grade;
    const attributes = {
      key: number,
      class: "attempt-verdict reading",
      "data-grade": grade ?? "",
      tabindex: -1,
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
            !illustrate &&
              html(
                "small",
                { class: "attempt-name" },
                grade === "costly" && [t("attempt.yours"), " "],
                nameOf(action),
              ),
          ),
        ),
        choice && illustrate ? compared(choice) : explained(choice),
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
    set(board, { inert: !!tried });
    const bar = html(
      "div",
      { class: "attempt-bar" },
      leave,
      html("span", { class: "attempt-cue" }, !tried && status.cue),
      html(
        "div",
        {},
        html("h1", { class: "soft" }, heading),
        html("p", { role: "status" }, !tried && status.text),
      ),
    );
    const told = html("div", { class: "attempt-clue" }, clue?.());
    const parts = [bar, told, board, tried && verdict(tried)];
    render(root, html("main", { key: "attempt", class: "attempt", "data-tried": !!tried }, parts));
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
  addEventListener("inputchange", () => showStage(false), { signal });
  signal.addEventListener("abort", () => speak(""));
}
