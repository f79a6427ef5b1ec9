/** One button with two meanings, for a finger, a mouse, Enter or Space. */
import { whileDown } from "../input/taps.js";
import { set } from "../render.js";

const HOLD_MS = 1200;

/**
 * While the button is down it has the class "holding". A hold never counts as a press too.
 * @param {HTMLElement | SVGElement} button
 * @param {{press: () => void, hold: () => void}} actions
 */
export function pressOrHold(button, { press, hold }) {
  /** @type {number | undefined} */
  let timer;
  let held = false;
  let keyDown = false;

  function release() {
    clearTimeout(timer);
    button.classList.remove("holding");
  }

  function begin() {
    release();
    held = false;
    button.classList.add("holding");
    timer = setTimeout(() => {
      release();
      held = true;
      hold();
    }, HOLD_MS);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (event.type === "keydown") {
      keyDown = true;
      begin();
    } else if (keyDown) {
      keyDown = false;
      release();
      if (!held) press();
    }
  }

  whileDown(button, begin, release);
  set(button, {
    // Lifting the finger would otherwise click whatever the hold has opened beneath it.
    ontouchend: (event) => held && event.cancelable && event.preventDefault(),
    onkeydown: onKey,
    onkeyup: onKey,
    onblur() {
      keyDown = false;
      release();
    },
    // A screen reader's click has no pointer behind it, so it cannot be the end of a hold.
    onclick: (event) => (!held || event.detail === 0) && press(),
  });
}
