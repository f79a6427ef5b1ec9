/** The tray under a cluster, with its owner's colour round the edge and their mark. */

import { roundedPath } from "../../../ui/blink/art.js";
import { around, centreOf, clusterCells, keyOf, middleOf } from "../../../ui/blink/hex.js";
import { build, html, picture } from "../../../ui/render.js";
import { seatColour, seatMark } from "../../../ui/seats.js";

/** @typedef {import("../../../ui/blink/hex.js").Cell} Cell */

const INSET = 0.065;

/** The corners of a cluster, clockwise, each drawn a little inward. @param {Cell[]} cells */
function outline(cells) {
  const own = new Set(cells.map(keyOf));
  const corners = [];
  let [cell, face] = [cells[0], 3];
  do {
    const centre = centreOf(cell);
    const angle = ((face + 0.5) * Math.PI) / 3;
    const [x, y] = [centre.x + Math.cos(angle), centre.y + Math.sin(angle)];
    const next = around(cell)[(face + 1) % 6];
    const notch = own.has(keyOf(next));
    const inward = notch ? middleOf([centre, centreOf(next)]) : centre;
    const pull = notch ? 2 * INSET : INSET;
    corners.push([(x + (inward.x - x) * pull) * 100, (y + (inward.y - y) * pull) * 100]);
    [cell, face] = notch ? [next, (face + 5) % 6] : [cell, (face + 1) % 6];
  } while (keyOf(cell) !== keyOf(cells[0]) || face !== 3);
  return corners;
}

/** @param {number} seat @param {number} size */
export function rim(seat, size) {
  const cells = clusterCells(size);
  const edge = roundedPath(outline(cells), 13);
  const colour = seatColour(seat);
  const part = (/** @type {string} */ name, /** @type {string} */ markup) =>
    build(picture("-100 -110 480 390", markup, name));
  const tray = part(
    "tt-tray",
    `<path d="${edge}" transform="translate(0 6)" stroke="#000" stroke-width="8" opacity=".45"/>
<path d="${edge}" fill="#0c0e16"/><path d="${edge}" fill="${colour}" fill-opacity=".14"/>`,
  );
  const line = `<path d="${edge}" fill="none" stroke="${colour}" stroke-width="7.5"/>`;
  const mark = build(html("span", { class: "tt-owner" }, seatMark(seat)));
  const { x, y } = size === 1 ? { x: 0, y: -0.72 } : middleOf(cells.map(centreOf));
  mark.style.setProperty("--x", x.toFixed(3));
  mark.style.setProperty("--y", y.toFixed(3));
  return { tray, edge: part("tt-tray edge", line), mark };
}
