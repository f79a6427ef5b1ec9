/** A finger hides a small space, so a wide ring shows which one it is on, and it may slide. */
import { html } from "../base/dom.js";
import { pointerArt } from "./art/marks.js";
import { pin } from "./layout.js";

/** @typedef {import("./layout.js").Spot} Spot */

/** In pixels. Browsers take a shorter slide for a tap, and send a click. */
const SLIDE = 16;

/**
 * @param {HTMLElement} map
 * @param {{aimOf: (event: PointerEvent) => Spot | undefined, costs: (spot: Spot) => boolean, move: (spot: Spot) => void}} on
 */
export function watchFinger(map, { aimOf, costs, move }) {
  const loupe = html("div", { class: "isle-loupe", hidden: true }, pointerArt("currentColor"));
  /** @type {PointerEvent | null} */
  let down = null;
  let slid = false;
  map.append(loupe);

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== down?.pointerId) return;
    slid ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLIDE;
    const spot = aimOf(event);
    loupe.hidden = !spot;
    if (spot) pin(loupe, spot, 0).style.setProperty("color", costs(spot) ? "#5cc8ff" : "#ffd447");
    return spot;
  }

  map.addEventListener("pointerdown", (event) => {
    [down, slid] = [event.pointerType === "touch" && event.isPrimary ? event : null, false];
    loupe.hidden = !follow(event);
  });
  map.addEventListener("pointermove", follow);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    map.addEventListener(type, (event) => {
      const spot = type === "pointerup" && follow(event);
      [down, loupe.hidden] = [null, true];
      if (spot && slid) move(spot);
    });
  }
}
