/** Choosing traps, hiding them, and the two seconds in which a hide can be taken back. */

import { clickCounter } from "../../../ui/blink/machine.js";
import { press, rustle } from "../../../ui/blink/sounds.js";
import { GUARD_MS } from "../../../ui/input/taps.js";
import { makeTimer } from "../../../ui/motion.js";
import { playSound } from "../../../ui/sound/sound.js";

/** @import {Tile as Secret} from "../types.js" */
/** @import {Draft} from "./peek.js" */

const TAKE_BACK_MS = 2000;

/**
 * Last round's layout, with just as many Chaos tiles as the game says.
 * @param {Secret[]} last
 * @param {number} lives
 * @param {number} chaos
 */
export function carriedOver(last, lives, chaos) {
  const layout = Array.from({ length: lives + chaos }, (_, tile) => last[tile] ?? "safe");
  const surplus = () => layout.filter((secret) => secret === "chaos").length - chaos;
  for (let tile = layout.length - 1; tile >= 0; tile--) {
    if (surplus() < 0) layout[tile] = "chaos";
    else if (surplus() > 0 && layout[tile] === "chaos") layout[tile] = "safe";
  }
  return layout;
}

/** @param {Secret[]} layout @param {number} a @param {number} b */
const swapped = (layout, a, b) =>
  layout.map((secret, tile) => (tile === a ? layout[b] : tile === b ? layout[a] : secret));

/** @param {Secret[]} layout @param {number} tile @returns {Secret[]} */
const withTrapToggled = (layout, tile) =>
  layout.map((secret, at) =>
    at !== tile || secret === "chaos" ? secret : secret === "safe" ? "lava" : "safe",
  );

/**
 * Brings the nearest Chaos tile before this one here; a Chaos tile moves on to the next place.
 * @param {Secret[]} layout
 * @param {number} tile
 */
function withChaosToggled(layout, tile) {
  const leaving = layout[tile] === "chaos";
  const { length } = layout;
  const partner = layout
    .map((_, step) => (tile + length + (leaving ? step : -step)) % length)
    .find((other) => (layout[other] === "chaos") !== leaving);
  return swapped(layout, tile, partner ?? tile);
}

/**
 * Chaos in the given places, and the other tiles in the order that they had.
 * @param {Secret[]} layout
 * @param {boolean[]} places
 */
function withChaosAt(layout, places) {
  const others = layout.filter((secret) => secret !== "chaos");
  return places.map((chaos) => (chaos ? "chaos" : (others.shift() ?? "safe")));
}

/** The next placing of the Chaos tiles; repeating it visits them all. @param {Secret[]} layout */
function withChaosMoved(layout) {
  const count = (/** @type {boolean[]} */ places) => places.filter(Boolean).length;
  const now = layout.map((secret) => secret === "chaos");
  const placings = Array.from({ length: 2 ** layout.length }, (_, bits) =>
    layout.map((_, tile) => !!(bits & (1 << tile))),
  ).filter((places) => count(places) === count(now));
  const next = placings.findIndex((places) => `${places}` === `${now}`) + 1;
  return withChaosAt(layout, placings[next % placings.length]);
}

/**
 * @param {Draft} draft It is already hidden if the page was reloaded meanwhile.
 * @param {object} turn
 * @param {(tiles: Secret[]) => Promise<boolean>} turn.send
 * @param {(draft: Draft) => void} turn.keep
 * @param {() => void} turn.changed
 * @param {AbortSignal} signal
 */
export function makeHiding({ layout, hidden }, { send, keep, changed }, signal) {
  /** @type {"arranging" | "hiding" | "saving"} */
  let stage = hidden ? "saving" : "arranging";
  /** The tile that the grass spreads from. */
  let from = 0;
  /** One button has only just taken the other's place. */
  let guarded = false;
  let chaosTapped = false;
  const [saver, guard] = [makeTimer(signal), makeTimer(signal)];

  /** @param {Secret[]} next */
  function rearrange(next) {
    if (stage !== "arranging") return;
    layout = next;
    keep({ layout, hidden: false });
    changed();
  }

  /** @param {"arranging" | "hiding"} next */
  function enter(next) {
    [stage, guarded] = [next, true];
    keep({ layout, hidden: stage === "hiding" });
    if (stage === "hiding") saver.start(save, TAKE_BACK_MS);
    else saver.stop();
    guard.start(() => {
      guarded = false;
      changed();
    }, GUARD_MS);
    changed();
  }

  async function save() {
    stage = "saving";
    const saved = await send(layout);
    if (!saved && !signal.aborted) enter("arranging");
    return saved;
  }

  /** @param {number} tile */
  function hide(tile) {
    if (stage !== "arranging") return;
    from = tile;
    playSound(rustle);
    enter("hiding");
  }

  const takeBack = () => stage === "hiding" && enter("arranging");

  /** @param {number} tile @param {import("../../../ui/blink/machine.js").Clicks} clicks */
  function gesture(tile, clicks) {
    chaosTapped = clicks === 1 && layout[tile] === "chaos";
    if (clicks === 1) rearrange(withTrapToggled(layout, tile));
    else if (clicks === 3) rearrange(withChaosToggled(layout, tile));
    else if (stage === "hiding") takeBack();
    else hide(tile);
  }

  // A button or a key first finishes the click that came just before it.
  const clicks = clickCounter(gesture, signal);
  if (hidden) saver.start(save);

  return {
    /** The layout is only handed out while it may be seen. */
    state: () => ({
      layout: stage === "arranging" ? layout : null,
      stage,
      from,
      guarded,
      chaosTapped,
    }),
    tap: clicks.click,

    /** Gives up the rest of the time to take it back. Says whether the hide was saved. */
    async saveNow() {
      if (stage !== "hiding" || guarded) return false;
      saver.stop();
      return save();
    },
    takeBack,

    hide() {
      clicks.finish();
      hide(0);
    },

    moveChaos() {
      clicks.finish();
      playSound(press);
      rearrange(withChaosMoved(layout));
    },

    /** Puts Chaos where a hint has it. @param {Secret[]} tiles */
    follow(tiles) {
      const places = tiles.map((secret) => secret === "chaos");
      if (stage === "arranging") layout = withChaosAt(layout, places);
    },

    /** @param {string} key @param {number | null} tile The tile with the focus. */
    key(key, tile) {
      clicks.finish();
      if (key === "h") hide(0);
      else if (key === "u") takeBack();
      else if (key === "c" && tile !== null) gesture(tile, 3);
    },
  };
}

/** @typedef {ReturnType<typeof makeHiding>} Hiding */
