/** One player's tiles. They are real Blinks that are never told a secret until it is public. */

import { centreOf, clusterCells } from "../../../ui/blink/hex.js";
import { Blink } from "../../../ui/blink/machine.js";
import { drawBlink, emblem, layer } from "../../../ui/blink/tile.js";
import { build, html, set } from "../../../ui/render.js";
import { seatColour } from "../../../ui/seats.js";
import { t } from "../../../ui/text.js";
import { footprint } from "../art/pictures.js";
import { rim } from "./rim.js";

/** @typedef {import("./view.js").Secret} Secret */
/** @typedef {import("./packing.js").Place} Place */
/**
 * @typedef {object} TileState
 * @property {Secret | null} open The secret, while its owner is choosing it.
 * @property {Secret[]} seen What a peek or a replay shows through the grass.
 * @property {"treading" | "safe" | "lava" | null} step
 * @property {"arrange" | "step" | null} use
 * @property {boolean} hinted
 */

export const SLIDE_MS = 700;
/** Clusters are laid out at one radius and then scaled, so that moving one restyles nothing in it. */
const RADIUS = 100;
/** An owner's mark stops shrinking at this radius. */
const SMALLEST_MARK = 25;
const FOREMOST = 9999;

/** Chance from public facts alone, so every screen grows the same grass. @param {number} seed */
function publicChance(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

/** @param {number} owner @param {number} index */
function makeTile(owner, index) {
  const button = build(html("button", { type: "button", "data-owner": owner, "data-tile": index }));
  const { paint, press } = drawBlink(button);
  const overlay = build(html("span", { class: "tt-overlay" }));
  const seenThrough = build(html("span", { class: "tt-seen" }));
  const cell = clusterCells(index + 1)[index];
  button.style.setProperty("--x", centreOf(cell).x.toFixed(3));
  button.style.setProperty("--y", centreOf(cell).y.toFixed(3));
  button.append(seenThrough, overlay);
  /** @type {TileState} */
  let state = { open: null, seen: [], step: null, use: null, hinted: false };
  const repaint = () =>
    paint({ ...blink.look, secret: blink.phase === "setup" ? state.open : undefined });
  let blink = new Blink(repaint);

  /** The drawing is kept, but the program is new: a wave may still be on its way to the old one.
   * @param {number} round */
  function reset(round) {
    blink.switchOff();
    blink = new Blink(repaint, publicChance(round * 100 + owner * 10 + index));
    state = { ...state, step: null };
    overlay.replaceChildren();
    repaint();
  }

  /** @param {TileState} next */
  function update(next) {
    const before = state;
    state = next;
    const { open, seen, step, use, hinted } = next;
    if (open !== before.open) repaint();
    if (String(seen) !== String(before.seen)) {
      seenThrough.replaceChildren(...seen.map((secret) => layer("emblem", emblem(secret))));
    }
    if (step !== before.step)
      overlay.replaceChildren(...(step && step !== "treading" ? [footprint()] : []));
    if (step !== before.step && (step === "safe" || step === "lava")) {
      blink.enter("hidden");
      blink.trap = step === "lava";
      blink.click();
    }
    const stepped = step && step !== "treading" ? `stepped_${step}` : null;
    const says = open ?? stepped ?? (seen.join("_") || "hidden");
    set(button, {
      "aria-label": t("tiptoe.tile", { seat: owner, number: index + 1, says }),
      "aria-disabled": !use && "true",
      tabindex: use ? 0 : -1,
      "data-action": use === "step" && "step",
      "data-step": step,
      "data-hinted": hinted,
    });
  }

  return {
    owner,
    index,
    cell,
    button,
    get blink() {
      return blink;
    },
    press,
    reset,
    update,
  };
}

/** @typedef {ReturnType<typeof makeTile>} Tile */

/** @param {number} seat */
export function makeCluster(seat) {
  const element = build(html("div", { class: "tt-cluster" }));
  element.style.setProperty("--seat", seatColour(seat));
  /** @type {Tile[]} */
  const tiles = [];
  element.style.setProperty("--r", `${RADIUS}px`);
  /** @type {ReturnType<typeof rim> | null} */
  let tray = null;
  let [covered, raised, depth] = [false, false, 0];

  /** Clears the tiles for a round. @param {number} size @param {number} round */
  function deal(size, round) {
    if (size !== tiles.length) {
      for (const { blink, button } of tiles.splice(size)) {
        blink.switchOff();
        button.remove();
      }
      while (tiles.length < size) {
        tiles.push(makeTile(seat, tiles.length));
        element.append(tiles[tiles.length - 1].button);
      }
      for (const part of Object.values(tray ?? {})) part.remove();
      tray = size ? rim(seat, size) : null;
      element.prepend(...Object.values(tray ?? {}));
    }
    for (const tile of tiles) tile.reset(round);
    covered = false;
  }

  /**
   * @param {boolean} hidden
   * @param {number | null} from The tile that the change spreads from; null for all at once.
   */
  function cover(hidden, from) {
    if (hidden === covered) return;
    covered = hidden;
    if (from !== null) tiles[from]?.blink.doubleClick();
    else for (const { blink } of tiles) blink.enter(hidden ? "hidden" : "setup");
  }

  /** Brings it over the others, for what reaches beyond its rim. @param {boolean} foremost */
  function raise(foremost) {
    raised = foremost;
    element.style.setProperty("z-index", String(raised ? FOREMOST : depth));
  }

  /** @param {Place} place @param {boolean} sliding */
  function moveTo({ x, y, r }, sliding) {
    const transform = `translate(${x}px, ${y}px) scale(${r / RADIUS})`;
    tray?.mark.style.setProperty("--enlarged", `${Math.max(1, SMALLEST_MARK / r)}`);
    element.style.setProperty("transition-duration", `${sliding ? SLIDE_MS : 0}ms`);
    element.style.setProperty("transform", transform);
    // Nearer clusters lie on top, so that no shadow falls on a neighbour's rim.
    depth = Math.round(y);
    raise(raised);
  }

  return { element, tiles, deal, cover, raise, moveTo };
}
