/** The figures who gather round the lobby's table. */
import { build, picture } from "../../../ui/render.js";
import { SEAT_SHAPES, seatColour } from "../../../ui/seats.js";

const PERSON = `<circle cx="32" cy="22" r="16"/><path d="M26 19v3m12-3v3m-13 6q7 6 14 0" fill="none"/>`;
const BOT = `<path d="M32 9V3"/><circle cx="32" cy="4" r="2.5"/><rect x="15" y="9" width="34" height="27" rx="7"/><rect x="20" y="14" width="24" height="12" rx="5" fill="#15151d"/><path d="M27 19v2m10-2v2" stroke="#bfeaf0" stroke-width="3.5"/><path d="M27 31h10"/>`;

/** @param {number} seat @param {boolean} bot */
export const guestArt = (seat, bot) =>
  build(
    picture(
      "0 0 64 64",
      `<g fill="${seatColour(seat)}" stroke="#2a170d" stroke-width="2.2" stroke-linecap="round"><path d="M9 63q0-27 23-27t23 27z"/>${bot ? BOT : PERSON}</g><path d="${SEAT_SHAPES[seat]}" transform="translate(24 43) scale(.67)" fill="#2a170d"/>`,
    ),
  );
