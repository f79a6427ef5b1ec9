/** The home page. */

import { EDITION } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { currentPlayer, nameOf } from "../../state/progress.js";
import { guided } from "../../state/settings.js";
import { noteInHistory } from "../../state/storage.js";
import { icon } from "../../ui/icons.js";
import { joinForm } from "../../ui/join-form.js";
import { languageButton } from "../../ui/language.js";
import { whole } from "../../ui/modules.js";
import { openTable } from "../../ui/new-table.js";
import { parts, showAgain } from "../../ui/page.js";
import { build, html, set } from "../../ui/render.js";
import { hasText, loadText, t, titleOf } from "../../ui/text.js";
import { cover, hasLesson, picture } from "../shared/about.js";
import { myGames } from "./my-games.js";

export const STYLES = ["ui/shell.css", "pages/home/home.css"];

/** @param {URLSearchParams} params */
export async function load(params) {
  await loadText("home");
  return params;
}

/**
 * @param {string} game
 * @param {boolean} now Whether to start at once, with two bots.
 */
function play(game, now) {
  if (EDITION === "static" && now) {
    // Python may still be starting, which is time enough to fetch the next screen.
    for (const module of [
      "../../net/connection.js",
      "../table/visit.js",
      "../../state/live-table.js",
      "../table/play/play.js",
      `../../games/${game}/game.js`,
    ])
      whole(import(module));
  }
  const player = currentPlayer();
  // A child wants gentle opponents, but capable teammates.
  const gentle = player.pace === "young" && !hasText(`${game}_about.paced`);
  const [me, bot] = [{ name: nameOf(player) }, { bot: gentle ? "rookie" : "steady" }];
  openTable(game, { seats: now ? [me, bot, bot] : [me], house: { quick_bots: true }, start: now });
}

/** @param {string} first @param {string} second */
const twoLines = (first, second) => build(html("span", {}, first, " ", html("small", {}, second)));

/** @param {string} game */
function gameCard(game) {
  const name = titleOf(game);
  const learn = guided(game).read() ? "button" : "button sand";
  return build(
    html(
      "section",
      { class: "card game-card", "aria-label": name },
      cover(game),
      html(
        "div",
        { class: "pitch" },
        html("h2", {}, name),
        html("p", {}, t(`${game}_about.pitch`)),
        html("p", { class: "soft" }, t(`${game}_about.facts`)),
      ),
      html(
        "div",
        { class: "choices" },
        html(
          "button",
          { class: "button primary now", "data-play": game, onclick: () => play(game, true) },
          icon("play"),
          twoLines(t("home.play_now", { title: name }), t("home.play_now.note")),
        ),
        html(
          "button",
          { class: "button", onclick: () => play(game, false) },
          icon("people"),
          twoLines(t("home.together"), t("home.set_up")),
        ),
        hasLesson(game) &&
          html(
            "a",
            { class: learn, href: `guide.html?game=${game}` },
            icon("hint"),
            t(`${game}_about.learn`),
          ),
      ),
    ),
  );
}

/** @param {string} name */
const toyCard = (name) =>
  build(
    html(
      "a",
      { class: "card toy", href: `${name}.html` },
      picture(`brand/${name}.svg`),
      html(
        "span",
        {},
        html("b", {}, t(`home.${name}`)),
        html("small", {}, t(`home.${name}.pitch`)),
      ),
    ),
  );

/** @param {HTMLElement} root @param {URLSearchParams} params @param {AbortSignal} signal */
export function mount(root, params, signal) {
  document.body.className = "dusk";
  addEventListener("pageshow", ({ persisted }) => persisted && showAgain(), { signal });
  const logo = { src: "brand/logo.svg", alt: t("common.title"), width: 660, height: 270 };
  const join = build(joinForm());
  const toJoin = () => join.querySelector("input")?.focus();
  const shortcuts = build(
    html(
      "div",
      { class: "shortcuts" },
      html("button", { class: "button", onclick: toJoin }, icon("link"), t("home.join_table")),
      languageButton(),
    ),
  );
  const adventure = build(html("div", { class: "adventure" }));
  const mine = build(html("div", { class: "my-games" }));
  const more = build(
    html("div", { class: "more" }, ...["blinks", "volcano", "editor"].map(toyCard)),
  );
  root.append(
    build(
      html(
        "main",
        { class: "home" },
        html("header", {}, html("h1", {}, html("img", logo)), shortcuts),
        html("div", { class: "games" }, ...GAMES.map(gameCard)),
        adventure,
        join,
        mine,
        more,
      ),
    ),
    build(
      html(
        "footer",
        { class: "soft" },
        html("a", { class: "button", href: "replay.html" }, icon("history"), t("home.open_record")),
        html("p", {}, t("home.credits")),
      ),
    ),
  );

  const wanted = params.get("now") ?? "";
  if (GAMES.includes(wanted)) {
    noteInHistory({}, location.pathname);
    play(wanted, true);
  }
  const fetched = whole(import("./standing.js"))
    .then(({ standing }) => standing(signal))
    .then(({ card, draw }) => {
      adventure.append(card);
      return draw;
    });
  parts
    .device?.()
    .then(({ deviceCard }) => signal.aborted || more.after(deviceCard(fetched, signal)));
  // The list may come seconds late, so it lies where it moves nothing, and this leads to its first.
  const resume = build(html("a", { class: "button sand" }, icon("play"), t("home.carry_on")));
  myGames(mine, ({ carryOn, earned }) => {
    set(resume, { href: carryOn });
    if (carryOn) shortcuts.append(resume);
    else resume.remove();
    if (earned) fetched.then((draw) => draw());
  });
}
