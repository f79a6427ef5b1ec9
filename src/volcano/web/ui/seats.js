/** Each seat's colour and shape, so that nothing depends on colour alone. */
import { picture } from "./render.js";

/** Sun, drop, flower, star, gem and leaf, each in a 24 × 24 square. */
export const SEAT_SHAPES = [
  "M12 1l2.6 3.1 3.9-1 .3 4 3.7 1.5L20.3 12l2.2 3.4-3.7 1.5-.3 4-3.9-1L12 23l-2.6-3.1-3.9 1-.3-4-3.7-1.5L3.7 12 1.5 8.6l3.7-1.5.3-4 3.9 1z",
  "M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14z",
  "M7.5 7.5a4.8 4.8 0 1 1 9 0 4.8 4.8 0 1 1 0 9 4.8 4.8 0 1 1-9 0 4.8 4.8 0 1 1 0-9z",
  "M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.7-6.8-3.9-6.8 3.9 1.5-7.7L1 9.1l7.7-.9z",
  "M6 3h12l5 7-11 12L1 10z",
  "M22 2c1 13-5 20-16 18l-3 3-2-2 3-3C2 7 9 1 22 2z",
];

/** @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat})`;

/** @param {number} seat */
export const seatMark = (seat) =>
  picture(
    "-1 -1 26 26",
    `<path d="${SEAT_SHAPES[seat]}" fill="${seatColour(seat)}" stroke="var(--basalt-dark)" stroke-width="1.5" stroke-linejoin="round"/>`,
    "icon",
  );
