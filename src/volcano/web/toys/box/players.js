/** Reading the table as its players would: whose tiles are in play, and what comes next. */
import { clustersOf } from "./floor.js";

/** @import {Tile} from "./table.js" */

export const MOST_EACH = 4;
export const MOST_PLAYERS = 6;

/** @param {Tile[]} tiles */
export const inPlay = (tiles) => tiles.filter(({ out }) => !out);

/** @param {{owner: number | null}[]} tiles */
export const ownersOf = (tiles) => [...new Set(tiles.flatMap(({ owner }) => owner ?? []))];

/** The clusters in play that hold a player's tile, and not just spares. @param {Tile[]} tiles */
const heldClusters = (tiles) => clustersOf(inPlay(tiles)).filter((each) => ownersOf(each).length);

/** The clusters in play that hold several players' tiles. @param {Tile[]} tiles */
export const boardsOf = (tiles) => heldClusters(tiles).filter((each) => ownersOf(each).length > 1);

/** Hidden for a round that is still to be played. @param {Tile} tile */
const isReady = ({ blink, played }) => blink.phase === "hidden" && !played;

/** Still as the last round left it. @param {Tile} tile */
const isSpent = ({ blink, played }) => played || blink.phase === "erupting";

/**
 * The clusters that Join brings together. Tiles that touch share their phase, so it leaves
 * whoever is still setting up, or has yet to, for a later press.
 * @param {Tile[]} tiles
 */
export function toJoin(tiles) {
  const clusters = heldClusters(tiles);
  const inPhase = (/** @type {string} */ phase) =>
    clusters.filter((cluster) => cluster.some(({ blink }) => blink.phase === phase));
  const ready = clusters.filter((cluster) => cluster.some(isReady));
  if (ready.length) return ready;
  return inPhase("setup").length > 1 ? inPhase("setup") : inPhase("hidden");
}

/**
 * The hands that Split gives back: all that a player has in play, unless it already lies together
 * and apart. Spares that were on a board make a hand too.
 * @param {Tile[]} tiles
 */
export function toSplit(tiles) {
  const [mixed, playing] = [boardsOf(tiles).flat(), inPlay(tiles)];
  const hands = ownersOf(playing)
    .map((seat) => playing.filter(({ owner }) => owner === seat))
    .filter((hand) => mixed.includes(hand[0]) || clustersOf(hand).length > 1);
  const spares = mixed.filter(({ owner }) => owner === null);
  return spares.length ? [...hands, spares] : hands;
}

/** @param {Tile[]} board */
export const isTrodden = (board) =>
  board.some(({ blink }) => blink.phase === "erupting" || blink.look.dimmed);

/** What the rulebook would have the players do next. @param {Tile[]} tiles */
export function nextStep(tiles) {
  const [[board], clusters] = [boardsOf(tiles), heldClusters(tiles)];
  if (ownersOf(inPlay(tiles)).length === 1 && ownersOf(tiles).length > 1) return "over";
  if (board?.some(({ settled }) => settled)) return "split";
  if (board?.some(({ blink }) => blink.phase === "erupting")) return "erupting";
  if (board?.some(({ blink }) => blink.phase === "setup")) return "split";
  if (board && isTrodden(board)) return "stepping";
  if (clusters.some((cluster) => cluster !== board && cluster.some(isSpent))) return "again";
  if (board) return clusters.length > 1 ? "join" : "bid";
  return clusters.filter((cluster) => cluster.some(isReady)).length > 1 ? "join" : "setup";
}

/** Spare tiles that are hidden with a player's become theirs, and on their own a new player's.
 * @param {Tile[]} cluster @param {Tile[]} tiles */
export function claimSpares(cluster, tiles) {
  const [owners, seated] = [ownersOf(cluster), ownersOf(tiles)];
  const free = [...Array(MOST_PLAYERS).keys()].find((seat) => !seated.includes(seat));
  if (owners.length > 1 || cluster.length > MOST_EACH) return;
  for (const tile of cluster) tile.owner = owners[0] ?? free ?? null;
}
