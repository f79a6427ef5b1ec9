/** The pictures of a result's story. See volcano/island/story.py. */
import { drawn, line, oval, shape } from "../../../ui/pen.js";
import { loadText } from "../../../ui/text.js";
import { diePicture } from "../../../ui/volcano/die.js";
import { tikiPicture, totemPicture } from "../../../ui/volcano/figures.js";
import { cardArt, cardBackArt } from "../art/cards.js";
import { flagArt } from "../art/marks.js";
import { moverArt, shrineArt } from "../art/pieces.js";
import { obstacleArt } from "../art/tiles.js";

/** @import {Moment} from "../types.js" */

export const prepare = () => loadText("island_story");

const lastSecondsArt = () =>
  drawn([
    shape(oval(32, 34, 26), "#fff4dc"),
    shape("M32 34V10a24 24 0 0 0-13 4z", "#ff6a2b"),
    line("M32 34l12 8", undefined, 4),
  ]);

/** @typedef {import("../../../ui/render.js").Sketch[]} Pictures */

/** @type {{[Each in Moment as Each["name"]]: (values: Each["values"]) => Pictures} & Record<string, (values: never) => Pictures>} */
const PICTURES = {
  totem: ({ obstacle, totem, seat }) => [
    obstacleArt(obstacle),
    totemPicture(totem),
    moverArt(seat),
  ],
  close: ({ seat }) => [lastSecondsArt(), moverArt(seat)],
  almost: ({ seat }) => [moverArt(seat), shrineArt()],
  unfound: ({ hidden }) => [hidden ? obstacleArt(null) : cardBackArt()],
  carrier: () => [shrineArt()],
  finder: () => [totemPicture(0)],
  helper: () => [cardArt("rope")],
  explorer: () => [obstacleArt(null)],
  collector: () => [cardBackArt()],
  survivor: () => [tikiPicture()],
  walker: () => [diePicture("6")],
  cheerer: () => [flagArt()],
};

/** A moment's or an award's. @param {import("../../../net/frames.js").Scene} scene */
export const drawScene = ({ name, values }) => PICTURES[name](/** @type {never} */ (values));
