/** One player's tiles. They are real Blinks that are never told a secret until it is public. */
import { html, set } from "../base/dom.js";
import { animate } from "../base/motion.js";
import { seatColour } from "../base/seats.js";
import { t } from "../base/text.js";
import { centreOf, clusterCells } from "../blinks/hex.js";
import { Blink } from "../blinks/machine.js";
import { drawBlink, emblem, layer } from "../blinks/tile.js";
import { footprint } from "./art.js";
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

/** Chance from public facts alone, so every screen grows the same grass. @param {number} seed */
function publicChance(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

/** @param {number} owner @param {number} index @param {number} round */
function makeTile(owner, index, round) {
  const button = html("button", { type: "button", "data-owner": owner, "data-tile": index });
  const { paint, press } = drawBlink(button);
  const overlay = html("span", { class: "tt-overlay" });
  const seenThrough = html("span", { class: "tt-seen" });
  const cell = clusterCells(index + 1)[index];
  button.style.setProperty("--x", centreOf(cell).x.toFixed(3));
  button.style.setProperty("--y", centreOf(cell).y.toFixed(3));
  button.append(seenThrough, overlay);
  /** @type {TileState} */
  let state = { open: null, seen: [], step: null, use: null, hinted: false };
  const repaint = () =>
    paint({ ...blink.look, secret: blink.phase === "setup" ? state.open : undefined });
  const blink = new Blink(repaint, publicChance(round * 100 + owner * 10 + index));
  repaint();

  /** @param {TileState} next */
  function update(next) {
    const before = state;
    state = next;
    const { open, seen, step, use, hinted } = next;
    if (open !== before.open) repaint();
    if (String(seen) !== String(before.seen)) {
      seenThrough.replaceChildren(...seen.map((secret) => layer("emblem", emblem(secret))));
    }
    if (step && !before.step) overlay.append(footprint());
    if (step !== before.step && (step === "safe" || step === "lava")) {
      blink.enter("hidden");
      blink.armed = step === "lava";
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

  return { owner, index, cell, button, blink, press, update };
}

/** @typedef {ReturnType<typeof makeTile>} Tile */

/** @param {number} seat */
export function makeCluster(seat) {
  const element = html("div", { class: "tt-cluster" });
  element.style.setProperty("--seat", seatColour(seat));
  /** @type {Tile[]} */
  const tiles = [];
  /** @type {Place | null} */
  let place = null;
  let covered = false;

  /** Fresh tiles for a round. @param {number} size @param {number} round */
  function deal(size, round) {
    for (const { blink } of tiles.splice(0)) blink.switchOff();
    for (let index = 0; index < size; index++) tiles.push(makeTile(seat, index, round));
    element.replaceChildren(...(size ? rim(seat, size) : []), ...tiles.map(({ button }) => button));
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

  /** @param {Place} to @param {boolean} sliding */
  function moveTo(to, sliding) {
    const from = place;
    if (from?.x === to.x && from.y === to.y && from.r === to.r) return;
    place = to;
    // A slide that is under way carries on from where it has got to.
    const drift = new DOMMatrix(getComputedStyle(element).transform);
    for (const slide of element.getAnimations()) slide.cancel();
    element.style.setProperty("left", `${to.x}px`);
    element.style.setProperty("top", `${to.y}px`);
    element.style.setProperty("--r", `${to.r}px`);
    if (!from || !sliding) return;
    const [x, y] = [from.x + drift.e - to.x, from.y + drift.f - to.y];
    const start = `translate(${x}px, ${y}px) scale(${(from.r * drift.a) / to.r})`;
    const timing = { duration: SLIDE_MS, easing: "cubic-bezier(0.6, 0, 0.3, 1)" };
    animate(element, { transform: [start, "none"] }, timing);
  }

  return { element, tiles, deal, cover, moveTo };
}
