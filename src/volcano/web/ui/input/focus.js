/** Playing with arrows and Enter alone, which is all that a TV's remote has. */
import { ARROWS, nextAlong, shortcutOf } from "./keys.js";

const CONTROLS = "a[href], button, input, select, summary";

/**
 * Moves the focus to the nearest of some controls in an arrow's direction, if there is one.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} controls
 */
export function focusByArrow(event, controls) {
  const arrow = ARROWS[shortcutOf(event)];
  if (!arrow || !(event.target instanceof HTMLElement)) return;
  const boxes = controls.map((control) => control.getBoundingClientRect());
  const box = nextAlong(event.target.getBoundingClientRect(), arrow, boxes);
  if (!box) return;
  event.preventDefault();
  controls[boxes.indexOf(box)].focus();
}

/** @param {HTMLElement} control */
function isInSight(control) {
  if (control.tabIndex < 0 || control.closest(":disabled, [inert]")) return false;
  const { x, y, width, height } = control.getBoundingClientRect();
  const uppermost = width > 0 && document.elementFromPoint(x + width / 2, y + height / 2);
  // Some controls, such as a board's spaces, leave their taps to what they lie in.
  return !!uppermost && !!control.parentElement?.contains(uppermost);
}

/** A board does not scroll, so an arrow that nothing else wants goes to the next control.
 * @param {KeyboardEvent} event */
function onSpareKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const arrow = ARROWS[shortcutOf(event)];
  if (!arrow || event.defaultPrevented || event.shiftKey) return;
  if (target !== document.activeElement || !target.closest(".boardlike")) return;
  const sheet = target.closest("dialog");
  const leavable = target.matches(`[type=checkbox]${sheet && arrow[1] ? ", [type=range]" : ""}`);
  // A field has its own use for arrows, and so has a panel that scrolls.
  if (target.closest("aside") || (target.matches("input, select") && !leavable)) return;
  const all = /** @type {NodeListOf<HTMLElement>} */ (
    (sheet ?? document).querySelectorAll(CONTROLS)
  );
  const controls = [...all].filter(isInSight);
  if (sheet || target.matches(CONTROLS)) return focusByArrow(event, controls);
  // The answers to a question come after the board and its clock.
  (controls.filter((control) => control.dataset.action).pop() ?? controls[0])?.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat, target } = event;
  // A key that is held down must not answer one question after another.
  if (repeat && (key === "Enter" || (key === " " && target instanceof HTMLButtonElement))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (key === "Enter" && target instanceof HTMLInputElement && target.matches(".switch")) {
    event.preventDefault();
    target.click();
  }
  // Added now, it runs after every listener that a page has added.
  else addEventListener("keydown", onSpareKey, { once: true });
}

export const guardKeys = () => addEventListener("keydown", onKey, true);
