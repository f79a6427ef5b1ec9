/** Small things that several panels draw alike. */
import { html, set } from "../base/dom.js";
import { seatColour, seatMark } from "../base/seats.js";
import { cardArt } from "./art/cards.js";
import { holdersOf } from "./names.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws an element's children only when what they show has changed.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => import("../base/dom.js").Child[]} draw
 */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  element.replaceChildren(...draw().flatMap((child) => child || []));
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
  html("span", { class: "isle-card", "data-card": card }, cardArt(card));

/** An obstacle's three tools, each with the marks of those who hold one.
 * @param {import("./types.js").View} view @param {string[]} needs */
export const needChips = (view, needs) =>
  needs.map((card) => {
    const holders = holdersOf(view, card);
    return html(
      "span",
      { class: holders.length ? "isle-need" : "isle-need missing" },
      cardArt(card),
      html("span", { class: "isle-holders" }, ...holders.map(seatMark)),
    );
  });
