/** The loose tiles: where each lies, which it touches and whether it is in the game. What they do is up to them. */
import { clusterCells, connect, keyOf, WIDTH } from "../../ui/blink/hex.js";
import { Blink } from "../../ui/blink/machine.js";
import {
  clustersOf,
  contacts,
  layApart,
  layTogether,
  makeFloor,
  middle,
  withMargin,
} from "./floor.js";
import { keepTable } from "./memory.js";
import {
  boardsOf,
  claimSpares,
  inPlay,
  isTrodden,
  MOST_EACH,
  ownersOf,
  toJoin,
  toSplit,
} from "./players.js";

/** @import {Cell, Point} from "../../ui/blink/hex.js" */
/**
 * @typedef {object} Tile
 * @property {number} number From 1.
 * @property {Blink} blink
 * @property {Cell} cell
 * @property {number | null} owner Null for a spare.
 * @property {boolean} played It has lain on a board that was stepped on, and not been in setup since.
 * @property {boolean} settled Likewise, and a tile has gone out for that round.
 * @property {boolean} out Someone has taken it out of the game. It heeds no other tile.
 * @property {Tile[] | null} carriedWith The group in which a finger has it.
 */
/**
 * @typedef {object} Screen
 * @property {() => {width: number, height: number}} size
 * @property {() => void} changed Comes once for all that changes together.
 */

/** A tile of this radius is just over 44 px wide. */
const FINGER_RADIUS = 26;

/** @param {Tile[]} tiles */
export const cellsOf = (tiles) => tiles.map(({ cell }) => cell);

