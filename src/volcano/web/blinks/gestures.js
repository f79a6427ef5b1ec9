/** Clicks that count as one gesture, and the arrow keys among tiles. */

export const GESTURE_GAP_MS = 330;

/** @typedef {1 | 2 | 3} Clicks */

/**
 * Counts clicks on one tile at a time; a click elsewhere ends the gesture before it.
 * @template Target
 * @param {(target: Target, clicks: Clicks) => void} gesture
 */
export function clickCounter(gesture) {
  /** @type {{target: Target, clicks: number} | null} */
  let open = null;
  let timer = 0;

  function cancel() {
    clearTimeout(timer);
    open = null;
  }

  function finish() {
    const ended = open;
    cancel();
    if (ended) gesture(ended.target, /** @type {Clicks} */ (Math.min(3, ended.clicks)));
  }

  /** @param {Target} target @param {MouseEvent} event */
  function click(target, event) {
    if (open?.target !== target) finish();
    clearTimeout(timer);
    open = { target, clicks: (open?.clicks ?? 0) + 1 };
    // A key is always one click: the other gestures have keys of their own.
    if (event.detail === 0) finish();
    else timer = setTimeout(finish, GESTURE_GAP_MS);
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
