/** The fourteen cards. */
import {
  cord,
  drawn,
  INK,
  line,
  moved,
  oval,
  paired,
  patch,
  shape,
  tilted,
} from "../../../ui/pen.js";
import { html } from "../../../ui/render.js";

const WOOD = "#b06f33";
const STEEL = "#c5d3dc";
const RED = "#e5402f";
const SHINE = "#fffa";

/** @param {string} d */
const rope = (d) => cord(d, "#e2a950", 5) + line(d, "#8f5a1e", 3, "0.1 5.5");

/** @type {Record<string, string[]>} */
const CARDS = {
  rope: [
    rope("M36 44c-2 12 10 16 21 11"),
    rope(oval(31, 27, 23, 19)),
    rope(oval(31, 28, 15, 12)),
    shape("M25 36h12v15H25z", "#c9873a"),
    line("M29 36v15m4-15v15", INK, 1.5),
  ],
  net: [
    cord("M27 30L6 58", WOOD, 4),
    shape("M26 26c1 14 8 31 21 31 11 0 13-22 11-38z", "#8fdcc9"),
    line("M29 36l19 20M36 30l19 20M47 30l11 11M58 31L39 54M47 30L34 47", "#17695d", 1.6),
    shape(oval(41, 20, 18, 13), "#d9f7ee"),
    line("M26 14l17 18M35 8l18 20M46 8l12 13M57 14L40 32M48 8L30 28M37 8L24 21", "#17695d", 1.6),
    cord(oval(41, 20, 18, 13), "#1fa58c", 3),
  ],
  torch: [
    moved(
      "rotate(14 32 40)",
      shape("M26 38h12l-3 23h-6z", WOOD),
      shape("M31 1c9 5 5 11 10 13l3-5c9 13 2 24-12 24S13 22 21 12l3 5c6-4 8-9 7-16z", "#ff6a2b"),
      patch("M32 13c3 6 9 8 8 14-2 7-15 7-16 0 0-5 6-7 8-14z", "#ffd84a"),
      shape("M21 31h22l-3 12H24z", "#e9d6ae"),
      line("M23 35l17 3", INK, 1.5),
    ),
  ],
  snorkel: [
    cord("M55 7v37c0 16-22 16-24 7", "#ffcf33", 5),
    cord("M55 6v7", RED, 6),
    shape(
      "M4 27q0-9 10-9h25q10 0 10 9v7q0 9-10 9c-8 0-7-8-12.5-8S22 43 14 43Q4 43 4 34z",
      "#1f7ad6",
    ),
    shape("M9 28q0-5 6-5h23q6 0 6 5v5q0 5-5 5c-5 0-5-8-12.5-8S19 38 14 38q-5 0-5-5z", "#c4f3ff"),
    line("M13 31l5-5m17 5l4-4", "#fff", 2.5),
  ],
  shovel: [
    tilted(
      cord("M32 10v30", WOOD, 4),
      cord("M24-1h16c0 14-16 14-16 0z", "#2f9e57", 3),
      shape("M19 37h26v13c0 9-7 15-13 18-6-3-13-9-13-18z", STEEL),
      patch("M32 38h12v12c0 8-6 14-12 17z", "#8ea2b1"),
      shape("M29 33h6v13l-3 5-3-5z", "#6b7d8c"),
    ),
  ],
  crowbar: [
    tilted(
      cord("M17 17C13-1 36-3 36 14v41l-5 8", RED, 6),
      line("M34.5 16v36", "#ff9c85", 1.6),
      shape("M12 15l10-2 2 11-4-3-3 5z", STEEL),
      shape("M29 57l9 5-7 8-8-5z", STEEL),
    ),
  ],
  machete: [
    tilted(
      shape("M25 45V-6c12 4 19 14 18 26L36 45z", "#eef5f8"),
      patch("M26 44V-4c7 6 11 14 10 24l-4 24z", "#9db1bf"),
      shape("M26 46h9v14l3 6q-6 4-12 0z", "#5a3520"),
      shape("M21 43h19v5H21z", "#f2b632"),
      line("M30.5 53v0m0 7v0", "#f2b632", 2.6),
    ),
  ],
  surfboard: [
    tilted(
      shape("M32-6c17 16 16 48 8 71l-8-3-8 3C16 42 15 10 32-6z", "#19b9cf"),
      patch("M20.5 22L32 15l11.5 7 .5 10-12-7-12 7z", "#ff6f91"),
      patch("M20 36l12-7 12 7-.5 6L32 35l-11.5 7z", "#ffe14d"),
      line("M32-2v62", "#fff", 2),
    ),
  ],
  bug_spray: [
    patch("M30 8L60 1q5 12 0 24z", "#b4e57a"),
    line("M42 9v0m8-3v0m1 9v0m7-5v0m0 9v0", "#3f8f2c", 3),
    shape("M19 5h10v9H19z", RED),
    shape("M10 24c0-15 28-15 28 0z", STEEL),
    shape("M9 23h30v35q-15 6-30 0z", "#48ad3f"),
    shape(oval(24, 41, 11), "#fff6d8"),
    patch(oval(24, 43, 4, 5) + oval(24, 36.5, 2.6), INK),
    line("M18 38l12 9m0-9l-12 9m-1-4h14", INK, 1.5),
  ],
  fishing_rod: [
    line("M50 5v22", INK, 1.5),
    cord("M8 57C14 32 28 11 50 5", "#d59a45", 2.5),
    cord("M7 58l4-13", "#5a3520", 5),
    shape(oval(20, 43, 6), STEEL),
    line("M20 43l6 6", INK, 2.5),
    shape("M50 24c12 7 10 20 3 27l7 10-10-3-10 3 7-10c-7-7-9-20 3-27z", "#ff8a2b"),
    line("M43 37q7 4 14 0", "#fff", 2.5),
    line("M51 31v0", INK, 3),
  ],
  beach_towel: [
    moved(
      "rotate(-10 32 32)",
      line("M15 57h34", RED, 5, "0.1 6.5"),
      shape("M13 14h38v41H13z", "#fff"),
      patch("M14 22h36v7H14zm0 12h36v7H14zm0 12h36v8H14z", "#f0467e"),
      shape("M14 5h36c8 0 8 14 0 14H14z", "#ffb4cd"),
      shape(oval(14, 12, 7), "#fff"),
      line("M14 12q3 0 2-3-6-1-5 4", "#f0467e", 1.8),
    ),
  ],
  banana: [
    shape("M45 11C38 27 22 33 4 28c4 17 37 17 46-15z", "#f5bf1f"),
    shape("M46 11c1 21-14 35-37 37l-1 4c27 17 60-9 45-41z", "#ffe03d"),
    line("M51 19c1 19-14 33-34 33", "#d99a12", 2),
    shape("M44 13l1-9 7-1 2 10z", "#6f7d26"),
    line("M8 50v0M5 29v0", INK, 5),
  ],
  backpack: [
    cord("M25 13c0-10 14-10 14 0", "#7a4522", 2.5),
    paired(shape("M13 33H8q-4 0-4 5v12q0 4 4 4h5z", "#6a3fb0")),
    shape("M12 26q0-15 15-15h10q15 0 15 15v27q0 7-7 7H19q-7 0-7-7z", "#8b5ad9"),
    shape("M12 26q0-15 15-15h10q15 0 15 15-2 9-20 9t-20-9z", "#ab82f0"),
    paired(shape("M19 22h5v16h-5z", "#f2b632")),
    shape("M32 38l3 6 6 1-4.5 4 1 7-5.5-3-5.5 3 1-7-4.5-4 6-1z", "#ffe14d"),
    line("M23 16h10", SHINE, 2),
  ],
  shortcut: [
    shape("M26 4h8v55h-8z", "#7a4522"),
    shape("M14 61l3-10 5 5 3-7 5 7 6-7 2 7 6-4 2 9z", "#48ad3f"),
    shape("M4 15h38V7l19 19-19 19v-8H4l5-11z", "#12a5a0"),
    line("M17 20l6 6-6 6m11-12l6 6-6 6m11-12l6 6-6 6", "#fff", 3.4),
  ],
};

/** @param {string} card */
export const cardMarkup = (card) => CARDS[card].join("");

/** @param {string} card */
export const cardArt = (card) => drawn(CARDS[card]);

/** @param {string} card */
export const cardFace = (card) =>
  html("span", { class: "isle-card", "data-card": card }, cardArt(card));

export const PILE = [
  shape("M19 7h30q5 0 5 5v44q0 5-5 5H19z", "#e3c48d"),
  shape("M15 3h29q5 0 5 5v44q0 5-5 5H15q-5 0-5-5V8q0-5 5-5z", "#21784a"),
  line("M15 8h29v44H15z", "#9ad65c", 1.5),
  shape("M17 42l9-17h7l9 17z", "#4d3c52"),
  cord("M29.5 23v-7m-4 7l-3-4m11 4l3-4", "#ffb12e", 1.6),
].join("");

export const cardBackArt = () => drawn([PILE]);
