/** One person's page: how well they decide in each game, whom they have played, and what to try. */

import { siteUrl, tableUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { historyOf } from "../../state/history.js";
import { currentPlayer, keptProgress, people, withId } from "../../state/progress.js";
import { catchUp, marksToCome } from "../../state/summaries.js";
import { ENOUGH_GAMES, habitOf, recordsOf, scoresOf, standing } from "../../state/trend.js";
import { prepared } from "../../ui/assets.js";
import { onWaking } from "../../ui/awake.js";
import { calledBy, face } from "../../ui/faces.js";
import { homeButton, icon, iconLink } from "../../ui/icons.js";
import { languageButton } from "../../ui/language.js";
import { html, render } from "../../ui/render.js";
import { loadText, t, titleOf } from "../../ui/text.js";
import { aboutGame, cover, prepare as prepareAbout } from "../shared/about.js";
import { offerNextGame } from "../shared/way-back.js";
import { botName } from "./bots.js";
import { chart } from "./chart.js";
import { recordTable } from "./records.js";

/** @import {Yardsticks} from "../../state/trend.js" */

export const STYLES = ["ui/shell.css", "pages/player/player.css"];

/** @param {string} game */
async function partsOf(game) {
  const { coached, rivals } = aboutGame(game);
  /** @type {[Yardsticks | undefined, import("./records.js").Rivals | undefined, unknown]} */
  const [yardsticks, characters] = await Promise.all([
    coached ? prepared(import(siteUrl(`games/${game}/trend.js`))) : undefined,
    rivals ? prepared(import(siteUrl(`games/${game}/art/rivals.js`))) : undefined,
    coached && loadText(`${game}_habits`),
  ]);
  return { game, yardsticks, characters };
}

/** @param {URLSearchParams} params */
export async function load(params) {
  const table = params.get("table")?.match(/^[A-Z0-9]+$/)?.[0] ?? "";
  await Promise.all([prepareAbout(), loadText("player", "setup"), table && loadText("replay")]);
  const games = await Promise.all(GAMES.map(partsOf));
  return { id: params.get("id") ?? "", table, games };
}

/** @param {ReturnType<typeof scoresOf>} scores @param {Yardsticks["LANDMARKS"]} landmarks */
function verdict({ count, level, rise }, landmarks) {
  const { reached, next } = standing(level, landmarks);
  const [bot, goal] = [reached, next].map((each) => each && botName(each));
  const words =
    count < ENOUGH_GAMES
      ? [t("player.early", { count: ENOUGH_GAMES - count })]
      : [bot && t("player.reached", { bot }), goal && t("player.next", { bot: goal })];
  return html(
    "div",
    { class: "standing" },
    html("p", { class: "level" }, html("b", {}, `${Math.round(level)}`), t("player.score")),
    html(
      "div",
      {},
      words.map((line) => line && html("p", {}, line)),
      rise > 0 && html("p", { class: "rise" }, icon("up"), t("player.rise", { count: rise })),
    ),
  );
}

/** @param {string} game @param {NonNullable<ReturnType<typeof habitOf>>} habit */
const advice = (game, { name, way, inTen }) =>
  html(
    "aside",
    { class: "habit" },
    html("h3", {}, icon("hint"), t("player.habit")),
    html("p", {}, t(`${game}_habits.${name}`, { count: inTen })),
    html("p", {}, html("b", {}, t(`${game}_habits.${name}.${way}`))),
  );

/** @param {HTMLElement} root @param {Awaited<ReturnType<typeof load>>} data @param {AbortSignal} signal */
export function mount(root, { id, table, games }, signal) {
  const language = languageButton();

  function draw() {
    if (signal.aborted) return;
    const household = people();
    const person = withId(household, id) ?? currentPlayer(household);
    const latestFirst = games
      .map((each) => ({ ...each, history: historyOf(person, each.game) }))
      .sort((a, b) => (b.history.games.at(-1)?.at ?? 0) - (a.history.games.at(-1)?.at ?? 0));
    const habits = latestFirst.map(
      ({ history, yardsticks }) => yardsticks && habitOf(history.games, yardsticks.HABITS),
    );
    const habit = habits.find(Boolean);

    const cards = latestFirst.map(({ game, yardsticks, characters, history }, place) => {
      const [scores, { played, won }] = [scoresOf(history), history.all];
      const tally = played
        ? [t("player.played", { count: played }), won > 0 && t("player.won", { count: won })]
        : [t("player.unplayed")];
      const records = recordsOf(history.all, person, household);
      const isUnmarked = history.games.at(-1)?.score === undefined;
      const isMarking = played > 0 && isUnmarked && marksToCome().length > 0;
      const toEarn = yardsticks?.GUIDED && isUnmarked && t(`${game}_habits.guided`);
      const remark = isMarking
        ? t("player.marking")
        : toEarn || (!scores.count && t("player.empty"));
      return html(
        "section",
        { key: game, class: "card", "data-trend": game },
        html(
          "header",
          {},
          cover(game),
          html(
            "div",
            {},
            html("h2", {}, titleOf(game)),
            html("p", { class: "soft" }, tally.filter(Boolean).join(" · ")),
          ),
        ),
        yardsticks && [
          scores.count > 0 && verdict(scores, yardsticks.LANDMARKS),
          remark && html("p", {}, remark),
          chart(scores.points, yardsticks.LANDMARKS, person),
        ],
        habit && habit === habits[place] && advice(game, habit),
        recordTable(records, characters?.rivals() ?? {}, !!aboutGame(game).teammates, table),
      );
    });

    const name = calledBy(person);
    const back = table && iconLink(icon("back"), t("player.back"), { href: tableUrl(table) });
    const bar = [
      back || homeButton(),
      html("h1", {}, face(person), html("bdi", {}, name)),
      language,
    ];
    const note = html("p", { class: "card soft" }, t("player.note"));
    document.title = name;
    render(root, html("main", { class: "player reading" }, html("header", {}, bar), cards, note));
  }

  document.body.className = "dusk";
  draw();
  onWaking(draw, signal);
  if (table) offerNextGame(table, signal);
  keptProgress.watch(draw, signal);
  catchUp().then(() => {
    draw();
    for (const marks of marksToCome()) marks.then(draw);
  });
}
