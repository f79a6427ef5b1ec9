/** The tray under the thumb: the answers that are neither the die nor on the map. */

import { seatColour, seatMark } from "../../../ui/icons.js";
import { html, snug } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { cardArt } from "../art/cards.js";
import { carrierArt, drawArt, noArt, stayArt, yesArt } from "../art/cues.js";
import { tile } from "../art/tiles.js";
import { offered, siteOn } from "../stage/state.js";
import { giftsFor, same, waysOf, withGift } from "./payment.js";

/** @import {Child} from "../../../ui/render.js" */
/** @import {Island, Question} from "../stage/state.js" */
/** @import {Action} from "../types.js" */
/** @import {Gift, Way} from "./payment.js" */

/** @param {string} key */
const label = (key) => snug(html("span", {}, t(key)));
/** @param {Child[]} controls */
const answers = (...controls) => html("div", { class: "isle-answers" }, controls);
/** @param {Action | null | undefined} action */
const carrierOf = (action) => (action?.do === "carry" ? action.carrier : undefined);
/** @param {Action} action */
const targetOf = (action) => (action.do === "move" ? action.to : carrierOf(action));

/** Gives the function that sketches the tray. @param {Island} island */
export function createChoices(island) {
  /** The way that the player chose, in which turn, and over which suggestion.
   * @type {{way?: Way, turn?: number, over?: Action | null}} */
  let choice = {};

  /** @param {Action} action @param {string} look @param {Child[]} content */
  function control(action, look, ...content) {
    const { question, suggestion } = island;
    const suggested = suggestion?.do === action.do && targetOf(suggestion) === targetOf(action);
    const name = action.do === "move" ? "stay" : action.do;
    const attributes = {
      type: "button",
      class: `button ${look}${suggested ? " suggested" : ""}`,
      "data-carrier": carrierOf(action),
      "data-choice": name,
      onclick: () => island.answer(action),
    };
    return html("button", { ...attributes, ...offered(question?.usable && name) }, content);
  }

  /** The player's choice, unless a suggestion has come since, or else the cheapest. @param {Way[]} ways */
  function chosenOf(ways) {
    const { suggestion, frame } = island;
    const hinted = suggestion?.do === "clear" && suggestion !== choice.over && suggestion.cards;
    const own = choice.turn === frame.view.turns && choice.way?.gifts;
    const fits = (/** @type {Way} */ { action, gifts }) =>
      hinted ? `${action.cards}` === `${hinted}` : `${gifts}` === `${own}`;
    return ways.find(fits) ?? ways[0];
  }

  /** @param {Way[]} ways @param {Way} chosen @param {number} slot @param {Gift} gift */
  function option(ways, chosen, slot, gift) {
    const [seat, card] = gift;
    const name = t("island.gives", { seat, context: card });
    const attributes = {
      type: "button",
      class: "isle-card",
      style: `--seat: ${seatColour(seat)}`,
      "data-card": card,
      "aria-label": name,
      "aria-pressed": String(same(chosen.gifts[slot], gift)),
      title: name,
      onclick() {
        const way = withGift(ways, chosen, slot, gift);
        choice = { way, turn: island.frame.view.turns, over: island.suggestion };
        island.update();
      },
    };
    return html("button", attributes, cardArt(card), seatMark(seat));
  }

  /** @type {Record<string, (question: Question) => Child>} */
  const trays = {
    move({ view, seat, moves }) {
      const here = view.movers[seat];
      const may = (/** @type {string} */ name) => view.legal.some((action) => action.do === name);
      // Tapping one's own mover stays too, but nobody would think of it.
      const stays = island.picks[0]?.space === here || String(moves) === here;
      return (
        (stays || may("draw")) &&
        answers(
          may("draw") && control({ do: "draw" }, "sand", drawArt(), label("island.draw")),
          stays && control({ do: "move", to: here }, "sand", stayArt(seat), label("island.stay")),
        )
      );
    },
    card: ({ view }) =>
      answers(
        view.legal.some((action) => action.do === "draw") &&
          control({ do: "draw" }, "primary", drawArt(), label("island.draw")),
        control({ do: "pass" }, "", noArt(), label("island.pass")),
      ),
    clear({ view, seat }) {
      const { obstacle = null, needs = [] } = siteOn(view, view.movers[seat]) ?? {};
      const ways = waysOf(view.legal, needs);
      const chosen = chosenOf(ways);
      const slots = needs.map((need, slot) => {
        const options = giftsFor(ways, slot).map((gift) => option(ways, chosen, slot, gift));
        return html("fieldset", {}, html("legend", {}, t(`island.card.${need}`)), options);
      });
      const ask = [tile(obstacle), t("island.ask.clear", { context: obstacle })];
      return [
        html(
          "div",
          { class: "isle-question" },
          html("p", { class: "isle-ask" }, ask),
          html("div", { class: "isle-payment" }, slots),
        ),
        answers(
          control({ do: "pass" }, "", noArt(), label("island.not_now")),
          control(chosen.action, "primary", yesArt(), label("island.clear")),
        ),
      ];
    },
    carry: ({ view }) => [
      html("p", { class: "isle-ask" }, t("island.ask.carry")),
      answers(
        view.legal.map((action) => {
          const seat = carrierOf(action) ?? 0;
          const name = snug(html("span", { class: "isle-name" }, t("island.seat", { seat })));
          return control(action, "sand", carrierArt(seat), name);
        }),
      ),
    ],
  };

  return () => {
    const { phase, turns } = island.frame.view;
    const content = island.question && trays[phase]?.(island.question);
    const attributes = { key: `${turns} ${phase}`, class: "isle-tray", "data-phase": phase };
    return content && html("div", attributes, content);
  };
}
