/**
 * Dragging tiles about. A drag takes the cluster; holding first pulls the one tile off it. Each
 * finger acts alone, so one that rests on a tile is in nobody's way.
 */

import { layer } from "../../ui/blink/tile.js";
import { followPresses } from "../../ui/input/presses.js";
import { build, html } from "../../ui/render.js";
import { contacts, middle } from "./floor.js";
import { cellsOf } from "./table.js";

/** @typedef {import("./table.js").Tile} Tile */
/** @typedef {import("../../ui/blink/hex.js").Cell} Cell */
/** @typedef {{group: Tile[], over: import("../../ui/blink/hex.js").Point, shadows: HTMLElement[]}} Load */
/** @typedef {{x: number, y: number, tile: Tile, timer: number, held: boolean, load?: Load}} Grip */

const HOLD_MS = 450;
const SLOP_PX = 9;
/** How much nearer a place counts when it touches another tile, in radii. */
const MAGNET = 0.45;

/**
 * @param {import("./view.js").View} view
 * @param {object} page
 * @param {(tile: Tile) => Tile[]} page.carried What a drag of this tile takes with it.
 * @param {() => void} page.lifted
 * @param {(group: Tile[], berth: Cell[]) => void} page.dropped
 */
export function enableDragging({ table, element, draw, faceOf, tileAt }, page) {
  /** By press. @type {Map<string, Grip>} */
  const grips = new Map();
  /** Tiles whose last press was a hold or a drag, and so no step. @type {WeakSet<Tile>} */
  const handled = new WeakSet();

  /** @param {Grip} grip */
  function hold(grip) {
    grip.held = true;
    handled.add(grip.tile);
    faceOf(grip.tile).button.classList.add("held");
  }

  /** @param {Grip} grip */
  function lift(grip) {
    const group = grip.held ? [grip.tile] : page.carried(grip.tile);
    if (group.some(({ carriedWith }) => carriedWith)) return;
    clearTimeout(grip.timer);
    handled.add(grip.tile);
    page.lifted();
    const shadows = group.map(() =>
      build(html("span", { class: "box-shadow" }, layer("berth", '<use href="#blink-ring"/>'))),
    );
    grip.load = { group, over: middle(cellsOf(group)), shadows };
    table.lift(group);
    for (const tile of group) faceOf(tile).button.classList.add("lifted");
    element.append(...shadows);
  }

  /** Asked afresh each time, since another finger may have put something down. @param {Load} load */
  function berthOf({ group, over }) {
    const others = cellsOf(table.without(group));
    const pull = (/** @type {Cell[]} */ berth) => (contacts(berth, others) ? MAGNET : 0);
    return table.floor().nearest(table.berthsFor(group), over, pull) ?? cellsOf(group);
  }

  /** @param {Load} load @param {number} x @param {number} y Pixels from where the drag began. */
  function carry(load, x, y) {
    const [floor, from] = [table.floor(), middle(cellsOf(load.group))];
    load.over = { x: from.x + x / floor.radius, y: from.y + y / floor.radius };
    draw(load.group, { x, y });
    for (const [i, { x, y }] of berthOf(load).map(floor.pixelsOf).entries()) {
      load.shadows[i].style.setProperty("transform", `translate(${x}px, ${y}px)`);
    }
  }

  /** @param {string} id @param {boolean} landing False puts everything back where it was. */
  function letGo(id, landing) {
    const grip = grips.get(id);
    if (!grip) return;
    grips.delete(id);
    clearTimeout(grip.timer);
    const { tile, held, load } = grip;
    if (held) handled.add(tile);
    faceOf(tile).button.classList.remove("held");
    if (!load) return;
    for (const shadow of load.shadows) shadow.remove();
    for (const each of load.group) faceOf(each).button.classList.remove("lifted");
    page.dropped(load.group, landing ? berthOf(load) : cellsOf(load.group));
  }

  followPresses(element, {
    land({ id, at, target }) {
      const tile = tileAt(target);
      letGo(id, false);
      if (!tile || tile.carriedWith) return;
      handled.delete(tile);
      /** @type {Grip} */
      const grip = { ...at, tile, timer: 0, held: false };
      grip.timer = setTimeout(hold, HOLD_MS, grip);
      grips.set(id, grip);
    },
    move({ id, at }) {
      const grip = grips.get(id);
      if (!grip) return;
      const [x, y] = [at.x - grip.x, at.y - grip.y];
      // A resting finger creeps, so a held tile takes a firmer pull.
      const slop = grip.held ? Math.max(SLOP_PX, table.floor().radius / 2) : SLOP_PX;
      if (!grip.load && Math.hypot(x, y) > slop) lift(grip);
      if (grip.load) carry(grip.load, x, y);
    },
    lift: ({ id }, meant) => letGo(id, meant),
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  /** @param {MouseEvent} event */
  function dropClick(event) {
    const tile = tileAt(event.target);
    if (tile && event.detail && handled.has(tile)) event.stopPropagation();
  }
  element.addEventListener("click", dropClick, { capture: true });

  return {
    cancel() {
      for (const id of [...grips.keys()]) letGo(id, false);
    },
  };
}
