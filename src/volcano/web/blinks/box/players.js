/** Reading the table as its players would: whose tiles are in play, and what comes next. */
import { clustersOf } from "./floor.js";

/** @typedef {import("./table.js").Tile} Tile */

export const MOST_EACH = 4;
export const MOST_PLAYERS = 6;

/** @param {Tile[]} tiles */
export const ownersOf = (tiles) => [...new Set(tiles.flatMap(({ owner }) => owner ?? []))];

/** The clusters that hold several players' tiles. @param {Tile[]} tiles */
export const boardsOf = (tiles) => clustersOf(tiles).filter((each) => ownersOf(each).length > 1);

/** Hidden for a round that is still to be played. @param {Tile} tile */
const isReady = ({ blink, played }) => blink.phase === "hidden" && !played;

/**
 * Each player's tiles that are in play: the most that lie together. The rest are set aside.
 * @param {Tile[]} tiles
 */
export function handsOf(tiles) {
  const clusters = clustersOf(tiles);
  const weight = (/** @type {Tile[]} */ hand) =>
    hand.length && hand.length + Number(isReady(hand[0])) / 2 + Number(!hand[0].played) / 4;
  return ownersOf(tiles).map((seat) =>
    clusters
      .map((cluster) => cluster.filter(({ owner }) => owner === seat))
      .reduce((best, hand) => (weight(hand) > weight(best) ? hand : best)),
  );
}

/**
 * The clusters that Join brings together. A tile that has not been hidden anew since the last
 * round is no part of the next.
 * @param {Tile[]} tiles
 */
export function toJoin(tiles) {
  const hands = handsOf(tiles);
  const ready = hands.filter(([tile]) => isReady(tile));
  const hidden = hands.filter(([{ blink }]) => blink.phase === "hidden");
  const unplayed = hands.filter(([{ blink }]) => blink.phase === "setup");
  const inSetup = unplayed.length > 1 && !ready.length;
  const wanted = (ready.length ? ready : inSetup ? unplayed : hidden).flat();
  return clustersOf(tiles).filter((cluster) => cluster.some((tile) => wanted.includes(tile)));
}

/** @param {Tile[]} board */
export const isTrodden = (board) =>
  board.some(({ blink }) => blink.phase === "erupting" || blink.look.dimmed);

/** What the rulebook would have the players do next. @param {Tile[]} tiles */
export function nextStep(tiles) {
  const [board] = boardsOf(tiles);
  const hands = handsOf(tiles);
  const ready = hands.filter(([tile]) => isReady(tile) && !board?.includes(tile));
  if (board?.some(({ blink }) => blink.phase === "erupting")) return "erupting";
  if (board?.some(({ blink }) => blink.phase === "setup")) return "split";
  if (board) return isTrodden(board) ? "stepping" : ready.length ? "join" : "bid";
  const spent = hands.filter(([{ blink, played }]) => played || blink.phase === "erupting");
  // A lone tile that is left as it was is likely to be out of the game.
  if (spent.length === hands.length || spent.some((hand) => hand.length > 1)) return "again";
  return ready.length > 1 ? "join" : "setup";
}

/** Spare tiles that are hidden with a player's become theirs, and on their own a new player's.
 * @param {Tile[]} cluster @param {Tile[]} tiles */
export function claimSpares(cluster, tiles) {
  const [owners, seated] = [ownersOf(cluster), ownersOf(tiles)];
  const free = [...Array(MOST_PLAYERS).keys()].find((seat) => !seated.includes(seat));
  if (owners.length > 1 || cluster.length > MOST_EACH) return;
  for (const tile of cluster) tile.owner = owners[0] ?? free ?? null;
}
