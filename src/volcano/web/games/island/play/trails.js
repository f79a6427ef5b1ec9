/** Advice, as footprints: firm ones to where this move should end, and faint ones on to the goal. */

import { seatColour } from "../../../ui/icons.js";
import { inked } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { footprint, PRINT_LENGTH } from "../art/marks.js";
import { between, distance } from "../stage/layout.js";
import { positionOf, widthOf } from "../stage/map.js";

/** @import {Point, Spot} from "../stage/layout.js" */
/** @import {Pick, State} from "../stage/state.js" */
/** @import {Aids} from "../types.js" */

const STONES = ["path", "tiki", "orange"];
/** A way round the Tiki is shown if it is no more than this many steps longer. */
const DETOUR = 6;

/** The hint's move comes first. The way to the mover's flag takes the other's place.
 * @param {Aids | undefined} aids @param {string} goal @param {boolean} advised @returns {Pick[]} */
export function picksOf(aids, goal, advised) {
  const [first, other] = (advised && aids?.picks) || [];
  const space = aids?.legs[goal];
  /** @type {Pick | undefined} */
  const second = space && goal !== first?.goal ? { space, why: "goal", goal } : other;
  return [first, second].filter((pick) => !!pick);
}

/** The spaces of a pick's move, and those from there to its goal unless they would double back.
 * @param {State} state @param {Pick} pick */
export function trailOf({ frame: { view }, layout, names }, { space, goal }) {
  const [here, stop, end] = [view.movers[view.active], space, goal].map(layout.spot);
  const firm = names.route(here, stop, view.tiki);
  const [direct, around] = [names.route(stop, end), names.route(stop, end, view.tiki)];
  const faint = around.length && around.length <= direct.length + DETOUR ? around : direct;
  return { firm, faint: firm.includes(faint[1]) ? [] : faint };
}

/** Where this roll ends on the trail that goes on through a far space.
 * @param {State} state @param {Spot} spot */
export function stopOnTrail(state, spot) {
  const { movers, active } = state.frame.view;
  const leads = (/** @type {Pick} */ pick) => trailOf(state, pick).faint.includes(spot);
  return state.picks.find((pick) => pick.space !== movers[active] && leads(pick))?.space;
}

/** @param {Point} from @param {Point} to */
const heading = (from, to) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

/** @param {State} state */
export function trails(state) {
  const { layout, picks, frame, shown, question } = state;
  const { view } = frame;
  const { stone, width, height } = layout;
  /** Of each trail's prints. */
  const scales = [0.58, 0.46].map((share) => (stone * share) / PRINT_LENGTH);
  const { movers, tiki } = view;
  const standers = [...movers.keys(), /** @type {const} */ ("tiki")];
  /** Where no print may fall: on a piece, a landmark, or a pair of feet. */
  const taken = [
    ...standers.map((who) => ({
      ...positionOf(layout, { ...shown, movers, tiki }, who),
      size: widthOf(layout, who),
    })),
    ...layout.spots.filter(({ kind }) => !STONES.includes(kind)),
  ];
  const isFree = (/** @type {Point} */ point) =>
    taken.every((thing) => distance(thing, point) > thing.size / 2);
  /** Two trails that share a stretch leave one set of prints on it. */
  const trodden = new Set();

  /** @param {Spot[]} way @param {number} size */
  function feetAtEnd(way, size) {
    const [before, stop] = way.slice(-2);
    if (!stop || !isFree(stop)) return "";
    taken.push({ ...stop, size: stone * 1.05 });
    const degrees = heading(before, stop);
    return [-1, 1].map((side) => footprint(stop.x, stop.y, degrees, size * 1.3, side)).join("");
  }

  /** @param {Spot[]} way @param {number} size */
  function walking(way, size) {
    let side = 1;
    const prints = way.slice(1).flatMap((to, n) => {
      const from = way[n];
      const link = String([from.name, to.name].sort());
      if (trodden.has(link)) return [];
      trodden.add(link);
      const count = Math.max(2, Math.round(distance(from, to) / (stone * 0.55)));
      const points = Array.from({ length: count }, (_, k) => between(from, to, (k + 0.5) / count));
      return points.filter(isFree).map(({ x, y }) => {
        side = -side;
        return footprint(x, y, heading(from, to), size, side);
      });
    });
    return prints.join("");
  }

  const ways = picks.map((pick) => {
    const { firm, faint } = trailOf(state, pick);
    // Until the Shortcut that it needs is tapped, all of the way is faint.
    const waits = question?.further.includes(pick.space) && !state.armed;
    return waits ? { firm: [], faint: [...firm, ...faint.slice(1)] } : { firm, faint };
  });
  const firm = ways
    .map(({ firm }, n) => feetAtEnd(firm, scales[n]))
    .map((feet, n) => feet + walking(ways[n].firm, scales[n]));
  const markup = picks.map(({ why }, n) => {
    const colour = n || why === "goal" ? "#e9e2d0" : seatColour(view.active);
    const faint = `<g fill="#fff" stroke="none" opacity=".4">${walking(ways[n].faint, scales[1] * 0.7)}</g>`;
    return `<g class="isle-trail" fill="${colour}">${faint}${firm[n]}</g>`;
  });
  return picture(`0 0 ${width} ${height}`, inked(markup), "isle-trails");
}
