/** Fingers, pens, mice, trackpads and keys on the map. */
import { ARROWS, shortcutOf } from "../../../ui/input/keys.js";
import { followPresses } from "../../../ui/input/presses.js";
import { SIDE } from "../stage/layout.js";
import { followContacts } from "./contacts.js";
import { readWheel } from "./sight.js";

/** @typedef {import("../stage/layout.js").Point} Point */
/**
 * @typedef {object} Work What they can do.
 * @property {(point: Point) => unknown} tap
 * @property {(point: Point) => Drag | null} grab What a drag from there carries, if not the map.
 * @property {(point: Point) => unknown} hover The keys' cursor has come there.
 * @property {(point: Point, by: number) => Point | null} next The space after the one there.
 * @property {(point: Point) => unknown} erase
 * @property {() => unknown} letGo
 */
/** @typedef {import("./contacts.js").Drag} Drag */

const STRIDE = { long: 40, short: 5 };

/** @param {import("./map.js").EditorMap} map @param {Work} work */
export function followPointers(map, work) {
  const { element } = map;
  /** Every finger on the map, whether or not it is doing anything. @type {Set<string>} */
  const fingers = new Set();
  /** A tap that puts the screen's keyboard away is for nothing else. */
  let wasTyping = false;
  /** Safari's pinch on a trackpad, while it lasts. @type {ReturnType<typeof pinch> | null} */
  let gesture = null;

  const onBoard = (/** @type {Point} */ { x, y }) => map.pointAt({ clientX: x, clientY: y });

  /** @param {Point} pixels */
  function inUnits({ x, y }) {
    const { scale } = map.window();
    return { x: x / scale, y: y / scale };
  }

  /** @param {Point} pixels */
  function slide(pixels) {
    const { x, y } = inUnits(pixels);
    map.pan(-x, -y);
  }

  /** @returns {(scale: number, about: Point) => unknown} */
  function pinch() {
    const first = map.window().scale;
    return (scale, about) => map.zoom((first * scale) / map.window().scale, onBoard(about));
  }

  const contacts = followContacts({
    ...{ slide, pinch },
    tap: (at) => wasTyping || work.tap(onBoard(at)),
    grab(at) {
      const drag = work.grab(onBoard(at));
      return drag && { to: (by) => drag.to(inUnits(by)), end: drag.end };
    },
  });

  followPresses(element, {
    land(press) {
      const field = document.activeElement;
      if (press.finger) fingers.add(press.id);
      wasTyping = press.finger && field instanceof HTMLInputElement && field.type === "text";
      if (wasTyping) element.focus({ preventScroll: true });
      contacts.land(press);
    },
    move: contacts.move,
    lift(press, meant) {
      fingers.delete(press.id);
      contacts.lift(press, meant);
    },
  });

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    if (gesture) return;
    const { zoom, across } = readWheel(event);
    if (across) slide({ x: -across, y: 0 });
    else map.zoom(zoom, map.pointAt(event));
  }

  /** iOS sends these for fingers too, which are followed already. @param {any} event */
  function onGesture(event) {
    event.preventDefault();
    if (event.type === "gesturechange")
      gesture?.(event.scale, { x: event.clientX, y: event.clientY });
    else gesture = event.type === "gesturestart" && !fingers.size ? pinch() : null;
  }

  element.addEventListener("wheel", onWheel, { passive: false });
  for (const type of ["gesturestart", "gesturechange", "gestureend"])
    element.addEventListener(type, onGesture);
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
    const [key, { shiftKey }] = [shortcutOf(event), event];
    const stride = shiftKey ? STRIDE.short : STRIDE.long;
    if (key in ARROWS)
      aim({ x: cursor.x + ARROWS[key][0] * stride, y: cursor.y + ARROWS[key][1] * stride });
    else if (key === "n") aim(work.next(cursor, shiftKey ? -1 : 1));
    else if (key === "Enter" || key === " ") event.repeat || work.tap(cursor);
    else if (key === "Delete" || key === "Backspace") work.erase(cursor);
    else if (key === "Escape") work.letGo();
    else if (key === "+" || key === "-") map.zoom(key === "-" ? 1 / 1.5 : 1.5, cursor);
    else return;
    event.preventDefault();
  });
  map.aim(cursor);
  return aim;
}
