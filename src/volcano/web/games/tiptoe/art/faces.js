/** The rivals' faces. Each head wears the same few moods. */
import { drawn, line, moved, oval, paired, patch, shape } from "../../../ui/pen.js";

/** @typedef {"calm" | "glad" | "sad" | "tense"} Mood */

const EYE = shape(oval(23, 31, 5.5), "#fff");
/** @type {Record<Mood, string>} */
const EYES = {
  calm: paired(EYE, patch(oval(24, 31.5, 2.6), "#2a170d")),
  glad: paired(line("M18 33q5-8 10 0", undefined, 3)),
  sad:
    paired(EYE, patch(oval(23.5, 33, 2.6), "#2a170d"), line("M16 26l11-4", undefined, 2.5)) +
    shape("M16 37q5 7 0 8-5-1 0-8z", "#8fe3f5"),
  tense:
    paired(shape(oval(23, 30, 7), "#fff"), patch(oval(23.5, 30, 1.6), "#2a170d")) +
    shape("M52 12q6 8 0 10-6-2 0-10z", "#8fe3f5"),
};
/** @type {Record<Mood, string>} */
const MOUTHS = {
  calm: line("M26 46q6 4 12 0", undefined, 2.5),
  glad: shape("M23 43h18q-1 10-9 10t-9-10z", "#8c1c2b") + patch(oval(32, 50, 4, 2), "#ff8f9f"),
  sad: line("M26 49q6-6 12 0", undefined, 2.5),
  tense: shape(oval(32, 47, 3.5, 4), "#8c1c2b"),
};

/** @type {(colour: string, length: number) => (mood: Mood) => string} */
const beak = (colour, length) => (mood) =>
  (mood === "glad" || mood === "tense" ? shape(`M26 42q6 ${length + 10} 12 0z`, "#8c1c2b") : "") +
  shape(`M25 39q7-6 14 0l-7 ${length}z`, colour);

/** @type {Record<string, {head: string[], mouth?: (mood: Mood) => string, over?: string}>} */
const RIVALS = {
  pip: {
    head: [
      shape("M27 15q-5-12 3-9 3-7 6 0 8-2 2 9z", "#ffd447"),
      shape(oval(32, 36, 23), "#ffe36b"),
      paired(patch(oval(16, 42, 4, 3), "#ffab6b")),
    ],
    mouth: beak("#ff8f2e", 7),
  },
  coco: {
    head: [
      paired(shape(oval(8, 34, 7), "#a8692f"), patch(oval(8, 34, 3.5), "#f3cfa0")),
      shape(oval(32, 34, 22, 24), "#a8692f"),
      patch(`${oval(23, 31, 9)}${oval(41, 31, 9)}${oval(32, 45, 15, 11)}`, "#f3cfa0"),
      line("M30 40h.1m3.8 0h.1M30 10q2-6 7-5"),
    ],
  },
  polly: {
    head: [
      shape("M24 16Q14 2 26 5q6-8 11 0 13-3 3 11z", "#3d9bff"),
      shape(oval(32, 36, 22, 24), "#f0443a"),
      paired(patch(oval(22, 32, 9, 10), "#fff4dc")),
      patch("M15 50q17 8 34 0-7 9-17 9t-17-9z", "#ffd447"),
    ],
    mouth: beak("#45445a", 14),
  },
  zigzag: {
    head: [
      shape("M22 62Q0 40 7 22 14 5 32 5t25 17q7 18-15 40z", "#2f9a5a"),
      shape(oval(32, 35, 18, 20), "#8fdc5a"),
      line("M20 22l6-5 6 5 6-5 6 5", "#7a3fb0", 3),
      line("M32 53v6l-3 3m3-3l3 3", "#f0443a"),
    ],
  },
  snap: {
    head: [
      paired(
        line("M12 52l-7 6m14-2l-4 6"),
        shape("M11 28Q-2 20 5 5l5 10 5-11q8 14-4 24z", "#ff7a4a"),
      ),
      shape(oval(32, 40, 25, 18), "#f0553a"),
      paired(patch(oval(14, 44, 3), "#ffab8a")),
    ],
  },
  hoot: {
    head: [
      shape("M9 6l13 8h20l13-8q5 22 0 38-5 16-23 16T9 44Q4 28 9 6z", "#8a6a9f"),
      paired(shape(oval(22, 31, 10.5), "#f0e2c4")),
      line("M22 52l3 3 3-3m8 0l3 3 3-3", "#d9c4ea"),
    ],
    mouth: beak("#ffb12e", 9),
  },
  shelly: {
    head: [
      shape("M2 50Q2 8 32 8t30 42z", "#8a5a2a"),
      line("M8 28l8 4m40-4l-8 4M22 11l3 8m17-8l-3 8", "#e3b060"),
      shape(oval(32, 39, 20, 20), "#9ccf8a"),
      shape(oval(47, 19, 4), "#ff8fc7"),
    ],
    over: paired(line(oval(23, 31, 8), "#b98d52")),
  },
  magma: {
    head: [
      shape("M12 24Q6 10 15 3q1 8 7 8 1-9 10-10 9 1 10 10 6 0 7-8 9 7 3 21z", "#ff6a2b"),
      patch("M22 18q4-4 10-11 6 7 10 11z", "#ffd447"),
      shape("M11 19h42l4 25-12 16H19L7 44z", "#7a6488"),
      line("M11 36l5 5-2 6m39-11l-5 5 2 6M32 20l-2 5 3 3", "#ffb12e"),
    ],
  },
};

/** @param {string} rival @param {Mood} mood */
export function faceArt(rival, mood = "calm") {
  const { head, mouth = () => MOUTHS[mood], over = "" } = RIVALS[rival];
  return drawn([
    moved(mood === "sad" ? "rotate(-7 32 40)" : "", ...head, EYES[mood], mouth(mood), over),
  ]);
}

export const LADDER = Object.keys(RIVALS);
