/** Keeps the map laid out, and its scenery drawn, for the room that the sea has. */

import { prepared } from "../../../ui/assets.js";
import { sceneryArt } from "../art/scenery.js";
import { layOut } from "./layout.js";
import { spaceDescriber } from "./names.js";

/** @import {Board} from "../types.js" */
/** @import {Area} from "./layout.js" */
/** @typedef {Area & {screen: string}} Room `screen` names the window's size. */

/** It needs no climate fetched. */
const USUAL_ISLAND = "Ember Isle";

/**
 * A hint or a question takes room for a moment. The map then only shrinks, and keeps its shape.
 * @param {Room} room What it is laid out for. @param {Room} now @param {boolean} asking
 */
export function isOutgrown(room, now, asking) {
  const parts = [now.width / room.width, now.height / room.height];
  if (Math.max(...parts) > 1.02) return true;
  return Math.min(...parts) < (now.screen !== room.screen ? 0.98 : asking ? 0 : 0.8);
}

/** @param {import("./state.js").Island} island @param {Element} element @param {AbortSignal} signal
 * @param {() => void} refitted */
export function createFitter(island, element, signal, refitted) {
  /** @type {Room | undefined} */
  let room;
  /** Null until it has come. @type {ReturnType<typeof import("../art/climates.js").climateOf> | null} */
  let climate;
  const observer = new ResizeObserver(fit);
  signal.addEventListener("abort", () => observer.disconnect());

  /** @param {Board} board */
  function lay(board) {
    island.layout = layOut(board, room);
    island.names = spaceDescriber(island.layout);
    drawScenery();
  }

  function drawScenery() {
    island.scenery = room && climate !== null && sceneryArt(island.layout, climate);
    island.water = climate?.water;
  }

  function fit() {
    const sea = element.querySelector(".isle-sea");
    if (!sea?.clientWidth || !sea.clientHeight) return;
    const [width, height] = [sea.clientWidth, sea.clientHeight];
    const now = { width, height, screen: `${innerWidth} ${innerHeight}` };
    const { board, phase } = island.frame.view;
    if (room && !isOutgrown(room, now, ["card", "clear", "carry"].includes(phase))) {
      room.screen = now.screen;
      return;
    }
    room = now;
    lay(board);
    refitted();
  }

  return {
    /** A rough map, which serves until the sea can be measured. @param {Board} board */
    begin(board) {
      [room, climate] = [undefined, board.name === USUAL_ISLAND ? undefined : null];
      lay(board);
      if (climate !== null) return;
      prepared(import("../art/climates.js"))
        .catch(() => {})
        .then((climates) => {
          climate = climates?.climateOf(island.frame.view.board.name);
          drawScenery();
          island.draw();
        });
    },
    /** Once a new board is on the page. */
    watch() {
      observer.disconnect();
      for (const sea of element.querySelectorAll(".isle-sea")) observer.observe(sea);
      fit();
    },
  };
}
