/** The table as it lies, kept on the device so that a reload loses nothing. */
import { recall, remember } from "../../base/storage.js";
import { keyOf } from "../hex.js";
import { MOST_PLAYERS } from "./players.js";

/**
 * @typedef {object} KeptTile
 * @property {import("../hex.js").Cell} cell
 * @property {number | null} owner
 * @property {boolean} played
 * @property {import("../machine.js").Blink["memory"]} blink
 */
/** @typedef {{span: import("../hex.js").Point, tiles: KeptTile[]}} Kept */

const FORMAT = 1;
const KEY = "blinks.table";
export const MOST_TILES = 24;

/** @param {any} tile */
const isTile = (tile) =>
  [tile?.cell?.q, tile?.cell?.r].every((n) => Number.isInteger(n) && Math.abs(n) < 200) &&
  [null, ...Array(MOST_PLAYERS).keys()].includes(tile.owner) &&
  ["setup", "hidden", "erupting"].includes(tile.blink?.phase) &&
  [tile.blink.hues, tile.blink.lava].every(Array.isArray);

/** Null if there is none, or it is damaged or of another format. @returns {Kept | null} */
export function keptTable() {
  /** @type {any} */
  const { format, span, tiles } = recall(KEY, {});
  const sound =
    format === FORMAT &&
    [span?.x, span?.y].every(Number.isFinite) &&
    Array.isArray(tiles) &&
    tiles.length > 0 &&
    tiles.length <= MOST_TILES &&
    tiles.every(isTile) &&
    new Set(tiles.map(({ cell }) => keyOf(cell))).size === tiles.length;
  return sound ? { span, tiles } : null;
}

/** @param {import("../hex.js").Point} span @param {import("./table.js").Tile[]} tiles */
export function keepTable(span, tiles) {
  const kept = tiles.map(({ cell, owner, played, blink }) => ({
    cell,
    owner,
    played,
    blink: blink.memory,
  }));
  remember(KEY, { format: FORMAT, span, tiles: kept });
}
