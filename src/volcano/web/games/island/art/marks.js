/** What is drawn on a space for the moment: the Tiki's reach, a Shortcut's price, a pointer. */
import { siteUrl } from "../../../net/site.js";
import { cord, drawn, line, moved, oval, shape } from "../../../ui/pen.js";
import { build, html } from "../../../ui/render.js";
import { rosette } from "./print.js";

const SPIKES = moved("translate(32 32)", shape(rosette(10, "M-5.5 -23L0 -32L5.5 -23z"), "#ff4a2e"));

export const threatArt = () => drawn([SPIKES, line(oval(32, 32, 23), "#e0301a", 3.4)]);

export const shortcutBadge = () =>
  build(
    html("img", {
      class: "isle-art",
      src: siteUrl("games/island/art/shortcut-badge.svg"),
      alt: "",
    }),
  );

/** @param {string} colour */
export const pointerArt = (colour) =>
  drawn([
    shape("M32 62C22 48 13 38 13 22a19 19 0 0 1 38 0c0 16-9 26-19 40z", colour),
    shape(oval(32, 22, 7), "#2a170d"),
  ]);

export const cardBackArt = () =>
  drawn([
    shape("M19 7h30q5 0 5 5v44q0 5-5 5H19z", "#e3c48d"),
    shape("M15 3h29q5 0 5 5v44q0 5-5 5H15q-5 0-5-5V8q0-5 5-5z", "#21784a"),
    line("M15 8h29v44H15z", "#9ad65c", 1.5),
    shape("M17 42l9-17h7l9 17z", "#4d3c52"),
    cord("M29.5 23v-7m-4 7l-3-4m11 4l3-4", "#ffb12e", 1.6),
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
