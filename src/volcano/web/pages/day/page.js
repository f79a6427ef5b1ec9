/** A day's challenges, with the household's scores, the calendar and the distribution. */

import { today } from "../../state/days.js";
import { choosePlayer, currentPlayer, people } from "../../state/progress.js";
import { noteInHistory } from "../../state/storage.js";
import { streakOf } from "../../state/streak.js";
import { catchUp } from "../../state/summaries.js";
import { onWaking } from "../../ui/awake.js";
import { isOver, toDay } from "../../ui/day.js";
import { homeButton, icon } from "../../ui/icons.js";
import { languageButton } from "../../ui/language.js";
import { makeTimer } from "../../ui/motion.js";
import { html, render } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";
import { dayParts } from "../shared/day-parts.js";
import { takingUp } from "../shared/journeys.js";
import { prepare as prepareTables } from "../shared/tables.js";
import { playerButton, prepare as prepareWho } from "../shared/who.js";
import { calendar, chosenDay } from "./calendar.js";
import { distribution, household } from "./scores.js";
import { openShare, sharedText } from "./share.js";

/** @import {Part} from "../shared/day-parts.js" */

export const STYLES = ["ui/shell.css", "pages/shared/journey.css", "pages/day/day.css"];

/** @param {URLSearchParams} params */
export async function load(params) {
  const [parts] = await Promise.all([dayParts(), loadText("day"), prepareTables(), prepareWho()]);
  return { parts, asked: params.get("day") };
}

/** @param {HTMLElement} root @param {Awaited<ReturnType<typeof load>>} data @param {AbortSignal} signal */
export function mount(root, { parts, asked }, signal) {
  const [language, midnight] = [languageButton(), makeTimer(signal)];
  const day = () => chosenDay(asked, parts, currentPlayer());
  let month = day().slice(0, 7);

  /** @param {Part} part @param {boolean} leads */
  function partCard(part, leads) {
    const player = currentPlayer();
    const [{ title, aim, rules }, standing] = [part.words(day()), part.standing(player, day())];
    const way = part.way(player, day, takingUp(part.game, signal));
    const resumes = standing?.tone === "begun" && way.href;
    const context = resumes ? "on" : !!standing && "again";
    const play = html(
      way.href ? "a" : "button",
      { class: leads ? "button primary" : "button", ...way },
      icon(context === "again" ? "undo" : "play"),
      t("day.play", { context }),
    );
    return html(
      "section",
      { key: part.game, class: "card day-part" },
      html("div", { class: "day-art" }, part.art(day())),
      html("div", {}, html("h2", {}, title), html("p", { class: "day-aim" }, aim)),
      html("p", { class: standing ? "day-score" : "soft" }, standing?.text ?? rules),
      html("div", { class: "day-ways" }, isOver(standing) && part.answer?.(day()), play),
    );
  }

  /** @param {() => unknown} change It is seen at the top of the page. */
  function show(change) {
    change();
    draw();
    root.querySelector("main")?.scrollIntoView();
  }

  /** @param {string} picked */
  function pick(picked) {
    asked = picked === today() ? null : picked;
    noteInHistory({}, toDay(asked ?? undefined).href);
  }

  function draw() {
    if (signal.aborted) return;
    midnight.start(draw, new Date().setHours(24, 0, 1) - Date.now());
    const [player, shown] = [currentPlayer(), day()];
    const title = t("day.title", { day: shown });
    const next = parts.find((part) => !isOver(part.standing(player, shown)));
    const text = sharedText(parts, player, shown);
    const share = { class: next ? "button" : "button primary", onclick: () => openShare(text) };
    const playing = [
      parts.map((part) => partCard(part, part === next)),
      text && html("button", share, icon("link"), t("day.share")),
      household(parts, people(), player, shown, (id) => show(() => choosePlayer(id))),
    ];
    const past = [
      calendar(parts, player, {
        shown,
        month,
        note: t("journey.streak", { count: streakOf(player, today()) }),
        pick: (picked) => show(() => pick(picked)),
        turnTo(other) {
          month = other;
          draw();
        },
      }),
      parts.map((part) => distribution(part, player, shown)),
    ];
    const bar = [homeButton(), html("h1", {}, title), playerButton(draw, signal), language];
    const columns = [playing, past].map((column) => html("div", {}, column));
    document.title = title;
    render(root, html("main", { class: "journey day" }, html("header", {}, bar), columns));
  }

  document.body.className = "dusk";
  draw();
  onWaking(draw, signal);
  catchUp().then(draw);
}
