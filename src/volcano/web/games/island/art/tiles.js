/** The eight obstacles, and what lies underneath. */
import { cord, drawn, INK, line, moved, oval, paired, patch, shape } from "../../../ui/pen.js";
import { html } from "../../../ui/render.js";
import { faceDownArt } from "./pieces.js";

/** @param {string} fill */
const backdrop = (fill) => patch("M0 0h64v64H0z", fill);

const SPIDER = [
  paired(
    cord("M28 34L16 22l-7 7M27 37l-14-4-8 10M27 40l-12 4-4 11M29 43l-8 7 1 9", "#4a3560", 1.2),
  ),
  shape(oval(32, 28, 11, 12), "#3a2850"),
  patch("M27 20h10l-3 6 3 6H27l3-6z", "#ff5340"),
  shape(oval(32, 42, 9, 8), "#4a3560"),
  paired(patch(oval(28, 41, 3.2), "#fff"), line("M28.5 42v0", INK, 3), line("M29 48l1 4", "#fff")),
];

/** @type {Record<string, string[]>} */
const OBSTACLES = {
  boulder: [
    backdrop("#f0b469"),
    patch("M0 46q32-8 64 0v18H0z", "#b9773a"),
    shape("M7 39l5-20L28 7l19 4 11 19-3 20-14 7H19z", "#8d909c"),
    patch("M13 20L28 8l18 4-6 13-18 5z", "#c6c9d1"),
    patch("M46 12l11 18-3 19-13 7H20l20-12V25z", "#666979"),
    line("M30 9l-2 10 6 7-4 9M14 40l7 2 2 6"),
    shape("M2 59l3-7 7 1 2 7zM50 61l4-7 7 2v5z", "#a9acb6"),
  ],
  spiders: [
    backdrop("#a98bd6"),
    line(
      "M32 0v64M0 28h64M2 0l60 58M62 0L2 58M32 3q7 8 19 7-1 11 8 18-9 7-7 20-13-1-20 9-7-10-20-9 2-13-7-20 9-7 8-18 12 1 19-7z",
      "#f3ebff",
      1.2,
    ),
    ...SPIDER,
  ],
  bat_cave: [
    backdrop("#4b4a6b"),
    shape("M4 66C2 30 10 6 26 5l3 8 4-8 5 6 3-5c15 4 21 28 19 60z", "#ffd97a"),
    patch("M5 64V54l8-7 5 11 12 3 14-4 6-10 9 8v9z", "#d99a45"),
    paired(shape("M30 33Q18 30 13 20 3 28 2 42q6-6 10 1 6-5 9 3 5-3 10 3z", "#3a2850")),
    shape("M24 19l6 6h4l6-6c3 16-2 30-8 33-6-3-11-17-8-33z", "#241a33"),
    paired(patch("M26 29l5 3q-4 3-5-3z", "#ffe14d"), patch("M28 37h3l-1.5 5z", "#fff")),
  ],
  shark: [
    backdrop("#6fd3ea"),
    paired(shape("M14 40L2 54l13 1z", "#4f7396")),
    shape("M10 62C9 34 19 10 32 3c13 7 23 31 22 59z", "#5f87ad"),
    patch("M14 60c0-22 7-36 18-41 11 5 18 19 18 41z", "#f2f7fa"),
    shape("M18 50c0-28 28-28 28 0-9-4-19-4-28 0z", "#a81e2c"),
    patch(
      "M20 38l5 3v-9l4.5 6 2.5-9 2.5 9 4.5-6v9l5-3c-5-11-19-11-24 0zM20 49l4-6 3 4 5-6 5 6 3-4 4 6q-12-4-24 0z",
      "#fff",
    ),
    paired(line("M21 23v0", INK, 4.5)),
    patch("M0 55q8 5 16 0 8 6 16 0 8 6 16 0 8 5 16 0v9H0z", "#1673b8"),
    line("M0 55q8 5 16 0 8 6 16 0 8 6 16 0 8 5 16 0", "#fff"),
  ],
  gorilla: [
    backdrop("#9ad65c"),
    shape("M0 66c0-17 7-25 18-26h28c11 1 18 9 18 26z", "#33303d"),
    paired(shape(oval(11, 29, 5), "#8f8494")),
    shape("M12 34C11 16 22 3 32 3s21 13 20 31c0 16-8 24-20 24s-20-8-20-24z", "#403c4c"),
    patch("M17 27c0-10 10-10 15-6 5-4 15-4 15 6l-3 7c8 12 0 21-12 21s-20-9-12-21z", "#b5a5ab"),
    paired(
      patch(oval(25, 28, 3.4, 2.8), "#fff"),
      line("M26 28.5v0", INK, 3.4),
      line("M19 22l11 4", INK, 3),
      line("M28 36l2 1", INK, 3),
    ),
    shape("M22 48c0-9 20-9 20 0-2 4-18 4-20 0z", "#8e1c28"),
    paired(patch("M24 43l5-1-2 6z", "#fff")),
  ],
  snake_pit: [
    backdrop("#d9774a"),
    shape(oval(32, 50, 29, 12), "#3a1d14"),
    cord("M14 52c8 7 36 6 38-3 1-4-1-7 2-11", "#3f9e3a", 5),
    cord("M40 50c-22 4-26-8-12-13s12-13 2-18", "#6fd043", 8),
    line("M40 50c-22 4-26-8-12-13s12-13 2-18", "#ffe14d", 3.5, "0.1 7"),
    line("M14 19l-6 3-4-2m4 2l-1 5", "#a80f24", 2.2),
    shape("M12 16C15 4 34 2 38 13c2 13-22 13-26 3z", "#6fd043"),
    shape(oval(26, 12, 3.6), "#ffe14d"),
    line("M26 10.5v3M14 18q7 3 13 1", INK, 1.6),
  ],
  quicksand: [
    backdrop("#f3d489"),
    patch(oval(32, 42, 31, 19), "#d9a84e"),
    line("M32 44c9 1 11-7 0-8-20 0-20 15 0 15 28 0 28-22 0-23C-3 29-3 58 32 58", "#96621f", 2.6),
    cord("M32 43V26m-5-1l-7-6m8 2l-3-11m7 10V7m4 14l4-11m-3 15l7-7", "#f0a878", 3.6),
    patch("M26 21h12v8l-3 4v10h-6V33l-3-4z", "#f0a878"),
    shape("M26 36h12v8q-6 3-12 0z", "#e5402f"),
  ],
  clam: [
    backdrop("#1d9bb0"),
    line("M5 12v0m54-6v0m1 12v0", "#c4f3ff", 4),
    shape("M20 42L5 27q-2-9 7-10 1-10 12-8 8-9 16 0 11-2 12 8 9 1 7 10L44 42z", "#ff9fc0"),
    line("M24 39L12 17m17 21L24 9m11 29l5-29m0 30l12-22", "#d1528a"),
    shape(oval(32, 43, 25, 8), "#7d2a62"),
    shape(oval(32, 37, 9), "#fff"),
    patch("M39 33c3 10-8 15-13 9 7 2 13-2 13-9z", "#c9dcf5"),
    shape("M5 43q5 7 11 2 5 7 11 3 5 4 10 0 6 4 11-3 6 5 11-2c-2 22-52 22-54 0z", "#f57fae"),
  ],
};

