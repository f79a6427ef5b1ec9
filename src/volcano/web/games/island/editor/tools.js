/** What a tap on the map does with each tool. */
import { SIDE } from "../stage/layout.js";
import * as edits from "./edits.js";

/** @import {Board} from "../types.js" */

/**
 * @typedef {object} Tap
 * @property {import("../stage/layout.js").Point} point
 * @property {string | null} space The one that it hit.
 * @property {string | null} chosen The one that the last tap left chosen.
 * @property {(board: Board) => string} place Puts a new space there.
 */
/** Edits the board, and gives the space to leave chosen.
 * @typedef {(board: Board, tap: Tap) => string | null} Tool */

/** A tap that can do nothing. Its message is the reason's name among the hints. */
export class Hint extends Error {}

/** @param {Board} board @param {string} name */
const isUnused = (board, name) =>
  ![board.start, ...board.obstacle_spaces, ...board.shrines, ...board.trails.flat()].includes(name);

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
    // A tap on the first space is how people close a ring.
    else if (name === board.circuit[0] && board.circuit.length > 1) throw new Hint("first");
    else if (name === chosen) {
      const wasLast = name === board.circuit.at(-1);
      if (isUnused(board, name)) edits.remove(board, name);
      else edits.leaveCircuit(board, name);
      return (wasLast && board.circuit.at(-1)) || null;
    }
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
    if (space === board.temple) throw new Hint("temple");
    if (space && (!chosen || space === chosen)) return chosen ? null : space;
    if (space && chosen && edits.joins(edits.linksOf(board), chosen, space)) return space;
    const name = space ?? place(board);
    if (chosen) edits.toggleTrail(board, chosen, name);
    // A trail that has reached a space that was there already is finished.
    return space ? null : name;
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

/** What a tap did that its maker may not have meant, or not have seen.
 * @param {Board} before @param {Board} after @param {string} tool */
function newsOf(before, after, tool) {
  const [was, is] = [before.circuit[0], after.circuit[0]];
  const growth = Object.keys(after.spaces).length - Object.keys(before.spaces).length;
  if (tool !== "orange" && was && is && was !== is) return "orange";
  if (tool === "move" && was && `${before.spaces[was]}` !== `${after.spaces[was]}`) return "orange";
  if (growth) return growth > 0 ? "added" : "deleted";
  const linking = tool === "place" && edits.linksOf(after).length > edits.linksOf(before).length;
  return linking ? "joined" : null;
}

/**
 * Gives the board after a tap, the space that is then chosen and any news; or throws a Hint.
 * @param {Board} before
 * @param {string} tool
 * @param {Omit<Tap, "place">} tap
 * @param {number} mostSpaces
 */
export function useTool(before, tool, tap, mostSpaces) {
  /** @param {Board} board */
  function place(board) {
    if (Object.keys(board.spaces).length >= mostSpaces) throw new Hint("full");
    const { x, y } = tap.point;
    if (Math.min(x, y) < 0 || Math.max(x, y) > SIDE) throw new Hint("outside");
    return edits.place(board, tap.point);
  }
  const board = structuredClone(before);
  const chosen = TOOLS[tool](board, { ...tap, place });
  return { board, chosen, news: newsOf(before, board, tool) };
}
