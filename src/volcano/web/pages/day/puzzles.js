/** A day's puzzles, one after another, from the first that is still to answer. */

import { answerPuzzle } from "../../state/credit.js";
import { firstTry, today } from "../../state/days.js";
import { currentPlayer } from "../../state/progress.js";
import { toDay } from "../../ui/day.js";
import { calledBy } from "../../ui/faces.js";
import { icon, iconLink } from "../../ui/icons.js";
import { html, render } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";
import { loadAttempt, prepare as prepareAttempt } from "../shared/attempt.js";
import { dayParts } from "../shared/day-parts.js";
import { chosenDay } from "./calendar.js";

export const STYLES = /** @type {string[]} */ ([]);

/** @param {URLSearchParams} params */
export async function load(params) {
  const [parts] = await Promise.all([dayParts(), loadText("day"), prepareAttempt()]);
  const [player, sets] = [currentPlayer(), parts.filter((part) => part.puzzles)];
  const day = chosenDay(params.get("day"), parts, player);
  const [{ game, puzzles }] = sets;
  const posed = (await puzzles?.(day, calledBy(player))) ?? [];
  const shows = await Promise.all(posed.map((each) => loadAttempt({ ...each, game })));
  return { day, player, shows };
}

/** @param {HTMLElement} root @param {Awaited<ReturnType<typeof load>>} data @param {AbortSignal} signal */
export function mount(root, { day, player, shows }, signal) {
  const back = toDay(day === today() ? undefined : day);
  const answered = new Set([...shows.keys()].filter((n) => firstTry(player, day, n + 1)));
  let shown = new AbortController();

  /** @param {number} place */
  function pose(place) {
    shown.abort();
    shown = new AbortController();
    render(root);
    const numbers = { number: place + 1, of: shows.length };
    const title = () => t("day.puzzle", { ...numbers, context: answered.has(place) && "again" });
    const way = { class: "button primary", id: "onward" };
    const onward = () =>
      place + 1 < shows.length
        ? html("button", { ...way, onclick: () => pose(place + 1) }, t("day.puzzle.next"))
        : html("a", { ...way, ...back }, t("day.puzzle.done"));
    /** @param {import("../../net/frames.js").Choice} [choice] */
    function chosen(choice) {
      answered.add(place);
      answerPuzzle(player.id, day, place + 1, choice?.grade === "best");
    }
    const leave = iconLink(icon("back"), t("day.puzzle.back"), back);
    document.title = title();
    shows[place](root, { title, leave, onward, chosen }, shown.signal);
  }

  signal.addEventListener("abort", () => shown.abort());
  pose([...shows.keys()].find((place) => !answered.has(place)) ?? 0);
}
