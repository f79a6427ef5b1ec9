/** What is next for someone who has played here before. Each thing has its place from the start. */

import { lastCompany } from "../../state/company.js";
import { people } from "../../state/progress.js";
import { myTables } from "../../state/tickets.js";
import { calledBy, face } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { html } from "../../ui/render.js";
import { t, titleOf } from "../../ui/text.js";
import { cover } from "../shared/about.js";
import { playAgain } from "../shared/tables.js";

/** @import {Lead} from "../../ui/journey.js" */
/** @import {Attributes, Child} from "../../ui/render.js" */

export const hasPlayed = () =>
  myTables().length > 0 ||
  !!lastCompany() ||
  people().some(({ name, results, days }) => name || days || Object.keys(results).length);

/** A picture and two lines. It is a link if it has an `href`.
 * @param {Attributes} attributes @param {Child} art @param {string} title @param {Child} line */
export const tile = (attributes, art, title, line) =>
  html(
    attributes.href ? "a" : "button",
    { class: "button tile", ...attributes },
    html("span", { class: "tile-art" }, art),
    html("span", { class: "tile-words" }, html("b", {}, title), " ", html("small", {}, line)),
  );

/** @param {Lead} lead */
export const leadTile = ({ way, art, title, line }) => tile(way, art, title, line);

/** @param {boolean} leads */
const ranked = (leads) => (leads ? "button tile primary" : "button tile");

/** @param {NonNullable<ReturnType<typeof lastCompany>>} company @param {boolean} leads @param {AbortSignal} signal */
function againTile({ game, people }, leads, signal) {
  const names = people.map(calledBy);
  const label = t("home.again", { names, context: people.length > 1 && "with" });
  const attributes = { class: `${ranked(leads)} again`, onclick: () => playAgain(signal) };
  const title = html("span", { class: people.length > 1 && "unseen" }, titleOf(game));
  const { children, ...rest } = tile(attributes, cover(game), label, title);
  const faces = html("span", { class: "faces" }, people.map(face));
  return { ...rest, children: [...children, faces] };
}

/**
 * @param {import("./my-games.js").MyGames} mine
 * @param {(Lead & {game: string})[]} leads None until they have been fetched.
 * @param {Lead | undefined} today
 * @param {AbortSignal} signal
 */
export function whatIsNext(mine, leads, today, signal) {
  const [company, left] = [lastCompany(), mine.unfinished()];
  const justLeft = !!left && (!company || left.code === myTables()[0]);
  const onward = leads.find(({ game }) => game === company?.game) ?? leads[0];
  const carryOn =
    left &&
    tile(
      { class: ranked(justLeft), href: left.href, key: "left" },
      [cover(left.game), icon("play")],
      t("home.carry_on"),
      titleOf(left.game),
    );
  // A place stays empty until it is known what belongs there.
  const place = (/** @type {Child} */ content) => html("div", { class: "place" }, content);
  return html(
    "div",
    { class: "next" },
    company && againTile(company, !justLeft, signal),
    place(carryOn || (mine.isKnown() && onward && leadTile(onward))),
    place(today && leadTile(today)),
  );
}
