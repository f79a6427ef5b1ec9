/** The rivals, for a page that lists whom someone has played. */

import { loadText, t } from "../../../ui/text.js";
import { faceArt, LADDER } from "./faces.js";

export const prepare = () => loadText("tiptoe_rivals");

export const rivals = () =>
  Object.fromEntries(
    LADDER.map((rival) => [rival, { name: t(`tiptoe_rivals.${rival}`), face: faceArt(rival) }]),
  );
