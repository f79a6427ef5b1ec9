/** What the players' hands do to the tiles: gestures, picking up and putting down. */

import { clickCounter } from "../../ui/blink/machine.js";
import { eruption, press, relief, rustle, snap } from "../../ui/blink/sounds.js";
import { sink } from "../../ui/blink/tile.js";
import { ARROWS, focusByArrow, shortcutOf } from "../../ui/input/keys.js";
import { set } from "../../ui/render.js";
import { playSound } from "../../ui/sound/sound.js";
import { t } from "../../ui/text.js";
import { enableDragging } from "./dragging.js";
import { contacts, middle } from "./floor.js";
import { cellsOf } from "./table.js";
import { lookName, tileAt } from "./view.js";

/** @import {Cell} from "../../ui/blink/hex.js" */
/** @import {Table, Tile} from "./table.js" */
/** @typedef {"double" | "triple" | "move" | "pull"} Tool The plain way to make a gesture. */

/** @type {Record<string, Tool>} */
export const TOOL_KEYS = { 2: "double", 3: "triple", m: "move", p: "pull" };

/**
 * @param {Table} table
 * @param {HTMLElement} element
 * @param {object} page
 * @param {() => void} page.changed
 * @param {(text: string) => void} page.announce
 * @param {(text: string) => void} page.advise For all to see, until the next press.
 * @param {(tile: Tile) => void} page.erupted
 * @param {AbortSignal} signal
 */
export function makeHandling(table, element, { changed, announce, advise, erupted }, signal) {
  /** @type {Tool | null} */
  let tool = null;
  /** @type {Tile[]} */
  let picked = [];
  /** A tile that was picked off a cluster by itself. @type {Tile | null} */
  let pulled = null;

  /** @param {Tile} tile */
  const sayInOrOut = ({ out }) => announce(t(`blinks.news.${out ? "out" : "in"}`));

  /** @param {Tile[]} group */
  const pulledFrom = ([tile, ...more]) =>
    tile && !more.length && table.isAttached(tile) ? tile : null;

  /** @param {Tool | null} next @param {Tile[]} group */
  function take(next, group = []) {
    // The arrow keys put a tile down at every press, so only where it is let go of counts.
    if (pulled && !group.includes(pulled) && table.pulledOff(pulled)) sayInOrOut(pulled);
    [tool, picked, pulled] = [next, group, pulledFrom(group)];
    changed();
  }

  /** What the Pull off button does next: with tiles in hand, it takes them out or puts them back.
   * @returns {"pull" | "out" | "in"} */
  function offer() {
    if (tool !== "pull" || !picked.length) return "pull";
    return picked.every(({ out }) => out) ? "in" : "out";
  }

  /** Takes tiles out of the game, or puts them back if they all are. @param {Tile[]} group */
  function switchOver(group) {
    const out = group.some((tile) => !tile.out);
    clicks.finish();
    take(null);
    for (const tile of group) table.setOut(tile, out);
    playSound(press);
    sayInOrOut(group[0]);
  }

  /** @param {Tile} tile @param {import("../../ui/blink/machine.js").Clicks} clicks */
  function gesture(tile, clicks) {
    if (tile.out) return advise(t("blinks.advice.is_out"));
    const { blink } = tile;
    const before = blink.phase;
    if (clicks === 1) blink.click();
    else if (clicks === 2) blink.doubleClick();
    else blink.tripleClick();
    if (before === "setup" && blink.phase === "hidden") {
      table.claim(tile);
      playSound(rustle);
    } else if (before === "hidden" && blink.phase === "erupting") {
      playSound(eruption);
      erupted(tile);
    } else if (blink.phase === "hidden" && clicks === 1) playSound(relief);
    announce(lookName(tile));
  }
  const clicks = clickCounter(gesture, signal);

  /** @param {Tile[]} group @param {Cell[] | undefined} berth */
  function putDown(group, berth) {
    if (!berth) return announce(t("blinks.news.no_room"));
    table.put([group], [berth]);
    const touching = contacts(berth, cellsOf(table.without(group))) > 0;
    playSound(touching ? snap : press);
    announce(t(`blinks.news.${touching ? "touching" : "apart"}`));
  }

  /** @param {Tool} using @param {Tile} tile */
  function use(using, tile) {
    clicks.finish();
    if (using === "double" || using === "triple") {
      take(null);
      gesture(tile, using === "double" ? 2 : 3);
    } else if (!picked.includes(tile)) {
      take(using, using === "move" ? table.clusterOf(tile) : [...picked, tile]);
    } else {
      const rest = using === "pull" ? picked.filter((other) => other !== tile) : [];
      take(rest.length ? using : null, rest);
    }
  }

  /** To the next place with room in an arrow's direction. @param {[number, number]} arrow */
  function nudge([across, down]) {
    const from = middle(cellsOf(picked));
    const ahead = table.berthsFor(picked).filter((berth) => {
      const { x, y } = middle(berth);
      const along = (x - from.x) * across + (y - from.y) * down;
      return along > 0.1 && Math.abs((x - from.x) * down + (y - from.y) * across) < 1;
    });
    // Rows are staggered, so going straight up or down leans left and right by turns.
    const lean = picked[0].cell.r % 2 ? -0.1 : 0.1;
    putDown(picked, table.floor().nearest(ahead, { x: from.x + lean, y: from.y }));
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    const tile = tileAt(table, event.target);
    if (tile) {
      if (event.detail && dragging.wasHandled(tile)) return;
      sink(/** @type {Element} */ (event.target));
      playSound(press);
      if (tool) use(tool, tile);
      else clicks.click(tile, event);
    } else if (picked.length) {
      const { x, y } = element.getBoundingClientRect();
      const floor = table.floor();
      const point = floor.pointAt({ x: event.clientX - x, y: event.clientY - y });
      putDown(picked, floor.nearest(table.berthsFor(picked), point));
      take(null);
    }
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const tile = tileAt(table, event.target);
    const key = shortcutOf(event);
    if (!tile || !key) return;
    const [keyed, arrow] = [TOOL_KEYS[key], ARROWS[key]];
    if (keyed) use(keyed, tile);
    else if (key === "x") switchOver(picked.includes(tile) ? picked : [tile]);
    else if (arrow && picked.length) {
      event.preventDefault();
      nudge(arrow);
    } else focusByArrow(event, [...element.querySelectorAll("button")]);
  }

  /** @param {Tile} tile */
  function carried(tile) {
    if (picked.includes(tile)) return picked;
    return tool === "pull" ? [...picked, tile] : table.clusterOf(tile);
  }

  /** @param {Tile[]} group @param {Cell[]} berth */
  function dropped(group, berth) {
    if (group !== picked) pulled = pulledFrom(group);
    putDown(group, berth);
    take(null);
  }

  const carrier = { changed, carried, dropped, lifted: clicks.finish };
  const dragging = enableDragging(table, element, carrier, signal);
  set(element, { onclick, onkeydown, oncontextmenu: (event) => event.preventDefault() });

  return {
    state: () => ({ tool, picked, offer: offer(), grips: dragging.grips() }),
    /** @param {Tool} pressed */
    toggle(pressed) {
      if (pressed === "pull" && offer() !== "pull") switchOver(picked);
      else take(pressed === tool ? null : pressed);
    },
    /** Finishes whatever was under way and empties the hands. */
    rest() {
      clicks.finish();
      dragging.cancel();
      take(null);
    },
  };
}
