/** The draft as a picture, and the part of it that is in sight. */
import { build, html, render, set, svg } from "../../../ui/render.js";
import { SIDE } from "../stage/layout.js";
import { ART } from "./art.js";
import { has, lapOf, pointOf, stepsOf } from "./edits.js";
import { bounded, WHOLE, zoomed } from "./sight.js";
import { kindsOf, widthOf } from "./spaces.js";

/** @import {Point} from "../stage/layout.js" */
/** @import {Board} from "../types.js" */
/** @typedef {ReturnType<typeof createMap>} EditorMap */

const MARGIN = 45;
const CURSOR = "M-30 0h20m20 0h20M0-30v20m0 20v20";

const placed = (/** @type {Point} */ { x, y }) => `translate(${x} ${y})`;

/** @param {Board} board */
function ways(board) {
  const isWhole = (/** @type {string[]} */ step) => step.every((name) => has(board, name));
  /** @param {string[][]} steps */
  const pathOf = (steps) =>
    steps
      .filter(isWhole)
      .map(([from, to]) => `M${board.spaces[from]}L${board.spaces[to]}`)
      .join("");
  const lap = lapOf(board.circuit).filter(isWhole);
  const [trails, circuit] = [pathOf(board.trails.flatMap(stepsOf)), pathOf(lap)];
  const door = pathOf([[board.temple, board.circuit[0] ?? ""]]);
  const dots = pathOf(Object.keys(board.spaces).map((name) => [name, name]));
  const arrows = lap.map((step) => {
    const [from, to] = step.map((name) => pointOf(board, name));
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const transform = `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${angle})`;
    return svg("path", { class: "ed-arrow", d: "M-4-7L5 0-4 7", transform });
  });
  const inland = lap.length > 2 ? `M${lap.map(([from]) => board.spaces[from]).join("L")}z` : "";
  const land = ["beach", "jungle"].map((part) =>
    svg("path", { class: `ed-land ed-${part}`, d: inland + trails + door + dots }),
  );
  const lines = Object.entries({ edge: trails + circuit, trail: trails, circuit, door });
  return [land, lines.map(([part, d]) => svg("path", { class: `ed-${part}`, d })), arrows];
}

/** @param {Board} board @param {string} name @param {boolean} chosen @param {boolean} faulty */
function space(board, name, chosen, faulty) {
  const [kind, ...also] = kindsOf(board, name);
  const size = widthOf(board, name);
  const pictures = [kind, ...also.slice(-1)].map((each, rank) => {
    const [art, width, corner] = [ART[each](), rank ? size / 2 : size, rank ? 0 : -size / 2];
    return {
      ...art,
      attributes: { ...art.attributes, x: corner, y: corner, width, height: width },
    };
  });
  const marks = { "data-space": name, "data-chosen": chosen, "data-faulty": faulty };
  const ring = svg("circle", { class: "ed-ring", r: size / 2 + 8 });
  return svg("g", { key: name, ...marks, transform: placed(pointOf(board, name)) }, ring, pictures);
}

/** @param {string} label @param {() => void} looked The sight has moved. @param {AbortSignal} signal */
export function createMap(label, looked, signal) {
  const [under, drawing] = [build(html("canvas")), build(svg("svg", { "aria-hidden": "true" }))];
  const about = { role: "application", "aria-label": label, "aria-describedby": "ed-keys" };
  const element = build(html("div", { class: "ed-map", tabindex: 0, ...about }, under, drawing));
  let sight = WHOLE;

  /** What is in sight, and the pixels to one of the board's units. */
  function inSight() {
    const { clientWidth: width, clientHeight: height } = element;
    const scale = (sight.zoom * Math.min(width, height)) / (SIDE + 2 * MARGIN) || 1;
    const [across, down] = [width / scale, height / scale];
    return { left: sight.x - across / 2, top: sight.y - down / 2, across, down, scale };
  }

  /** @param {Partial<typeof sight>} to */
  function look(to = {}) {
    sight = bounded({ ...sight, ...to });
    const { left, top, across, down } = inSight();
    set(drawing, { viewBox: `${left} ${top} ${across} ${down}` });
    looked();
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  function pointAt({ clientX, clientY }) {
    const [{ x, y }, { left, top, scale }] = [element.getBoundingClientRect(), inSight()];
    return { x: left + (clientX - x) / scale, y: top + (clientY - y) / scale };
  }

  /** Keeps that point where it is on the screen. @param {number} by @param {Point} about */
  const zoom = (by, about = sight) => look(zoomed(sight, by, about));

  /** @param {Point} point */
  function reveal(point) {
    const { across, down } = inSight();
    const [dx, dy] = [Math.abs(point.x - sight.x), Math.abs(point.y - sight.y)];
    if (dx > across / 2 - MARGIN || dy > down / 2 - MARGIN) look(point);
  }

  const observer = new ResizeObserver(() => look());
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  return {
    ...{ element, under, inSight, pointAt, zoom, reveal },
    /** @param {number} x @param {number} y */
    pan: (x, y) => look({ x: sight.x + x, y: sight.y + y }),
    /** @param {Board} board @param {import("./bench.js").BenchState} bench @param {string[]} faulty */
    draw(board, { chosen, ringed, cursor }, faulty) {
      const spaces = Object.keys(board.spaces).map((name) =>
        space(board, name, name === (ringed ?? chosen), faulty.includes(name)),
      );
      render(
        drawing,
        svg("rect", { class: "ed-square", width: SIDE, height: SIDE, rx: 12 }),
        svg("g", {}, ways(board)),
        svg("g", {}, spaces),
        svg("path", { class: "ed-cursor", d: CURSOR, transform: placed(cursor) }),
      );
    },
  };
}
