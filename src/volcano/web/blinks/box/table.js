/** The loose tiles: where each lies and which it touches. What they do is up to them. */
import { html, set } from "../../base/dom.js";
import { seatColour, seatMark } from "../../base/seats.js";
import { t } from "../../base/text.js";
import { around, clusterCells, connect, keyOf, WIDTH } from "../hex.js";
import { Blink } from "../machine.js";
import { drawBlink } from "../tile.js";
import { clustersOf, layApart, layTogether, makeFloor, middle } from "./floor.js";
import { keepTable } from "./memory.js";
import { boardsOf, isTrodden, MOST_EACH, ownersOf, toJoin } from "./players.js";

/** @typedef {import("../hex.js").Cell} Cell */
/** @typedef {import("../hex.js").Point} Point */
/**
 * @typedef {object} Tile
 * @property {HTMLButtonElement} button
 * @property {Blink} blink
 * @property {() => void} press
 * @property {() => void} describe
 * @property {Cell} cell
 * @property {number | null} owner Null for a spare.
 * @property {boolean} played It has lain on a board that was stepped on, and not been in setup since.
 */

/** A tile of this radius is just over 44 px wide. */
const FINGER_RADIUS = 26;

/** @param {Tile[]} tiles */
export const cellsOf = (tiles) => tiles.map(({ cell }) => cell);

/** @param {import("../machine.js").Look} look */
export function lookName({ phase, secret, dimmed, sprung }) {
  const kind = secret ?? (sprung ? "sprung" : dimmed && phase === "hidden" ? "dimmed" : phase);
  return t(`blinks.look.${kind}`);
}

