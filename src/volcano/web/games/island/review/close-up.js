/** The part of the island where two moves part: footprints for the better, dashes for the worse. */

import { seatColour } from "../../../ui/icons.js";
import { inked, line, moved, oval, patch, shape } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { totemMarkup } from "../../../ui/volcano/figures.js";
import { cardMarkup } from "../art/cards.js";
import { clockArt, noArt, yesArt } from "../art/cues.js";
import { footprint } from "../art/marks.js";
import { campArt, FLAME, moverArt, shrineArt, templeArt, walkingTikiArt } from "../art/pieces.js";
import { xy } from "../art/stamps.js";
import { mysteryArt, obstacleArt } from "../art/tiles.js";
import { between, distance, least } from "../stage/layout.js";

/** @import {Layout, Point, Spot} from "../stage/layout.js" */
/** @import {Picture, View} from "../types.js" */

const SHAPE = 4 / 3;
/** In the map's units: the least height that is shown, and the room round what must be seen. */
const [CLOSEST, MARGIN] = [330, 85];
const [SEA, SAND, JUNGLE, STONE, PALE] = ["#123c5c", "#8d7850", "#1b4a38", "#7d8574", "#fffbe6"];

/** A 64 × 64 picture, by its middle. @type {(markup: string, at: Point, size: number) => string} */
const put = (markup, at, size) =>
  moved(`translate(${xy(at)}) scale(${(size / 64).toFixed(2)}) translate(-32 -32)`, markup);

/** @param {{markup?: string}} art */
const markupOf = ({ markup = "" }) => markup;

/** What is shown beside the cross. @type {Partial<Record<Picture["fault"], () => string>>} */
const WASTED = {
  early: () => markupOf(clockArt()),
  late: () => markupOf(clockArt()),
  shortcut: () => onTile(cardMarkup("shortcut")),
};

/** @param {string} markup */
const onTile = (markup) =>
  shape("M8 0h48q8 0 8 8v48q0 8-8 8H8q-8 0-8-8V8q0-8 8-8z", "#e9d5a5") +
  moved("translate(5 5) scale(.84)", markup);

/** @param {Point[]} points */
const through = (points) => `M${points.map(xy).join("L")}`;

/** @param {Layout} layout */
function ground({ spots, circuit, trails, stone }) {
  const ways = [...circuit, ...trails].map(through).join("");
  const inland = through(circuit.map(([from]) => from));
  const stones = spots.map(({ x, y }) => oval(x, y, stone * 0.34)).join("");
  const land = [line(ways, SAND, 190), line(ways, JUNGLE, 160), patch(inland, JUNGLE)];
  return [...land, line(ways, "#4d6650", stone * 0.26), patch(stones, STONE)];
}

/** What one roll can sweep burns, and the band goes on to a space that is at risk after that.
 * @param {Layout} layout @param {View} view @param {string} atRisk */
function danger({ spot, stone }, { tiki, threatened, board: { circuit } }, atRisk) {
  const lap = [...circuit, ...circuit].slice(circuit.indexOf(tiki));
  const band = lap.slice(0, 1 + Math.max(threatened.length, lap.indexOf(atRisk))).map(spot);
  const way = [tiki, ...threatened].map(spot);
  const flames = way.slice(1).map((to, n) => {
    const at = between(way[n], to, 0.5);
    return moved(`translate(${xy(at)}) scale(${stone / 42})`, FLAME);
  });
  return [line(through(band), "#e0200a80", stone), ...flames];
}

/** @param {View} view @param {Spot} spot */
function landmark(view, { name, kind }) {
  if (kind === "temple") return markupOf(templeArt());
  if (kind === "start") return markupOf(campArt());
  if (kind === "shrine") {
    const totem = view.filled.indexOf(name);
    const standing = totem < 0 ? "" : moved("translate(32 20) scale(.7)", totemMarkup(totem));
    return markupOf(shrineArt()) + standing;
  }
  const site = view.sites.find(({ space }) => space === name);
  if (!site) return "";
  if (site.mystery) return markupOf(mysteryArt("nothing"));
  return onTile(markupOf(obstacleArt(site.obstacle)));
}

