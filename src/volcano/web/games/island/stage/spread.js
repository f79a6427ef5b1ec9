/** Pushes discs apart within a rectangle until each has its room, crossing no path anew. */

/** @typedef {{x: number, y: number}} Point */
/** `east` and `south` add up this round's pushes, and `most` limits its step.
 * @typedef {ReturnType<typeof disc>} Disc */
/** @typedef {[Disc, Disc]} Rod */

const LONGEST_STEP = 10;
/** What lies near what is looked up once in so many rounds. */
const SURVEY = 5;
const STIFFNESS = 0.12;

/** @param {Point} at @param {number} size */
export const disc = ({ x, y }, size) => ({ x, y, size, east: 0, south: 0, most: 0 });

/** @param {Point} point @param {Point} from @param {Point} to @param {number} part */
export function distanceAt(point, from, to, part) {
  const east = point.x - from.x - (to.x - from.x) * part;
  const south = point.y - from.y - (to.y - from.y) * part;
  return Math.sqrt(east * east + south * south);
}

/** How far along a link, from 0 to 1, it comes nearest to a point.
 * @param {Point} point @param {Point} from @param {Point} to */
export function nearestPart(point, from, to) {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const along = (point.x - from.x) * east + (point.y - from.y) * south;
  return Math.min(1, Math.max(0, along / (east * east + south * south)));
}

/** Pushes a disc from the point that is `part` of the way between two others, and them from it.
 * @param {Disc} one @param {Disc} from @param {Disc} to @param {number} part @param {number} by */
function push(one, from, to, part, by) {
  const east = (one.x - from.x - (to.x - from.x) * part) * by;
  const south = (one.y - from.y - (to.y - from.y) * part) * by;
  one.east += east;
  one.south += south;
  from.east -= east * (1 - part);
  from.south -= south * (1 - part);
  to.east -= east * part;
  to.south -= south * part;
}

/** Says how far apart they were.
 * @param {Disc} one @param {Disc} from @param {Disc} to @param {number} part @param {number} wanted */
function repel(one, from, to, part, wanted) {
  const apart = distanceAt(one, from, to, part);
  if (apart && apart < wanted) push(one, from, to, part, (0.4 * (wanted - apart)) / apart);
  return apart;
}

/**
 * No disc steps further than a third of the way to a rod, nor a rod's end further than that towards
 * a disc, so nothing ever passes over anything.
 * @param {Disc[]} discs @param {Rod[]} rods
 * @param {{width: number, height: number, gap: number}} room `gap` is from middle to middle.
 * @param {number} rounds
 * @param {(left: number) => void} urge Adds pushes of its own. `left` falls from 1 to 0.
 */
export function spread(discs, rods, { width, height, gap }, rounds, urge) {
  const drift = 2 * SURVEY * LONGEST_STEP;
  /** @type {{one: Disc, from: Disc, to: Disc, wanted: number}[]} */
  let near = [];

  function survey() {
    near = [];
    for (const one of discs) {
      for (const other of discs) {
        if (other === one) break;
        const wanted = Math.max(gap, (one.size + other.size) / 2 + gap * 0.1);
        if (distanceAt(one, other, other, 0) < wanted + drift / 3)
          near.push({ one, from: other, to: other, wanted });
      }
      for (const rod of rods) {
        const from = rod[0];
        const to = rod[1];
        const apart = distanceAt(one, from, to, nearestPart(one, from, to));
        // What a board's maker put right on a path may leave it on either side.
        if (apart > 0.1 && apart < one.size / 2 + drift)
          near.push({ one, from, to, wanted: one.size / 2 + gap * 0.25 });
      }
    }
  }

  for (let round = 0; round < rounds; round++) {
    if (round % SURVEY === 0) survey();
    for (const one of discs) {
      one.east = one.south = 0;
      one.most = LONGEST_STEP;
    }
    urge(1 - round / rounds);
    for (const { one, from, to, wanted } of near) {
      const safe = repel(one, from, to, from === to ? 0 : nearestPart(one, from, to), wanted) / 3;
      one.most = Math.min(one.most, safe);
      from.most = Math.min(from.most, safe);
      to.most = Math.min(to.most, safe);
    }
    for (const one of discs) {
      const shore = one.size / 2 + 6;
      const east = Math.min(width - shore, Math.max(shore, one.x + one.east)) - one.x;
      const south = Math.min(height - shore, Math.max(shore, one.y + one.south)) - one.y;
      const part = Math.min(1, one.most / (Math.sqrt(east * east + south * south) || 1));
      one.x += east * part;
      one.y += south * part;
    }
  }
}

/** @param {Disc} one @param {Point} home @param {number} by */
export function pull(one, { x, y }, by) {
  one.east += (x - one.x) * by;
  one.south += (y - one.y) * by;
}

/** A ring of rods is a string of beads, which slide to even places rather than buckle.
 * @param {Rod[]} ring */
export function stiffen(ring) {
  ring.forEach((rod, index) => {
    push(rod[1], rod[0], ring[(index + 1) % ring.length][1], 0.5, -STIFFNESS);
  });
}

/** Clears the way for something that a disc carries, at an offset. The others give way most.
 * @param {Disc} host @param {Disc} load @param {Disc[]} others */
export function makeWay(host, load, others) {
  const carried = disc({ x: host.x + load.x, y: host.y + load.y }, load.size);
  for (const other of others) repel(carried, other, other, 0, (load.size + other.size) / 2 + 4);
  host.east += carried.east / 3;
  host.south += carried.south / 3;
}
