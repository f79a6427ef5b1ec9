/** What the dock's controls have in common. */
import { build, html, set } from "../../../ui/render.js";

/**
 * A button that keeps the focus while it cannot be used.
 * @param {string} look Its classes.
 * @param {() => unknown} use
 * @param {import("../../../ui/render.js").Child[]} content
 */
export function control(look, use, ...content) {
  const button = build(html("button", { type: "button", class: `button ${look}` }, ...content));
  button.addEventListener("click", () => button.hasAttribute("aria-disabled") || use());
  return button;
}

/**
 * @param {Element} button
 * @param {boolean} usable
 * @param {string} [action] The game action that it makes.
 */
export const offer = (button, usable, action) =>
  set(button, { "aria-disabled": !usable && "true", "data-action": usable && action });
