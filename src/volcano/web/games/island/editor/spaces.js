/** A space as the map shows it: what it is, how large, and whether a tap has hit it. */
import { distance } from "../stage/layout.js";
import { nearest, pointOf } from "./edits.js";

/** @import {Point} from "../stage/layout.js" */
/** @import {Board} from "../types.js" */

/** @type {Record<string, number>} */
const WIDTHS = { path: 44, tiki_spaces: 52, orange: 58, obstacle_spaces: 70 };
const LANDMARK = 84;

/** What a space is, the most telling first. @param {Board} board @param {string} name */
export function kindsOf(board, name) {
  const kinds = {
    temple: board.temple === name,
    start: board.start === name,
    obstacle_spaces: board.obstacle_spaces.includes(name),
    shrines: board.shrines.includes(name),
    orange: board.circuit[0] === name,
    tiki_spaces: board.tiki_spaces.includes(name) && board.circuit[0] !== name,
  };
  const found = Object.entries(kinds).flatMap(([kind, is]) => (is ? [kind] : []));
  return found.length ? found : ["path"];
}

/** Of its picture, which shrinks in a crowd. @param {Board} board @param {string} name */
export function widthOf(board, name) {
  const point = pointOf(board, name);
  const others = Object.keys(board.spaces).filter((other) => other !== name);
  const room = Math.min(...others.map((other) => distance(pointOf(board, other), point)));
  return Math.max(26, Math.min(WIDTHS[kindsOf(board, name)[0]] ?? LANDMARK, room * 0.95));
}

/** The space whose picture is there, or that is within reach.
 * @param {Board} board @param {Point} point @param {number} reach */
export function spaceAt(board, point, reach) {
  const name = nearest(board, point);
  if (name === undefined) return null;
  const away = distance(pointOf(board, name), point);
  return away < Math.max(reach, widthOf(board, name) / 2) ? name : null;
}
