/** A finger or a pen hides a small space, so a ring shows which one it is on, and it may slide. */

import { apart, SLIDE } from "../../../ui/input/fingers.js";
import { html } from "../../../ui/render.js";
import { pointerArt } from "../art/marks.js";
import { pinned } from "../stage/layout.js";
import { aimOf } from "../stage/spaces.js";

/** @import {Spot} from "../stage/layout.js" */

/** @param {import("../stage/state.js").Island} island @param {(spot: Spot) => void} move */
export function createLoupe(island, move) {
  /** @type {PointerEvent | undefined} */
  let down;
  /** The glowing space under that finger. @type {Spot | undefined} */
  let under;
  let slid = false;
  /** Where each other finger on the map was first seen since then. @type {Map<number, PointerEvent>} */
  const others = new Map();

  /** @param {Spot} [spot] */
  function ring(spot) {
    if (spot === under) return;
    under = spot;
    island.update();
  }

  function drop() {
    down = undefined;
    ring();
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!down) return;
    if (event.pointerId === down.pointerId) {
      slid ||= apart(down, event) > SLIDE;
      const { spot } = aimOf(island, event);
      return ring(spot && island.question?.moves.includes(spot.name) ? spot : undefined);
    }
    const first = others.get(event.pointerId);
    if (!first) others.set(event.pointerId, event);
    else if (apart(first, event) > SLIDE) drop(); // a pinch
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (event.pointerId !== down?.pointerId) return;
    if (event.type === "pointerup") follow(event);
    const spot = event.type === "pointerup" && slid && under;
    drop();
    if (spot) move(spot);
  }

  /** The newest finger is followed. One that was there before the question is only resting.
   * @param {PointerEvent} event */
  function onpointerdown(event) {
    if (event.pointerType === "mouse") return drop();
    [down, slid] = [event, false];
    others.clear();
    follow(event);
  }

  return {
    listeners: { onpointerdown, onpointermove: follow, onpointerup: lift, onpointercancel: lift },
    sketch() {
      if (!island.question?.moves.length) down = under = undefined;
      if (!under) return null;
      const colour = island.question?.further.includes(under.name) ? "#5cc8ff" : "#ffd447";
      return html(
        "div",
        pinned("isle-loupe", under, 0, `color: ${colour}`),
        pointerArt("currentColor"),
      );
    },
  };
}
