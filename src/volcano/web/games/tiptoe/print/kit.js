/** Tip-Toe on paper: the rules, and for each player a panel of tiles. */
import { loadJson } from "../../../ui/assets.js";
import { stepper } from "../../../ui/fields.js";
import { loadText, t } from "../../../ui/text.js";
import { rules } from "./rules.js";
import { tilesOf } from "./tiles.js";

/** box.json, which scripts/types writes. `tiles` is each player's.
 * @typedef {{players: number, tiles: number}} Box */

/** @type {Box} */
let box;

export async function prepare() {
  const text = loadText("tiptoe_print", "tiptoe_rules");
  [box] = await Promise.all([box ?? loadJson("games/tiptoe/print/box.json"), text]);
}

/** @type {import("../../../ui/print/leaves.js").KitModule["openKit"]} */
export async function openKit(params, choose) {
  const seats = [...Array(box.players).keys()];
  const values = seats.slice(1).map((seat) => seat + 1);
  const players = () => values.find((each) => `${each}` === params.get("players")) ?? box.players;
  const change = (/** @type {number} */ count) => choose({ players: count });

  return {
    controls: () => stepper({ title: t("tiptoe_print.players"), values, change }, players()),
    parts(thrifty) {
      const panels = seats.slice(0, players()).map((seat) => tilesOf(seat, box.tiles, thrifty));
      return [rules(box), { title: t("tiptoe_print.tiles"), panels }];
    },
  };
}
