/** The mark, in a picture's corner, of a harder or a gentler game. */
import { shape } from "./pen.js";

/** @param {boolean} harder */
export const stepArrow = (harder) =>
  harder
    ? shape("M51 2l12 15h-7v15H46V17h-7z", "#e5402f")
    : shape("M51 32l12-15h-7V2H46v15h-7z", "#7cc954");
