/** A slip of the finger costs nothing: no control takes a tap that was meant for something else. */
import { html } from "./dom.js";

/** How long a control ignores taps once it has appeared or moved. */
export const GUARD_MS = 400;
/** In pixels. */
export const FINGERTIP = 40;
const TAPPABLE = "a, button, input, select, label, dialog, [role=group]";
// A button that is pressed sinks a little.
const WOBBLE = 6;

/** Where everything lies that a tap could reach now. */
function survey() {
  const top = [...document.querySelectorAll("dialog[open]")].pop();
  const controls = top
    ? [top, ...top.querySelectorAll(TAPPABLE)]
    : document.querySelectorAll(TAPPABLE);
  const reachable = [...controls].filter((control) => !control.closest("[inert]"));
  return new Map(reachable.map((control) => [control, control.getBoundingClientRect()]));
}

/** @param {DOMRect | undefined} was @param {Element} control @param {PointerEvent} tap */
function wasThere(was, control, { clientX: x, clientY: y }) {
  if (!was?.width) return false;
  const now = control.getBoundingClientRect();
  const covered = x >= was.left && x <= was.right && y >= was.top && y <= was.bottom;
  return covered || Math.hypot(now.x - was.x, now.y - was.y) < WOBBLE;
}

/**
 * Drops the second half of a double tap if its control came under the finger after the first. A
 * control marked `data-single`, whose next press would undo or outdo the last, drops it anyway.
 */
export function guardTaps() {
  /** @type {{x: number, y: number, at: number, control: Element | null, before: Map<Element, DOMRect>} | null} */
  let last = null;
  let [stray, quickTouch] = [false, false];

  /** @param {Event} event */
  const controlOf = ({ target }) => (target instanceof Element ? target.closest(TAPPABLE) : null);

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    const [control, at] = [controlOf(event), performance.now()];
    const { clientX: x, clientY: y } = event;
    const again = last && at - last.at < GUARD_MS && Math.hypot(x - last.x, y - last.y) < FINGERTIP;
    const first = again ? last : null;
    const same = control === first?.control;
    stray = !!first && !!control && !same && !wasThere(first.before.get(control), control, event);
    // A mouse counts its own double clicks, but iOS does not count taps.
    quickTouch = same && event.pointerType !== "mouse";
    if (stray) drop(event);
    else last = { x, y, at, control, before: survey() };
  }

  /** @param {MouseEvent} event */
  function onPress(event) {
    if (!event.detail) return; // a key, or a screen reader
    const twice = (quickTouch || event.detail > 1) && controlOf(event)?.hasAttribute("data-single");
    if (stray || twice) drop(event);
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", () => last && Object.assign(last, { at: performance.now() }), true);
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onPress, true);
}

/** Shields a positioned element that has just appeared or moved by itself. @param {Element} element */
export function settle(element) {
  const shield = element.appendChild(html("span", { class: "tap-shield" }));
  shield.animate(null, GUARD_MS).onfinish = () => shield.remove();
}
