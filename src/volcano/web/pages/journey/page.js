/** A game's page of challenges. */

import { homeUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { icon } from "../../ui/icons.js";
import { languageButton } from "../../ui/language.js";
import { build, html } from "../../ui/render.js";
import { t } from "../../ui/text.js";
import "../shared/about.js";
import { awaitsResult } from "../../state/credit.js";
import { currentPlayer } from "../../state/progress.js";
import { summaryOf } from "../../state/summaries.js";
import { myTables } from "../../state/tickets.js";
import { hasJourney, journeyOf } from "../../ui/journey.js";
import { playerButton } from "../shared/who.js";

const TABLES_ASKED = 10;

export const STYLES = ["ui/shell.css"];

/** @param {URLSearchParams} params */
export async function load(params) {
  const games = GAMES.filter(hasJourney);
  const game = games.find((each) => each === params.get("game")) ?? games[0];
  return { game, journey: (await journeyOf(game)).journey };
}

/** @param {HTMLElement} root @param {Awaited<ReturnType<typeof load>>} data @param {AbortSignal} left */
export function mount(root, { game, journey }, left) {
  document.body.className = "dusk";
  const home = { class: "button round", href: homeUrl(), "aria-label": t("common.home") };
  const title = build(html("h1", {}, t(`${game}_about.journey`)));
  const page = build(html("main", { class: "journey" }));
  const draw = () => {
    const bar = build(
      html(
        "header",
        {},
        html("a", home, icon("home")),
        title,
        playerButton(draw),
        languageButton(),
      ),
    );
    page.replaceChildren(bar, journey(currentPlayer()));
  };
  draw();
  document.title = t(`${game}_about.journey`);
  root.append(page);
  addEventListener("pageshow", draw, { signal: left });
  page.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  for (const code of myTables().slice(0, TABLES_ASKED).filter(awaitsResult))
    summaryOf(code).then(
      ({ earned }) => earned && !left.aborted && draw(),
      () => {},
    );
}
