/** The team's panel: everyone's open hand, how the team is doing, and the die. */

import { icon, seatColour } from "../../../ui/icons.js";
import { shield } from "../../../ui/input/taps.js";
import { html, snug } from "../../../ui/render.js";
import { t, withCommas } from "../../../ui/text.js";
import { die } from "../../../ui/volcano/die.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { cardArt, cardBackArt } from "../art/cards.js";
import { moverArt } from "../art/pieces.js";
import { needChip } from "./map.js";
import { describeNeeds } from "./names.js";
import { offered } from "./state.js";

/** @import {Child} from "../../../ui/render.js" */
/** @import {Island, Shown} from "./state.js" */

const NAME_MS = 1500;

/** @param {string} card */
const cardName = (card) =>
  html("small", { class: "isle-card-name", "aria-hidden": "true" }, t(`island.card.${card}`));

/** After a DRAW, a teammate's cards are the controls for taking.
 * @param {Island} island @param {number} seat @param {boolean} takeable
 * @param {Child} shortcut Stands for that card while it can be played. */
function hand({ shown, question, suggestion, answer, say }, seat, takeable, shortcut) {
  const cards = shown.hands[seat];
  if (!cards.length) return html("span", { class: "soft" }, t("island.no_cards"));
  const wanted = shown.sites.flatMap((site) => (site.mystery ? [] : site.needs));
  const hinted = suggestion?.do === "take" && suggestion.holder === seat && suggestion.card;
  return [...new Set(cards)].map((card) => {
    if (card === "shortcut" && shortcut && seat === question?.seat) return shortcut;
    const count = cards.filter((other) => other === card).length;
    const label = takeable
      ? t("island.take", { context: card, seat })
      : t("island.cards", { context: count > 1 && "several", card, count });
    const take = () => answer({ do: "take", holder: seat, card });
    const use = takeable
      ? { type: "button", onclick: take, ...offered(question?.usable && "take") }
      : { role: "img", onclick: () => say(seat, label, { ms: NAME_MS }) };
    const look = `isle-card${wanted.includes(card) ? " wanted" : ""}${card === hinted ? " suggested" : ""}`;
    return html(
      takeable ? "button" : "span",
      { ...use, key: card, class: look, "data-card": card, "aria-label": label, title: label },
      cardArt(card),
      takeable && cardName(card),
      count > 1 && html("b", { "data-count": count }),
    );
  });
}

/** @param {Island} island @param {number} seat @param {Child} shortcut */
function member(island, seat, shortcut) {
  const { frame, shown, question } = island;
  const { name, bot, face } = frame.seats[seat];
  const away = frame.seats[seat].away && !bot;
  const takeable = !!question?.view.legal.some((one) => one.do === "take" && one.holder === seat);
  const carried = shown.carried[seat];
  const totems = html(
    "span",
    { class: "isle-totems" },
    carried.map((totem) => totemPicture(totem)),
    html("span", { class: "unseen" }, t("island.carrying", { count: carried.length })),
  );
  const badge = html(
    "span",
    { class: "isle-badge" },
    bot && [icon("bot"), html("span", { class: "unseen" }, t("island.bot", { context: bot }))],
    away && t("island.away"),
  );
  return html(
    "li",
    {
      class: takeable ? "isle-member takeable" : "isle-member",
      style: `--seat: ${seatColour(seat)}`,
      "aria-current": seat === frame.view.active && !shown.result && "true",
      "data-away": away,
    },
    html("span", { class: "isle-portrait" }, face, moverArt(seat), totems),
    html("div", { class: "isle-who" }, snug(html("bdi", { class: "isle-name" }, name)), badge),
    html("div", { class: "isle-hand" }, hand(island, seat, takeable, shortcut)),
  );
}

/** What a player says, under their mover's picture.
 * @param {number} seat @param {Child} content @param {Child} [replies]
 * @param {Child} [about] A picture of what the words are about. */
export const bubble = (seat, content, replies, about) =>
  html(
    "div",
    { key: seat, class: "isle-bubble", style: `--seat: ${seatColour(seat)}`, "data-seat": seat },
    about ? html("span", { class: "isle-said" }, moverArt(seat), about) : moverArt(seat),
    html("span", { class: "isle-words" }, content),
    replies && [replies, shield(String(performance.now()))],
  );

/** The totems that are home, and the pile. @param {Shown} shown */
export function tallies({ enshrined, pile }) {
  // Where more than four are buried, a later one stands in for one that is still out.
  const later = enshrined.filter((totem) => totem > 3);
  const totems = [0, 1, 2, 3].map((place) => {
    const totem = enshrined.includes(place) ? place : later.shift();
    return totemPicture(totem ?? place, totem === undefined ? "isle-lost" : undefined);
  });
  /** @param {string} name @param {number} count @param {Child[]} art */
  const tally = (name, count, ...art) =>
    html(
      "span",
      { class: `isle-${name}`, role: "img", "aria-label": t(`island.${name}`, { count }) },
      art,
    );
  return [
    tally("progress", enshrined.length, totems),
    tally("pile", pile, cardBackArt(), html("span", {}, String(pile))),
  ];
}

/** What each face-up obstacle still needs, or else the team's goal. @param {Island} island */
function obstacles({ shown, featured, tiles }) {
  const notes = shown.sites
    .filter((site) => site.obstacle && !site.mystery)
    .sort((one, other) => Number(other.space === featured) - Number(one.space === featured))
    .map(({ space, obstacle, needs }) => {
      const place = t("island.place", { context: "obstacle", obstacle });
      const label = withCommas([place, describeNeeds(shown, needs)]);
      return html(
        "div",
        { key: space, class: "isle-obstacle", role: "img", "aria-label": label, title: label },
        tiles?.tile(obstacle),
        needs.map((card) =>
          html("span", { class: "isle-tool" }, cardName(card), needChip(shown, card)),
        ),
      );
    });
  if (notes.length) return html("div", { class: "isle-obstacles" }, notes);
  const context = shown.result ? "over" : shown.carried.flat().length ? "deliver" : "explore";
  const goal = html("p", { class: "isle-goal" }, t("island.goal", { context }));
  return html("div", { class: "isle-obstacles none" }, goal);
}

/** @param {Island} island @param {Child} shortcut */
export const team = (island, shortcut) => [
  html(
    "ul",
    { class: "isle-crew", "aria-label": t("island.crew") },
    island.shown.movers.map((_, seat) => member(island, seat, shortcut)),
  ),
  html("div", { class: "isle-talk" }, [...island.bubbles.values()]),
  obstacles(island),
];

/** @param {Island} island */
export function rollButton({ frame, question, suggestion, face, answer }) {
  const ready = question?.view.phase === "roll";
  return html(
    "button",
    {
      type: "button",
      class: `isle-roll${ready ? " ready" : ""}${suggestion?.do === "roll" ? " suggested" : ""}`,
      style: `--seat: ${seatColour(frame.view.active)}`,
      onclick: () => answer({ do: "roll" }),
      ...offered(ready && question.usable && "roll"),
    },
    die(face),
    html("span", { class: "isle-roll-label" }, t("island.roll")),
  );
}
