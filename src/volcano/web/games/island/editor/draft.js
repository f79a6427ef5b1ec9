/** The board that is being made and its photo, with the way back and forward. The device keeps it all. */
import { declareBytes } from "../../../state/bytes.js";
import { declare } from "../../../state/storage.js";
import { SIDE } from "../stage/layout.js";

/** @import {Board} from "../types.js" */

/** Its middle, its longer side, its turn in degrees, and how much of it shows in per cent.
 * @typedef {{id: string} & typeof USUAL_LIE} Photo */
/** @typedef {{board: Board, photo: Photo | null}} Step */
/** @typedef {ReturnType<typeof openDraft>} Draft */

export const USUAL_LIE = { x: SIDE / 2, y: SIDE / 2, size: SIDE, angle: 0, strength: 85 };
const MOST_STEPS = 200;
/** In characters. The progress shares the same few megabytes. */
const MOST_KEPT = 600_000;

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Board} board */
const isBoard = (board) =>
  typeof board?.name === "string" &&
  [board.die, board.circuit, board.tiki_spaces, board.obstacle_spaces, board.shrines].every(
    Array.isArray,
  ) &&
  board.trails.every(Array.isArray) &&
  Object.values(board.spaces ?? [null]).every(Array.isArray);

/** @param {object} lie */
const isLie = (lie) =>
  Object.keys(USUAL_LIE).every((name) => Number.isFinite(Reflect.get(lie, name)));

/** @param {Step} step */
const isStep = ({ board, photo }) =>
  isBoard(board) && (photo === null || (typeof photo.id === "string" && isLie(photo)));

/** JPEGs, by id. */
export const keptPhotos = declareBytes("volcano-editor", { store: "photo", format: 1 });
const lieInFormat1 = declare("editor.photo", USUAL_LIE, { isSound: isLie });
const keptDraft = declare("editor", /** @type {{steps: Step[], at: number} | null} */ (null), {
  format: 2,
  /** Format 1 had one photo at most, under every step. Only the photos' own store knows if it is there.
   * @param {{boards: Board[], at: number}} older */
  upgrade({ boards, at }) {
    const photo = { id: "jpeg", ...lieInFormat1.read() };
    return { steps: boards.map((board) => ({ board, photo })), at };
  },
  isSound: ({ steps, at }) => steps[at] && steps.every(isStep),
});

/** The board that is being made, if this device has one. */
export function draftedBoard() {
  const draft = keptDraft.read();
  return draft?.steps[draft.at].board;
}

/** @param {Step[]} steps */
const photosOf = (steps) => new Set(steps.flatMap(({ photo }) => photo?.id ?? []));

/** @param {Board} first For a device that has none. @param {AbortSignal} signal */
export function openDraft(first, signal) {
  const found = keptDraft.read();
  let { steps, at } = found ?? { steps: [{ board: first, photo: null }], at: 0 };
  /** Every photo that a step has had, until it is known to be unwanted. */
  let photos = photosOf(steps);
  /** The control that made the last step, if it may go on with it. @type {string | undefined} */
  let lastControl;
  let tell = () => {};

  /** @param {number} step */
  function goTo(step) {
    if (!(step in steps)) return;
    [at, lastControl] = [step, undefined];
    if (keptDraft.write({ steps, at })) lieInFormat1.forget();
    tell();
  }

  /** @param {Step} step @param {string} [control] */
  function add(step, control) {
    if (same(step, steps[at])) return;
    const continues = control !== undefined && control === lastControl;
    steps = [...steps.slice(0, continues ? at : at + 1), step].slice(-MOST_STEPS);
    while (steps.length > 2 && JSON.stringify(steps).length > MOST_KEPT) steps.shift();
    if (step.photo) photos.add(step.photo.id);
    goTo(steps.length - 1);
    lastControl = control;
  }

  /** Another tab's edits come here too, so that neither writes over the other's. */
  function follow() {
    const theirs = keptDraft.isStored() && keptDraft.read();
    if (!theirs) return;
    ({ steps, at } = theirs);
    [photos, lastControl] = [photosOf(steps), undefined];
    tell();
  }

  /** @param {Board} board */
  const replace = (board) => add({ ...steps[at], board });

  keptDraft.watch(follow, signal);
  if (!found || !keptDraft.isStored()) goTo(at);
  return {
    isNew: !found,
    /** Whether it will outlast the tab. */
    isKept: keptDraft.isStored,
    board: () => steps[at].board,
    photo: () => steps[at].photo,
    replace,
    /** Another board altogether. @param {Board} board @param {Photo | null} photo */
    begin: (board, photo) => add({ board, photo }),
    /** @param {Photo | null} photo @param {string} [control] A run of changes by one is one step. */
    layPhoto: (photo, control) => add({ ...steps[at], photo }, control),
    /** The photo that last lay under just that board, if undo reaches so far. @param {Board} board */
    photoUnder: (board) => steps.filter((step) => same(step.board, board)).at(-1)?.photo ?? null,
    /** Gives, once, the photos that neither undo nor a reload can bring back. */
    takeUnwantedPhotos() {
      if (!keptDraft.isStored()) return [];
      const before = [...photos];
      photos = photosOf(steps);
      return before.filter((id) => !photos.has(id));
    },
    /** One step to undo. @param {(board: Board) => unknown} edit */
    change(edit) {
      const board = structuredClone(steps[at].board);
      edit(board);
      replace(board);
    },
    /** @param {number} by */
    can: (by) => at + by in steps,
    /** Back by -1, or forward by 1. @param {number} by */
    step: (by) => goTo(at + by),
    /** Calls it now, and after every change. @param {() => void} watcher */
    watch(watcher) {
      tell = watcher;
      tell();
    },
  };
}
