/** Small things that several panels draw alike. */
import { build, html, render, set } from "../../../ui/render.js";
import { seatColour, seatMark } from "../../../ui/seats.js";
import { t } from "../../../ui/text.js";
import { cardArt } from "../art/cards.js";
import { holdersOf } from "./names.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();
/** @type {WeakMap<Element, string>} */
const shownBy = new WeakMap();

/**
 * Redraws an element's children only when what they show has changed.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => import("../../../ui/render.js").Child[]} draw
 */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  render(element, draw());
}

/**
 * Draws a child for each item, and keeps those whose item has not changed.
 * @template T
 * @param {Element} element
 * @param {T[]} items All that each child shows. No two are alike.
 * @param {(item: T) => Element} draw
 */
export function redrawEach(element, items, draw) {
  const keys = items.map((item) => JSON.stringify(item));
  const kept = new Map([...element.children].map((child) => [shownBy.get(child), child]));
  for (const [key, child] of kept) if (!keys.includes(key ?? "")) child.remove();
  for (const [index, key] of keys.entries()) {
    const [child, there] = [kept.get(key) ?? draw(items[index]), element.children[index]];
    shownBy.set(child, key);
    if (child !== there) element.insertBefore(child, there ?? null);
  }
}

/**
 * Makes a control usable or not. It keeps its focus either way.
 * @param {Element} control
 * @param {string | false} action
 */
export const offer = (control, action) =>
  set(control, { "data-action": action, "aria-disabled": !action && "true" });

/**
 * @template {HTMLElement} E
 * @param {E} element
 * @param {number} seat
 */
export function tint(element, seat) {
  element.style.setProperty("--seat", seatColour(seat));
  return element;
}

/** @param {string} card */
export const cardFace = (card) =>
  build(html("span", { class: "isle-card", "data-card": card }, cardArt(card)));

/** @param {string} card */
export const cardName = (card) =>
  build(
    html("small", { class: "isle-card-name", "aria-hidden": "true" }, t(`island.card.${card}`)),
  );

/** An obstacle's three tools, each with the marks of those who hold one.
 * @param {import("./shapes.js").View} view @param {string[]} needs */
export const needChips = (view, needs) =>
  needs.map((card) => {
    const holders = holdersOf(view, card);
    return build(
      html(
        "span",
        { class: holders.length ? "isle-need" : "isle-need missing" },
        cardArt(card),
        html("span", { class: "isle-holders" }, ...holders.map(seatMark)),
      ),
    );
  });
