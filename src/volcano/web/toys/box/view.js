/** The table's tiles as buttons. */

import { around, keyOf } from "../../ui/blink/hex.js";
import { blinkArt, layer } from "../../ui/blink/tile.js";
import { seatColour, seatMark } from "../../ui/icons.js";
import { html } from "../../ui/render.js";
import { t } from "../../ui/text.js";

/** @import {Point} from "../../ui/blink/hex.js" */
/** @import {Table, Tile} from "./table.js" */

const BERTH = layer("berth", '<use href="#blink-ring"/>');

/** @param {Tile} tile */
export function lookName({ out, blink }) {
  const { phase, secret, dimmed, sprung } = blink.look;
  const kind = secret ?? (sprung ? "sprung" : dimmed && phase === "hidden" ? "dimmed" : phase);
  return t(`blinks.look.${out ? "out" : kind}`);
}

/** @param {Table} table @param {EventTarget | null} target @returns {Tile | undefined} */
export const tileAt = ({ tiles }, target) =>
  tiles[Number(/** @type {HTMLElement} */ (target).dataset.blink) - 1];

/** @param {Point} pixels */
export const placedAt = ({ x, y }, lifted = { x: 0, y: 0 }) =>
  `transform: translate(${x + lifted.x}px, ${y + lifted.y}px)`;

/**
 * @param {Table} table
 * @param {Tile[]} picked
 * @param {import("./dragging.js").Grip[]} grips
 */
export function drawTiles({ tiles, floor }, picked, grips) {
  const loads = grips.flatMap(({ load }) => load ?? []);

  /** @param {Tile} tile */
  function button(tile) {
    const { number, owner, out, cell, blink } = tile;
    const load = loads.find(({ group }) => group.includes(tile));
    const held = grips.some((grip) => grip.tile === tile && grip.held);
    const beside = around(cell).map(keyOf);
    const touching = tiles.flatMap((other) =>
      beside.includes(keyOf(other.cell)) ? [other.number] : [],
    );
    const words = { number, owner, look: lookName(tile), touching };
    const colour = owner === null ? "transparent" : seatColour(owner);
    return html(
      "button",
      {
        type: "button",
        class: `blink${held ? " held" : ""}${load ? " lifted" : ""}`,
        style: `--seat: ${colour}; ${placedAt(floor().pixelsOf(cell), load?.lifted)}`,
        "aria-label": t("blinks.tile", { ...words, context: !touching.length && "alone" }),
        "aria-pressed": picked.includes(tile) && "true",
        "data-blink": number,
        "data-owner": owner,
        "data-out": out,
      },
      blinkArt(blink.look),
      owner !== null && html("span", { class: "box-owner" }, seatMark(owner)),
    );
  }

  const shadows = loads
    .flatMap(({ berth }) => berth.map(floor().pixelsOf))
    .map((place) => html("span", { class: "box-shadow", style: placedAt(place) }, BERTH));
  return [tiles.map(button), shadows];
}
