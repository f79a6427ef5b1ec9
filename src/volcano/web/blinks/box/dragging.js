/** Dragging tiles about. A drag takes the cluster; holding first pulls the one tile off it. */
import { html } from "../../base/dom.js";
import { connect } from "../hex.js";
import { layer } from "../tile.js";
import { contacts, middle } from "./floor.js";
import { cellsOf } from "./table.js";

/** @typedef {import("./table.js").Tile} Tile */
/** @typedef {import("../hex.js").Cell} Cell */

const HOLD_MS = 450;
const SLOP_PX = 9;
/** How much nearer a place counts when it touches another tile, in radii. */
const MAGNET = 0.45;

/**
 * @param {import("./table.js").Table} table
 * @param {object} page
 * @param {(tile: Tile) => Tile[]} page.carried What a drag of this tile takes with it.
 * @param {() => void} page.lifted
 * @param {(group: Tile[], berth: Cell[]) => void} page.dropped
 */
export function enableDragging(table, { carried, lifted, dropped }) {
  const { element } = table;
  /** @type {{pointer: number, x: number, y: number, tile: Tile} | null} */
  let touch = null;
  /** @type {{group: Tile[], berths: Cell[][], berth: Cell[], shadows: HTMLElement[]} | null} */
  let load = null;
  let holdTimer = 0;
  let wasDrag = false;

  /** @param {Tile[]} group */
  function lift(group) {
    clearTimeout(holdTimer);
    const shadows = group.map(() =>
      html("span", { class: "box-shadow" }, layer("berth", '<use href="#blink-ring"/>')),
    );
    load = { group, berths: table.berthsFor(group), berth: cellsOf(group), shadows };
    wasDrag = true;
    connect(group);
    connect(table.without(group));
    for (const { button } of group) button.classList.add("lifted");
    element.append(...shadows);
    carry(0, 0);
    lifted();
  }

  /** @param {number} x @param {number} y Pixels from where the drag began. */
  function carry(x, y) {
    if (!load) return;
    const floor = table.floor();
    const from = middle(cellsOf(load.group));
    const over = { x: from.x + x / floor.radius, y: from.y + y / floor.radius };
    const others = cellsOf(table.without(load.group));
    const pull = (/** @type {Cell[]} */ berth) => (contacts(berth, others) ? MAGNET : 0);
    load.berth = floor.nearest(load.berths, over, pull) ?? load.berth;
    table.draw(load.group, { x, y });
    for (const [i, { x, y }] of load.berth.map(floor.pixelsOf).entries()) {
      load.shadows[i].style.setProperty("transform", `translate(${x}px, ${y}px)`);
    }
  }

  /** @param {boolean} landing False puts everything back where it was. */
  function letGo(landing) {
    clearTimeout(holdTimer);
    const ended = load;
    touch = load = null;
    if (!ended) return;
    for (const shadow of ended.shadows) shadow.remove();
    for (const { button } of ended.group) button.classList.remove("lifted");
    dropped(ended.group, landing ? ended.berth : cellsOf(ended.group));
  }

  element.addEventListener("pointerdown", (event) => {
    if (touch || event.button) return;
    wasDrag = false;
    const tile = table.tileAt(event.target);
    if (!tile) return;
    touch = { pointer: event.pointerId, x: event.clientX, y: event.clientY, tile };
    tile.button.setPointerCapture(event.pointerId);
    holdTimer = setTimeout(() => lift([tile]), HOLD_MS);
  });
  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (touch?.pointer !== pointerId) return;
    const [x, y] = [clientX - touch.x, clientY - touch.y];
    if (!load && Math.hypot(x, y) > SLOP_PX) lift(carried(touch.tile));
    carry(x, y);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, ({ pointerId }) => {
      if (touch?.pointer === pointerId) letGo(type === "pointerup");
    });
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // The click that ends a drag must not step on the tile.
  element.addEventListener("click", (event) => wasDrag && event.detail && event.stopPropagation(), {
    capture: true,
  });

  return { cancel: () => letGo(false) };
}