/** @param {HTMLElement} element @param {() => void} changed */
export function makeTable(element, changed) {
  /** @type {Tile[]} */
  const tiles = [];
  let floor = makeFloor(1, 1, 1);
  let noting = false;

  /** Once for all that changes together. */
  function noteChange() {
    if (noting) return;
    noting = true;
    queueMicrotask(() => {
      noting = false;
      keepTable(floor.span, tiles);
      changed();
    });
  }

  /** @param {number} number */
  function makeTile(number) {
    const button = html("button", { type: "button", "data-blink": number });
    const { paint, press } = drawBlink(button);
    const mark = html("span", { class: "box-owner" });
    button.append(mark);
    const describe = () => {
      const { owner } = tile;
      if (button.dataset.owner !== String(owner)) {
        button.dataset.owner = String(owner);
        mark.replaceChildren(...(owner === null ? [] : [seatMark(owner)]));
        button.style.setProperty("--seat", owner === null ? "transparent" : seatColour(owner));
      }
      const beside = around(tile.cell).map(keyOf);
      const touching = tiles.flatMap(({ cell }, i) =>
        beside.includes(keyOf(cell)) ? [i + 1] : [],
      );
      const look = lookName(blink.look);
      const context = !touching.length && "alone";
      set(button, { "aria-label": t("blinks.tile", { number, owner, look, touching, context }) });
    };
    const blink = new Blink((look) => {
      if (look.phase === "setup") tile.played = false;
      paint(look);
      describe();
      noteChange();
    });
    /** @type {Tile} */
    const tile = {
      button,
      blink,
      press,
      describe,
      cell: { q: 0, r: 0 },
      owner: null,
      played: false,
    };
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
    for (const tile of boardsOf(tiles).filter(isTrodden).flat()) tile.played = true;
    for (const [i, tile] of groups.flat().entries()) tile.cell = cells[i];
    connect(tiles);
    draw(tiles);
    for (const tile of tiles) tile.describe();
    noteChange();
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

  /** @param {number} count */
  function unbox(count) {
    for (const { blink } of tiles.splice(0)) blink.switchOff();
    for (let number = 1; number <= count; number++) tiles.push(makeTile(number));
  }

  /** Where a player's tiles lie between rounds, from 0 to 1 across and down. @param {number} seat */
  function homeOf(seat) {
    const players = Math.max(...ownersOf(tiles)) + 1;
    const spares = tiles.some(({ owner }) => owner === null);
    const lanes = players > 2 || spares ? 2 : 1;
    const along =
      ((Math.floor(seat / lanes) + 0.5) / Math.ceil(players / lanes)) * (spares ? 0.6 : 1);
    const unpaired = lanes === 1 || (seat === players - 1 && players % 2);
    const across = unpaired ? 0.5 : 0.22 + 0.56 * (seat % 2);
    return isWide() ? { x: along, y: across } : { x: across, y: along };
  }

  const isWide = () => element.clientWidth > element.clientHeight;
  const lay = () => element.replaceChildren(...tiles.map(({ button }) => button));

  /** Shares a box out as the rulebook says, with any spares to one side.
   * @param {number} count @param {number} players */
  function deal(count, players) {
    unbox(count);
    const each = Math.min(MOST_EACH, Math.floor(count / players));
    const hands = Array.from({ length: players }, (_, i) => tiles.slice(i * each, (i + 1) * each));
    const spares = tiles.slice(players * each);
    for (const [owner, hand] of hands.entries()) {
      for (const [i, cell] of clusterCells(each).entries()) Object.assign(hand[i], { cell, owner });
    }
    for (const [i, tile] of spares.entries()) {
      const [r, column] = isWide() ? [i % 6, Math.floor(i / 6)] : [Math.floor(i / 6), i % 6];
      tile.cell = { q: column - Math.floor(r / 2), r };
    }
    const homes = hands.map((_, seat) => homeOf(seat));
    if (spares.length) spread([spares, ...hands], [{ x: 1, y: 1 }, ...homes]);
    else spread(hands, homes);
    lay();
  }

  /** @param {import("./memory.js").Kept} kept */
  function restore(kept) {
    unbox(kept.tiles.length);
    for (const [i, { blink, cell, owner, played }] of kept.tiles.entries()) {
      Object.assign(tiles[i], { cell, owner, played }).blink.memory = blink;
    }
    refit(kept.span);
    lay();
  }

  /** After the screen has changed shape: the same clusters, in much the same places. */
  function refit(span = floor.span) {
    const clusters = clustersOf(tiles).sort((a, b) => b.length - a.length);
    const wishes = clusters
      .map((cluster) => middle(cellsOf(cluster)))
      .map(({ x, y }) => ({ x: x / (span.x || 1), y: y / (span.y || 1) }));
    spread(clusters, wishes);
  }

  /** @param {Tile[]} group */
  const without = (group) => tiles.filter((tile) => !group.includes(tile));

  function join() {
    const groups = toJoin(tiles);
    if (groups.length < 2) return "nothing_to_join";
    const lying = without(groups.flat());
    const berths = layTogether(floor, groups.map(cellsOf), cellsOf(lying));
    if (berths) put(groups, berths);
    return berths ? "joined" : "no_room";
  }

  /** Gives each player their tiles back from any cluster that holds several players'. */
  function split() {
    const mixed = boardsOf(tiles).flat();
    if (!mixed.length) return "nothing_to_split";
    const hands = [...new Set(mixed.map(({ owner }) => owner))].map((seat) =>
      mixed.filter(({ owner }) => owner === seat),
    );
    const shapes = hands.map((hand) => {
      const { x, y } = hand[0].owner === null ? { x: 1, y: 1 } : homeOf(hand[0].owner);
      // A hand that has lost a tile from its middle closes up.
      const shape = clustersOf(hand).length > 1 ? clusterCells(hand.length) : cellsOf(hand);
      return { shape, wish: { x: x * floor.span.x, y: y * floor.span.y } };
    });
    const berths = layApart(floor, shapes, cellsOf(without(mixed)));
    if (berths) put(hands, berths);
    return berths ? "split" : "no_room";
  }

  return {
    element,
    tiles,
    floor: () => floor,
    draw,
    put,
    deal,
    restore,
    putAway: () => unbox(0),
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
