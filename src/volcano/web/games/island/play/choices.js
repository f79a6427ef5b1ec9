/** The tray under the thumb: the answers that are neither the die nor on the map. */
import { icon, seatColour, seatMark } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { cardArt } from "../art/cards.js";
import {
  carrierArt,
  drawArt,
  noArt,
  prizeArt,
  stayArt,
  swapArt,
  takeArt,
  yesArt,
} from "../art/cues.js";
import { tile } from "../art/tiles.js";
import { offered, siteOn } from "../stage/state.js";
import { exampleTake } from "./hands.js";
import { giftsFor, same, waysOf, withGift } from "./payment.js";

/** @import {Child} from "../../../ui/render.js" */
/** @import {Island, Question} from "../stage/state.js" */
/** @import {Action} from "../types.js" */
/** @import {Way} from "./payment.js" */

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

  /** The card that meets one need. Where others could, a tap brings the next.
   * @param {Way[]} ways @param {Way} chosen @param {number} slot @param {string} need */
  function payment(ways, chosen, slot, need) {
    const [gifts, gift] = [giftsFor(ways, slot), chosen.gifts[slot]];
    const [seat, card] = gift;
    const next = gifts[(gifts.findIndex((other) => same(other, gift)) + 1) % gifts.length];
    const gives = t("island.gives", { seat, context: card });
    const changes = gifts.length > 1;
    const name = changes ? t("island.change_gift", { gives }) : gives;
    function onclick() {
      const way = withGift(ways, chosen, slot, next);
      choice = { way, turn: island.frame.view.turns, over: island.suggestion };
      island.update();
    }
    const attributes = {
      ...(changes ? { type: "button", onclick } : { role: "img" }),
      class: "isle-card",
      style: `--seat: ${seatColour(seat)}`,
      "data-card": card,
      "aria-label": name,
      title: name,
    };
    const face = [
      cardArt(card),
      seatMark(seat),
      card !== need && html("span", { class: "isle-stands-for" }, cardArt(need)),
      changes && html("span", { class: "isle-swap" }, swapArt()),
    ];
    const legend = html("legend", { class: "unseen" }, t(`island.card.${need}`));
    return html("fieldset", {}, legend, html(changes ? "button" : "span", attributes, face));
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
    card({ view, seat }) {
      const take = exampleTake(view);
      return answers(
        view.legal.some((action) => action.do === "draw")
          ? control({ do: "draw" }, "primary", drawArt(), label("island.draw"))
          : take && takeArt(take.holder, take.card, seat),
        control({ do: "pass" }, "", noArt(), label("island.pass")),
      );
    },
    clear({ view, seat }) {
      const { obstacle = null, needs = [] } = siteOn(view, view.movers[seat]) ?? {};
      const ways = waysOf(view.legal, needs);
      const chosen = chosenOf(ways);
      const tools = needs.map((need, slot) => payment(ways, chosen, slot, need));
      const outcome = [icon("next"), tile(obstacle), icon("next"), prizeArt()];
      return [
        html(
          "div",
          { class: "isle-question" },
          html("p", { class: "isle-ask" }, t("island.ask.clear", { context: obstacle })),
          html("div", { class: "isle-payment" }, tools, outcome),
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
