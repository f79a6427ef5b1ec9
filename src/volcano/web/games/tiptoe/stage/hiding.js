/** Choosing traps, hiding them, and the two seconds in which a hide can be taken back. */

import { clickCounter } from "../../../ui/blink/gestures.js";
import { icon } from "../../../ui/icons.js";
import { GUARD_MS } from "../../../ui/input/taps.js";
import { build, html, render, set } from "../../../ui/render.js";
import { playSound } from "../../../ui/sound/sound.js";
import { t } from "../../../ui/text.js";
import { chaosIcon } from "../art/pictures.js";
import { control, offer } from "./controls.js";
import { withChaosAt, withChaosMoved, withChaosToggled, withTrapToggled } from "./layouts.js";
import { press, rustle } from "./sounds.js";

/** @typedef {import("./view.js").Secret} Secret */

const TAKE_BACK_MS = 2000;

/**
 * @param {(action: import("./view.js").Action) => Promise<boolean>} send
 * @param {() => void} changed
 * @param {(draft: import("./drafts.js").Draft) => void} keep
 */
export function makeHiding(send, changed, keep) {
  /** @type {Secret[]} */
  let layout = [];
  /** @type {"arranging" | "hiding" | "saving"} */
  let stage = "arranging";
  let from = 0;
  let timer = 0;
  /** Runs while one button has only just taken the other's place. */
  let guard = 0;
  let chaosTapped = false;

  /** @param {Secret[]} next */
  function rearrange(next) {
    if (stage !== "arranging") return;
    layout = next;
    keep({ layout, hidden: false });
    changed();
  }

  /** @param {"arranging" | "hiding"} next */
  function enter(next) {
    stage = next;
    keep({ layout, hidden: stage === "hiding" });
    clearTimeout(timer);
    clearTimeout(guard);
    if (stage === "hiding") timer = setTimeout(save, TAKE_BACK_MS);
    guard = setTimeout(() => {
      guard = 0;
      changed();
    }, GUARD_MS);
    changed();
  }

  async function save() {
    const sending = layout;
    stage = "saving";
    const taken = await send({ do: "hide", tiles: sending });
    if (!taken && layout === sending) reopen();
  }

  function hide(tile = 0) {
    if (stage !== "arranging") return;
    from = tile;
    playSound(rustle);
    enter("hiding");
  }

  const reopen = () => enter("arranging");

  /** @param {number} tile @param {import("../../../ui/blink/gestures.js").Clicks} clicks */
  function gesture(tile, clicks) {
    chaosTapped = clicks === 1 && layout[tile] === "chaos";
    if (clicks === 1) rearrange(withTrapToggled(layout, tile));
    else if (clicks === 3) rearrange(withChaosToggled(layout, tile));
    else if (stage === "hiding") reopen();
    else hide(tile);
  }
  const clicks = clickCounter(gesture);

  /** A button first finishes the click that came just before it. @param {() => void} use */
  const afterClicks = (use) => () => {
    clicks.finish();
    use();
  };
  const moveChaos = afterClicks(() => {
    playSound(press);
    rearrange(withChaosMoved(layout));
  });
  const tip = build(html("p", { class: "tt-tip" }));
  const hideButton = control("primary", afterClicks(hide), build(icon("yes")), t("tiptoe.hide"));
  const chaosButton = control("", moveChaos, chaosIcon(), t("tiptoe.move_chaos"));
  const undoButton = control("sand tt-undo", reopen, build(icon("undo")), t("tiptoe.take_back"));
  const buttons = build(html("div", { class: "tt-buttons" }, chaosButton, hideButton, undoButton));
  set(hideButton, { "aria-keyshortcuts": "H" });
  set(undoButton, { "aria-keyshortcuts": "U" });

  return {
    element: build(html("div", { class: "tt-panel" }, tip, buttons)),
    tap: clicks.click,
    /** The layout is only handed out while it may be seen. */
    hand: () => ({ layout: stage === "arranging" ? layout : null, from }),

    stage: () => stage,

    /**
     * @param {Secret[]} start Empty when nobody is hiding.
     * @param {boolean} decided It was being hidden when the page was reloaded.
     */
    begin(start, decided) {
      clicks.cancel();
      clearTimeout(timer);
      [layout, stage, from, chaosTapped] = [start, decided ? "saving" : "arranging", 0, false];
      if (decided) timer = setTimeout(save);
    },

    /** @param {Secret[]} tiles */
    follow(tiles) {
      const places = tiles.map((secret) => secret === "chaos");
      if (stage === "arranging") layout = withChaosAt(layout, places);
    },

    /** @param {string} key @param {number | null} tile The tile with the focus. */
    key(key, tile) {
      clicks.finish();
      if (key === "h") hide();
      else if (key === "u" && stage === "hiding") reopen();
      else if (key === "c" && tile !== null) gesture(tile, 3);
    },

    /** @param {boolean} usable @param {Secret[] | undefined} hint */
    show(usable, hint) {
      const arranging = stage === "arranging";
      const chaos = layout.includes("chaos");
      const advice = !arranging ? "hidden" : chaosTapped ? "is_chaos" : chaos ? "chaos" : "traps";
      render(tip, t(`tiptoe.tip.${advice}`));
      set(chaosButton, { hidden: !arranging || !chaos });
      set(hideButton, { hidden: !arranging, "data-hinted": !!hint && `${hint}` === `${layout}` });
      set(undoButton, { hidden: arranging });
      offer(hideButton, usable && arranging && !guard, "hide");
      offer(chaosButton, usable && arranging && !guard);
      offer(undoButton, stage === "hiding" && !guard);
      return arranging ? null : undoButton;
    },
  };
}
