/** The home page. */
import { html, siteUrl } from "../base/dom.js";
import { GAMES } from "../base/games.js";
import { icon } from "../base/icons.js";
import { pageReady } from "../base/page.js";
import { recall } from "../base/storage.js";
import { loadText, t, titleOf, translatePage } from "../base/text.js";
import { cover, hasLesson, picture } from "./about.js";
import { call } from "./api.js";
import { joinForm } from "./join-form.js";
import { myGames } from "./my-games.js";
import { keepToken } from "./tickets.js";
import { complain, toast } from "./toast.js";

await loadText("home");
let opening = false;
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/**
 * @param {string} game
 * @param {boolean} now Whether to start at once, with two bots.
 */
async function openTable(game, now) {
  if (opening) return;
  opening = true;
  const note = toast(t("home.opening"), { ms: 0 });
  const me = { name: recall("name", null) };
  const seats = now ? [me, { bot: "steady" }, { bot: "steady" }] : [me];
  try {
    const { code, token } = await call("tables", JSON.stringify({ game, seats, start: now }));
    keepToken(code, token);
    location.assign(siteUrl(`t/${code}`));
  } catch (problem) {
    opening = false;
    note.remove();
    complain(problem);
  }
}

/** @param {string} game */
function gameCard(game) {
  const name = titleOf(game);
  const learn = recall(`guided.${game}`, false) ? "button" : "button sand";
  return html(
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
        { class: "button primary now", onclick: () => openTable(game, true) },
        icon("play"),
        t("home.play_now", { title: name }),
      ),
      html(
        "button",
        { class: "button", onclick: () => openTable(game, false) },
        icon("people"),
        t("home.set_up"),
      ),
      hasLesson(game) &&
        html(
          "a",
          { class: learn, href: `guide.html?game=${game}` },
          icon("hint"),
          t(`${game}_about.learn`),
        ),
    ),
  );
}

/** @param {string} name */
const toyCard = (name) =>
  html(
    "a",
    { class: "card toy", href: `${name}.html` },
    picture(`brand/${name}.svg`),
    html("span", {}, html("b", {}, t(`home.${name}`)), html("small", {}, t(`home.${name}.pitch`))),
  );

const mine = html("div", { class: "my-games" });
translatePage();
document.body.append(
  html(
    "main",
    { class: "home" },
    html("h1", {}, html("img", { src: "brand/logo.svg", alt: t("common.title") })),
    html("div", { class: "games" }, ...GAMES.map(gameCard)),
    html("div", { class: "more" }, joinForm(), toyCard("blinks"), toyCard("volcano")),
    mine,
  ),
  html(
    "footer",
    { class: "soft" },
    html("a", { class: "button", href: "replay.html" }, icon("history"), t("home.open_record")),
    html("p", {}, t("home.credits")),
  ),
);

pageReady();

const wanted = new URLSearchParams(location.search).get("now") ?? "";
if (GAMES.includes(wanted)) {
  history.replaceState(null, "", location.pathname);
  openTable(wanted, true);
}
mine.append(...(await myGames()));
