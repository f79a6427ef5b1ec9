/** A player's tiles: enough of each kind to lay nothing else. They come from one sheet, so even a
 * printer's drift is the same on all of their backs. */
import { hexagon } from "../../../ui/blink/hex.js";
import { SWIRL } from "../../../ui/blink/tile.js";
import { SEAT_SHAPES, seatColour } from "../../../ui/icons.js";
import { INK, line, moved, oval, patch } from "../../../ui/pen.js";
import { art, label } from "../../../ui/print/leaves.js";
import { hexagons } from "../../../ui/print/panels.js";
import { t } from "../../../ui/text.js";
import { FOOT, tileMarkup } from "../art/pictures.js";

const STEP = `<g fill="#fff4dc" transform="translate(0 -.5) scale(.46)">${FOOT}</g>`;

/** Each is 40 high, about the origin, and about as dark as the others. */
export const FACES = {
  safe: tileMarkup(false) + STEP,
  lava: tileMarkup(true),
  chaos:
    patch(hexagon(19), "#8b6ac9") + moved("scale(.8) translate(1 2)", line(SWIRL, "#fff4dc", 3.5)),
};
const KINDS = /** @type {(keyof typeof FACES)[]} */ (Object.keys(FACES));

const EMBLEM =
  patch(oval(0, 0, 4), "#12402f") +
  patch(
    "M-2.2 2q0-2-1-3 2 .5 2.3 2 0-2.5 1.6-4.3-.7 2.5 0 4.3.8-1.5 2.4-1.8-1.2 1.2-1.2 2.8z",
    "#b2e36a",
  );

/** With no ground on the back, even a tint would show through. @param {string} markup */
const inOutline = (markup) =>
  `<g fill="none" stroke="${INK}" stroke-width="1.5">${markup.replace(/ (fill|stroke[\w-]*)="[^"]*"/g, "")}</g>`;

/** @param {keyof typeof FACES} kind @param {number} seat @param {boolean} thrifty */
function face(kind, seat, thrifty) {
  const sign = thrifty ? inOutline(FACES[kind]) : FACES[kind];
  const mark = `<path d="${SEAT_SHAPES[seat]}" fill="${seatColour(seat)}" stroke="${INK}" stroke-width="1.5"/>`;
  return [
    art(moved("scale(.47)", sign) + moved("translate(-2.2 -14.6) scale(.18)", mark)),
    label(t(`tiptoe_print.tile.${kind}`), 0, 13.4, 3.2, 19),
  ];
}

/** @param {number} seat @param {number} count Of each kind. @param {boolean} thrifty */
export function tilesOf(seat, count, thrifty) {
  // The kinds take turns, so that none has an edge of the sheet, or a streak of ink, to itself.
  const faces = Array.from({ length: count }, () =>
    KINDS.map((kind) => face(kind, seat, thrifty)),
  ).flat();
  const grass = thrifty ? {} : { ground: "#4fa64c", light: "#c8ee8a" };
  return hexagons(faces, count, { ...grass, dark: "#12402f", emblem: EMBLEM });
}
