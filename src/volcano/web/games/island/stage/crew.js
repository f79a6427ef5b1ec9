/** Everyone's open hand and totems. After a DRAW, a teammate's cards are the controls for taking. */

import { icon } from "../../../ui/icons.js";
import { settle } from "../../../ui/input/taps.js";
import { build, html, render, set } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { cardArt } from "../art/cards.js";
import { moverArt } from "../art/pieces.js";
import { cardName, offer, redraw, redrawEach, tint } from "./parts.js";

/** @typedef {import("./shapes.js").Action} Action */
/** @typedef {import("./shapes.js").Question} Question */
/** @typedef {import("./shapes.js").Shown} Shown */
/** @typedef {import("../../../ui/stage.js").SeatInfo} SeatInfo */

const BUBBLE_MS = 3800;
const REPLY_MS = 9000;
const NAME_MS = 1500;

/** @param {number} seat @param {(action: Action) => void} answer */
function createMember(seat, answer) {
  const name = build(html("bdi", { class: "isle-name" }));
  const [badge, totems] = ["badge", "totems"].map((part) =>
    build(html("span", { class: `isle-${part}` })),
  );
  const hand = build(html("div", { class: "isle-hand" }));
  const bubble = build(html("div", { class: "isle-bubble", hidden: true }));
  const who = build(html("div", { class: "isle-who" }, name, badge));
  const portrait = build(html("span", { class: "isle-portrait" }, moverArt(seat), totems));
  const element = tint(
    build(html("li", { class: "isle-member" }, portrait, who, hand, bubble)),
    seat,
  );
  let bubbleTimer = 0;

  /** @param {string | Node} content @param {Element | null} [replies] */
  function say(content, replies, ms = replies ? REPLY_MS : BUBBLE_MS) {
    bubble.replaceChildren(build(html("span", {}, content)), replies ?? "");
    bubble.classList.toggle("answerable", !!replies);
    if (replies) settle(bubble);
    bubble.hidden = false;
    clearTimeout(bubbleTimer);
    bubbleTimer = setTimeout(() => set(bubble, { hidden: true }), ms);
  }

  /** @param {string} card @param {number} count @param {boolean} takeable */
  function cardIn(card, count, takeable) {
    const label = takeable
      ? t("island.take", { context: card, seat })
      : t("island.cards", { context: count > 1 && "several", card, count });
    const control = { type: "button", onclick: () => answer({ do: "take", holder: seat, card }) };
    return build(
      html(
        takeable ? "button" : "span",
        {
          ...(takeable ? control : { role: "img", onclick: () => say(label, null, NAME_MS) }),
          class: "isle-card",
          "data-card": card,
          "aria-label": label,
          title: label,
        },
        cardArt(card),
        takeable && cardName(card),
        count > 1 && html("b", { "data-count": count }),
      ),
    );
  }

  /** @param {Shown} shown @param {SeatInfo} info @param {Question | null} question */
  function paint(shown, info, question) {
    const cards = shown.hands[seat];
    const takeable = !!question?.view.legal.some((action) => action.holder === seat);
    const wanted = shown.sites.flatMap((site) => (site.mystery ? [] : site.needs));
    const kinds = [...new Set(cards)].map((card) => ({
      card,
      count: cards.filter((other) => other === card).length,
      takeable,
      holder: info.name,
    }));
    render(name, info.name);
    set(name, snug(html("bdi", { class: "isle-name" }, info.name)).attributes);
    const away = info.away && !info.bot;
    set(element, {
      "aria-current": seat === shown.active && !shown.result && "true",
      "data-away": away,
    });
    redraw(badge, [info.bot, away], () => [
      info.bot && build(icon("bot")),
      info.bot && build(html("span", { class: "unseen" }, t("island.bot", { context: info.bot }))),
      away && t("island.away"),
    ]);
    const carried = shown.carried[seat];
    redraw(totems, carried, () => [
      ...carried.map((totem) => totemPicture(totem)),
      build(html("span", { class: "unseen" }, t("island.carrying", { count: carried.length }))),
    ]);
    element.classList.toggle("takeable", takeable);
    redrawEach(hand, kinds.length ? kinds : [null], (kind) =>
      kind
        ? cardIn(kind.card, kind.count, takeable)
        : build(html("span", { class: "soft" }, t("island.no_cards"))),
    );
    for (const [index, { card }] of kinds.entries()) {
      hand.children[index].classList.toggle("wanted", wanted.includes(card));
    }
    for (const card of hand.querySelectorAll("button")) offer(card, !!question?.usable && "take");
  }

  return {
    element,
    portrait,
    paint,
    /** The card if it is in the hand, or else the hand. @param {string} card */
    card: (card) => hand.querySelector(`[data-card="${card}"]`) ?? hand,
    say,
  };
}

/** @param {number} players @param {(action: Action) => void} answer */
export function createCrew(players, answer) {
  const members = Array.from({ length: players }, (_, seat) => createMember(seat, answer));
  const rows = members.map((member) => member.element);
  const element = build(
    html("ul", { class: "isle-crew", "aria-label": t("island.crew") }, ...rows),
  );
  return { element, members };
}