const HOLE = shape(oval(32, 38, 29, 20), "#c79a5c") + shape(oval(32, 39, 22, 14), "#5a3820");

/** @type {Record<string, string[]>} */
const MYSTERIES = {
  nothing: [
    HOLE,
    line("M20 39h23m-16-5v10m5-11v12m5-10v8", "#f4ead2", 2.2),
    patch("M23 33q-9 2-9 6t9 6zM42 39l7-6v12z", "#f4ead2"),
  ],
  ambush: [
    HOLE,
    paired(
      moved(
        "rotate(-35 32 36)",
        cord("M32 58V18", "#b06f33", 2.5),
        shape("M32 3l6 14-6 5-6-5z", "#dfe6ea"),
        shape("M28 23h8l2 7H26z", "#e5402f"),
      ),
    ),
  ],
  totem: [
    HOLE,
    shape("M17 27l-2-14q17-7 34 0l-2 14z", "#8f5226"),
    shape("M17 26h30l4 9H13z", "#2a170d"),
    shape("M13 35h38l-2 16H15z", "#b06f33"),
    paired(shape("M18 35h5v16h-4z", "#f2b632")),
    shape("M29 35h6v7h-6z", "#f2b632"),
  ],
};

/** @param {string | null} obstacle Null while it is face down. */
export const obstacleArt = (obstacle) => (obstacle ? drawn(OBSTACLES[obstacle]) : faceDownArt());

/** @param {string | null} obstacle */
export const tile = (obstacle, look = "") =>
  html("span", { class: `isle-tile ${look}`.trim() }, obstacleArt(obstacle));

/** The hole that a cleared obstacle leaves. @param {string} mystery */
export const mysteryArt = (mystery) => drawn(MYSTERIES[mystery]);
