/** The tool in hand, and what taps, drags and keys do with it. */

import { declare } from "../../../state/storage.js";
import { FINGERTIP, GUARD_MS } from "../../../ui/input/taps.js";
import { clamp, distance, SIDE } from "../stage/layout.js";
import * as edits from "./edits.js";
import * as spaces from "./spaces.js";
import { Hint, TOOLS, useTool } from "./tools.js";

/** @import {Point} from "../stage/layout.js" */
/** @import {Board, Limits} from "../types.js" */
/** @typedef {ReturnType<typeof createBench>} Bench */
/**
 * @typedef {object} BenchState
 * @property {string} tool
 * @property {string | null} chosen The space that the next tap goes on from.
 * @property {string | null} ringed The space that is pointed out, if not that one.
 * @property {{key: string, warns: boolean} | null} remark On the last tap.
 * @property {Board | null} carried The board as it would be if a drag ended now.
 * @property {Point} cursor The keys'.
 * @property {{board: Board, point: Point, space: string | null} | null} visited What was last found by a tap or the cursor.
 */

/** In pixels: a tap this near a space hits it. */
const REACH = 15;
export const lastTool = declare("editor.tool", "");

/**
 * @param {import("./draft.js").Draft} draft
 * @param {Limits} limits
 * @param {() => number} scale The pixels to one of the board's units.
 * @param {() => void} changed
 */
export function createBench(draft, limits, scale, changed) {
  const plain = { ringed: null, remark: null };
  const idle = { chosen: null, carried: null, visited: null, cursor: { x: SIDE / 2, y: SIDE / 2 } };
  const last = lastTool.read();
  /** @type {BenchState} */
  let state = { tool: Object.hasOwn(TOOLS, last) ? last : "move", ...plain, ...idle };
  /** Where and when the last tap added a space. @type {{point: Point, when: number} | null} */
  let added = null;

  /** @param {Partial<BenchState>} changes */
  function update(changes) {
    state = { ...state, ...changes };
    changed();
  }

  /** @param {Point} point */
  const spaceAt = (point) =>
    spaces.spaceAt(draft.board(), point, Math.max(limits.gap, REACH / scale()));

  /** @param {Point} point */
  const visit = (point) => ({ board: draft.board(), point, space: spaceAt(point) });

  /** The second half of a double tap would take back half of what the first did. @param {Point} point */
  const repeats = (point) =>
    added &&
    performance.now() - added.when < GUARD_MS &&
    distance(added.point, point) * scale() < FINGERTIP &&
    spaceAt(point) === spaceAt(added.point);

  /** @param {string} tool */
  function choose(tool) {
    added = null;
    lastTool.write(tool);
    update({ ...plain, tool, chosen: null });
  }

  /** @param {Point} point */
  function tap(point, tool = state.tool) {
    if (tool === "photo") return centrePhoto(point);
    // With Trail, that second tap ends the trail, and changes nothing.
    if (!["place", "erase"].includes(tool) && repeats(point)) return;
    try {
      const asked = { point, space: spaceAt(point), chosen: state.chosen };
      const { board, chosen, news } = useTool(draft.board(), tool, asked, limits.spaces);
      draft.replace(board);
      added = news === "added" ? { point, when: performance.now() } : null;
      const remark = news ? { key: `news.${news}`, warns: news === "orange" } : null;
      update({ chosen, ringed: null, remark, visited: visit(point) });
    } catch (problem) {
      if (!(problem instanceof Hint)) throw problem;
      update({ ringed: null, remark: { key: `hint.${problem.message}`, warns: true } });
    }
  }

  /** Brings the part of it that is there to the middle of the board. @param {Point} point */
  function centrePhoto({ x, y }) {
    const lie = draft.photo();
    if (lie) draft.layPhoto({ ...lie, x: lie.x + SIDE / 2 - x, y: lie.y + SIDE / 2 - y });
  }

  /** @param {Point} point @returns {import("./contacts.js").Drag | null} */
  function grab(point) {
    const name = spaceAt(point);
    if (name === null) return null;
    const before = draft.board();
    const [board, from] = [structuredClone(before), edits.pointOf(before, name)];
    return {
      to({ x, y }) {
        edits.move(board, name, { x: from.x + x, y: from.y + y });
        update({ carried: board, ringed: name });
      },
      end(kept) {
        state = { ...state, ...plain, carried: null };
        // An undo, or another tab, may have changed the board under the finger.
        if (kept && before === draft.board()) draft.replace(board);
        changed();
      },
    };
  }

  /** @param {Point} point */
  function aim(point) {
    const [x, y] = [point.x, point.y].map((value) => clamp(value, 0, SIDE));
    update({ cursor: { x, y }, visited: visit({ x, y }) });
  }

  return {
    ...{ choose, tap, grab, aim },
    state: () => state,
    /** The draft has changed. */
    follow() {
      const chosen = state.chosen && edits.has(draft.board(), state.chosen) ? state.chosen : null;
      state = { ...state, ...plain, chosen };
    },
    /** Takes the cursor to the next space, or by -1 the one before. @param {number} by */
    aimAtNext(by) {
      const [names, here] = [Object.keys(draft.board().spaces), spaceAt(state.cursor)];
      const name = names.at(here ? (names.indexOf(here) + by) % names.length : 0);
      if (name !== undefined) aim(edits.pointOf(draft.board(), name));
    },
    /** Takes up a tool, and the cursor to each of some spaces in turn.
     * @param {string} tool @param {string[]} names */
    pointAt(tool, names) {
      const there = [...new Set(names)].filter((name) => edits.has(draft.board(), name));
      const name = there[(there.indexOf(state.ringed ?? "") + 1) % there.length];
      choose(tool);
      if (name === undefined) return;
      aim(edits.pointOf(draft.board(), name));
      update({ ringed: name, chosen: ["join", "move"].includes(tool) ? name : null });
    },
  };
}
