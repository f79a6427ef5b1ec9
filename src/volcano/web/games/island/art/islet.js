/** A whole island at a glance, for the map and the home page. */

import { inked, line, patch, repeat, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { SIGHTS } from "./climates.js";
import { dyed } from "./dye.js";
import { createPlate, xy } from "./stamps.js";

const CORNERS = 72;

/** @param {Pick<import("./climates.js").Island, "shape" | "scenery">} island */
export function isletArt({ shape: { lobes = 0, depth = 0, stretch = 1, turn = 0 }, scenery }) {
  /** @param {number} reach */
  const outline = (reach) =>
    `M${repeat(CORNERS, (corner) => {
      const angle = (corner / CORNERS) * 2 * Math.PI;
      const far = reach * (1 + 1.5 * depth * Math.cos(lobes * (angle - turn * 2 * Math.PI)));
      return `${xy({ x: Math.sin(angle) * far * stretch, y: -Math.cos(angle) * far * 0.8 })} `;
    })}z`;
  const sights = createPlate(SIGHTS[scenery.sight]);
  for (const x of [-40, 40]) sights.stamp({ x, y: 22 }, 2.3);
  const markup = [
    patch(outline(80), dyed("#58cfc9", scenery.sea)),
    patch(outline(71), "#e9fbf5"),
    patch(outline(68), dyed("#f3d8a0", scenery.sand)),
    patch(outline(54), dyed("#3c8f48", scenery.leaves)),
    inked([shape("M-30 14Q-14-6-9-38h18Q14-6 30 14 0 26-30 14z", "#875a5f")]),
    line("M-8-37H8M-2-35q-5 10-1 18m7-18q4 7 2 12", "#ff8f2e", 5),
    sights.print(),
  ];
  return picture(
    "-100 -90 200 180",
    `<g stroke-linecap="round" stroke-linejoin="round">${markup.join("")}</g>`,
  );
}
