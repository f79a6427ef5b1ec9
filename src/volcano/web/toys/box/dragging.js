/**
 * Dragging tiles about. A drag takes the cluster; holding first pulls the one tile off it. Each
 * finger acts alone, so one that rests on a tile is in nobody's way.
 */

import { followPresses } from "../../ui/input/presses.js";
import { contacts, middle } from "./floor.js";
import { cellsOf } from "./table.js";
import { tileAt } from "./view.js";

/** @import {Cell, Point} from "../../ui/blink/hex.js" */
/** @import {Table, Tile} from "./table.js" */
/** `lifted` is in pixels from where the drag began, and `berth` is where it would land.
 * @typedef {{group: Tile[], lifted: Point, berth: Cell[]}} Load */
/** @typedef {{x: number, y: number, tile: Tile, timer: number, held: boolean, load?: Load}} Grip */

const HOLD_MS = 450;
const SLOP_PX = 9;
/** How much nearer a place counts when it touches another tile, in radii. */
const MAGNET = 0.45;

/**
 * @param {Table} table
 * @param {HTMLElement} element
 * @param {object} page
 * @param {(tile: Tile) => Tile[]} page.carried What a drag of this tile takes with it.
 * @param {() => void} page.lifted
 * @param {(group: Tile[], berth: Cell[]) => void} page.dropped
 * @param {() => void} page.changed
 * @param {AbortSignal} signal
 */
export function enableDragging(table, element, page, signal) {
  /** By press. @type {Map<string, Grip>} */
  const grips = new Map();
  /** Tiles whose last press was a hold or a drag, and so no step. @type {WeakSet<Tile>} */
  const handled = new WeakSet();

  /** @param {Grip} grip */
  function hold(grip) {
    grip.held = true;
    handled.add(grip.tile);
    page.changed();
  }

  /** @param {Grip} grip */
  function lift(grip) {
    const group = grip.held ? [grip.tile] : page.carried(grip.tile);
    if (group.some(({ carriedWith }) => carriedWith)) return;
    clearTimeout(grip.timer);
    handled.add(grip.tile);
    page.lifted();
    grip.load = { group, lifted: { x: 0, y: 0 }, berth: cellsOf(group) };
    table.lift(group);
  }

  /** Asked afresh each time, since another finger may have put something down. @param {Load} load */
  function berthOf({ group, lifted }) {
    const [floor, from] = [table.floor(), middle(cellsOf(group))];
    const over = { x: from.x + lifted.x / floor.radius, y: from.y + lifted.y / floor.radius };
    const others = cellsOf(table.without(group));
    const pull = (/** @type {Cell[]} */ berth) => (contacts(berth, others) ? MAGNET : 0);
    return floor.nearest(table.berthsFor(group), over, pull) ?? cellsOf(group);
  }

  /** @param {string} id @param {boolean} landing False puts everything back where it was. */
  function letGo(id, landing) {
    const grip = grips.get(id);
    if (!grip) return;
    grips.delete(id);
    clearTimeout(grip.timer);
    const { tile, held, load } = grip;
    if (held) handled.add(tile);
    page.changed();
    if (load) page.dropped(load.group, landing ? berthOf(load) : cellsOf(load.group));
  }

  followPresses(element, {
    land({ id, at, target }) {
      const tile = tileAt(table, target);
      letGo(id, false);
      if (!tile || tile.carriedWith) return;
      handled.delete(tile);
      /** @type {Grip} */
      const grip = { ...at, tile, timer: setTimeout(() => hold(grip), HOLD_MS), held: false };
      grips.set(id, grip);
    },
    move({ id, at }) {
      const grip = grips.get(id);
      if (!grip) return;
      const [x, y] = [at.x - grip.x, at.y - grip.y];
      // A resting finger creeps, so a held tile takes a firmer pull.
      const slop = grip.held ? Math.max(SLOP_PX, table.floor().radius / 2) : SLOP_PX;
      if (!grip.load && Math.hypot(x, y) > slop) lift(grip);
      if (!grip.load) return;
      grip.load.lifted = { x, y };
      grip.load.berth = berthOf(grip.load);
      page.changed();
    },
    lift: ({ id }, meant) => letGo(id, meant),
  });
  signal.addEventListener("abort", () => {
    for (const { timer } of grips.values()) clearTimeout(timer);
  });

  return {
    grips: () => [...grips.values()],
    /** @param {Tile} tile */
    wasHandled: (tile) => handled.has(tile),
    cancel() {
      for (const id of [...grips.keys()]) letGo(id, false);
    },
  };
}
