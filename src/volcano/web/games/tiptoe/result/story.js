/** The pictures of a result's story. See volcano/tiptoe/story.py. */

import { SEAT_SHAPES, seatColour } from "../../../ui/icons.js";
import { picture } from "../../../ui/render.js";
import { loadText } from "../../../ui/text.js";
import { DOUBT, FOOT, pawnArt, tileMarkup } from "../art/pictures.js";

export const prepare = () => loadText("tiptoe_story");

/** @param {string} markup */
const square = (markup) => picture("-24 -24 48 48", markup);
const MASK = `<path d="M-22-10q22 6 44 0 2 22-12 22-6 0-10-6-4 6-10 6-14 0-12-22z" fill="#b79bff"/><path d="M-16-2q7-3 11 4-8 3-11-4zm32 0q-7-3-11 4 8 3 11-4z" fill="#15151d"/>`;

/** Each seat's tiles in a row after its mark, in two columns if there are many.
 * @param {[seat: number, tiles: string[]][]} seats */
function turnedOver(seats) {
  const rows = Math.min(seats.length, seats.length > 4 ? 3 : 2);
  const drawn = seats.map(([seat, tiles], place) => {
    const row = tiles.map(
      (tile, n) => `<g transform="translate(${58 + n * 39} 22)">${tileMarkup(tile === "lava")}</g>`,
    );
    const mark = `<path d="${SEAT_SHAPES[seat]}" transform="translate(4 7) scale(1.25)" fill="${seatColour(seat)}"/>`;
    return `<g transform="translate(${Math.floor(place / rows) * 210} ${(place % rows) * 44})">${mark}${row.join("")}</g>`;
  });
  const last = Math.max(
    ...seats.slice(seats.length > rows ? rows : 0).map(([, tiles]) => tiles.length),
  );
  const width = (seats.length > rows ? 210 : 0) + 42 + last * 39;
  return picture(`0 0 ${width} ${rows * 44}`, drawn.join(""));
}

const [LAVA, GRASS] = [tileMarkup(true), tileMarkup(false)];
const PRINT = `<g fill="#f0d39b" transform="scale(.7)">${FOOT}</g>`;
/** @type {Record<string, string>} */
const AWARDS = {
  trapper: LAVA,
  bluffer: MASK,
  tiptoer: PRINT,
  detective: DOUBT,
  walker: PRINT,
  builder: LAVA,
  gentle: GRASS,
};

/** @param {import("../types.js").Moment} scene Or an award, which has only a name. */
export function drawScene({ name, values }) {
  if (name === "traps")
    return [turnedOver([...values.ground.entries()].filter(([, tiles]) => tiles.length))];
  if (name === "bluff") return [square(MASK), turnedOver([[values.seat, values.tiles]])];
  if (name === "close") return [square(LAVA), pawnArt(values.seat, "tense"), square(GRASS)];
  return [square(AWARDS[name])];
}
