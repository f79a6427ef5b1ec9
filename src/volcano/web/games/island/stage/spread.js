/** Pushes things apart within a rectangle until each has its room, crossing no path anew. */

/** @import {Point} from "./layout.js" */
/** `riders` go where it goes, and are placed from its middle.
 * @typedef {Point & {size: number, riders?: Body[]}} Body */

/** @typedef {[Body, Body]} Link */

/** A huge board gets fewer rounds, so that no more pairs than this are looked at. */
const MOST_PAIRS = 2e6;
const LONGEST_STEP = 12;
const STIFFNESS = 0.12;

/** How far along a link, from 0 to 1, it comes nearest to a point.
 * @param {Point} point @param {Point} from @param {Point} to */
export function nearestPart(point, from, to) {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const along = (point.x - from.x) * east + (point.y - from.y) * south;
  return Math.min(1, Math.max(0, along / (east * east + south * south)));
}

/** @type {(point: Point, from: Point, to: Point, reach: number) => boolean} */
const isFar = ({ x, y }, from, to, reach) =>
  Math.abs(2 * x - from.x - to.x) > Math.abs(from.x - to.x) + 2 * reach ||
  Math.abs(2 * y - from.y - to.y) > Math.abs(from.y - to.y) + 2 * reach;

/**
 * Moves the bodies. None steps further than a third of the way to a link, nor a link's end further
 * than that towards a body, so nothing ever passes over anything.
 * @param {Body[]} bodies
 * @param {{circuit: Link[], trails: Link[]}} ways
 * @param {Point[]} homes Where each is drawn to, less and less.
 * @param {number} effort In rounds.
 * @param {{width: number, height: number, gap: number}} room `gap` is from middle to middle.
 */
export function spread(bodies, { circuit, trails }, homes, effort, { width, height, gap }) {
  const links = [...circuit, ...trails];
  const moves = bodies.map((body) => ({ body, x: 0, y: 0, most: 0 }));
  const ends = links.map((link) => link.map((end) => moves[bodies.indexOf(end)]));
  const rounds = Math.min(effort, MOST_PAIRS / bodies.length / (bodies.length + links.length));

  /** Parts a body from the point that is `part` of the way between two others, and says how far
   * apart they were. @typedef {typeof moves[0]} Move
   * @param {Move} one @param {Move} from @param {Move} to @param {number} part @param {number} wanted */
  function repel(one, from, to, part, wanted) {
    const east = one.body.x - from.body.x - (to.body.x - from.body.x) * part;
    const south = one.body.y - from.body.y - (to.body.y - from.body.y) * part;
    const apart = Math.sqrt(east * east + south * south);
    if (apart >= wanted || !apart) return apart;
    const push = (0.4 * (wanted - apart)) / apart;
    one.x += east * push;
    one.y += south * push;
    from.x -= east * push * (1 - part);
    from.y -= south * push * (1 - part);
    to.x -= east * push * part;
    to.y -= south * push * part;
    return apart;
  }

  for (let round = 0; round < rounds; round++) {
    const pull = 0.25 * Math.max(0, 1 - round / (rounds * 0.6));
    moves.forEach((move, index) => {
      move.x = (homes[index].x - move.body.x) * pull;
      move.y = (homes[index].y - move.body.y) * pull;
      move.most = LONGEST_STEP;
    });
    // The circuit is a string of beads, which slide to even places rather than buckle.
    circuit.forEach((_, index) => {
      const [before, bead] = ends[index];
      const after = ends[(index + 1) % circuit.length][1];
      const east = (before.body.x + after.body.x) / 2 - bead.body.x;
      const south = (before.body.y + after.body.y) / 2 - bead.body.y;
      bead.x += east * STIFFNESS;
      bead.y += south * STIFFNESS;
      for (const end of [before, after]) {
        end.x -= (east * STIFFNESS) / 2;
        end.y -= (south * STIFFNESS) / 2;
      }
    });
    for (const one of moves) {
      const { size } = one.body;
      const wanted = size / 2 + gap * 0.25;
      const reach = Math.max(wanted, 3 * LONGEST_STEP);
      for (const other of moves) {
        if (other === one) break;
        const apart = Math.max(gap, (size + other.body.size) / 2 + gap * 0.1);
        if (!isFar(one.body, other.body, other.body, apart)) repel(one, other, other, 0, apart);
      }
      for (const rider of one.body.riders ?? []) {
        const seat = {
          ...one,
          body: { ...rider, x: one.body.x + rider.x, y: one.body.y + rider.y },
        };
        for (const other of moves)
          if (other !== one) repel(seat, other, other, 0, (rider.size + other.body.size) / 2 + 4);
        // It is easier for the other to give way.
        one.x += (seat.x - one.x) / 3;
        one.y += (seat.y - one.y) / 3;
      }
      for (const link of ends) {
        const from = link[0];
        const to = link[1];
        if (from === one || to === one || isFar(one.body, from.body, to.body, reach)) continue;
        const part = nearestPart(one.body, from.body, to.body);
        const safe = repel(one, from, to, part, wanted) / 3;
        // What a board's maker put right on a path may leave it on either side.
        if (safe > LONGEST_STEP || safe < 0.01) continue;
        for (const move of [one, from, to]) move.most = Math.min(move.most, safe);
      }
    }
    for (const { body, x, y, most } of moves) {
      const shore = body.size / 2 + 6;
      const east = Math.min(width - shore, Math.max(shore, body.x + x)) - body.x;
      const south = Math.min(height - shore, Math.max(shore, body.y + y)) - body.y;
      const part = Math.min(1, most / Math.hypot(east, south));
      body.x += east * part;
      body.y += south * part;
    }
  }
}
