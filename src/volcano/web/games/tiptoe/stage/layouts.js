/** Changing a layout of secrets. A player has just as many Chaos tiles as the game says. */

/** @typedef {import("./view.js").Secret} Secret */

/**
 * Last round's layout, made to fit this round's tiles.
 * @param {Secret[]} last
 * @param {number} lives
 * @param {number} chaos
 */
export function carriedOver(last, lives, chaos) {
  const layout = Array.from({ length: lives + chaos }, (_, tile) => last[tile] ?? "safe");
  const surplus = () => layout.filter((secret) => secret === "chaos").length - chaos;
  for (let tile = layout.length - 1; tile >= 0; tile--) {
    if (surplus() < 0) layout[tile] = "chaos";
    else if (surplus() > 0 && layout[tile] === "chaos") layout[tile] = "safe";
  }
  return layout;
}

/** @param {Secret[]} layout @param {number} a @param {number} b */
const swapped = (layout, a, b) =>
  layout.map((secret, tile) => (tile === a ? layout[b] : tile === b ? layout[a] : secret));

/** @param {Secret[]} layout @param {number} tile @returns {Secret[]} */
export const withTrapToggled = (layout, tile) =>
  layout.map((secret, at) =>
    at !== tile || secret === "chaos" ? secret : secret === "safe" ? "lava" : "safe",
  );

/**
 * Brings the nearest Chaos tile before this one here; a Chaos tile moves on to the next place.
 * @param {Secret[]} layout
 * @param {number} tile
 */
export function withChaosToggled(layout, tile) {
  const leaving = layout[tile] === "chaos";
  const { length } = layout;
  const partner = layout
    .map((_, step) => (tile + length + (leaving ? step : -step)) % length)
    .find((other) => (layout[other] === "chaos") !== leaving);
  return swapped(layout, tile, partner ?? tile);
}

/**
 * Chaos in the given places, and the other tiles in the order that they had.
 * @param {Secret[]} layout
 * @param {boolean[]} places
 */
export function withChaosAt(layout, places) {
  const others = layout.filter((secret) => secret !== "chaos");
  return places.map((chaos) => (chaos ? "chaos" : (others.shift() ?? "safe")));
}

/** The next placing of the Chaos tiles; repeating it visits them all. @param {Secret[]} layout */
export function withChaosMoved(layout) {
  const count = (/** @type {boolean[]} */ places) => places.filter(Boolean).length;
  const now = layout.map((secret) => secret === "chaos");
  const placings = Array.from({ length: 2 ** layout.length }, (_, bits) =>
    layout.map((_, tile) => !!(bits & (1 << tile))),
  ).filter((places) => count(places) === count(now));
  const next = placings.findIndex((places) => `${places}` === `${now}`) + 1;
  return withChaosAt(layout, placings[next % placings.length]);
}
