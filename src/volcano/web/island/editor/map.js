/** The draft as a picture, and the part of it that is in sight. */
import { html, set, svg } from "../../base/dom.js";
import { distance, SIDE } from "../layout.js";
import { ART } from "./art.js";
import { has, lapOf, pointOf, stepsOf } from "./edits.js";

/** @typedef {import("../types.js").Board} Board */
/** @typedef {import("../layout.js").Point} Point */
/** @typedef {ReturnType<typeof createMap>} EditorMap */

const MARGIN = 45;
const MOST_ZOOM = 6;
/** @type {Record<string, number>} */
const SIZES = { path: 44, tiki_spaces: 52, orange: 58, obstacle_spaces: 70 };
const LANDMARK = 84;

/** What a space is, the most telling first. @param {Board} board @param {string} name */
export function kindsOf(board, name) {
  const kinds = {
    temple: board.temple === name,
    start: board.start === name,
    obstacle_spaces: board.obstacle_spaces.includes(name),
    shrines: board.shrines.includes(name),
    orange: board.circuit[0] === name,
    tiki_spaces: board.tiki_spaces.includes(name) && board.circuit[0] !== name,
  };
  const found = Object.entries(kinds).flatMap(([kind, is]) => (is ? [kind] : []));
  return found.length ? found : ["path"];
}

/** @param {Board} board */
function ways(board) {
  /** @param {string[][]} steps */
  const pathOf = (steps) =>
    steps
      .filter((step) => step.every((name) => has(board, name)))
      .map(([from, to]) => `M${board.spaces[from]}L${board.spaces[to]}`)
      .join("");
  const lap = lapOf(board.circuit).filter((step) => step.every((name) => has(board, name)));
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
  return [...land, ...lines.map(([part, d]) => svg("path", { class: `ed-${part}`, d })), ...arrows];
}

/** @param {Board} board @param {string} name */
function drawSpace(board, name) {
  const point = pointOf(board, name);
  const others = Object.keys(board.spaces).filter((other) => other !== name);
  const room = Math.min(...others.map((other) => distance(pointOf(board, other), point)));
  const [kind, ...also] = kindsOf(board, name);
  const size = Math.max(26, Math.min(SIZES[kind] ?? LANDMARK, room * 0.95));
  const pictures = [kind, ...also.slice(-1)].map((each, rank) => {
    const [picture, width] = [ART[each](), rank ? size / 2 : size];
    set(picture, { x: rank ? 0 : -size / 2, y: rank ? 0 : -size / 2, width, height: width });
    return picture;
  });
  const ring = svg("circle", { class: "ed-ring", r: size / 2 + 8 });
  const transform = `translate(${point.x} ${point.y})`;
  return svg("g", { "data-space": name, transform }, ring, ...pictures);
}

/** @param {string} label */
export function createMap(label) {
  const [lines, spaces] = [svg("g"), svg("g")];
  const cursor = svg("path", { class: "ed-cursor", d: "M-30 0h20m20 0h20M0-30v20m0 20v20" });
  const square = svg("rect", { class: "ed-square", width: SIDE, height: SIDE, rx: 12 });
  const drawing = svg("svg", { "aria-hidden": "true" }, square, lines, spaces, cursor);
  const under = html("canvas");
  const about = { role: "application", "aria-label": label, "aria-describedby": "ed-keys" };
  const element = html("div", { class: "ed-map", tabindex: 0, ...about }, under, drawing);
  const sight = { x: SIDE / 2, y: SIDE / 2, zoom: 1 };

  /** What is in sight, and the pixels to one of the board's units. */
  function window() {
    const { clientWidth: width, clientHeight: height } = element;
    const scale = (sight.zoom * Math.min(width, height)) / (SIDE + 2 * MARGIN) || 1;
    const [across, down] = [width / scale, height / scale];
    return { left: sight.x - across / 2, top: sight.y - down / 2, across, down, scale };
  }

  /** @param {Partial<typeof sight>} to */
  function look(to = {}) {
    Object.assign(sight, to);
    sight.zoom = Math.min(MOST_ZOOM, Math.max(1, sight.zoom));
    const slack = (SIDE / 2) * Math.min(1, sight.zoom - 1);
    for (const axis of /** @type {const} */ (["x", "y"]))
      sight[axis] = Math.min(SIDE / 2 + slack, Math.max(SIDE / 2 - slack, sight[axis]));
    const { left, top, across, down } = window();
    set(drawing, { viewBox: `${left} ${top} ${across} ${down}` });
    element.dispatchEvent(new Event("look"));
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  function pointAt({ clientX, clientY }) {
    const [{ x, y }, { left, top, scale }] = [element.getBoundingClientRect(), window()];
    return { x: left + (clientX - x) / scale, y: top + (clientY - y) / scale };
  }

  /** Keeps that point where it is on the screen. @param {number} by @param {Point} about */
  function zoom(by, about = sight) {
    const next = Math.min(MOST_ZOOM, Math.max(1, sight.zoom * by));
    const kept = sight.zoom / next;
    const [x, y] = [about.x + (sight.x - about.x) * kept, about.y + (sight.y - about.y) * kept];
    look({ x, y, zoom: next });
  }

  /** @param {Point} point */
  function reveal(point) {
    const { across, down } = window();
    const [dx, dy] = [Math.abs(point.x - sight.x), Math.abs(point.y - sight.y)];
    if (dx > across / 2 - MARGIN || dy > down / 2 - MARGIN) look(point);
  }

  new ResizeObserver(() => look()).observe(element);
  return {
    ...{ element, under, window, pointAt, zoom, reveal },
    /** @param {number} x @param {number} y */
    pan: (x, y) => look({ x: sight.x + x, y: sight.y + y }),
    /** @param {Point} point */
    aim: ({ x, y }) => set(cursor, { transform: `translate(${x} ${y})` }),
    /** @param {Board} board */
    draw(board) {
      lines.replaceChildren(...ways(board));
      spaces.replaceChildren(...Object.keys(board.spaces).map((name) => drawSpace(board, name)));
    },
    /** @param {"chosen" | "faulty"} mark @param {(string | null)[]} names */
    mark(mark, names) {
      for (const space of spaces.children)
        space.toggleAttribute(`data-${mark}`, names.includes(space.getAttribute("data-space")));
    },
  };
}
