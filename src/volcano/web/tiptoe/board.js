/** The clusters on the table. */
import { html } from "../base/dom.js";
import { t } from "../base/text.js";
import { focusByArrow } from "../blinks/gestures.js";
import { connect, plus } from "../blinks/hex.js";
import { makeCluster } from "./cluster.js";
import { apart, inHand, joined, pack } from "./packing.js";
import { isSpot, sizesOf } from "./view.js";

/** @typedef {import("./view.js").Moment} Moment */
/** @typedef {import("./view.js").Secret} Secret */
/** @typedef {import("./cluster.js").Tile} Tile */
/**
 * @typedef {object} Handling What this device is doing with the tiles.
 * @property {{seat: number, layout: Secret[] | null, from: number} | null} hand The cluster being
 *   arranged, which has no layout once it is hidden.
 * @property {(owner: number, tile: number) => "arrange" | "step" | null} use
 * @property {(owner: number, tile: number) => boolean} hinted
 * @property {(owner: number, tile: number) => Secret[]} seen
 */

const LARGEST_REM = 7;

/** @param {Moment} moment @param {number} owner @param {number} tile */
function stepOn({ view, treading, sprung }, owner, tile) {
  if (isSpot(sprung, owner, tile)) return "lava";
  if (view.stepped.some((spot) => isSpot(spot, owner, tile))) return "safe";
  return isSpot(treading, owner, tile) ? "treading" : null;
}

/** @param {(tile: Tile, event: MouseEvent) => void} tapped */
export function makeBoard(tapped) {
  const element = html("div", {
    class: "tt-board",
    role: "group",
    "aria-label": t("tiptoe.board"),
  });
  /** @type {ReturnType<typeof makeCluster>[]} */
  let clusters = [];
  /** @type {number[]} */
  let sizes = [];
  /** Together, apart, or the seat whose cluster is in hand. @type {"joined" | "apart" | number} */
  let arrangement = "apart";
  let dealt = "";
  /** @type {Map<string, import("../blinks/hex.js").Cell[]>} */
  const packed = new Map();
  const tiles = () => clusters.flatMap((cluster) => cluster.tiles);
  const usable = () => tiles().flatMap(({ button }) => (button.tabIndex ? [] : [button]));

  element.addEventListener("click", (event) => {
    const tile = tiles().find(({ button }) => button === event.target);
    if (tile && !tile.button.tabIndex) tapped(tile, event);
  });
  element.addEventListener("keydown", (event) => focusByArrow(event, usable()));

  /** @param {boolean} sliding */
  function arrange(sliding) {
    const area = { x: 0, y: 0, width: element.clientWidth, height: element.clientHeight };
    if (!clusters.length || !area.width || !area.height) return;
    const aspect = Math.max(0.2, Math.round((area.width / area.height) * 10) / 10);
    const origins = packed.get(`${sizes}/${aspect}`) ?? pack(sizes, aspect);
    packed.set(`${sizes}/${aspect}`, origins);
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const together = arrangement === "joined";
    const places =
      typeof arrangement === "number"
        ? inHand(arrangement, sizes, area, LARGEST_REM * rem)
        : (together ? joined : apart)(origins, sizes, area, LARGEST_REM * rem);
    for (const [seat, cluster] of clusters.entries()) cluster.moveTo(places[seat], sliding);
    const onBoard = (/** @type {Tile} */ { owner, cell, blink }) => ({
      cell: plus(origins[owner], cell),
      blink,
    });
    if (together) connect(tiles().map(onBoard));
    else for (const cluster of clusters) connect(cluster.tiles);
  }

  const resizes = new ResizeObserver(() => arrange(false));
  resizes.observe(element);

  /** @param {import("./view.js").View} view */
  function deal(view) {
    sizes = sizesOf(view);
    if (clusters.length !== sizes.length) {
      clusters = sizes.map((_, seat) => makeCluster(seat));
      element.replaceChildren(...clusters.map((cluster) => cluster.element));
    }
    for (const [seat, cluster] of clusters.entries()) cluster.deal(sizes[seat], view.round);
  }

  /**
   * @param {Moment} moment
   * @param {Handling} handling
   * @param {boolean} jump
   */
  function show(moment, { hand, use, hinted, seen }, jump) {
    const { view } = moment;
    const round = `${view.round}/${sizesOf(view)}`;
    const fresh = jump || round !== dealt;
    dealt = round;
    if (fresh) deal(view);
    const before = arrangement;
    arrangement = view.phase === "hide" ? (hand?.seat ?? "apart") : "joined";
    if (fresh || arrangement !== before) arrange(!jump);
    for (const [seat, cluster] of clusters.entries()) {
      const held = hand?.seat === seat ? hand : null;
      cluster.element.classList.toggle("in-hand", !!held);
      const choosing = held ? !!held.layout : view.phase === "hide" && view.to_act.includes(seat);
      cluster.cover(!choosing, fresh || document.hidden ? null : (held?.from ?? 0));
      for (const { index, update } of cluster.tiles) {
        update({
          open: held?.layout?.[index] ?? null,
          seen: seen(seat, index),
          step: stepOn(moment, seat, index),
          use: use(seat, index),
          hinted: hinted(seat, index),
        });
      }
    }
  }

  return {
    element,
    show,
    usable,
    /** @param {number} owner @param {number} tile */
    tile: (owner, tile) => clusters[owner].tiles[tile],
    destroy() {
      resizes.disconnect();
      for (const { blink } of tiles()) blink.switchOff();
    },
  };
}
