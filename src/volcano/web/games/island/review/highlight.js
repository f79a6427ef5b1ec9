/** One of the coach's moments: its picture, its choices' names, and its footprints on the stage. */

import { html } from "../../../ui/render.js";
import { t, withCommas } from "../../../ui/text.js";
import { cardArt } from "../art/cards.js";
import { carrierArt, cueFor, drawArt, noArt, stayArt, takeArt, yesArt } from "../art/cues.js";
import { moverArt } from "../art/pieces.js";
import { layOut } from "../stage/layout.js";
import { placeOf, spaceDescriber } from "../stage/names.js";
import { closeUp } from "./close-up.js";

/** @import {Highlight} from "../../../net/frames.js" */
/** @import {Child} from "../../../ui/render.js" */
/** @import {Action, Aids, Picture, View} from "../types.js" */

/** @param {Action} action @param {View} view @returns {Child} */
function choiceArt(action, { active }) {
  switch (action.do) {
    case "draw":
      return drawArt();
    case "take":
      return takeArt(action.holder, action.card, active);
    case "clear":
      return action.cards.map(([seat, card]) => html("i", {}, cardArt(card), moverArt(seat)));
    case "carry":
      return carrierArt(action.carrier);
    case "move":
      return cueFor("move", active);
    default:
      return stayArt(active);
  }
}

/** @param {Highlight} highlight @param {View} view */
export function drawHighlight(highlight, view) {
  const drawn = /** @type {Picture} */ (highlight.picture);
  const better = /** @type {Action} */ (highlight.best.action);
  if (better.do === "move" && drawn.worse.do === "move")
    return closeUp(layOut(view.board), view, drawn);
  /** @param {Child} mark @param {Action} action */
  const row = (mark, action) => html("div", {}, mark, html("span", {}, choiceArt(action, view)));
  const attributes = { class: "isle-either", dir: "ltr", "aria-hidden": "true" };
  return html("div", attributes, row(yesArt(), better), row(noArt(), drawn.worse));
}

/** @param {string} to @param {View} view */
function nameMove(to, view) {
  const layout = layOut(view.board);
  const [here, there] = [view.movers[view.active], to].map(layout.spot);
  if (here === there) return t("island.stay");
  const place = placeOf(view, there);
  const count = spaceDescriber(layout).route(here, there, view.tiki).length - 1;
  const name = t("island.place", { ...place, context: place.place });
  const risk = view.threatened.includes(to) ? [t("island.space.threatened")] : [];
  return withCommas([name, t("island.space.steps", { count }), ...risk]);
}

/** @param {Action} action @param {View} view */
export function nameChoice(action, view) {
  switch (action.do) {
    case "move":
      return nameMove(action.to, view);
    case "take":
      return t("island.take", { context: action.card, seat: action.holder });
    case "clear":
      return withCommas(
        action.cards.map(([seat, card]) => t("island.held_by", { card, seats: [seat] })),
      );
    case "carry":
      return t("island_coach.review.seat", { seat: action.carrier });
    case "draw":
      return t("island.draw");
    default:
      return t("island.pass");
  }
}

/** The better move as the first trail, and the one from the game as the pale one.
 * @param {Highlight} highlight @returns {Aids} */
export function aidsFor({ picture, played }) {
  const { pick, worse } = /** @type {Picture} */ (picture);
  if (!pick) return { picks: [], legs: {} };
  const taken = played.grade === "costly" && worse.do === "move" ? [worse.to] : [];
  return { picks: [pick, ...taken.map((space) => ({ ...pick, space, goal: space }))], legs: {} };
}
