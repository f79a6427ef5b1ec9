/** Fingers, mice and keys on the map. */
import { distance, SIDE } from "../layout.js";

/** @typedef {import("../layout.js").Point} Point */
/**
 * @typedef {object} Work What they can do.
 * @property {(point: Point) => unknown} tap
 * @property {(point: Point) => Drag | null} grab What a drag from there carries, if not the map.
 * @property {(point: Point) => unknown} hover The keys' cursor has come there.
 * @property {(point: Point, by: number) => Point | null} next The space after the one there.
 * @property {(point: Point) => unknown} erase
 * @property {() => unknown} letGo
 */
/** @typedef {{to: (by: Point) => unknown, end: (kept: boolean) => unknown}} Drag */

/** In pixels: a finger that moves less than this has tapped. */
const SLIP = 8;
const STRIDE = { long: 40, short: 5 };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {import("./map.js").EditorMap} map @param {Work} work */
export function followPointers(map, work) {
  /** @type {Map<number, Point>} On the screen. */
  const down = new Map();
  /** @type {{from: Point, drag: Drag | null, moved: boolean} | null} */
  let press = null;
  const placeOf = (/** @type {PointerEvent} */ { clientX: x, clientY: y }) => ({ x, y });

  /** @param {boolean} kept */
  function release(kept) {
    if (press?.moved) press.drag?.end(kept);
    press = null;
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.button) return;
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, placeOf(event));
    map.element.setPointerCapture(event.pointerId);
    release(false); // a second finger makes it a pinch
    if (down.size === 1)
      press = { from: placeOf(event), drag: work.grab(map.pointAt(event)), moved: false };
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const [was, now] = [down.get(event.pointerId), placeOf(event)];
    if (!was || (press && !press.moved && distance(press.from, now) < SLIP)) return;
    down.set(event.pointerId, now);
    const { scale } = map.window();
    if (press) press.moved = true;
    if (press?.drag) {
      press.drag.to({ x: (now.x - press.from.x) / scale, y: (now.y - press.from.y) / scale });
      return;
    }
    const other = [...down.values()].find((place) => place !== now);
    if (!other) return map.pan((was.x - now.x) / scale, (was.y - now.y) / scale);
    const still = map.pointAt({ clientX: other.x, clientY: other.y });
    map.zoom(distance(now, other) / (distance(was, other) || 1), still);
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    const lifted = event.type === "pointerup";
    if (down.delete(event.pointerId) && lifted && press && !press.moved)
      work.tap(map.pointAt(event));
    release(lifted);
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    map.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, map.pointAt(event));
  }

  map.element.addEventListener("pointerdown", onDown);
  map.element.addEventListener("pointermove", onMove);
  map.element.addEventListener("pointerup", onUp);
  map.element.addEventListener("pointercancel", onUp);
  map.element.addEventListener("wheel", onWheel, { passive: false });
}

/** The keys steer a cursor, and tap where it is. Gives a way to put it somewhere.
 * @param {import("./map.js").EditorMap} map @param {Work} work */
export function followKeys(map, work) {
  let cursor = { x: SIDE / 2, y: SIDE / 2 };

  /** @param {Point | null} point */
  function aim(point) {
    if (!point) return;
    const [x, y] = [point.x, point.y].map((value) => Math.min(SIDE, Math.max(0, value)));
    cursor = { x, y };
    map.aim(cursor);
    map.reveal(cursor);
    work.hover(cursor);
  }

  map.element.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    const stride = shiftKey ? STRIDE.short : STRIDE.long;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS)
      aim({ x: cursor.x + ARROWS[key][0] * stride, y: cursor.y + ARROWS[key][1] * stride });
    else if (key.toLowerCase() === "n") aim(work.next(cursor, shiftKey ? -1 : 1));
    else if (key === "Enter" || key === " ") event.repeat || work.tap(cursor);
    else if (key === "Delete" || key === "Backspace") work.erase(cursor);
    else if (key === "Escape") work.letGo();
    else if ("+=-".includes(key)) map.zoom(key === "-" ? 1 / 1.5 : 1.5, cursor);
    else return;
    event.preventDefault();
  });
  map.aim(cursor);
  return aim;
}
