/** Changes to a board, as its file holds it. Whether the result is sound is for Python to say. */
import { clamp, distance, least, SIDE } from "../stage/layout.js";

/** @import {Point} from "../stage/layout.js" */
/** @import {Board} from "../types.js" */
/** @typedef {"tiki_spaces" | "obstacle_spaces" | "shrines"} Marks */

/** @type {Marks[]} */
const MARKS = ["tiki_spaces", "obstacle_spaces", "shrines"];

/** @param {Board} like @param {string} name @returns {Board} */
export const emptied = (like, name) => ({
  ...like,
  ...{ name, start: "", temple: "", circuit: [], tiki_spaces: [], trails: [] },
  ...{ obstacle_spaces: [], shrines: [], spaces: {} },
});

/** @type {(board: Board, name: string) => boolean} */
export const has = (board, name) => Object.hasOwn(board.spaces, name);

/** @type {(board: Board, name: string) => Point} */
export const pointOf = ({ spaces }, name) => ({ x: spaces[name][0], y: spaces[name][1] });

/** @param {Board} board @param {Point} point @param {string[]} names */
export const nearest = (board, point, names = Object.keys(board.spaces)) =>
  least(names, (name) => distance(pointOf(board, name), point));

/** @type {(names: string[], unwanted: string) => string[]} */
const without = (names, unwanted) => names.filter((name) => name !== unwanted);

/** @param {Board} board @param {string} name @param {Point} point */
export function move(board, name, { x, y }) {
  board.spaces[name] = [Math.round(clamp(x, 0, SIDE)), Math.round(clamp(y, 0, SIDE))];
}

/** Gives the new space's name. @param {Board} board @param {Point} point */
export function place(board, point) {
  let number = 1;
  while (has(board, `space${number}`)) number++;
  move(board, `space${number}`, point);
  return `space${number}`;
}

/** Cuts the trails wherever `severs` says.
 * @param {Board} board @param {(one: string, other: string) => boolean} severs */
function cut(board, severs) {
  /** @type {string[][]} */
  const pieces = [];
  for (const trail of board.trails)
    trail.forEach((name, step) => {
      if (!step || severs(trail[step - 1], name)) pieces.push([]);
      pieces[pieces.length - 1].push(name);
    });
  board.trails = pieces.filter((piece) => piece.length > 1);
}

/** @type {(way: string[]) => [string, string][]} */
export const stepsOf = (way) => way.slice(1).map((name, step) => [way[step], name]);

/** @type {(circuit: string[]) => [string, string][]} */
export const lapOf = (circuit) => stepsOf(circuit.length > 2 ? [...circuit, circuit[0]] : circuit);

/** Every step of the circuit and the trails. @param {Board} board */
export const linksOf = (board) => [...lapOf(board.circuit), ...board.trails.flatMap(stepsOf)];

/** @type {(steps: string[][], one: string, other: string) => boolean} */
export const joins = (steps, one, other) =>
  steps.some((step) => step.includes(one) && step.includes(other));

/** Joins two spaces, or parts them if they are joined.
 * @param {Board} board @param {string} one @param {string} other */
export function toggleTrail(board, one, other) {
  const last = board.trails.at(-1);
  if (joins(board.trails.flatMap(stepsOf), one, other))
    cut(board, (...step) => joins([step], one, other));
  else if (joins(lapOf(board.circuit), one, other)) return;
  else if (last?.at(-1) === one) last.push(other);
  else board.trails.push([one, other]);
}

/** @param {Board} board @param {string} name */
export function leaveCircuit(board, name) {
  board.circuit = without(board.circuit, name);
  board.tiki_spaces = without(board.tiki_spaces, name);
  if (board.circuit.length) makeOrange(board, board.circuit[0]);
}

/** At the end if that is where the last tap was, and otherwise where it bends the circuit least.
 * @param {Board} board @param {string} name @param {string | null} previous */
export function enterCircuit(board, name, previous) {
  const { circuit } = board;
  /** @type {(one: string, other: string) => number} */
  const apart = (one, other) => distance(pointOf(board, one), pointOf(board, other));
  const steps = lapOf(circuit).filter((step) => step.every((each) => has(board, each)));
  const bent = least(steps, ([from, to]) => apart(from, name) + apart(name, to) - apart(from, to));
  const after = previous === circuit.at(-1) || circuit.length < 3 ? circuit.at(-1) : bent?.[0];
  circuit.splice(circuit.indexOf(after ?? "") + 1, 0, name);
  makeOrange(board, circuit[0]);
  // The circuit takes the place of a trail that ran the same way.
  const others = stepsOf(circuit);
  cut(board, (one, other) => [one, other].includes(name) && joins(others, one, other));
}

/** The circuit's first space is the orange one, and a Tiki space.
 * @param {Board} board @param {string} name */
export function makeOrange(board, name) {
  const first = board.circuit.indexOf(name);
  board.circuit = [...board.circuit.slice(first), ...board.circuit.slice(0, first)];
  if (!board.tiki_spaces.includes(name)) board.tiki_spaces.push(name);
}

/** @param {Board} board */
export function turnRound(board) {
  board.circuit = [...board.circuit.slice(0, 1), ...board.circuit.slice(1).reverse()];
}

/** @param {Board} board @param {string} name */
function dropRole(board, name) {
  if (board.start === name) board.start = "";
  if (board.temple === name) board.temple = "";
  board.obstacle_spaces = without(board.obstacle_spaces, name);
  board.shrines = without(board.shrines, name);
}

/** Gives a space that role in place of any other, or takes it away if it has it.
 * @param {Board} board @param {string} name @param {"start" | "temple" | Marks} role */
export function toggleRole(board, name, role) {
  const had = [board[role]].flat().includes(name);
  if (role === "tiki_spaces") board.tiki_spaces = without(board.tiki_spaces, name);
  else dropRole(board, name);
  if (had) return;
  if (role === "start" || role === "temple") board[role] = name;
  else board[role].push(name);
  if (role !== "temple") return;
  leaveCircuit(board, name);
  cut(board, (...step) => step.includes(name));
}

/** @param {Board} board @param {string} name */
export function remove(board, name) {
  dropRole(board, name);
  leaveCircuit(board, name);
  cut(board, (...step) => step.includes(name));
  delete board.spaces[name];
}

/** Drops what a typed file can hold and the map cannot show. @param {Board} board */
export function tidy(board) {
  const known = (/** @type {string} */ name) => has(board, name);
  for (const key of /** @type {const} */ (["circuit", ...MARKS]))
    board[key] = [...new Set(board[key].filter(known))];
  board.tiki_spaces = board.tiki_spaces.filter((name) => board.circuit.includes(name));
  cut(board, (one, other) => one === other || !known(one) || !known(other));
  for (const key of /** @type {const} */ (["start", "temple"]))
    if (!known(board[key])) board[key] = "";
  for (const name of Object.keys(board.spaces)) move(board, name, pointOf(board, name));
}
