/** The explorers, and the island's buildings. */

import { SEAT_SHAPES, seatColour } from "../../../ui/icons.js";
import {
  cord,
  drawn,
  INK,
  inked,
  line,
  moved,
  oval,
  paired,
  patch,
  shape,
} from "../../../ui/pen.js";
import { tikiMarkup } from "../../../ui/volcano/figures.js";

const SKINS = ["#f2b98a", "#9a5f3a", "#d99560", "#f6cba6"];

/** @type {((colour: string) => string)[]} A sun helmet, a cap, a headscarf and a wide brim. */
const HATS = [
  (colour) =>
    shape("M19 16C18-2 46-2 45 16z", colour) + shape("M14 18q18-10 36 0-18-2-36 0z", colour),
  (colour) => shape("M20 17C18 0 46 0 44 13l10 4z", colour) + line("M32 5v11", INK, 1.4),
  (colour) =>
    paired(shape(oval(18, 24, 5), "#4a2412")) +
    shape("M19 19C18 0 46 0 45 19q-13-9-26 0zM40 7l4-6 3 6 7 1-6 5z", colour),
  (colour) =>
    shape("M22 13l2-10 8 2 8-2 2 10z", colour) +
    line("M24 10h16", "#b92a12", 2.6) +
    shape("M11 11q21 5 42 0c-5 10-37 10-42 0z", colour),
];

const BODY = "M23 30c-6 7-9 17-9 26 6 8 30 8 36 0 0-9-3-19-9-26z";

/** A pale edge lifts a piece off the jungle. @param {string} markup */
const haloed = (markup) => `<g stroke="#fffbe6" stroke-width="6">${markup}</g>${markup}`;

/** @param {number} seat */
export const moverMarkup = (seat) =>
  inked([
    patch(oval(33, 60, 24, 7), "#0006"),
    haloed(
      shape(BODY, seatColour(seat)) +
        shape(oval(32, 22, 12.5, 12), SKINS[seat]) +
        HATS[seat](seatColour(seat)),
    ),
    patch("M42 34c4 6 7 14 7 22q-3 3-8 4c3-9 3-18 1-26z", "#0002"),
    moved("translate(21.2 37) scale(.9)", patch(SEAT_SHAPES[seat], INK)),
    paired(line("M27 22.5v1.5", INK, 2.8)),
    line("M29 28.5q3 2.5 6 0", INK, 1.5),
  ]);

/** @param {number} seat */
export const moverArt = (seat) => drawn([moverMarkup(seat)]);

/** The Tiki on foot, so that nobody takes it for the button in the crater. */
export const walkingTikiArt = () =>
  drawn([
    patch(oval(32, 59, 24, 6), "#0007"),
    haloed(
      paired(
        shape("M22 48h7v13H16q0-5 6-5z", "#6e3519"),
        shape("M18 34L7 29l-2 6 13 7z", "#6e3519"),
      ) +
        shape("M57 61V16l-4-2 5-13 6 13-4 2v45z", "#dfc9a0") +
        shape("M19 40h26l5 13-8-2-4 4-6-3-6 3-4-4-8 2z", "#7cc954") +
        shape(oval(32, 26, 13, 20), "#6e3519"),
    ),
    moved("translate(32 23) scale(.8)", `<g stroke="none">${tikiMarkup()}</g>`),
  ]);

const STONE = "#a9a08f";
const MOSS = "#5fae45";

export const templeArt = () =>
  drawn([
    patch(oval(32, 58, 32, 6), "#0005"),
    shape("M2 59l3-14h54l3 14z", "#857c6e"),
    shape("M8 45l3-14h42l3 14z", "#978e7e"),
    shape("M15 31l2-15h30l2 15z", STONE),
    shape("M13 17l3-6h8l2-6h12l2 6h8l3 6z", "#c4532c"),
    paired(
      line("M5 52h14m-7 0v7m-2-21h10m-5 0v7", "#5b5349", 1.2),
      shape("M20 20l9 4q-8 5-9-4z", "#ffb12e"),
      patch("M11 32h9l-2 5-3-2-2 5-3-2z", MOSS),
      shape("M4 44c-5-6 1-8 2-14 2 5 7 9 2 14z", "#ff8a2b"),
    ),
    shape("M21 59V41q0-9 11-9t11 9v18z", "#1c1016"),
    patch("M23 37q9-8 18 0l-2 5-3.5-5-3.5 5-3.5-5-3.5 5z", "#efe6d2"),
  ]);

export const shrineArt = () =>
  drawn([
    patch(oval(32, 52, 31, 11), "#0005"),
    shape("M3 44v6c6 15 52 15 58 0v-6z", "#4e8c8c"),
    shape(oval(32, 44, 29, 13), "#a5dcd0"),
    shape(oval(32, 44, 15, 6.5), "#17494f"),
    line(oval(32, 44, 22, 9.8), "#f2b632", 2.2, "3 4"),
    paired(shape("M9 42V16h8v26q-4 3-8 0z", "#d7ece2"), line("M10 24h6m-6 10h6", "#4e8c8c", 1.5)),
    shape("M3 8q29 6 58 0l-4 10q-25 3-50 0z", "#1fa58c"),
    shape("M32 3l7 8-7 9-7-9z", "#ffd447"),
  ]);

export const faceDownArt = () =>
  drawn([
    patch("M0 0h64v64H0z", "#9c3a22"),
    patch("M0 0h64L0 64z", "#b04628"),
    line("M7 7h50v50H7z", "#f2b632", 2.5, "5 5"),
    cord("M22 24c0-13 21-13 21-1 0 8-11 7-11 15M32 49v0", "#ffe9ad", 6),
  ]);

export const campArt = () =>
  drawn([
    patch(oval(32, 54, 31, 8), "#0004"),
    shape("M3 46v5c6 14 52 14 58 0v-5z", "#7a4522"),
    shape(oval(32, 46, 29, 12), "#d59a55"),
    line("M8 41h48M4 47h56M12 53h40", "#8f5a2a", 1.3),
    cord("M32 16V3", "#7a4522", 1),
    shape("M33 2l15 4-15 5z", "#e5402f"),
    shape("M32 13L9 43h46z", "#fff1d0"),
    patch("M32 15l21 27H42z", "#e3c48d"),
    shape("M32 24l-8 19h16z", "#5a3520"),
  ]);

/** It stands on the origin. */
export const FLAME =
  shape("M0 6c-12 0-11-12-5-18l2 5c0-6 1-10 6-14-1 8 7 11 7 18 0 6-4 9-10 9z", "#ff4a2e") +
  patch("M0 4c-6 0-4-7 1-12 0 4 7 11-1 12z", "#ffd447");

/** The Tiki's reach. */
export const threatArt = () => drawn([moved("translate(32 48) scale(2.2)", FLAME)]);
