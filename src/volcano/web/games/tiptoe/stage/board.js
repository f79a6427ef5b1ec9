/** The clusters on the table. */

import { connect, plus } from "../../../ui/blink/hex.js";
import { focusByArrow } from "../../../ui/input/focus.js";
import { build, html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { makeCluster } from "./cluster.js";
import { apart, inHand, joined, pack, packing } from "./packing.js";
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
const PACKING_SLICE_MS = 3;

/** @param {Moment} moment @param {number} owner @param {number} tile */
function stepOn({ view, treading, sprung }, owner, tile) {
  if (isSpot(sprung, owner, tile)) return "lava";
  if (view.stepped.some((spot) => isSpot(spot, owner, tile))) return "safe";
  return isSpot(treading, owner, tile) ? "treading" : null;
}

/**
 * @param {(tile: Tile, event: MouseEvent) => void} tapped
 * @param {() => void} missed A tile was tapped that cannot be used now.
 */
export function makeBoard(tapped, missed) {
  const element = build(
    html("div", {
      class: "tt-board",
      role: "group",
      "aria-label": t("tiptoe.board"),
    }),
  );
  /** @type {ReturnType<typeof makeCluster>[]} */
  let clusters = [];
  /** @type {number[]} */
  let sizes = [];
  /** Together, apart, or the seat whose cluster is in hand. @type {"joined" | "apart" | number} */
  let arrangement = "apart";
  let dealt = "";
  let area = { x: 0, y: 0, width: 0, height: 0 };
  let [aspect, largest, packer] = [1, 0, 0];
  /** @type {Map<string, import("../../../ui/blink/hex.js").Cell[]>} */
  const packed = new Map();
  const tiles = () => clusters.flatMap((cluster) => cluster.tiles);
  const usable = () => tiles().flatMap(({ button }) => (button.tabIndex ? [] : [button]));

  element.addEventListener("click", (event) => {
    const tile = tiles().find(({ button }) => button === event.target);
    if (tile && !tile.button.tabIndex) tapped(tile, event);
    else if (tile) missed();
  });
  element.addEventListener("keydown", (event) => focusByArrow(event, usable()));

  /** @param {boolean} sliding */
  function arrange(sliding) {
    if (!clusters.length || !area.width || !area.height) return;
    const origins = packed.get(`${sizes}/${aspect}`) ?? pack(sizes, aspect);
    packed.set(`${sizes}/${aspect}`, origins);
    const together = arrangement === "joined";
    const places =
      typeof arrangement === "number"
        ? inHand(arrangement, sizes, area, largest)
        : (together ? joined : apart)(origins, sizes, area, largest);
    for (const [seat, cluster] of clusters.entries()) cluster.moveTo(places[seat], sliding);
    const onBoard = (/** @type {Tile} */ { owner, cell, blink }) => ({
      cell: plus(origins[owner], cell),
      blink,
    });
    if (together) connect(tiles().map(onBoard));
    else for (const cluster of clusters) connect(cluster.tiles);
  }

  /** Fits the next round's clusters together a little at a time. @param {number[]} next */
  function foresee(next) {
    const [key, search] = [`${next}/${aspect}`, packing(next, aspect)];
    function work() {
      const until = performance.now() + PACKING_SLICE_MS;
      let step = search.next();
      while (!step.done && performance.now() < until) step = search.next();
      if (step.done) packed.set(key, step.value);
      else packer = setTimeout(work, 2 * PACKING_SLICE_MS);
    }
    clearTimeout(packer);
    if (area.width && area.height && !packed.has(key)) packer = setTimeout(work);
  }

  // Measuring at any other time would force a layout.
  function measure() {
    area = { x: 0, y: 0, width: element.clientWidth, height: element.clientHeight };
    aspect = Math.max(0.2, Math.round((area.width / area.height) * 10) / 10);
    largest = LARGEST_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  }

  const resizes = new ResizeObserver(() => {
    measure();
    arrange(false);
  });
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
    if (!area.width) measure();
    const before = arrangement;
    arrangement = view.phase === "hide" ? (hand?.seat ?? "apart") : "joined";
    if (fresh || arrangement !== before) arrange(!jump);
    for (const [seat, cluster] of clusters.entries()) {
      const held = hand?.seat === seat ? hand : null;
      const watched = (moment.treading ?? moment.sprung)?.[0] === seat;
      cluster.raise(!!held || watched || cluster.tiles.some(({ index }) => hinted(seat, index)));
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
    foresee,
    /** @param {number} owner @param {number} tile */
    tile: (owner, tile) => clusters[owner].tiles[tile],
    destroy() {
      clearTimeout(packer);
      resizes.disconnect();
      for (const { blink } of tiles()) blink.switchOff();
    },
  };
}
