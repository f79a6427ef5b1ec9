/** A finger or a pen hides a small space, so a ring shows which one it is on, and it may slide. */

import { SLIDE } from "../../../ui/input/fingers.js";
import { build, html } from "../../../ui/render.js";
import { pointerArt } from "../art/marks.js";
import { pin } from "./layout.js";

/** @typedef {import("./layout.js").Spot} Spot */

/**
 * @param {HTMLElement} map
 * @param {{asking: () => boolean, aimOf: (event: PointerEvent) => Spot | undefined, costs: (spot: Spot) => boolean, move: (spot: Spot) => void}} on
 */
export function watchFinger(map, { asking, aimOf, costs, move }) {
  const loupe = build(
    html("div", { class: "isle-loupe", hidden: true }, pointerArt("currentColor")),
  );
  /** @type {PointerEvent | null} */
  let down = null;
  let slid = false;
  /** Where each other finger on the map was first seen since then. @type {Map<number, PointerEvent>} */
  const others = new Map();
  map.append(loupe);

  /** @param {PointerEvent} from @param {PointerEvent} to */
  const slides = (from, to) =>
    Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > SLIDE;

  function drop() {
    [down, loupe.hidden] = [null, true];
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!down) return;
    if (event.pointerId !== down.pointerId) {
      const first = others.get(event.pointerId);
      if (!first) others.set(event.pointerId, event);
      else if (slides(first, event)) drop(); // a pinch
      return;
    }
    slid ||= slides(down, event);
    const spot = aimOf(event);
    loupe.hidden = !spot;
    if (spot) pin(loupe, spot, 0).style.setProperty("color", costs(spot) ? "#5cc8ff" : "#ffd447");
    return spot;
  }

  // The newest finger is followed. One that was there before the question is only resting.
  map.addEventListener("pointerdown", (event) => {
    [down, slid] = [event.pointerType !== "mouse" && asking() ? event : null, false];
    others.clear();
    loupe.hidden = !follow(event);
  });
  map.addEventListener("pointermove", follow);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    map.addEventListener(type, (event) => {
      if (event.pointerId !== down?.pointerId) return;
      const spot = type === "pointerup" && follow(event);
      drop();
      if (spot && slid) move(spot);
    });
  }
  return { drop };
}
