/** Clicks that count as one gesture, and the arrow keys among tiles. */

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

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Moves the focus to the nearest tile in an arrow's direction.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} tiles
 */
export function focusByArrow(event, tiles) {
  const arrow = ARROWS[event.key];
  if (!arrow || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  const from = event.target.getBoundingClientRect();
  const ahead = tiles.flatMap((tile) => {
    const { x, y } = tile.getBoundingClientRect();
    const along = (x - from.x) * arrow[0] + (y - from.y) * arrow[1];
    const aside = Math.abs((x - from.x) * arrow[1] + (y - from.y) * arrow[0]);
    return along > 2 ? [{ tile, cost: along + 2 * aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.tile.focus();
}
