/** A wall of leaves that asks for the device to be passed on before someone hides. */

import { frond } from "../../../ui/blink/scenery.js";
import { build, html, picture, render, set } from "../../../ui/render.js";
import { seatColour, seatMark } from "../../../ui/seats.js";
import { t } from "../../../ui/text.js";
import { control, offer } from "./controls.js";

const GREENS = ["#0b2a22", "#10402d", "#185a39"];

/** Fronds that lean in from the left edge, darkest at the back. */
const LEAVES = GREENS.flatMap((colour, depth) =>
  [0, 1, 2, 3, 4].map((row) => {
    const turn = 34 - row * 24 + ((depth * 17 + row * 11) % 24);
    const y = row * 95 + ((depth * 37) % 60) - 10;
    return `<g transform="translate(-14 ${y})">${frond(turn, 1.9 - depth * 0.42, colour)}</g>`;
  }),
).join("");

/** @param {() => void} lift */
export function makeCurtain(lift) {
  const mark = build(html("span", { class: "tt-medal" }));
  const title = build(html("h2"));
  const button = control("primary", lift);
  const element = build(
    html(
      "div",
      { class: "tt-curtain", hidden: true },
      picture("0 0 200 400", LEAVES, "tt-leaves"),
      picture("0 0 200 400", LEAVES, "tt-leaves far"),
      html("div", { class: "stack" }, mark, title, html("p", {}, t("tiptoe.curtain.why")), button),
    ),
  );
  /** @type {number | null} */
  let shownFor = null;

  /** @param {number | null} seat @param {boolean} usable */
  function show(seat, usable) {
    element.hidden = seat === null;
    offer(button, usable);
    set(button, { "data-curtain": seat !== null && usable });
    if (seat === null) return;
    render(title, t("tiptoe.curtain.pass", { seat }));
    render(button, t("tiptoe.curtain.ready", { seat }));
    if (seat !== shownFor) mark.replaceChildren(build(seatMark(seat)));
    element.style.setProperty("--seat", seatColour(seat));
    shownFor = seat;
  }

  return { element, button, show };
}
