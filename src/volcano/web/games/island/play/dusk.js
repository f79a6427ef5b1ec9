/** Dims the island, all but the spaces that are in reach and the path between them. */
import { line, oval, patch } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { pathOf } from "../art/stamps.js";

/** How far light may spill beyond the map. */
const SHORE = 100;
/** The light's edge is soft: each pass is narrower and clearer than the last. */
const PASSES = /** @type {const} */ ([
  [1.86, "#0003"],
  [1.7, "#0005"],
  [1.54, "#0008"],
  [1.38, "#000"],
]);

/** @param {import("../stage/layout.js").Layout} layout @param {string[]} lit
 * @param {import("../stage/spread.js").Disc[]} tools They are lit with their obstacles. */
export function dusk(layout, lit, tools = []) {
  const { stone, width, height } = layout;
  const links = [...layout.circuit, ...layout.trails];
  const ways = pathOf(links.filter((link) => link.every(({ name }) => lit.includes(name))));
  /** @type {(spread: number) => string} */
  const pools = (spread) =>
    [...lit.map(layout.spot), ...tools]
      .map(({ x, y, size }) => oval(x, y, (size * spread) / 2))
      .join("");
  const light = PASSES.map(
    ([spread, ink]) => line(ways, ink, stone * spread) + patch(pools(spread), ink),
  );
  /** @param {number} margin */
  const box = (margin) => `M${-margin} ${-margin}H${width + margin}V${height + margin}H${-margin}z`;
  // A mask costs by its area, so the open sea beyond the shore is dimmed without one.
  const mask = `<mask id="isle-reach" x="0" y="0" width="1" height="1">${patch(box(SHORE), "#fff")}${light.join("")}</mask>`;
  const land = `<path d="${box(SHORE)}" mask="url(#isle-reach)"/>`;
  const sea = `<path d="${box(SHORE)}${box(Math.max(width, height))}" fill-rule="evenodd"/>`;
  const veil = `<g fill="#07132b94" shape-rendering="crispEdges">${land}${sea}</g>`;
  return picture(`0 0 ${width} ${height}`, mask + veil, "isle-dusk");
}