/** @param {Screen} screen */
export function makeTable(screen) {
  /** @type {Tile[]} */
  const tiles = [];
  let floor = makeFloor(1, 1, 1);
  let noting = false;

  function noteChange() {
    if (noting) return;
    noting = true;
    queueMicrotask(() => {
      noting = false;
      if (!tiles.length) return;
      keepTable(floor.span, tiles);
      screen.changed();
    });
  }

  /** @param {number} number */
  function makeTile(number) {
    const blink = new Blink((look) => {
      if (look.phase === "setup") tile.played = tile.settled = false;
      noteChange();
    });
    const fresh = { owner: null, played: false, settled: false, out: false, carriedWith: null };
    /** @type {Tile} */
    const tile = { number, blink, cell: { q: 0, r: 0 }, ...fresh };
    return tile;
  }

  function reconnect() {
    const lying = inPlay(tiles).filter(({ carriedWith }) => !carriedWith);
    connect(lying);
    for (const tile of without(lying)) connect((!tile.out && tile.carriedWith) || [tile]);
  }

  function notePlayed() {
    for (const tile of boardsOf(tiles).filter(isTrodden).flat()) tile.played = true;
  }

  /** @param {Tile[][]} groups @param {Cell[][]} berths */
  function put(groups, berths) {
    const cells = berths.flat();
    notePlayed();
    for (const [i, tile] of groups.flat().entries())
      Object.assign(tile, { cell: cells[i], carriedWith: null });
    reconnect();
    noteChange();
  }

  /** @param {Tile[]} group */
  function lift(group) {
    for (const tile of group) tile.carriedWith = group;
    reconnect();
  }

  /**
   * Finds the largest tiles with which the groups can lie apart on this screen.
   * @param {Tile[][]} groups
   * @param {Point[]} targets Where each would lie, from 0 to 1 across and down.
   */
  function spread(groups, targets) {
    const [width, height] = [screen.size().width, screen.size().height].map((n) => Math.max(n, 99));
    const roomy = Math.sqrt((width * height) / (1.5 * WIDTH * (22 + 3.2 * tiles.length)));
    for (let radius = Math.max(roomy, FINGER_RADIUS); ; radius *= 0.94) {
      floor = makeFloor(width, height, radius);
      const { span } = floor;
      const shapes = groups.map((group, i) => ({
        shape: cellsOf(group),
        target: { x: targets[i].x * span.x, y: targets[i].y * span.y },
      }));
      const berths = layApart(floor, shapes);
      if (berths) return put(groups, berths);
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

  const isWide = () => screen.size().width > screen.size().height;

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
  }

  /** @param {import("./memory.js").Kept} kept */
  function restore(kept) {
    unbox(kept.tiles.length);
    for (const [i, { blink, cell, owner, played, settled, out }] of kept.tiles.entries()) {
      Object.assign(tiles[i], { cell, owner, played, settled, out }).blink.memory = blink;
    }
    refit(kept.span);
  }

  /** After the screen has changed shape: the same clusters, in much the same places. */
  function refit(span = floor.span) {
    const clusters = clustersOf(tiles).sort((a, b) => b.length - a.length);
    const targets = clusters
      .map((cluster) => middle(cellsOf(cluster)))
      .map(({ x, y }) => ({ x: x / (span.x || 1), y: y / (span.y || 1) }));
    spread(clusters, targets);
  }

  /** @param {Tile[]} group */
  const without = (group) => tiles.filter((tile) => !group.includes(tile));

  /** Whether it touches a tile in play. @param {Tile} tile */
  const isAttached = (tile) => contacts([tile.cell], cellsOf(inPlay(tiles))) > 0;

  /**
   * The free cell nearest to a point, clear of the tiles in play if there is such a one.
   * @param {Point} target @param {Cell[]} playing @param {Cell[]} out
   */
  function cellAside(target, playing, out) {
    const free = (/** @type {Cell[]} */ taken) =>
      floor.berths([{ q: 0, r: 0 }], [...taken, ...out]);
    const clear = free(withMargin(playing));
    return /** @type {Cell[]} */ (floor.nearest(clear.length ? clear : free(playing), target))[0];
  }

  /**
   * Moves groups to where `plan` finds room among the cells that it is given. Tiles that are out
   * stay where they were put, unless there is no other way.
   * @param {Tile[][]} groups @param {(there: Cell[]) => Cell[][] | null} plan
   */
  function arrange(groups, plan) {
    const staying = without(groups.flat());
    const berths = plan(cellsOf(staying)) ?? plan(cellsOf(inPlay(staying)));
    if (!berths) return false;
    const playing = [...berths.flat(), ...cellsOf(inPlay(staying))];
    const out = staying.filter((tile) => tile.out);
    const wanted = new Set(withMargin(berths.flat()).map(keyOf));
    const inTheWay = out.filter(({ cell }) => wanted.has(keyOf(cell)));
    const taken = cellsOf(out.filter((tile) => !inTheWay.includes(tile)));
    const aside = inTheWay.map((tile) => {
      taken.push(cellAside(middle([tile.cell]), playing, taken));
      return taken.slice(-1);
    });
    put([...groups, inTheWay], [...berths, ...aside]);
    return true;
  }

  function join() {
    const groups = toJoin(tiles);
    if (groups.length < 2) return "nothing_to_join";
    const plan = (/** @type {Cell[]} */ there) => layTogether(floor, groups.map(cellsOf), there);
    return arrange(groups, plan) ? "joined" : "no_room";
  }

  function split() {
    const hands = toSplit(tiles);
    if (!hands.length) return "nothing_to_split";
    const shapes = hands.map((hand) => {
      const { x, y } = hand[0].owner === null ? { x: 1, y: 1 } : homeOf(hand[0].owner);
      // A hand that has lost a tile from its middle closes up.
      const shape = clustersOf(hand).length > 1 ? clusterCells(hand.length) : cellsOf(hand);
      return { shape, target: { x: x * floor.span.x, y: y * floor.span.y } };
    });
    return arrange(hands, (there) => layApart(floor, shapes, there)) ? "split" : "no_room";
  }

  /** Takes a tile out of the game and off its cluster, or lets it back in where it lies.
   * @param {Tile} tile @param {boolean} out */
  function setOut(tile, out) {
    notePlayed();
    tile.out = out;
    for (const each of tiles) each.settled = out && each.played;
    const others = without([tile]);
    const [playing, rest] = [inPlay(others), others.filter((each) => each.out)].map(cellsOf);
    const leaves = out && isAttached(tile);
    put([[tile]], [[leaves ? cellAside(floor.span, playing, rest) : tile.cell]]);
  }

  /** What a drag of it takes. Tiles that are out stick only to each other. @param {Tile} tile */
  function clusterOf(tile) {
    const alike = tiles.filter(({ out }) => out === tile.out);
    return clustersOf(alike).find((cluster) => cluster.includes(tile)) ?? [tile];
  }

  return {
    ...{ tiles, put, lift, deal, restore, refit, join, split, setOut, without },
    ...{ clusterOf, isAttached },
    floor: () => floor,
    putAway: () => unbox(0),
    /** A tile has been pulled off by itself. After a round, that is how its loser gives it up.
     * @param {Tile} tile @returns {boolean} Whether it went out. */
    pulledOff(tile) {
      if (tile.out || !tile.played || isAttached(tile)) return false;
      setOut(tile, true);
      return true;
    },
    /** Its cluster has just been hidden. @param {Tile} tile */
    claim(tile) {
      claimSpares(clusterOf(tile), tiles);
      put([], []);
    },
    /** Everywhere that a group could be put down. @param {Tile[]} group */
    berthsFor: (group) => floor.berths(cellsOf(group), cellsOf(without(group))),
  };
}

/** @typedef {ReturnType<typeof makeTable>} Table */
