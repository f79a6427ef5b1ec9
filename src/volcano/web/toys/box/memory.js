/** The table as it lies, kept on the device so that a reload loses nothing. */
import { declare } from "../../state/storage.js";
import { keyOf } from "../../ui/blink/hex.js";
import { clustersOf } from "./floor.js";
import { MOST_PLAYERS, ownersOf } from "./players.js";

/** @import {Point} from "../../ui/blink/hex.js" */
/** @import {Tile} from "./table.js" */
/** @typedef {Omit<Tile, "number" | "carriedWith" | "blink"> & {blink: Tile["blink"]["memory"]}} KeptTile */
/** @typedef {{span: Point, tiles: KeptTile[]}} Kept */

export const MOST_TILES = 24;

/** @param {KeptTile} tile It may be damaged. */
const isTile = (tile) =>
  [tile?.cell?.q, tile?.cell?.r].every((n) => Number.isInteger(n) && Math.abs(n) < 200) &&
  [null, ...Array(MOST_PLAYERS).keys()].includes(tile.owner) &&
  ["setup", "hidden", "erupting"].includes(tile.blink?.phase) &&
  [tile.blink.hues, tile.blink.lava].every(Array.isArray);

/** @param {Kept} kept */
const isSound = ({ span, tiles }) =>
  [span.x, span.y].every(Number.isFinite) &&
  tiles.length > 0 &&
  tiles.length <= MOST_TILES &&
  tiles.every(isTile) &&
  new Set(tiles.map(({ cell }) => keyOf(cell))).size === tiles.length;

/**
 * Format 1 did not say which tiles were out. A player keeps one group: one that has been set up
 * anew if there is any, and else the largest. Whoever has none on a new board has lost them all.
 * @param {KeptTile[]} tiles
 */
function fromFormat1(tiles) {
  const clusters = clustersOf(tiles);
  const isFresh = (/** @type {KeptTile} */ tile) => !tile.played && tile.blink.phase !== "erupting";
  const board = clusters.find(
    (each) => ownersOf(each).length > 1 && each.every((tile) => !tile.played),
  );
  const weight = (/** @type {KeptTile[]} */ hand) =>
    hand.length + MOST_TILES * (Number(hand.some(isFresh)) + Number(!!board?.includes(hand[0])));
  const playing = ownersOf(tiles).flatMap((seat) => {
    const hands = clusters.map((cluster) => cluster.filter(({ owner }) => owner === seat));
    const [hand] = hands.sort((a, b) => weight(b) - weight(a));
    return board && hand[0].played ? [] : hand;
  });
  const isOut = (/** @type {KeptTile} */ tile) => tile.owner !== null && !playing.includes(tile);
  return tiles.map((tile) => ({ ...tile, settled: false, out: isOut(tile) }));
}

const lastTable = declare("blinks.table", /** @type {Kept | null} */ (null), {
  format: 2,
  upgrade: ({ span, tiles }) => ({ span, tiles: fromFormat1(tiles) }),
  isSound,
});

/** Null if there is none, or it is damaged or of a later format. */
export const keptTable = () => lastTable.read();

/** @param {Point} span @param {Tile[]} tiles */
export function keepTable(span, tiles) {
  const kept = tiles.map(({ cell, owner, played, settled, out, blink }) => ({
    ...{ cell, owner, played, settled, out },
    blink: blink.memory,
  }));
  lastTable.write({ span, tiles: kept });
}
