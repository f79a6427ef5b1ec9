/** The pictures of a result's story. See volcano/tiptoe/story.py. */

import { needs } from "../../../ui/modules.js";
import { build, picture } from "../../../ui/render.js";
import { SEAT_SHAPES, seatColour } from "../../../ui/seats.js";
import { loadText } from "../../../ui/text.js";
import { DOUBT, tileMarkup } from "../art/cues.js";
import { FOOT, pawnArt } from "../art/pictures.js";

needs(loadText("tiptoe_story"));

/** @param {string} markup */
const square = (markup) => build(picture("-24 -24 48 48", markup));
const foot = () => square(`<g fill="#f0d39b" transform="scale(.7)">${FOOT}</g>`);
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
  return build(picture(`0 0 ${width} ${rows * 44}`, drawn.join("")));
}

/** @type {Record<string, (values: any) => Element[]>} */
const PICTURES = {
  traps: ({ ground }) => [turnedOver([...ground.entries()].filter(([, tiles]) => tiles.length))],
  bluff: ({ seat, tiles }) => [square(MASK), turnedOver([[seat, tiles]])],
  close: ({ seat }) => [
    square(tileMarkup(true)),
    pawnArt(seat, "tense"),
    square(tileMarkup(false)),
  ],
  trapper: () => [square(tileMarkup(true))],
  bluffer: () => [square(MASK)],
  tiptoer: () => [foot()],
  detective: () => [square(DOUBT)],
  walker: () => [foot()],
  builder: () => [square(tileMarkup(true))],
  gentle: () => [square(tileMarkup(false))],
};

/** @param {{name: string, values: any}} scene */
export const drawScene = ({ name, values }) => PICTURES[name](values);
