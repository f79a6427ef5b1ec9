/** What lies and stands on the island: tiles, buildings, the Tiki and its reach, and the movers. */

import { seatColour, seatMark } from "../../../ui/icons.js";
import { inked, line, moved } from "../../../ui/pen.js";
import { html, picture } from "../../../ui/render.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { cardArt } from "../art/cards.js";
import {
  campArt,
  FLAME,
  faceDownArt,
  moverArt,
  shrineArt,
  templeArt,
  walkingTikiArt,
} from "../art/pieces.js";
import { between, clamp, distance, pinned } from "./layout.js";
import { holdersOf, nextTotem, siteOn } from "./state.js";

/** @import {Child} from "../../../ui/render.js" */
/** @import {Layout, Sign, Spot} from "./layout.js" */
/** @import {Shown, State} from "./state.js" */

/** @param {State} state */
function danger({ layout, shown }) {
  const { circuit } = shown.board;
  const ahead = circuit[(circuit.indexOf(shown.tiki) + 1) % circuit.length];
  // While the Tiki is on the move, what it threatened from its last place is out of date.
  if (shown.result || ahead !== shown.threatened[0]) return null;
  const { stone, width, height } = layout;
  const way = [shown.tiki, ...new Set(shown.threatened)].map(layout.spot);
  const flames = way.slice(1).flatMap((to, n) => {
    const [from, { x, y }] = [way[n], between(way[n], to, 0.5)];
    const aside = (stone * 0.5) / distance(from, to);
    return [-aside, aside].map((by) => {
      const place = [x + (to.y - from.y) * by, y - (to.x - from.x) * by].map(Math.round);
      return moved(`translate(${place}) scale(${stone / 52})`, FLAME);
    });
  });
  const corners = way.map(({ x, y }) => [x, y]).join("L");
  const band = line(`M${corners}`, "#e0200a80", stone * 1.1);
  return picture(`0 0 ${width} ${height}`, inked([band, ...flames]), "isle-danger");
}

/** @typedef {number | "tiki"} Who */

/** Where each of a group stands on one space, in widths of a mover. */
const ACROSS = [[0], [-0.27, 0.27], [0, -0.42, 0.42], [-0.22, 0.22, -0.62, 0.62]];
const DOWN = [[0], [0, 0.04], [-0.16, 0.1, 0.12], [-0.14, -0.12, 0.14, 0.16]];

/** One of an obstacle's tools, with the marks of those who hold one.
 * @param {Shown} shown @param {string} card */
export function needChip(shown, card) {
  const holders = holdersOf(shown, card);
  return html(
    "span",
    { class: holders.length ? "isle-need" : "isle-need missing" },
    cardArt(card),
    html("span", { class: "isle-holders" }, holders.map(seatMark)),
  );
}

/** A replay knows what is under a face-down tile, and within it. @param {State} state @param {string} space */
function onSite({ shown, tiles, frame: { secrets } }, space) {
  const { obstacle, mystery } = siteOn(shown, space) ?? {};
  if (!tiles) return html("span", { class: "isle-tile" }, !obstacle && !mystery && faceDownArt());
  const { mysteryArt, tile } = tiles;
  const unclaimed = shown.phase === "carry" && shown.movers[shown.active] === space;
  if (mystery)
    return [mysteryArt(mystery), unclaimed && totemPicture(nextTotem(shown), "isle-totem")];
  const place = shown.board.obstacle_spaces.indexOf(space);
  const [under, within] = [secrets?.obstacles[place], secrets?.mysteries[place]];
  const secret = within === "totem" ? totemPicture(0) : within && mysteryArt(within);
  return [
    tile(obstacle ?? under ?? null, !obstacle && under ? "unturned" : ""),
    secret && html("span", { class: "isle-secret" }, secret),
  ];
}

