/** The home page. */

import { GAMES } from "../../state/games.js";
import { guided } from "../../state/settings.js";
import { noteInHistory } from "../../state/storage.js";
import { icon } from "../../ui/icons.js";
import { joinForm, prepare as prepareJoinForm } from "../../ui/join-form.js";
import { languageButton } from "../../ui/language.js";
import { prepared } from "../../ui/modules.js";
import { prepare as prepareNewTable } from "../../ui/new-table.js";
import { parts, showAgain } from "../../ui/page.js";
import { html, render } from "../../ui/render.js";
import { loadText, t, titleOf } from "../../ui/text.js";
import { aboutGame, cover, illustration, prepare as prepareAbout } from "../shared/about.js";
import * as tables from "../shared/tables.js";
import { myGames } from "./my-games.js";

/** @import {Child} from "../../ui/render.js" */

export const STYLES = ["ui/shell.css", "pages/home/home.css"];

/** @param {string} game @param {boolean} now Whether to start at once, with two bots. @param {AbortSignal} signal */
function play(game, now, signal) {
  if (now) parts.fetchAhead?.(game);
  (now ? tables.playNow : tables.openLobby)(game, signal);
}

/** @param {string} first @param {string} second */
const twoLines = (first, second) => html("span", {}, first, " ", html("small", {}, second));

/** @param {string} game @param {AbortSignal} signal */
function gameCard(game, signal) {
  const title = titleOf(game);
  const learn = {
    class: guided(game).read() ? "button" : "button sand",
    href: `guide.html?game=${game}`,
  };
  return html(
    "section",
    { class: "card game-card", "aria-label": title },
    cover(game),
    html(
      "div",
      { class: "pitch" },
      html("h2", {}, title),
      html("p", {}, t(`${game}_about.pitch`)),
      html("p", { class: "soft" }, t(`${game}_about.facts`)),
    ),
    html(
      "div",
      { class: "choices" },
      html(
        "button",
        { class: "button primary now", "data-play": game, onclick: () => play(game, true, signal) },
        icon("play"),
        twoLines(t("home.play_now", { title }), t("home.play_now.note")),
      ),
      html(
        "button",
        { class: "button", onclick: () => play(game, false, signal) },
        icon("people"),
        twoLines(t("home.together"), t("home.set_up")),
      ),
      aboutGame(game).lesson && html("a", learn, icon("hint"), t(`${game}_about.learn`)),
    ),
  );
}

/** @param {string} name */
const toyCard = (name) =>
  html(
    "a",
    { class: "card toy", href: `${name}.html` },
    illustration(`brand/${name}.svg`),
    html("span", {}, html("b", {}, t(`home.${name}`)), html("small", {}, t(`home.${name}.pitch`))),
  );

const footer = () =>
  html(
    "footer",
    { class: "soft" },
    html("a", { class: "button", href: "replay.html" }, icon("history"), t("home.open_record")),
    html("p", {}, t("home.credits")),
  );

/** @param {URLSearchParams} params */
export async function load(params) {
  await Promise.all([loadText("home"), prepareAbout(), prepareNewTable(), prepareJoinForm()]);
  return { playNow: GAMES.find((game) => game === params.get("now")) };
}

/** @param {HTMLElement} root @param {Awaited<ReturnType<typeof load>>} data @param {AbortSignal} signal */
export function mount(root, { playNow }, signal) {
  const logo = { src: "brand/logo.svg", alt: t("common.title"), width: 660, height: 270 };
  const toJoin = () => /** @type {HTMLElement} */ (root.querySelector(".join input")).focus();
  const [language, join, mine] = [languageButton(), joinForm(), myGames(root, draw)];
  /** These two are fetched once the rest is showing. @type {(() => Child) | undefined} */
  let standing;
  /** @type {Child} */
  let device;

  function draw() {
    if (signal.aborted) return;
    // The list may come seconds late, so it lies where it moves nothing, and this leads to its first.
    const href = mine.carryOn();
    const shortcuts = html(
      "div",
      { class: "shortcuts" },
      html("button", { class: "button", onclick: toJoin }, icon("link"), t("home.join_table")),
      language,
      href && html("a", { class: "button sand", href }, icon("play"), t("home.carry_on")),
    );
    const games = GAMES.map((game) => gameCard(game, signal));
    const main = html(
      "main",
      { class: "home" },
      html("header", {}, html("h1", {}, html("img", logo)), shortcuts),
      html("div", { class: "games" }, games),
      html("div", { class: "adventure" }, standing?.()),
      join,
      html("div", { class: "my-games" }, mine.lists()),
      html("div", { class: "more" }, ["blinks", "volcano", "editor"].map(toyCard)),
      device,
    );
    render(root, main, footer());
  }

  document.body.className = "dusk";
  draw();
  addEventListener("pageshow", ({ persisted }) => persisted && showAgain(), { signal });
  if (playNow) {
    noteInHistory({}, location.pathname);
    play(playNow, true, signal);
  }
  const fetched = prepared(import("./standing.js")).then(({ followStanding }) => {
    standing = followStanding(draw, signal);
    draw();
  });
  parts.device?.().then(({ deviceCard }) => {
    if (!signal.aborted) device = deviceCard(fetched, signal);
    draw();
  });
}
