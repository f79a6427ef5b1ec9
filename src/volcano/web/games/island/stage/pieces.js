/** The movers and the Tiki: where they stand and how they travel. */

import { animate } from "../../../ui/motion.js";
import { build, html } from "../../../ui/render.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { moverArt, walkingTikiArt } from "../art/pieces.js";
import { pin, signSide } from "./layout.js";
import { redraw, tint } from "./parts.js";

/** @typedef {import("./layout.js").Point} Point */
/** @typedef {import("./shapes.js").Shown} Shown */
/** @typedef {number | "tiki"} Who */

/** Where each of a group stands on one space, in widths of a mover. */
const HUDDLES = [
  [[0, 0]],
  [
    [-0.27, 0],
    [0.27, 0.04],
  ],
  [
    [0, -0.16],
    [-0.42, 0.1],
    [0.42, 0.12],
  ],
  [
    [-0.22, -0.14],
    [0.22, -0.12],
    [-0.62, 0.14],
    [0.62, 0.16],
  ],
];

/** @param {import("./layout.js").Layout} layout @param {number} players */
export function createPieces(layout, players) {
  const size = Math.max(46, layout.stone * 1.22);
  const movers = Array.from({ length: players }, (_, seat) =>
    tint(build(html("div", { class: "isle-mover" })), seat),
  );
  const tiki = build(html("div", { class: "isle-tiki" }, walkingTikiArt()));
  const element = build(
    html("div", { class: "isle-pieces", "aria-hidden": "true" }, ...movers, tiki),
  );
  /** @type {Map<Who, Point>} */
  const places = new Map();
  const pieceOf = (/** @type {Who} */ who) => (who === "tiki" ? tiki : movers[who]);
  const widthOf = (/** @type {Who} */ who) => (who === "tiki" ? size * 1.15 : size);

  /** A piece's middle is above its feet, and it stands aside on what should stay in sight.
   * @param {string} space */
  function standing(space, crowd = 1) {
    const spot = layout.spot(space);
    const { x, y, kind } = spot;
    const aside = x + ((Math.sign(layout.volcano.x - x) || 1) * spot.size * 0.42) / crowd ** 2;
    if (kind === "site") return { x: aside, y: y - signSide(layout, spot) * spot.size * 0.2 };
    if (kind === "shrine") return { x: aside, y };
    return { x, y: kind === "temple" || kind === "start" ? y : y - size * 0.28 };
  }

  /** @param {Who} who @param {Point} place */
  function put(who, place) {
    places.set(who, place);
    pin(pieceOf(who), place, widthOf(who)).style.setProperty("z-index", place.y.toFixed());
  }

  /** @param {Shown} shown */
  function paint(shown) {
    for (const [seat, space] of shown.movers.entries()) {
      const group = [...shown.movers.keys()].filter((other) => shown.movers[other] === space);
      const [across, down] = HUDDLES[group.length - 1][group.indexOf(seat)];
      const { x, y } = standing(space, group.length);
      put(seat, { x: x + across * size, y: y + down * size });
      movers[seat].classList.toggle("active", seat === shown.active && !shown.result);
      redraw(movers[seat], shown.carried[seat], () => [
        ...shown.carried[seat].slice(0, 1).map((totem) => totemPicture(totem, "isle-load")),
        moverArt(seat),
      ]);
    }
    put("tiki", standing(shown.tiki));
    tiki.hidden = shown.result === "won";
  }

  /**
   * Hops a piece that has been painted at its journey's end all the way there.
   * @param {Who} who
   * @param {Point} from
   * @param {string[]} via The spaces before the last.
   * @param {number} duration
   * @param {number} height Of a hop, in widths of a mover.
   */
  function travel(who, from, via, duration, height) {
    const end = /** @type {Point} */ (places.get(who));
    const percent = 100 / widthOf(who);
    const stops = [from, ...via.map((space) => standing(space)), end];
    /** @type {(x: number, y: number, scale: number) => Keyframe} */
    const at = (x, y, scale) => ({
      transform: `translate(${(x - end.x) * percent}%, ${(y - end.y) * percent}%) scale(${scale})`,
    });
    const keyframes = stops.flatMap(({ x, y }, index) => {
      const next = stops[index + 1];
      const top = next && at((x + next.x) / 2, (y + next.y) / 2 - height * size, 1 + height / 2);
      return top
        ? [
            { ...at(x, y, 1), easing: "ease-out" },
            { ...top, easing: "ease-in" },
          ]
        : [at(x, y, 1)];
    });
    return animate(pieceOf(who), keyframes, { duration, easing: "linear" });
  }

  return {
    element,
    paint,
    travel,
    pieceOf,
    placeOf: (/** @type {Who} */ who) => /** @type {Point} */ (places.get(who)),
  };
}
