/** What marks a space for the moment: a pointer, a flag, and the reasons for going there. */
import { cord, drawn, line, oval, shape } from "../../../ui/pen.js";

/** @param {string} colour */
export const pointerArt = (colour) =>
  drawn([
    shape("M32 62C22 48 13 38 13 22a19 19 0 0 1 38 0c0 16-9 26-19 40z", colour),
    shape(oval(32, 22, 7), "#2a170d"),
  ]);

export const flagArt = () =>
  drawn([cord("M18 60V6", "#fff4dc", 3), shape("M20 6l36 14-36 16z", "#ff4a2e")]);

export const shieldArt = () =>
  drawn([
    shape("M32 4l24 9c0 24-8 38-24 47C16 51 8 37 8 13z", "#5cc8ff"),
    shape("M32 4v56C16 51 8 37 8 13z", "#bfeaf0"),
  ]);

export const tickArt = () =>
  drawn([shape(oval(32, 32, 27), "#3aa564"), line("M18 33l10 10 18-21", "#fff4dc", 7)]);

export const lensArt = () =>
  drawn([
    cord("M40 40l17 17", "#a8692f", 7),
    shape(oval(27, 27, 21), "#ffc24a"),
    shape(oval(27, 27, 14), "#bfeaf0"),
  ]);
