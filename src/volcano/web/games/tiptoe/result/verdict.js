/** The result panel's words and picture. */

import { hexagon } from "../../../ui/blink/hex.js";
import { frond } from "../../../ui/blink/scenery.js";
import { picture } from "../../../ui/render.js";
import { SEAT_SHAPES, seatColour } from "../../../ui/seats.js";
import { t } from "../../../ui/text.js";

const CROWN = "M-34 0l-7-34 22 14L0-46l19 26 22-14-7 34z";

/** @param {import("../types.js").View} view */
export function verdict(view) {
  const seat = view.winner ?? 0;
  const colour = seatColour(seat);
  const laurel =
    frond(-20, 1.3, "#185a39") + frond(-58, 1.3, "#21784a") + frond(-38, 1.05, "#4fa64c");
  const art = picture(
    "-180 -118 360 200",
    `<g transform="translate(22 46)">${laurel}</g><g transform="translate(-22 46)scale(-1 1)">${laurel}</g>
<path d="${hexagon(70)}" transform="translate(0 8)" fill="#000" opacity=".5"/>
<path d="${hexagon(70)}" fill="var(--basalt)" stroke="${colour}" stroke-width="7"/>
<path d="${SEAT_SHAPES[seat]}" transform="scale(3.1)translate(-12 -11)" fill="${colour}"/>
<g transform="translate(0 -58)"><path d="${CROWN}" fill="var(--lava-light)" stroke="var(--sand-dark)" stroke-width="4" stroke-linejoin="round"/><path d="M0-24l7 9-7 9-7-9z" fill="var(--lava)"/></g>`,
  );
  return {
    title: t("tiptoe.shout.won", { seat }),
    detail: t("tiptoe.verdict", { count: view.lives[seat], rounds: view.round }),
    art,
  };
}
