/** The home page: the games, a way to play with others, and what is next. The rest is under More. */

import { edition } from "../../net/site.js";
import { lastCompany } from "../../state/company.js";
import { GAMES } from "../../state/games.js";
import { currentPlayer } from "../../state/progress.js";
import { noteInHistory } from "../../state/storage.js";
import { prepared } from "../../ui/assets.js";
import { calledBy, face } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { roamByArrow } from "../../ui/input/roaming.js";
import { languageButton } from "../../ui/language.js";
import { openWhenFetched, parts, showAgain } from "../../ui/page.js";
import { html, render } from "../../ui/render.js";
import { loadText, t, titleOf } from "../../ui/text.js";
import { cover } from "../shared/about.js";
import { openLobby, playNow, prepare as prepareTables } from "../shared/tables.js";
import { moreArt, togetherArt } from "./art.js";
import { myGames } from "./my-games.js";
import { hasPlayed, whatIsNext } from "./next.js";

/** @import {Child} from "../../ui/render.js" */

export const STYLES = ["ui/shell.css", "pages/home/home.css"];

/** @param {string} game @param {AbortSignal} signal */
function play(game, signal) {
  parts.fetchAhead?.(game);
  playNow(game, signal);
}

/** @param {string} game @param {boolean} leads @param {AbortSignal} signal */
function gameCard(game, leads, signal) {
  const title = titleOf(game);
  const attributes = {
    class: "game-card",
    "data-play": game,
    onclick: () => play(game, signal),
  };
  return html(
    "button",
    attributes,
    cover(game),
    html(
      "span",
      { class: "pitch" },
      html("b", { "aria-hidden": "true" }, title),
      html("i", { class: "unseen" }, t("home.play_now", { title })),
      html("span", {}, t(`${game}_about.pitch`)),
      html("small", {}, t(`${game}_about.facts`)),
    ),
    html("span", { class: `button round ${leads ? "primary" : "sand"}` }, icon("play")),
  );
}

/** @param {URLSearchParams} params */
export async function load(params) {
  await Promise.all([loadText("home"), prepareTables()]);
  return { now: GAMES.find((game) => game === params.get("now")) };
}

/** @param {HTMLElement} root @param {Awaited<ReturnType<typeof load>>} data @param {AbortSignal} signal */
export function mount(root, { now }, signal) {
  const logo = { src: "brand/logo.svg", alt: t("common.title"), width: 660, height: 270 };
  const [language, mine] = [languageButton(), myGames(draw)];
  /** These are fetched once the rest is showing. @type {import("./more.js").More | undefined} */
  let more;
  /** The static edition's own parts of More. @type {{card?: Child, invitation?: Child}} */
  const device = {};
  /** How the static edition's copy of itself stands. @type {string | undefined} */
  let copy;
  const isUpdating = () => copy === "update" || copy === "crowded";
  const fetched = prepared(import("./more.js"), signal).then(({ makeMore }) => {
    more = makeMore({ mine, device, isUpdating, redraw: draw }, signal);
    draw();
    return more;
  });

  /** @param {"open" | "openPeople" | "openJoining"} sheet */
  const opening = (sheet) => () => openWhenFetched(fetched, (opens) => opens[sheet]());

  function ownButton() {
    const player = currentPlayer();
    const label = t("common.change_player", { name: calledBy(player) });
    const attributes = { class: "button round own-face", "aria-label": label, title: label };
    return html("button", { ...attributes, onclick: opening("openPeople") }, face(player));
  }

  function ways() {
    const together = () => openLobby(lastCompany()?.game ?? GAMES[0], signal);
    const forMore = { "data-more": true, "data-copy": copy, "aria-haspopup": "dialog" };
    return html(
      "div",
      { class: "ways" },
      html(
        "button",
        { class: "button sand", "data-together": true, onclick: together },
        togetherArt(),
        t("home.together"),
      ),
      edition.hasServer &&
        html(
          "button",
          { class: "button small", "data-code": true, onclick: opening("openJoining") },
          icon("link"),
          t("home.join"),
        ),
      html(
        "button",
        { class: "button small", ...forMore, onclick: opening("open") },
        moreArt(),
        t("home.more"),
        isUpdating() && html("span", { class: "news" }, t("home.more.update")),
      ),
    );
  }

  function draw() {
    if (signal.aborted) return;
    const returning = hasPlayed();
    const next = returning && whatIsNext(mine, more?.leads() ?? [], more?.todays(), signal);
    const games = GAMES.map((game, place) => gameCard(game, !place && !returning, signal));
    const main = html(
      "main",
      { class: returning ? "home returning" : "home", "data-whole": !!more && mine.isKnown() },
      html("header", {}, returning && ownButton(), html("h1", {}, html("img", logo)), language),
      html("div", { class: "games" }, games),
      next,
      ways(),
    );
    render(root, main);
    more?.draw();
  }

  document.body.className = "dusk";
  draw();
  addEventListener("pageshow", ({ persisted }) => persisted && showAgain(), { signal });
  addEventListener("keydown", (event) => roamByArrow(event, "[data-play]"), { signal });
  if (now) {
    noteInHistory({}, location.pathname);
    play(now, signal);
  }
  parts.device?.().then(({ deviceCard, invitationButton }) => {
    if (signal.aborted) return;
    device.invitation = invitationButton();
    device.card = deviceCard(fetched, signal, (standing) => {
      copy = standing;
      draw();
    });
  });
}
