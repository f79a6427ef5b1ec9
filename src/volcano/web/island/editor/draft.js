/** The board that is being made, with its way back and forward. The device keeps all three. */
import { newId } from "../../base/dom.js";
import { recall, remember } from "../../base/storage.js";

/** @typedef {import("../types.js").Board} Board */
/** @typedef {ReturnType<typeof openDraft>} Draft */

const FORMAT = 1;
const MOST_STEPS = 200;
/** In characters. The progress shares the same few megabytes. */
const MOST_KEPT = 600_000;

/** @param {any} board */
const isBoard = (board) =>
  typeof board?.name === "string" &&
  ["die", "circuit", "tiki_spaces", "trails", "obstacle_spaces", "shrines"].every((key) =>
    Array.isArray(board[key]),
  ) &&
  board.trails.every(Array.isArray) &&
  Object.values(board.spaces ?? [null]).every(Array.isArray);

/** @returns {{boards: Board[], at: number} | null} */
function stored() {
  const kept = recall("editor", /** @type {any} */ (null));
  if (kept?.format === FORMAT && kept.boards?.[kept.at] && kept.boards.every?.(isBoard))
    return kept;
  // Whatever this release cannot read is put aside, and not written over.
  if (kept) remember(`editor.unread.${newId()}`, kept);
  return null;
}

/** @param {Board} first For a device that has none. @param {AbortSignal} signal */
export function openDraft(first, signal) {
  const found = stored();
  let { boards, at } = found ?? { boards: [first], at: 0 };
  /** @type {(() => unknown)[]} */
  const watchers = [];
  const tell = () => {
    for (const watcher of watchers) watcher();
  };

  /** @param {number} step */
  function goTo(step) {
    if (!(step in boards)) return;
    at = step;
    remember("editor", { format: FORMAT, boards, at });
    tell();
  }

  /** @param {Board} board */
  function replace(board) {
    if (JSON.stringify(board) === JSON.stringify(boards[at])) return;
    boards = [...boards.slice(0, at + 1), board].slice(-MOST_STEPS);
    while (boards.length > 2 && JSON.stringify(boards).length > MOST_KEPT) boards.shift();
    goTo(boards.length - 1);
  }

  /** Another tab's edits come here too, so that neither writes over the other's.
   * @param {StorageEvent} event */
  function follow({ key }) {
    const theirs = key === "volcano.editor" && stored();
    if (!theirs) return;
    ({ boards, at } = theirs);
    tell();
  }

  addEventListener("storage", follow, { signal });
  if (!found) goTo(0);
  return {
    isNew: !found,
    board: () => boards[at],
    replace,
    /** One step to undo. @template T @param {(board: Board) => T} edit */
    change(edit) {
      const board = structuredClone(boards[at]);
      const result = edit(board);
      replace(board);
      return result;
    },
    /** @param {number} by */
    can: (by) => at + by in boards,
    /** Back by -1, or forward by 1. @param {number} by */
    step: (by) => goTo(at + by),
    /** Calls it now, and after every change. @param {() => unknown} watcher */
    watch(watcher) {
      watchers.push(watcher);
      watcher();
    },
  };
}
