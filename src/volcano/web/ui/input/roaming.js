/** A remote's arrows on a page that is not a board. */
import { ARROWS, focusByArrow, shortcutOf } from "./keys.js";

/** Goes to the next control of the page, or of the sheet that is on top of it.
 * @param {KeyboardEvent} event @param {string} first Selects the control to begin with. */
export function roamByArrow(event, first) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (!ARROWS[shortcutOf(event)] || event.defaultPrevented || target.matches("input, select"))
    return;
  /** @type {NodeListOf<HTMLElement>} */
  const controls = (target.closest("dialog") ?? document).querySelectorAll(
    "a[href], button, input",
  );
  const shown = [...controls].filter(({ offsetWidth }) => offsetWidth > 0);
  if (shown.includes(target)) focusByArrow(event, shown);
  else (shown.find((control) => control.matches(first)) ?? shown[0])?.focus();
}