/** @param {State} state @param {Spot} spot @param {number} number */
function plot(state, spot, number) {
  const { enshrined, filled, carried } = state.shown;
  /** @param {string} look @param {Child[]} art */
  const holding = (look, ...art) =>
    html("div", { ...pinned(`isle-${look}`, spot, spot.size), "data-plot": number }, art);
  if (spot.kind === "site") return holding("site", onSite(state, spot.name));
  if (spot.kind === "temple") return holding("temple", templeArt());
  if (spot.kind === "start") return holding("start", campArt());
  if (spot.kind !== "shrine") return null;
  const totem = enshrined[filled.indexOf(spot.name)];
  if (totem === undefined)
    return holding(carried.flat().length ? "shrine calling" : "shrine", shrineArt());
  return holding("shrine filled", shrineArt(), totemPicture(totem, "isle-totem"));
}

/** @param {State} state */
export function ground(state) {
  const { layout, shown } = state;
  const signs = shown.sites.map(({ space, mystery, needs }) => {
    if (mystery || !needs.length) return null;
    const sign = /** @type {Sign} */ (layout.signs.get(space));
    const chips = needs.map((card) => needChip(shown, card));
    const look = sign.upright ? "isle-sign upright" : "isle-sign";
    return html("div", pinned(look, sign, sign.size), chips);
  });
  const plots = layout.spots.map((spot, number) => plot(state, spot, number));
  return html("div", { "aria-hidden": "true" }, danger(state), plots, signs);
}

/** @param {Layout} layout @param {Who} [who] */
export const widthOf = ({ stone }, who) => Math.max(46, stone * 1.22) * (who === "tiki" ? 1.15 : 1);

/** A piece's middle is above its feet, and it stands aside on what should stay in sight.
 * @param {Layout} layout @param {string} space */
export function standing(layout, space, crowd = 1) {
  const spot = layout.spot(space);
  const { x, y, kind } = spot;
  const sign = layout.signs.get(space);
  if (sign) return between(spot, sign, (-0.45 * spot.size) / distance(spot, sign));
  const aside = x + ((Math.sign(layout.volcano.x - x) || 1) * spot.size * 0.42) / crowd ** 2;
  if (kind === "shrine") return { x: aside, y };
  return { x, y: kind === "temple" || kind === "start" ? y : y - widthOf(layout) * 0.28 };
}

/** @param {Layout} layout @param {Shown} shown @param {Who} who */
export function positionOf(layout, { movers, tiki }, who) {
  if (who === "tiki") {
    const { x, y } = standing(layout, tiki);
    return { x, y: Math.max(widthOf(layout, who) / 2, y) };
  }
  const group = [...movers.keys()].filter((other) => movers[other] === movers[who]);
  const [across, down] = [ACROSS, DOWN].map((all) => all[group.length - 1][group.indexOf(who)]);
  const { x, y } = standing(layout, movers[who], group.length);
  const width = widthOf(layout);
  // The whole group keeps on the map, with the arrow over its heads.
  const half = width * (0.4 + Math.max(...ACROSS[group.length - 1]));
  const lowest = layout.height - width * (0.62 + Math.max(...DOWN[group.length - 1]));
  return {
    x: clamp(x, half, layout.width - half) + across * width,
    y: clamp(y, width * 0.8, lowest) + down * width,
  };
}

/** @param {State} state */
export function pieces({ layout, shown, frame }) {
  // Like the die and the status line, the arrow does not wait for a scene.
  const { active } = frame.view;
  /** @param {Who} who @param {string} look */
  function placed(who, look, style = "") {
    const point = positionOf(layout, shown, who);
    // Nobody stands in front of the mover whose turn it is.
    const depth = point.y + (who === active ? layout.height : 0);
    return pinned(look, point, widthOf(layout, who), `z-index: ${depth.toFixed()}; ${style}`);
  }
  const movers = shown.carried.map(([load], seat) => {
    const side = positionOf(layout, shown, seat).x < layout.width / 2 ? 1 : -1;
    const look = seat === active && !shown.result ? "isle-mover active" : "isle-mover";
    return html(
      "div",
      placed(seat, look, `--seat: ${seatColour(seat)}; --side: ${side}`),
      moverArt(seat),
      load !== undefined && totemPicture(load, "isle-load"),
    );
  });
  const hidden = shown.banished || shown.result === "won";
  const tiki = html("div", { ...placed("tiki", "isle-tiki"), hidden }, walkingTikiArt());
  return html("div", { class: "isle-pieces", "aria-hidden": "true" }, movers, tiki);
}
