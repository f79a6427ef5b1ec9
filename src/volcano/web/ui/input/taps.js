/** Every tap counts once, whatever other fingers do, and only for the control it was meant for. */
import { topSheet } from "../page.js";
import { build, html } from "../render.js";
import { apart, watchFingers } from "./fingers.js";

/** @import {Contact} from "./fingers.js" */

/** How long a control ignores taps once it has appeared or moved. */
export const GUARD_MS = 400;
/** In pixels. */
export const FINGERTIP = 40;
const TAPPABLE = "a, button, input, select, summary, label, dialog, [role=group]";
// A button that is pressed sinks a little.
const WOBBLE = 6;

/**
 * @typedef {object} Press
 * @property {Contact} place Its identifier is the pointer's.
 * @property {number} at When it began, and then when it ended.
 * @property {WeakRef<Element> | null} control Weak, or the last presses would keep old screens in memory.
 * @property {WeakMap<Element, DOMRect>} before
 * @property {boolean} stray Its control came under the finger after the press before.
 * @property {boolean} again A finger has just pressed the same control.
 */

/** Where everything lies that a tap could reach now. */
function survey() {
  const top = topSheet();
  const controls = top
    ? [top, ...top.querySelectorAll(TAPPABLE)]
    : document.querySelectorAll(TAPPABLE);
  const reachable = [...controls].filter((control) => !control.closest("[inert]"));
  return new WeakMap(reachable.map((control) => [control, control.getBoundingClientRect()]));
}

/** @param {DOMRect | undefined} was @param {Element} control @param {Contact} tap */
function wasThere(was, control, { clientX: x, clientY: y }) {
  if (!was?.width) return false;
  const now = control.getBoundingClientRect();
  const covered = x >= was.left && x <= was.right && y >= was.top && y <= was.bottom;
  return covered || Math.hypot(now.x - was.x, now.y - was.y) < WOBBLE;
}

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(TAPPABLE) : null);

/** Safari moves a touch's own object as the finger moves. @param {TouchList} touches */
const contactsOf = (touches) =>
  [...touches].map(({ identifier, clientX, clientY }) => ({ identifier, clientX, clientY }));

