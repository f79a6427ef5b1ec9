/** What a tap on the map does with each tool. */
import { t } from "../../base/text.js";
import * as edits from "./edits.js";

/** @typedef {import("../types.js").Board} Board */
/**
 * @typedef {object} Tap
 * @property {import("../layout.js").Point} point
 * @property {string | null} space The one that it hit.
 * @property {string | null} chosen The one that the last tap left chosen.
 * @property {(board: Board) => string} place Puts a new space there.
 */
/** Edits the board, and gives the space to leave chosen.
 * @typedef {(board: Board, tap: Tap) => string | null} Tool */

/** A tap that can do nothing, with the reason. */
export class Hint extends Error {
  /** @param {string} key @param {object} [values] */
  constructor(key, values) {
    super(t(`island_editor.hint.${key}`, values));
  }
}

/** @param {Board} board @param {string | null} space */
function onCircuit(board, space) {
  if (space === null || !board.circuit.includes(space)) throw new Hint("circuit_only");
  return space;
}

/** On open ground it makes the space too, on a trail from the nearest.
 * @param {"start" | "temple" | "obstacle_spaces" | "shrines"} role @returns {Tool} */
const marker =
  (role) =>
  (board, { point, space, place }) => {
    const ways = new Set([...board.circuit, ...board.trails.flat()]);
    const plain = [...ways].filter(
      (name) =>
        edits.has(board, name) && ![...board.obstacle_spaces, ...board.shrines].includes(name),
    );
    const [neighbour, name] = [edits.nearest(board, point, plain), space ?? place(board)];
    if (!space && neighbour) edits.toggleTrail(board, neighbour, name);
    // Nothing leads to a Temple that has moved, so its old space goes with it.
    if (role === "temple" && name !== board.temple) edits.remove(board, board.temple);
    edits.toggleRole(board, name, role);
    return name;
  };

/** @type {Record<string, Tool>} */
export const TOOLS = {
  circuit(board, { space, chosen, place }) {
    const name = space ?? place(board);
    if (name === board.temple) throw new Hint("temple");
    if (!board.circuit.includes(name)) edits.enterCircuit(board, name, chosen);
    else if (name === chosen) edits.leaveCircuit(board, name);
    return name;
  },
  tiki_spaces(board, { space }) {
    if (space === board.circuit[0] && board.tiki_spaces.includes(space)) throw new Hint("orange");
    if (space && board.tiki_spaces.includes(space)) edits.toggleRole(board, space, "tiki_spaces");
    else edits.toggleRole(board, onCircuit(board, space), "tiki_spaces");
    return space;
  },
  orange(board, { space }) {
    edits.makeOrange(board, onCircuit(board, space));
    return space;
  },
  place(board, { space, chosen, place }) {
    if (space) return space === chosen ? null : space;
    const name = place(board);
    if (chosen && chosen !== board.temple) edits.toggleTrail(board, chosen, name);
    return name;
  },
  join(board, { space, chosen }) {
    if (space === board.temple) throw new Hint("temple");
    if (!space || !chosen || space === chosen) return space === chosen ? null : space;
    const lap = edits.joins(edits.lapOf(board.circuit), chosen, space);
    if (lap && !edits.joins(board.trails.flatMap(edits.stepsOf), chosen, space))
      throw new Hint("lap");
    edits.toggleTrail(board, chosen, space);
    return null;
  },
  move(board, { point, space, chosen }) {
    if (!chosen || (space && space !== chosen)) return space;
    edits.move(board, chosen, point);
    return null;
  },
  start: marker("start"),
  temple: marker("temple"),
  obstacle_spaces: marker("obstacle_spaces"),
  shrines: marker("shrines"),
  erase(board, { space }) {
    if (space) edits.remove(board, space);
    return null;
  },
};
