/** Fingers, pens, mice, trackpads and keys on the map. */
import { ARROWS, shortcutOf } from "../../../ui/input/keys.js";
import { followPresses } from "../../../ui/input/presses.js";
import { set } from "../../../ui/render.js";
import { followContacts } from "./contacts.js";
import { readWheel } from "./sight.js";

/** @import {Point} from "../stage/layout.js" */
/** @import {Bench} from "./bench.js" */
/** @import {EditorMap} from "./map.js" */

const STRIDE = { long: 40, short: 5 };

/** @param {EditorMap} map @param {Bench} bench @param {import("./photo.js").Tracing} tracing */
export function followPointers(map, bench, tracing) {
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
    const { scale } = map.inSight();
    return { x: x / scale, y: y / scale };
  }

  /** @param {Point} pixels */
  function slide(pixels) {
    const { x, y } = inUnits(pixels);
    map.pan(-x, -y);
  }

  /** @returns {(scale: number, about: Point) => unknown} */
  function pinch() {
    const first = map.inSight().scale;
    return (scale, about) => map.zoom((first * scale) / map.inSight().scale, onBoard(about));
  }

  const contacts = followContacts({
    ...{ slide, pinch },
    tap: (at) => wasTyping || bench.tap(onBoard(at)),
    grab(at) {
      const drag = bench.state().tool === "photo" ? tracing.grab() : bench.grab(onBoard(at));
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
  function onwheel(event) {
    event.preventDefault();
    if (gesture) return;
    const { zoom, across } = readWheel(event);
    if (across) slide({ x: -across, y: 0 });
    else map.zoom(zoom, map.pointAt(event));
  }

  /** iOS sends these for fingers too, which are followed already.
   * @param {MouseEvent & {scale: number}} event */
  function onGesture(event) {
    event.preventDefault();
    if (event.type === "gesturechange")
      gesture?.(event.scale, { x: event.clientX, y: event.clientY });
    else gesture = event.type === "gesturestart" && !fingers.size ? pinch() : null;
  }

  set(element, {
    onwheel,
    ongesturestart: onGesture,
    ongesturechange: onGesture,
    ongestureend: onGesture,
  });
}

/** The keys steer a cursor, and tap where it is. @param {EditorMap} map @param {Bench} bench */
export function followKeys(map, bench) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [key, { shiftKey }, { cursor, tool }] = [shortcutOf(event), event, bench.state()];
    const stride = shiftKey ? STRIDE.short : STRIDE.long;
    if (key in ARROWS)
      bench.aim({ x: cursor.x + ARROWS[key][0] * stride, y: cursor.y + ARROWS[key][1] * stride });
    else if (key === "n") bench.aimAtNext(shiftKey ? -1 : 1);
    else if (key === "Enter" || key === " ") event.repeat || bench.tap(cursor);
    else if (key === "Delete" || key === "Backspace") bench.tap(cursor, "erase");
    else if (key === "Escape") bench.choose(tool);
    else if (key === "+" || key === "-") map.zoom(key === "-" ? 1 / 1.5 : 1.5, cursor);
    else return;
    event.preventDefault();
    if (bench.state().cursor !== cursor) map.reveal(bench.state().cursor);
  }

  set(map.element, { onkeydown });
}