/** The mover who chooses is the largest, and in front. @param {Layout} layout @param {View} view */
function pieces({ spot }, view, size = 1) {
  const movers = view.movers.map((space, seat) => {
    const own = seat === view.active;
    const others = view.movers.filter((at, n) => at === space && n < seat && n !== view.active);
    const crowded = view.movers.some((at, n) => at === space && n !== seat);
    const aside = own || !crowded ? 0 : [-0.5, 0.5, -0.8, 0.8][others.length] * size;
    const { x, y } = spot(space);
    const load = view.carrying[seat] ? moved("translate(54 40) scale(.5)", totemMarkup(0)) : "";
    const at = { x: x + aside, y: y - size * 0.25 };
    return put(markupOf(moverArt(seat)) + load, at, own ? size : size * 0.7);
  });
  const { x, y } = spot(view.tiki);
  const tiki = put(markupOf(walkingTikiArt()), { x, y: y - size * 0.25 }, size);
  return [tiki, ...movers.filter((_, seat) => seat !== view.active), movers[view.active]];
}

/** @param {Point[]} way @param {number} stride */
function footprints(way, stride) {
  let side = 1;
  const prints = way.slice(1).flatMap((to, n) => {
    const from = way[n];
    const degrees = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
    const count = Math.max(1, Math.round(distance(from, to) / stride));
    return Array.from({ length: count }, (_, k) => {
      const { x, y } = between(from, to, (k + 0.5) / count);
      side = -side;
      return footprint(x, y, degrees, stride / 24, side);
    });
  });
  return prints.join("");
}

/** The least box of the card's shape that has all these in it. @param {Point[]} points */
function framing(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const span = (/** @type {number[]} */ all) => Math.max(...all) - Math.min(...all) + 2 * MARGIN;
  const middle = (/** @type {number[]} */ all) => (Math.max(...all) + Math.min(...all)) / 2;
  const height = Math.max(CLOSEST, span(ys) * 1.1, (span(xs) * 1.1) / SHAPE);
  const width = height * SHAPE;
  return { left: middle(xs) - width / 2, top: middle(ys) - height / 2, width, height };
}

/** @param {Layout} layout @param {View} view @param {Picture} drawn */
export function closeUp(layout, view, { better_way, worse_way, onward, fault }) {
  const here = view.movers[view.active];
  const [better, worse] = [better_way, worse_way].map((way) => [here, ...way].map(layout.spot));
  const [good, bad] = [better[better.length - 1], worse[worse.length - 1]];
  const further = [good, ...onward.map(layout.spot)];
  const cause = fault === "tiki" ? [layout.spot(view.tiki)] : further;
  const { left, top, width, height } = framing([...better, ...worse, ...cause]);
  // Marks grow with the distance, so that they can be made out on the smallest card.
  const size = Math.max(layout.stone * 1.25, height * 0.19);

  /** What a tick or a cross must not cover. @type {Point[]} */
  const taken = [...view.movers, view.tiki].map(layout.spot);
  taken.push(...[good, bad, ...further].filter((spot) => landmark(view, spot)));
  /** On the space if that is bare, or else on its freest side. @param {Point} spot */
  function place(spot) {
    const crowding = (/** @type {Point} */ at) =>
      taken.reduce((sum, other) => sum + Math.max(0, size * 0.85 - distance(at, other)), 0);
    const sides = [1, -1].flatMap((across) =>
      [1, -1].map((down) => ({ x: spot.x + across * size * 0.5, y: spot.y + down * size * 0.45 })),
    );
    const at = least([spot, ...sides], crowding) ?? spot;
    taken.push(at);
    return at;
  }
  const ring = (/** @type {Point} */ { x, y }) => shape(oval(x, y, size * 0.37), PALE);
  const [tick, cross] = [place(good), place(bad)];
  const waste = WASTED[fault]?.();
  const sizeOf = (/** @type {Spot} */ spot) =>
    spot === good || spot === bad ? size * 0.9 : spot.size * 0.85;
  const stride = size * 0.52;
  const parts = [
    patch(`M${left - width} ${top - height}h${3 * width}v${3 * height}h${-3 * width}z`, SEA),
    ...ground(layout),
    ...danger(layout, view, fault === "tiki" ? bad.name : ""),
    line(through(better), `${PALE}c0`, size * 0.5),
    line(through(worse), "#000a", size * 0.15),
    line(through(worse), PALE, size * 0.06, `${size * 0.08} ${size * 0.15}`),
    `<g fill="#fff" stroke="none" opacity=".5">${footprints(further, stride * 0.7)}</g>`,
    `<g fill="${seatColour(view.active)}">${footprints(better, stride)}</g>`,
    ...layout.spots.map((spot) => put(landmark(view, spot), spot, sizeOf(spot))),
    ...pieces(layout, view, size),
    ring(cross) + put(markupOf(noArt()), cross, size * 0.72),
    ring(tick) + put(markupOf(yesArt()), tick, size * 0.72),
    waste ? put(waste, place(cross), size * 0.7) : "",
  ];
  const box = [left, top, width, height].map(Math.round).join(" ");
  return picture(box, inked(parts), "isle-close-up");
}
