/** The home page's small pictures. */

import { seatColour } from "../../ui/icons.js";
import { inked, line, moved, oval, patch, shape } from "../../ui/pen.js";
import { picture } from "../../ui/render.js";

/** @type {(x: number, size: number, seat: number) => string} */
const friend = (x, size, seat) =>
  moved(
    `translate(${x} 44) scale(${size})`,
    shape(`M-13 0q0-20 13-20T13 0z${oval(0, -29, 10)}`, seatColour(seat)),
    line("M-4-32v2m8-2v2m-8 4q4 3 8 0", undefined, 1.8),
  );

export const togetherArt = () =>
  picture("0 0 68 46", inked([friend(15, 1, 1), friend(53, 1, 5), friend(34, 0.85, 2)]), "friends");

export const moreArt = () =>
  picture(
    "0 0 24 24",
    [4, 12, 20].map((x) => patch(oval(x, 12, 2.6), "currentColor")).join(""),
    "icon",
  );