/** @param {Event} event */
function drop(event) {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

/** Does what the browser does for a tap. @param {Element} target @param {Contact} place */
function click(target, { clientX, clientY }) {
  const control = controlOf(target);
  const details = { bubbles: true, cancelable: true, view: window, detail: 1, clientX, clientY };
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  const taken = target.dispatchEvent(new MouseEvent("click", details));
  if (taken && control instanceof HTMLSelectElement) control.showPicker?.();
}

/**
 * Makes the clicks that the browser leaves out (see fingers.js). Drops the second half of a double
 * tap if its control came under the finger after the first. A control marked `data-single`, whose
 * next press would undo or outdo the last, drops it anyway.
 */
export function guardTaps() {
  const fingers = watchFingers();
  /** The newest first. @type {Press[]} */
  let recent = [];
  /** What the next click comes of. @type {Press | null} */
  let current = null;
  /** Each finger's press, and what it landed on. @type {Map<number, [Press, Element | null]>} */
  const touching = new Map();
  /** A pointer's press, which a touch may be about to report again. @type {Press | null} */
  let unclaimed = null;
  /** The latest finger to lift was judged here, so the browser's own click would be a second. */
  let judged = false;

  /** @param {Contact} place @param {EventTarget | null} target @param {boolean} byHand */
  function press(place, target, byHand) {
    const [control, at] = [controlOf(target), performance.now()];
    const first = recent.find(
      (each) => at - each.at < GUARD_MS && apart(each.place, place) < FINGERTIP,
    );
    const same = !!first && control === (first.control?.deref() ?? null);
    const stray =
      !!first && !!control && !same && !wasThere(first.before.get(control), control, place);
    // A mouse counts its own double clicks, but iOS does not count taps.
    const again = same && byHand;
    const before = stray ? new WeakMap() : survey();
    current = { place, at, control: control && new WeakRef(control), stray, again, before };
    if (!stray) recent = [current, ...recent.slice(0, 9)];
    judged = false;
    return current;
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    const { pointerId: identifier, clientX, clientY, pointerType } = event;
    unclaimed = press({ identifier, clientX, clientY }, event.target, pointerType !== "mouse");
    if (unclaimed.stray) drop(event);
  }

  /** @param {PointerEvent} event */
  function onUp({ pointerId }) {
    const ended = recent.find(({ place }) => place.identifier === pointerId);
    if (ended && !current?.stray) ended.at = performance.now();
    unclaimed = null;
  }

  /** Once a resting finger has drifted, the browser sends touches but no pointers.
   * @param {TouchEvent} event */
  function onLand(event) {
    const [landed, all] = [contactsOf(event.changedTouches), contactsOf(event.touches)];
    if (all.length === landed.length) touching.clear();
    fingers.land(landed, all, event.timeStamp);
    for (const place of landed) {
      const under = document.elementFromPoint(place.clientX, place.clientY);
      const known = unclaimed && apart(unclaimed.place, place) < FINGERTIP ? unclaimed : null;
      const own = known ?? press({ ...place, identifier: -1 }, under, true);
      touching.set(place.identifier, [own, under]);
      if (own.stray) event.stopImmediatePropagation();
    }
    unclaimed = null;
  }

  /** @param {TouchEvent} event */
  function onLift(event) {
    fingers.move(contactsOf(event.touches)); // during a pinch, few moves are reported
    for (const place of contactsOf(event.changedTouches)) {
      const verdict = fingers.lift(place, event.timeStamp);
      const [own, began] = touching.get(place.identifier) ?? [];
      touching.delete(place.identifier);
      if (verdict === "usual") continue;
      // Windows and ChromeOS open a menu for a tap of two fingers.
      if (event.cancelable) event.preventDefault();
      const under = document.elementFromPoint(place.clientX, place.clientY);
      const stayed = began?.isConnected && controlOf(began) === controlOf(under);
      if (verdict === "tap" && own && stayed && !controlOf(began)?.matches(":disabled")) {
        [current, judged, own.at] = [own, false, performance.now()];
        click(began, place);
      }
      judged = true;
    }
  }

  /** @param {MouseEvent} event */
  function onPress(event) {
    if (!event.detail) return; // a key, or a screen reader
    const repeated = current?.again || event.detail > 1;
    const twice = repeated && controlOf(event.target)?.hasAttribute("data-single");
    const echo = judged && !!current && performance.now() - current.at < GUARD_MS;
    if (current?.stray || twice || echo) drop(event);
  }

  /** A finger that lingers on a button or a board wants no menu. @param {MouseEvent} event */
  function onMenu(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("button, [role=group]") && !target.closest("a, input"))
      if (fingers.adopt()) event.preventDefault();
  }

  const watching = { capture: true, passive: true };
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("touchstart", onLand, watching);
  addEventListener("touchmove", ({ touches }) => fingers.move(contactsOf(touches)), watching);
  addEventListener("touchend", onLift, true);
  addEventListener("touchcancel", (event) => [...event.changedTouches].map(fingers.cancel), true);
  addEventListener("contextmenu", onMenu, true);
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onPress, true);
}

/**
 * Tells when the newest finger, pen or mouse button goes down on an element, and comes off it. A
 * finger is followed by its touches, since another finger's drift cancels every pointer.
 * @param {Element} element @param {() => void} down @param {() => void} up
 */
export function whileDown(element, down, up) {
  /** @type {Contact | undefined} */
  let finger;

  /** @param {TouchEvent} event */
  function follow({ touches }) {
    const now = [...touches].find(({ identifier }) => identifier === finger?.identifier);
    if (!finger || (now && apart(now, finger) < FINGERTIP)) return;
    finger = undefined;
    up();
  }

  /** @param {PointerEvent} event */
  const byPointer = ({ pointerType }) => pointerType !== "touch" && !finger;
  /** @type {Record<string, (event: any) => unknown>} */
  const listeners = {
    touchstart({ targetTouches }) {
      finger = contactsOf(targetTouches).pop();
      down();
    },
    touchmove: follow,
    touchend: follow,
    touchcancel: follow,
    pointerdown: (event) => event.pointerType !== "touch" && event.button === 0 && down(),
    pointerup: (event) => byPointer(event) && up(),
    pointerleave: (event) => byPointer(event) && up(),
    pointercancel: (event) => byPointer(event) && up(),
  };
  for (const [type, listener] of Object.entries(listeners))
    element.addEventListener(type, listener, { passive: true });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** Shields a positioned element that has just appeared or moved by itself. @param {Element} element */
export function settle(element) {
  const cover = element.appendChild(build(html("span", { class: "tap-shield" })));
  cover.animate(null, GUARD_MS).onfinish = () => cover.remove();
}

/** The same as a sketch: it shields the positioned element round it whenever its key is new.
 * @param {string} key */
export const shield = (key) => html("span", { key, class: "shield-place", ref: settle });
