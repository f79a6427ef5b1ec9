/** The loose tiles: where each lies and which it touches. What they do is up to them. */
import { html, set } from "../../base/dom.js";
import { t } from "../../base/text.js";
import { around, clusterCells, connect, keyOf, WIDTH } from "../hex.js";
import { Blink } from "../machine.js";
import { drawBlink } from "../tile.js";
import { clustersOf, layApart, layTogether, makeFloor, middle } from "./floor.js";

/** @typedef {import("../hex.js").Cell} Cell */
/** @typedef {import("../hex.js").Point} Point */
/**
 * @typedef {object} Tile
 * @property {HTMLButtonElement} button
 * @property {Blink} blink
 * @property {() => void} press
 * @property {() => void} describe
 * @property {Cell} cell
 * @property {Map<Tile, Cell>} hand The player's cluster that it was last part of, as it lay.
 */

export const MOST_EACH = 4;
/** A tile of this radius is just over 44 px wide. */
const FINGER_RADIUS = 26;

/** @param {Tile[]} tiles */
export const cellsOf = (tiles) => tiles.map(({ cell }) => cell);

/** @param {import("../machine.js").Look} look */
export function lookName({ phase, secret, dimmed, sprung }) {
  const kind = secret ?? (sprung ? "sprung" : dimmed && phase === "hidden" ? "dimmed" : phase);
  return t(`blinks.look.${kind}`);
}

/** Notes a cluster as one player's, so that it can be taken back. @param {Tile[]} tiles */
export function markAsHand(tiles) {
  const hand = new Map(tiles.map((tile) => [tile, tile.cell]));
  for (const tile of tiles) tile.hand = hand;
}

