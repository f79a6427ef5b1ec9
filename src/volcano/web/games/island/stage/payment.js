/** Choosing who gives which card for an obstacle. The cheapest way comes first, and is preselected. */
import { build, html, set } from "../../../ui/render.js";
import { seatMark } from "../../../ui/seats.js";
import { t } from "../../../ui/text.js";
import { cardArt } from "../art/cards.js";
import { least } from "./layout.js";
import { tint } from "./parts.js";

/** @typedef {import("./shapes.js").Action} Action */
/** @typedef {[seat: number, card: string]} Gift */
/** A legal payment with its cards in the order of the needs. @typedef {{action: Action, gifts: Gift[]}} Way */

/** @type {(one: Gift, other: Gift) => boolean} */
const same = (one, other) => one[0] === other[0] && one[1] === other[1];

/** Two Backpacks can stand for their tools either way round. @param {Action} action @param {string[]} needs */
function waysOf(action, needs) {
  /** @type {Gift[]} */
  const cards = action.cards;
  const packs = cards.filter(([, card]) => !needs.includes(card));
  return [packs, [...packs].reverse()].map((spare) => ({
    action,
    gifts: needs.map(
      (need) => /** @type {Gift} */ (cards.find(([, card]) => card === need) ?? spare.shift()),
    ),
  }));
}

/** @param {Action[]} payments @param {string[]} needs */
export function createPayment(payments, needs) {
  const ways = payments.flatMap((action) => waysOf(action, needs));
  let [chosen] = ways;
  /** @type {{button: HTMLElement, slot: number, gift: Gift}[]} */
  const options = [];

  /** @param {Way | undefined} way */
  function select(way) {
    chosen = way ?? chosen;
    for (const { button, slot, gift } of options) {
      set(button, { "aria-pressed": String(same(chosen.gifts[slot], gift)) });
    }
  }

  /** @param {number} slot @param {Gift} gift */
  function option(slot, gift) {
    const [seat, card] = gift;
    const label = t("island.gives", { seat, context: card });
    const changes = (/** @type {Way} */ way) =>
      way.gifts.filter((other, index) => !same(other, chosen.gifts[index])).length;
    const possible = ways.filter((way) => same(way.gifts[slot], gift));
    const button = build(
      html(
        "button",
        {
          type: "button",
          class: "isle-card",
          "data-card": card,
          "aria-label": label,
          title: label,
          onclick: () => select(least(possible, changes)),
        },
        cardArt(card),
        seatMark(seat),
      ),
    );
    options.push({ button, slot, gift });
    return tint(button, seat);
  }

  const slots = needs.map((need, slot) => {
    const gifts = new Map(ways.map(({ gifts }) => [String(gifts[slot]), gifts[slot]]));
    return build(
      html(
        "fieldset",
        {},
        html("legend", {}, t(`island.card.${need}`)),
        ...[...gifts.values()].map((gift) => option(slot, gift)),
      ),
    );
  });
  select(chosen);

  return {
    element: build(html("div", { class: "isle-payment" }, ...slots)),
    action: () => chosen.action,
    /** @param {Action} action */
    choose: (action) => select(ways.find((way) => `${way.action.cards}` === `${action.cards}`)),
  };
}
