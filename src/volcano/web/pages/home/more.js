/** The home page's sheets: More, the people, and joining by a code. */

import { today } from "../../state/days.js";
import { GAMES } from "../../state/games.js";
import { currentPlayer } from "../../state/progress.js";
import { guided } from "../../state/settings.js";
import { loadStyle } from "../../ui/assets.js";
import { onWaking } from "../../ui/awake.js";
import { codeForm } from "../../ui/code-form.js";
import { toDay } from "../../ui/day.js";
import { calledBy, face } from "../../ui/faces.js";
import { icon, iconLink } from "../../ui/icons.js";
import { makeTimer } from "../../ui/motion.js";
import { html } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t, titleOf } from "../../ui/text.js";
import { aboutGame, cover, illustration } from "../shared/about.js";
import { dayParts, leadTo, todaysCard } from "../shared/day-parts.js";
import { journeyOf, takingUp } from "../shared/journeys.js";
import { openPeople, prepare as preparePeople } from "../shared/who.js";
import { gameLists } from "./game-lists.js";
import { leadTile, tile } from "./next.js";

/** @import {Child} from "../../ui/render.js" */

/** @typedef {ReturnType<typeof makeMore>} More */

/** @type {{game: string, journey: import("../../ui/journey.js").Journey}[]} */
let journeys = [];
/** @type {import("../shared/day-parts.js").Part[]} */
let parts = [];

export async function prepare() {
  const games = GAMES.filter((game) => aboutGame(game).journey).reverse();
  [journeys, parts] = await Promise.all([
    Promise.all(games.map(async (game) => ({ game, journey: await journeyOf(game) }))),
    dayParts(),
    preparePeople(),
    loadStyle("pages/home/more.css"),
  ]);
}

/** @param {string} name @param {Child[]} tiles */
const group = (name, ...tiles) =>
  html("section", { class: name }, html("h3", {}, t(`home.${name}`)), tiles);

/** It starts at once, and has the calendar beside it.
 * @param {import("../shared/day-parts.js").Part} part @param {AbortSignal} signal */
function dayRow(part, signal) {
  const player = currentPlayer();
  const way = part.way(player, today, takingUp(part.game, signal));
  return html(
    "div",
    { class: "tile-row" },
    leadTile({ ...leadTo(part, player), way }),
    iconLink(icon("calendar"), t("journey.calendar"), toDay()),
  );
}

/** @param {string} game */
const lesson = (game) =>
  tile(
    { href: `guide.html?game=${game}` },
    [cover(game), icon(guided(game).read() ? "yes" : "hint")],
    t(`${game}_about.learn`),
    titleOf(game),
  );

/** @param {string} name */
const toy = (name) =>
  tile(
    { href: `${name}.html` },
    illustration(`brand/${name}.svg`),
    t(`home.${name}`),
    t(`home.${name}.pitch`),
  );

function openJoining() {
  const { element } = openSheet({ title: t("home.join_table"), look: "joining" }, codeForm());
  element.querySelector("input")?.focus();
}

/**
 * @param {{mine: import("./my-games.js").MyGames, device: {card?: Child, invitation?: Child}, isUpdating: () => boolean, redraw: () => void}} page
 * @param {AbortSignal} signal
 */
export function makeMore({ mine, device, isUpdating, redraw }, signal) {
  const midnight = makeTimer(signal);
  /** @type {import("../../ui/sheet.js").Sheet | undefined} */
  let sheet;

  function leads() {
    midnight.start(redraw, new Date().setHours(24, 0, 1) - Date.now());
    return journeys.flatMap(({ game, journey }) =>
      journey.leads(currentPlayer(), takingUp(game, signal)).map((lead) => ({ ...lead, game })),
    );
  }

  function people() {
    const player = currentPlayer();
    const onclick = () => openPeople(redraw, signal);
    return tile({ onclick }, face(player), t("home.players"), html("bdi", {}, calledBy(player)));
  }

  function open() {
    const lists = gameLists(mine, redraw);
    const updateFirst = isUpdating();
    const saved = { href: "replay.html" };
    sheet = openSheet({ title: t("home.more"), look: "more" }, () => [
      device.invitation,
      updateFirst && device.card,
      group(
        "challenges",
        parts.slice(0, 1).map((part) => dayRow(part, signal)),
        leads().map(leadTile),
      ),
      group("lessons", GAMES.filter((game) => aboutGame(game).lesson).map(lesson)),
      group("toys", ["blinks", "volcano", "print", "editor"].map(toy)),
      group(
        "own",
        people(),
        tile(saved, icon("history"), t("home.open_record"), t("home.open_record.pitch")),
      ),
      lists(),
      !updateFirst && device.card,
      html("p", { class: "soft" }, t("home.credits")),
    ]);
  }

  // The date may have changed, or another tab may have played.
  onWaking(redraw, signal);
  return {
    leads,
    todays: () => todaysCard(parts, currentPlayer()),
    open,
    openJoining,
    openPeople: () => openPeople(redraw, signal),
    draw: () => sheet?.element.open && sheet.draw(),
  };
}