/** @param {HTMLElement} element */
export function makeTable(element) {
  /** @type {Tile[]} */
  const tiles = [];
  let floor = makeFloor(1, 1, 1);

  /** @param {number} number */
  function makeTile(number) {
    const button = html("button", { type: "button", "data-blink": number });
    const { paint, press } = drawBlink(button);
    const describe = () => {
      const beside = around(tile.cell).map(keyOf);
      const touching = tiles.flatMap(({ cell }, i) =>
        beside.includes(keyOf(cell)) ? [i + 1] : [],
      );
      const look = lookName(blink.look);
      set(button, { "aria-label": t("blinks.tile", { number, look, touching }) });
    };
    const blink = new Blink((look) => {
      paint(look);
      describe();
    });
    /** @type {Tile} */
    const tile = { button, blink, press, describe, cell: { q: 0, r: 0 }, hand: new Map() };
    paint(blink.look);
    return tile;
  }

  /** @param {Tile[]} moved @param {Point} [lifted] Pixels away from their cells. */
  function draw(moved, lifted = { x: 0, y: 0 }) {
    for (const { button, cell } of moved) {
      const { x, y } = floor.pixelsOf(cell);
      button.style.setProperty("transform", `translate(${x + lifted.x}px, ${y + lifted.y}px)`);
    }
  }

  /** @param {Tile[][]} groups @param {Cell[][]} berths */
  function put(groups, berths) {
    const cells = berths.flat();
    for (const [i, tile] of groups.flat().entries()) tile.cell = cells[i];
    connect(tiles);
    draw(tiles);
    for (const tile of tiles) tile.describe();
  }

  /**
   * Finds the largest tiles with which the groups can lie apart on this screen.
   * @param {Tile[][]} groups
   * @param {Point[]} wishes Where each would lie, from 0 to 1 across and down.
   */
  function spread(groups, wishes) {
    const [width, height] = [Math.max(element.clientWidth, 99), Math.max(element.clientHeight, 99)];
    const roomy = Math.sqrt((width * height) / (1.5 * WIDTH * (22 + 3.2 * tiles.length)));
    for (let radius = Math.max(roomy, FINGER_RADIUS); ; radius *= 0.94) {
      floor = makeFloor(width, height, radius);
      const { span } = floor;
      const shapes = groups.map((group, i) => ({
        shape: cellsOf(group),
        wish: { x: wishes[i].x * span.x, y: wishes[i].y * span.y },
      }));
      const berths = layApart(floor, shapes);
      if (!berths) continue;
      element.style.setProperty("--r", `${radius}px`);
      return put(groups, berths);
    }
  }

  /** Shares a box out as the rulebook says, with any extras to one side.
   * @param {number} count @param {number} players */
  function deal(count, players) {
    for (const { blink } of tiles.splice(0)) blink.switchOff();
    for (let number = 1; number <= count; number++) tiles.push(makeTile(number));
    const each = Math.min(MOST_EACH, Math.floor(count / players));
    const groups = Array.from({ length: players }, (_, i) => tiles.slice(i * each, (i + 1) * each));
    const wide = element.clientWidth > element.clientHeight;
    const extras = tiles.slice(players * each);
    const room = extras.length ? 0.6 : 1;
    const wishes = groups.map((group, i) => {
      for (const [at, cell] of clusterCells(group.length).entries()) group[at].cell = cell;
      const lanes = players > 2 || extras.length ? 2 : 1;
      const along = ((Math.floor(i / lanes) + 0.5) / Math.ceil(players / lanes)) * room;
      const unpaired = lanes === 1 || (i === players - 1 && players % 2);
      const across = unpaired ? 0.5 : 0.22 + 0.56 * (i % 2);
      return wide ? { x: along, y: across } : { x: across, y: along };
    });
    for (const [i, tile] of extras.entries()) {
      const [r, column] = wide ? [i % 6, Math.floor(i / 6)] : [Math.floor(i / 6), i % 6];
      tile.cell = { q: column - Math.floor(r / 2), r };
    }
    if (extras.length) spread([extras, ...groups], [{ x: 1, y: 1 }, ...wishes]);
    else spread(groups, wishes);
    for (const group of [extras, ...groups]) markAsHand(group);
    element.replaceChildren(...tiles.map(({ button }) => button));
  }

  /** After the screen has changed shape: the same clusters, in much the same places. */
  function refit() {
    const clusters = clustersOf(tiles).sort((a, b) => b.length - a.length);
    const wishes = clusters
      .map((cluster) => middle(cellsOf(cluster)))
      .map(({ x, y }) => ({ x: x / (floor.span.x || 1), y: y / (floor.span.y || 1) }));
    spread(clusters, wishes);
  }

  /** @param {Tile[]} group */
  const without = (group) => tiles.filter((tile) => !group.includes(tile));

  /** Slides the hidden clusters together, or all of them while none is hidden. */
  function join() {
    const all = clustersOf(tiles);
    const hidden = all.filter((cluster) => cluster.some(({ blink }) => blink.phase === "hidden"));
    const groups = hidden.length ? hidden : all;
    if (groups.length < 2) return "nothing_to_join";
    const berths = layTogether(floor, groups.map(cellsOf), cellsOf(without(groups.flat())));
    if (berths) put(groups, berths);
    return berths ? "joined" : "no_room";
  }

  /** Gives each player their tiles back from any cluster that holds several players'. */
  function split() {
    const mixed = clustersOf(tiles)
      .filter((cluster) => cluster.some(({ hand }) => hand !== cluster[0].hand))
      .flat();
    if (!mixed.length) return "nothing_to_split";
    const groups = [...new Set(mixed.map(({ hand }) => hand))].map((hand) =>
      mixed.filter((tile) => tile.hand === hand),
    );
    const shapes = groups
      .map((group) => group.map((tile) => tile.hand.get(tile) ?? tile.cell))
      .map((shape) => ({ shape, wish: middle(shape) }));
    const berths = layApart(floor, shapes, cellsOf(without(mixed)));
    if (berths) put(groups, berths);
    return berths ? "split" : "no_room";
  }

  return {
    element,
    tiles,
    floor: () => floor,
    draw,
    put,
    deal,
    refit,
    join,
    split,
    without,
    /** @param {EventTarget | null} target */
    tileAt: (target) => tiles.find(({ button }) => button === target),
    /** @param {Tile} tile */
    clusterOf: (tile) => clustersOf(tiles).find((cluster) => cluster.includes(tile)) ?? [tile],
    /** Everywhere that a group could be put down. @param {Tile[]} group */
    berthsFor: (group) => floor.berths(cellsOf(group), cellsOf(without(group))),
  };
}

/** @typedef {ReturnType<typeof makeTable>} Table */
