/** Clicks that count as one gesture. */

export const GESTURE_GAP_MS = 330;

/** @typedef {1 | 2 | 3} Clicks */

/**
 * Each tile counts its own clicks. Four or more are no gesture.
 * @template Target
 * @param {(target: Target, clicks: Clicks) => void} gesture
 */
export function clickCounter(gesture) {
  /** @type {Map<Target, {clicks: number, timer: number}>} */
  const open = new Map();

  function cancel() {
    for (const { timer } of open.values()) clearTimeout(timer);
    open.clear();
  }

  /** @param {Target} target */
  function end(target) {
    const { clicks = 0, timer } = open.get(target) ?? {};
    clearTimeout(timer);
    open.delete(target);
    if (clicks === 1 || clicks === 2 || clicks === 3) gesture(target, clicks);
  }

  function finish() {
    for (const target of [...open.keys()]) end(target);
  }

  /** @param {Target} target @param {MouseEvent} event */
  function click(target, event) {
    const { clicks = 0, timer } = open.get(target) ?? {};
    clearTimeout(timer);
    open.set(target, { clicks: clicks + 1, timer: setTimeout(end, GESTURE_GAP_MS, target) });
    // A key is always one click: the other gestures have keys of their own.
    if (event.detail === 0) finish();
  }

  return { click, finish, cancel };
}
