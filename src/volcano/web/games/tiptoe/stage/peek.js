/** The control that shows a player their own traps for as long as it is held. */

import { icon } from "../../../ui/icons.js";
import { whileDown } from "../../../ui/input/taps.js";
import { makeTimer } from "../../../ui/motion.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { hiddenElsewhere } from "./drafts.js";

const GLANCE_MS = 4000;

/**
 * The layout that this device may peek at: where the table allows it, or where its owner never saw
 * it. On a shared device it is only the latter, and only on its owner's turn.
 * @param {import("./moment.js").Moment} moment
 */
export function peekable(moment) {
  const { frame, view, ending } = moment;
  const living = frame.mine.filter((own) => view.lives[own]);
  const shared = living.length > 1;
  const seat = living.find((own) => !shared || (view.phase !== "hide" && view.to_act[0] === own));
  const tiles = seat !== undefined && !ending && frame.views[seat]?.tiles;
  if (!tiles || frame.view.round !== view.round) return null;
  const unseen = hiddenElsewhere(moment, seat, tiles);
  const allowed = frame.settings.peek && frame.mine.length === 1;
  return allowed || unseen ? { seat, tiles, unseen, shared } : null;
}

/** @param {() => void} changed @param {AbortSignal} signal */
export function makePeek(changed, signal) {
  let held = false;
  /** @type {number | undefined} */
  let offeredTo;
  const glance = makeTimer(signal);

  /** @param {boolean} down */
  function hold(down) {
    glance.stop();
    held = down;
    changed();
  }

  /** @param {KeyboardEvent} event */
  function byKey(event) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    // A key that is held into the next player's turn must not show their traps.
    if (!event.repeat) hold(event.type === "keydown");
  }

  /** A screen reader or a switch can only click, so that gives a glance. @param {MouseEvent} event */
  function byClick({ detail }) {
    if (detail) return;
    hold(true);
    glance.start(release, GLANCE_MS);
  }

  const release = () => hold(false);

  return {
    /** Whether it is held. A turn that passes on a shared device ends the peek.
     * @param {number | undefined} seat */
    offer(seat) {
      held &&= seat === offeredTo;
      offeredTo = seat;
      return held;
    },

    button: () =>
      html(
        "button",
        {
          type: "button",
          class: "button round tt-peek",
          "aria-label": t("tiptoe.peek"),
          "aria-pressed": String(held),
          title: t("tiptoe.peek"),
          onblur: release,
          onkeydown: byKey,
          onkeyup: byKey,
          onclick: byClick,
          ref: (button) => whileDown(button, () => hold(true), release),
        },
        icon("eye"),
      ),
  };
}
