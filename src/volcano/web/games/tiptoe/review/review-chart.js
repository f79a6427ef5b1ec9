/** The chances by round, as bands that always add up to one whole win. */

import { SEAT_SHAPES, seatColour } from "../../../ui/icons.js";
import { html, svg } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";

/** @import {Point} from "../types.js" */
/** @typedef {[x: number, y: number]} Place */

const [WIDTH, HEIGHT] = [320, 178];
const PLOT = { left: 34, right: 310, top: 8, bottom: 156 };
const MARK = 15;

/** @param {number} chance */
const yOf = (chance) => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);

/** Eases from each place to the next, and so never overshoots. @param {Place[]} places */
const flow = (places) =>
  places
    .map(([x, y], n) => {
      if (!n) return `${x} ${y}`;
      const [fromX, fromY] = places[n - 1];
      const middle = (fromX + x) / 2;
      return `C${middle} ${fromY} ${middle} ${y} ${x} ${y}`;
    })
    .join("");

/** @param {string} text @param {number} x @param {number} y @param {string} [anchor] */
const label = (text, x, y, anchor = "middle") =>
  svg("text", { x, y, "text-anchor": anchor, "dominant-baseline": "central" }, text);

/**
 * @param {Point[]} points
 * @param {{round: number, followed: number | null, spoken: string}} chosen
 * @param {(round: number) => void} pick
 */
export function chart(points, { round, followed, spoken }, pick) {
  const last = points.length - 1;
  // A game with no finished round is drawn as one level stretch.
  const columns = last ? points : [points[0], points[0]];
  const xOf = (/** @type {number} */ round) =>
    PLOT.left + (round / (last || 1)) * (PLOT.right - PLOT.left);

  /** @param {number} seat @param {number[]} below @param {boolean} faded */
  function band(seat, below, faded) {
    const floor = columns.map(({ chances }) => below.reduce((sum, s) => sum + chances[s], 0));
    const edge = (/** @type {number} */ share) =>
      columns.map(
        ({ chances }, n) => /** @type {Place} */ ([xOf(n), yOf(floor[n] + share * chances[seat])]),
      );
    const d = `M${flow(edge(1))}L${flow(edge(0).reverse())}z`;
    const room = Math.min(columns[0].chances[seat], columns[1].chances[seat] * 2);
    const size = Math.min(MARK, room * (PLOT.bottom - PLOT.top) - 4);
    const transform = `translate(${PLOT.left + 4} ${edge(0.5)[0][1] - size / 2}) scale(${size / 24})`;
    return svg(
      "g",
      { class: faded ? "odds-band faded" : "odds-band" },
      svg("path", { d, fill: seatColour(seat) }),
      svg("path", { d: SEAT_SHAPES[seat], class: "odds-mark", transform }),
    );
  }

  const area = { x: PLOT.left, y: PLOT.top, height: PLOT.bottom - PLOT.top };
  const every = last > 16 ? 4 : last > 9 ? 2 : 1;
  // A followed seat lies at the bottom, where its height can be read off the scale.
  const others = [...points[0].chances.keys()].filter((seat) => seat !== followed);
  const order = followed === null ? others : [followed, ...others];
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    svg(
      "clipPath",
      { id: "odds-plot" },
      svg("rect", { ...area, width: xOf(last || 1) - area.x, rx: 8 }),
    ),
    svg(
      "g",
      { "clip-path": "url(#odds-plot)" },
      order.map((seat, n) => band(seat, order.slice(0, n), followed !== null && n > 0)),
      svg("path", { class: "odds-half", d: `M${PLOT.left} ${yOf(0.5)}H${PLOT.right}` }),
    ),
    [0, 0.5, 1].map((chance) =>
      label(t("tiptoe_coach.chance", { chance }), PLOT.left - 5, yOf(chance), "end"),
    ),
    points.map(
      ({ round }) => round % every === 0 && label(String(round), xOf(round), PLOT.bottom + 11),
    ),
    svg(
      "g",
      { class: "odds-cursor", transform: `translate(${xOf(round)})` },
      svg("path", { d: `M0 ${PLOT.top}V${PLOT.bottom}` }),
      svg("rect", { x: -5, y: (PLOT.top + PLOT.bottom) / 2 - 12, width: 10, height: 24, rx: 5 }),
    ),
  );
  // A real slider lies over the plot, for fingers, keys and screen readers alike.
  const slider = html("input", {
    type: "range",
    max: last,
    ".value": String(round),
    style: `left: ${(100 * PLOT.left) / WIDTH}%; width: ${(100 * (PLOT.right - PLOT.left)) / WIDTH}%`,
    "aria-label": t("tiptoe_coach.pick_round"),
    "aria-valuetext": spoken,
    oninput: ({ target }) => pick(target.valueAsNumber),
  });
  return html("div", { class: "odds-chart", dir: "ltr" }, drawing, slider);
}
