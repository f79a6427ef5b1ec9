/** The cards that can be tapped: the mover's Shortcut, and a teammate's after a DRAW. */
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { fingerArt, yesArt } from "../art/cues.js";
import { tile } from "../art/tiles.js";
import { offered } from "../stage/state.js";

/** @import {Child} from "../../../ui/render.js" */
/** @import {Island, Question} from "../stage/state.js" */
/** @import {View} from "../types.js" */

const finger = () => html("span", { class: "isle-finger" }, fingerArt());

/** A face-up obstacle for which the mover lacks this tool. @param {View} view @param {string} card */
export const useFor = ({ sites, hands, active }, card) =>
  hands[active].includes(card)
    ? undefined
    : sites.find(({ mystery, needs }) => !mystery && needs.includes(card))?.obstacle;

/** The card that stands for taking in pictures: a useful one, if there is any. @param {View} view */
export function exampleTake(view) {
  const takes = view.legal.flatMap((action) => (action.do === "take" ? [action] : []));
  const spare = takes.find(({ card }) => card === "backpack") ?? takes.at(0);
  return takes.find(({ card }) => useFor(view, card)) ?? spare;
}

/** @param {string} card @param {string} name @param {string} look @param {string | false} action */
const cardButton = (card, name, look, action) => ({
  key: card,
  type: "button",
  class: `isle-card ${look}`,
  "data-card": card,
  "aria-label": name,
  title: name,
  ...offered(action),
});

/** @param {Island} island @param {Question} question @param {Child} face */
function shortcut({ suggestion, picks, wanted, armed = false, toggleShortcut }, question, face) {
  const aims = [suggestion?.do === "move" ? suggestion.to : picks[0]?.space, wanted];
  const needed = !armed && question.further.some((space) => aims.includes(space));
  const look = needed ? "isle-shortcut needed" : "isle-shortcut";
  const attributes = {
    ...cardButton("shortcut", t("island.shortcut"), look, question.usable && "shortcut"),
    "aria-pressed": String(armed),
    "aria-keyshortcuts": "S",
    onclick: (/** @type {MouseEvent} */ event) => toggleShortcut(!event.detail),
  };
  const steps = html("span", { class: "isle-steps", dir: "ltr" }, "+4");
  const mark = armed ? html("span", { class: "isle-tick" }, yesArt()) : steps;
  return html("button", attributes, face, mark, needed && finger());
}

/** @param {Island} island @param {Question} question @param {number} holder @param {string} card
 * @param {Child} face */
function take({ suggestion, answer }, { view, usable }, holder, card, face) {
  const isThis = (/** @type {Island["suggestion"]} */ action) =>
    action?.do === "take" && action.holder === holder && action.card === card;
  if (!view.legal.some(isThis)) return null;
  const obstacle = useFor(view, card);
  const name = t("island.take", { context: card, seat: holder });
  const look = `${obstacle ? "useful" : ""}${isThis(suggestion) ? " suggested" : ""}`;
  const attributes = {
    ...cardButton(card, name, look, usable && "take"),
    "aria-description": obstacle && t("island.place", { context: "obstacle", obstacle }),
    onclick: () => answer({ do: "take", holder, card }),
  };
  // With no pile to draw from, nothing else says what to tap.
  const pointed = !suggestion && !view.pile && isThis(exampleTake(view));
  return html("button", attributes, face, obstacle && tile(obstacle), pointed && finger());
}

/** @param {Island} island @returns {import("../stage/panel.js").CardControl} */
export const cardControls = (island) => (seat, card, face) => {
  const { question } = island;
  if (!question) return null;
  if (seat !== question.seat) return take(island, question, seat, card, face);
  return card === "shortcut" && question.further.length > 0 && shortcut(island, question, face);
};
