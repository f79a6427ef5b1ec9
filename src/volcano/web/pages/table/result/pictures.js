/** The pictures that every game's result shares. */

import { seatColour } from "../../../ui/icons.js";
import { cord, drawn, line, moved, oval, patch, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";

export const againArt = () =>
  drawn([
    cord("M52 38A21 21 0 1 1 44 16", "#fff4dc", 7),
    shape("M37 24L52 5l7 25z", "#fff4dc"),
    shape("M25 22l17 11-17 11z", "#7cc954"),
  ]);

/** A strip of film, with the coach's lamp. */
export const replayArt = () =>
  drawn([
    shape("M3 14h52v40H3z", "#45445a"),
    line("M7 18.5h46M7 49.5h46", "#fff4dc", 3, "2 6.5"),
    shape("M8 23h42v22H8z", "#8fe3f5"),
    shape("M27 27v14l-11-7zm12 0v14l-11-7z", "#fff4dc"),
    shape("M48 25h8v6h-8z", "#c3cfdb"),
    shape("M48 25c0-5-6-6-6-12a10 10 0 0 1 20 0c0 6-6 7-6 12z", "#ffd447"),
  ]);

/** @param {number} seat */
const person = (seat) =>
  shape("M-13 22q0-18 13-18t13 18z", seatColour(seat)) + shape(oval(0, -3, 9), seatColour(seat));

/** Two people changing places. */
export const changeArt = () =>
  drawn([
    moved("translate(16 38)", person(1)),
    moved("translate(48 38)", person(2)),
    cord("M16 17Q32 3 48 17", "#fff4dc", 3),
    shape("M9 23l2-14 11 11zm46 0L53 9 42 20z", "#fff4dc"),
  ]);

const PIECES = 44;

export function confetti() {
  const pieces = Array.from({ length: PIECES }, (_, n) =>
    moved(
      `translate(${(n * 137) % 400} ${(n * n * 31 + n * 17) % 200}) rotate(${n * 47})`,
      patch(n % 3 ? "M-4-2h8v4h-8z" : oval(0, 0, 3), seatColour(n % 6)),
    ),
  );
  const sketch = picture("-8 -8 416 216", pieces.join(""), "confetti");
  return { ...sketch, attributes: { ...sketch.attributes, preserveAspectRatio: "xMidYMid slice" } };
}
