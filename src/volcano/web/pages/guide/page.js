/** A guided first game: the coach's line above the real stage, and a real game at the end. */

import { homeUrl, Refused, siteUrl } from "../../net/site.js";
import { guided } from "../../state/settings.js";
import { prepared } from "../../ui/assets.js";
import { languageButton } from "../../ui/language.js";
import { animate } from "../../ui/motion.js";
import { keptPlace } from "../../ui/place.js";
import { build, html, render, set } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { readAloudButton } from "../../ui/sound/sound-controls.js";
import { speak } from "../../ui/sound/speech.js";
import { loadText, t, titleOf } from "../../ui/text.js";
import { messageOf } from "../../ui/toast.js";
import { aboutGame, prepare as prepareAbout } from "../shared/about.js";
import { coachPicture } from "../shared/coach-art.js";
import { lastView, loadStage, replayOf } from "../shared/replay.js";
import { LEARNER, teach } from "./lesson.js";

/** @import {Child} from "../../ui/render.js" */

export const STYLES = ["pages/guide/guide.css"];

/** Gives the game, if it has a lesson. @param {URLSearchParams} params */
export async function load(params) {
  const game = params.get("game") ?? "";
  await Promise.all([loadText("guide"), prepareAbout()]);
  return aboutGame(game).lesson ? loadText(`${game}_guide`).then(() => game) : "";
}

/** @param {string} game */
const realGame = (game) => `${homeUrl()}?now=${game}`;

/** @param {string} game */
function offerRealGame(game) {
  openSheet(
    t("guide.ready"),
    html("img", { class: "guide-cover", src: siteUrl(`games/${game}/cover.svg`), alt: "" }),
    html("p", {}, t(`${game}_guide.summary`)),
    html("a", { class: "button primary", href: realGame(game), autofocus: true }, t("guide.play")),
    html("a", { class: "button", href: homeUrl() }, t("common.home")),
  );
  speak(t(`${game}_guide.summary`));
}

/** @param {HTMLElement} root @param {string} game @param {AbortSignal} signal */
export function mount(root, game, signal) {
  const { kept, keep } = keptPlace(signal);
  const stage = build(html("div", { class: "guide-stage", id: "stage" }));
  const title = game ? t("guide.title_of", { title: titleOf(game) }) : t("guide.title");
  const noteGuided = () => guided(game).write(true);
  /** @type {{line: string, done: number, cue: Child, told: string[], over: boolean}} */
  let state = { line: t("guide.loading"), done: 0, cue: null, told: [], over: false };

  /** @param {Partial<typeof state>} changes */
  function update(changes = {}) {
    state = { ...state, ...changes };
    const { line, done, cue, told, over } = state;
    const way = game ? { href: realGame(game), onclick: noteGuided } : { href: homeUrl() };
    const wayOut = t(!game ? "common.home" : over ? "guide.go" : "common.skip");
    const face = [html("span", { class: "guide-cue", id: "cue" }, cue), coachPicture()];
    const bar = html(
      "div",
      { class: "guide-bar" },
      html("span", { class: "guide-coach", id: "coach" }, face),
      html("p", { class: "guide-line", id: "line", "aria-live": "polite" }, line),
      html(
        "span",
        { class: "guide-ways" },
        html("a", { class: "button", id: "skip", ...way }, wayOut),
        readAloudButton(() => line, update),
        languageButton(),
      ),
      html("span", { class: "guide-progress", style: `scale: ${done} 1` }),
    );
    const heading = html("h1", { class: "unseen" }, title);
    const sentences = told.map((sentence) => html("p", {}, sentence));
    const log = html("div", { class: "unseen", id: "events", role: "log" }, sentences);
    render(root, html("main", { class: "guide" }, heading, bar, stage, log));
  }

  /** @param {string} line @param {number} done */
  function coach(line, done) {
    update({ line, done });
    const [face, bubble] = root.querySelectorAll("#coach, #line");
    animate(face, { rotate: ["0deg", "-9deg", "7deg", "0deg"] }, { duration: 450 });
    animate(bubble, { scale: [0.96, 1] }, { duration: 200 });
    return speak(line);
  }

  /** @type {import("./lesson.js").Narrator} */
  const narrator = {
    coach,
    keep,
    cue: (cue) => update({ cue }),
    tell: (sentence) => update({ told: [...state.told, sentence] }),
    reach: (entries) => set(stage, { "data-entries": entries }),
  };

  /** The static edition's Python takes a while to start, so this is not part of `load`. */
  async function guide() {
    const studying = fetch(siteUrl(`games/${game}/guide/lesson.json`)).then(async (record) =>
      replayOf(await record.text(), LEARNER),
    );
    const [replay, mountStage, { CUES: cues }] = await Promise.all([
      studying,
      loadStage(game, studying.then(lastView)),
      prepared(import(siteUrl(`games/${game}/guide/lesson.js`))),
    ]);
    if (signal.aborted) return;
    await teach(
      (table) => mountStage(stage, table, signal),
      { ...replay, cues, kept },
      narrator,
      signal,
    );
    noteGuided();
    update({ over: true });
    coach(t("guide.over"), 1);
    offerRealGame(game);
  }

  document.title = title;
  document.documentElement.classList.add("boardlike");
  if (!game) return void coach(t("guide.no_game"), 0);
  update();
  guide().catch(async (problem) => {
    const message = problem instanceof Refused ? await messageOf(problem) : t("guide.failed");
    if (signal.aborted) return;
    coach(message, 0);
    if (!(problem instanceof Refused)) throw problem;
  });
}
