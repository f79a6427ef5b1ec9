/** What a game's introduction is written in: pictures, and where each is as its scene goes by. */

/** @import {Child} from "./render.js" */

/** `time` is a share of the scene, x and y place its middle in the frame, and scale 0 hides it.
 * @typedef {[time: number, x: number, y: number, scale?: number, turn?: number]} Pose */
/** @typedef {[x: number, y: number]} Place */
/** @typedef {{art: Child, size: number, poses: Pose[]}} Actor A square, with its poses in order. */
/** `<game>_tips.intro.<name>` is its caption, and `still` the time that tells it best.
 * @typedef {{name: string, actors: Actor[], still?: number}} Scene */
/** @typedef {{backdrop: Child, scenes: Scene[]}} Film */

export const FRAME = [300, 220];
const POP = 0.05;
const HOP_HEIGHT = 14;

/** @param {Child} art @param {number} size @param {Pose[][]} moves @returns {Actor} */
export const actor = (art, size, ...moves) => ({ art, size, poses: moves.flat() });

/** The last that it has reached. @param {Pose[]} poses @param {number} time */
export const poseAt = (poses, time) => poses.filter(([at]) => at <= time).pop() ?? poses[0];

/** @param {Place} place @returns {Pose[]} */
export const stands = (place, time = 0) => [[time, ...place]];

/** @param {Place} place @param {number} time @returns {Pose[]} */
export const comes = (place, time) => [
  [time, ...place, 0],
  [time + POP, ...place, 1.2],
  [time + 2 * POP, ...place],
];

/** @param {Place} place @param {number} time @returns {Pose[]} */
export const goes = (place, time) => [
  [time, ...place],
  [time + POP, ...place, 0],
];

/** From the first place to the last. @param {Place[]} places @param {number} from @param {number} until */
export function hops(places, from, until) {
  const each = (until - from) / (places.length - 1);
  return places.flatMap(([x, y], step) => {
    const [time, next] = [from + step * each, places[step + 1]];
    /** @type {Pose[]} */
    const poses = [[time, x, y]];
    if (next) poses.push([time + each / 2, (x + next[0]) / 2, (y + next[1]) / 2 - HOP_HEIGHT]);
    return poses;
  });
}

/** @param {Place} place @param {number} up @returns {Place} */
export const above = ([x, y], up, aside = 0) => [x + aside, y - up];
