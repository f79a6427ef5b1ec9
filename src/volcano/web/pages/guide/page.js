/** A guided first game: the coach's line above the real stage, and a real game at the end. */

import { Refused } from "../../net/api.js";
import { homeUrl, siteUrl } from "../../net/site.js";
import { guided } from "../../state/settings.js";
import { languageButton } from "../../ui/language.js";
import { whole } from "../../ui/modules.js";
import { animate } from "../../ui/motion.js";
import { messageOf } from "../../ui/problems.js";
import { build, html, render, set } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { readAloudButton } from "../../ui/sound/sound-controls.js";
import { speak } from "../../ui/sound/speech.js";
import { loadText, t, titleOf } from "../../ui/text.js";
import { totemPicture } from "../../ui/volcano/figures.js";
import { loadStage, replayOf } from "../review/frames.js";
import { aboutGame, prepare as prepareAbout } from "../shared/about.js";
import { LEARNER, teach } from "./lesson.js";

const TURTLE = 1;

export const STYLES = ["pages/guide/guide.css"];

/** @param {URLSearchParams} params */
export async function load(params) {
  await Promise.all([loadText("guide"), prepareAbout()]);
  return params;
}

const frame = () =>
  html(
    "main",
    { class: "guide" },
    html("h1", { class: "unseen", id: "title" }, t("guide.title")),
    html(
      "div",
      { class: "guide-bar" },
      html(
        "span",
        { class: "guide-coach", id: "coach" },
        html("span", { class: "guide-cue", id: "cue" }),
      ),
      html("p", { class: "guide-line", id: "line", "aria-live": "polite" }, t("guide.loading")),
      html(
        "span",
        { class: "guide-ways" },
        html("a", { class: "button", id: "skip", href: homeUrl() }, t("common.home")),
      ),
      html("span", { class: "guide-progress", id: "progress" }),
    ),
    html("div", { class: "guide-stage", id: "stage" }),
    html("div", { class: "unseen", id: "events", role: "log" }),
  );

/** @param {HTMLElement} root @param {URLSearchParams} params @param {AbortSignal} left */
export function mount(root, params, left) {
  document.title = t("guide.title");
  document.documentElement.className = "boardlike";
  render(root, frame());
  /** @param {string} id */
  const part = (id) => /** @type {HTMLElement} */ (root.querySelector(`#${id}`));
  const game = params.get("game") ?? "";
  const realGame = `${homeUrl()}?now=${encodeURIComponent(game)}`;
  const noteGuided = () => guided(game).write(true);

  /** @param {string} line @param {number} done */
  function coach(line, done) {
    render(part("line"), line);
    part("progress").style.setProperty("scale", `${done} 1`);
    animate(part("coach"), { rotate: ["0deg", "-9deg", "7deg", "0deg"] }, { duration: 450 });
    animate(part("line"), { scale: [0.96, 1] }, { duration: 200 });
    return speak(line);
  }

  /** @param {string} sentence */
  const tell = (sentence) => part("events").append(build(html("p", {}, sentence)));

  /** @param {import("../../ui/render.js").Child} picture */
  function cue(picture) {
    render(part("cue"), picture);
  }

  function offerRealGame() {
    const play = build(html("a", { class: "button primary", href: realGame }, t("guide.play")));
    openSheet(
      t("guide.ready"),
      html("img", { class: "guide-cover", src: siteUrl(`games/${game}/cover.svg`), alt: "" }),
      html("p", {}, t(`${game}_guide.summary`)),
      play,
      html("a", { class: "button", href: homeUrl() }, t("common.home")),
    );
    play.focus();
    speak(t(`${game}_guide.summary`));
  }

  async function guide() {
    if (!aboutGame(game).lesson) return coach(t("guide.no_game"), 0);
    await loadText(`${game}_guide`);
    left.throwIfAborted();
    document.title = t("guide.title_of", { title: titleOf(game) });
    render(part("title"), document.title);
    set(part("skip"), { href: realGame, onclick: noteGuided });
    render(part("skip"), t("guide.skip"));
    const [mount, { CUES }, replay] = await Promise.all([
      loadStage(game),
      whole(import(siteUrl(`games/${game}/guide/lesson.js`))),
      fetch(siteUrl(`games/${game}/guide/lesson.json`)).then(async (record) =>
        replayOf(await record.text(), LEARNER),
      ),
    ]);
    left.throwIfAborted();
    await teach(part("stage"), mount, replay, CUES, { coach, tell, cue }, left);
    noteGuided();
    coach(t("guide.over"), 1);
    render(part("skip"), t("guide.go"));
    offerRealGame();
  }

  part("coach").append(build(totemPicture(TURTLE)));
  const aloud = build(html("span", { style: "display: contents" }));
  const drawAloud = () =>
    render(
      aloud,
      readAloudButton(() => part("line").textContent ?? "", drawAloud),
    );
  drawAloud();
  part("skip").after(aloud, build(languageButton()));
  guide().catch(async (problem) => {
    if (left.aborted) return;
    coach(problem instanceof Refused ? await messageOf(problem) : t("guide.failed"), 0);
    if (!(problem instanceof Refused)) throw problem;
  });
}
