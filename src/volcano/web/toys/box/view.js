/** The table's tiles as buttons. */

import { around, keyOf } from "../../ui/blink/hex.js";
import { drawBlink } from "../../ui/blink/tile.js";
import { build, html, set } from "../../ui/render.js";
import { seatColour, seatMark } from "../../ui/seats.js";
import { t } from "../../ui/text.js";
import { makeTable } from "./table.js";

/** @typedef {import("./table.js").Tile} Tile */
/** @typedef {ReturnType<typeof showTable>} View */

/** @param {Tile} tile */
export function lookName({ out, blink }) {
  const { phase, secret, dimmed, sprung } = blink.look;
  const kind = secret ?? (sprung ? "sprung" : dimmed && phase === "hidden" ? "dimmed" : phase);
  return t(`blinks.look.${out ? "out" : kind}`);
}

/** @param {HTMLElement} element @param {() => void} changed */
export function showTable(element, changed) {
  /** In the order of the tiles. @type {ReturnType<typeof makeFace>[]} */
  let faces = [];
  const faceOf = (/** @type {Tile} */ tile) => faces[tile.number - 1];

  /** @param {Tile} tile */
  function makeFace({ number, blink }) {
    const button = build(html("button", { type: "button", "data-blink": number }));
    const { paint, press } = drawBlink(button);
    const mark = button.appendChild(build(html("span", { class: "box-owner" })));
    paint(blink.look);
    return { button, mark, paint, press };
  }

  /** @param {Tile} tile */
  function describe(tile) {
    const [{ number, owner, out }, { button, mark }] = [tile, faceOf(tile)];
    if (button.dataset.owner !== String(owner)) {
      button.dataset.owner = String(owner);
      mark.replaceChildren(...(owner === null ? [] : [build(seatMark(owner))]));
      button.style.setProperty("--seat", owner === null ? "transparent" : seatColour(owner));
    }
    const beside = around(tile.cell).map(keyOf);
    const touching = table.tiles.flatMap((other) =>
      beside.includes(keyOf(other.cell)) ? [other.number] : [],
    );
    const words = { number, owner, look: lookName(tile), touching };
    const label = t("blinks.tile", { ...words, context: !touching.length && "alone" });
    set(button, { "aria-label": label, "data-out": out });
  }

  /** @param {Tile[]} moved @param {import("../../ui/blink/hex.js").Point} [lifted] Pixels away from their cells. */
  function draw(moved, lifted = { x: 0, y: 0 }) {
    for (const tile of moved) {
      const { x, y } = table.floor().pixelsOf(tile.cell);
      const transform = `translate(${x + lifted.x}px, ${y + lifted.y}px)`;
      faceOf(tile).button.style.setProperty("transform", transform);
    }
  }

  const table = makeTable({
    changed,
    size: () => ({ width: element.clientWidth, height: element.clientHeight }),
    unboxed(tiles) {
      faces = tiles.map(makeFace);
    },
    lit(tile) {
      faceOf(tile).paint(tile.blink.look);
      describe(tile);
    },
    laid(tiles) {
      element.style.setProperty("--r", `${table.floor().radius}px`);
      draw(tiles.filter(({ carriedWith }) => !carriedWith));
      for (const tile of tiles) describe(tile);
      // New tiles come on only now, so that they do not slide in from the corner.
      if (!faces[0].button.isConnected)
        element.replaceChildren(...faces.map(({ button }) => button));
    },
  });

  return {
    ...{ table, element, draw, faceOf },
    /** @param {EventTarget | null} target */
    tileAt: (target) => table.tiles.find((tile) => faceOf(tile).button === target),
  };
}
