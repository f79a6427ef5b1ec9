/**
 * Follows each finger, pen and mouse button from when it comes down on an element until it lifts.
 * Fingers are followed by their touches: once one that rests elsewhere has drifted, the browser
 * takes it for a scroll, and reports no pointers until all have lifted.
 */

/**
 * @typedef {object} Press
 * @property {string} id
 * @property {boolean} finger
 * @property {{x: number, y: number}} at In the window.
 * @property {number} when
 * @property {EventTarget | null} target
 */
/**
 * @typedef {object} Follower
 * @property {(press: Press) => unknown} land
 * @property {(press: Press) => unknown} move
 * @property {(press: Press, meant: boolean) => unknown} lift It was not meant if the system took it away.
 */

/** @param {HTMLElement} element @param {Follower} follower */
export function followPresses(element, { land, move, lift }) {
  /** A pen is reported as a touch too, just after its pointer. @type {number | null} */
  let pen = null;

  /** @param {string} type @param {(press: Press, event: PointerEvent) => unknown} deed */
  function onPointer(type, deed) {
    element.addEventListener(type, (any) => {
      const event = /** @type {PointerEvent} */ (any);
      const { pointerId, pointerType, clientX: x, clientY: y, timeStamp: when, target } = event;
      if (pointerType === "touch") return;
      deed({ id: `pointer ${pointerId}`, finger: false, at: { x, y }, when, target }, event);
    });
  }

  /** @param {string} type @param {(press: Press) => unknown} deed */
  function onTouch(type, deed) {
    /** @param {Event} event */
    function each(event) {
      for (const touch of /** @type {TouchEvent} */ (event).changedTouches) {
        const { identifier, clientX: x, clientY: y, target } = touch;
        if (!element.contains(/** @type {Node} */ (target))) continue;
        deed({
          id: `touch ${identifier}`,
          finger: true,
          at: { x, y },
          when: event.timeStamp,
          target,
        });
      }
    }
    element.addEventListener(type, each, { passive: true });
  }

  onPointer("pointerdown", (press, { button, ctrlKey, pointerId, pointerType }) => {
    // On a Mac, Ctrl and a click opens a menu, and the button is never reported up.
    if (button || ctrlKey) return;
    if (pointerType === "pen") pen = pointerId;
    /** @type {Element} */ (press.target).setPointerCapture(pointerId);
    land(press);
  });
  onPointer("pointermove", (press) => move(press));
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"])
    onPointer(type, (press, { pointerId }) => {
      if (pointerId === pen) pen = null;
      lift(press, type === "pointerup");
    });
  onTouch("touchstart", (press) => pen === null && land(press));
  onTouch("touchmove", move);
  onTouch("touchend", (press) => lift(press, true));
  onTouch("touchcancel", (press) => lift(press, false));
}
