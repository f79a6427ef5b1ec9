/** The team's panel: everyone's open hand, how the team is doing, and the die. */

import { icon, seatColour } from "../../../ui/icons.js";
import { shield } from "../../../ui/input/taps.js";
import { html } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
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
/** Stands for a card in a hand while tapping it is an answer.
 * @typedef {(seat: number, card: string, face: Child) => Child} CardControl */

const NAME_MS = 1500;

/** @param {string} card */
const cardName = (card) =>
  html("small", { class: "isle-card-name", "aria-hidden": "true" }, t(`island.card.${card}`));

/** @param {Island} island @param {number} seat @param {CardControl} [control] */
function hand({ shown, say }, seat, control) {
  const cards = shown.hands[seat];
  if (!cards.length) return html("span", { class: "soft" }, t("island.no_cards"));
  return [...new Set(cards)].map((card) => {
    const count = cards.filter((other) => other === card).length;
    const face = [cardArt(card), count > 1 && html("b", { "data-count": count })];
    const label = t("island.cards", { context: count > 1 && "several", card, count });
    const look = { key: card, class: "isle-card", "data-card": card, role: "img" };
    const onclick = () => say(seat, label, { ms: NAME_MS });
    return (
      control?.(seat, card, face) ||
      html("span", { ...look, "aria-label": label, title: label, onclick }, face)
    );
  });
}

/** @param {Island} island @param {number} seat @param {CardControl} [control] */
function member(island, seat, control) {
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
    html("div", { class: "isle-hand" }, hand(island, seat, control)),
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

/** What each face-up obstacle still needs. @param {Island} island */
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
  return html("div", { class: "isle-obstacles" }, notes);
}

/** @param {Island} island @param {CardControl} [control] */
export const team = (island, control) => [
  html(
    "ul",
    { class: "isle-crew", "aria-label": t("island.crew") },
    island.shown.movers.map((_, seat) => member(island, seat, control)),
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
