/** The map with its tools, as one piece of the page. */
import { html, setText, snug } from "../../base/dom.js";
import { iconButton } from "../../base/icons.js";
import { recall, remember } from "../../base/storage.js";
import { t } from "../../base/text.js";
import { distance } from "../layout.js";
import { ART } from "./art.js";
import * as edits from "./edits.js";
import { followKeys, followPointers } from "./hands.js";
import { createMap, kindsOf } from "./map.js";
import { createPhoto } from "./photo.js";
import { Hint, TOOLS } from "./tools.js";

/** @typedef {import("../layout.js").Point} Point */
/** @typedef {import("../types.js").Board} Board */
/** @typedef {ReturnType<typeof createBench>} Bench */

/** In pixels: a tap this near a space hits it. */
const REACH = 15;
const NAMES = [...Object.keys(TOOLS), "photo"];

/** A space in words, for those who cannot see the map. @param {Board} board @param {string} name */
function describe(board, name) {
  const steps = [...edits.lapOf(board.circuit), ...board.trails.flatMap(edits.stepsOf)];
  const joined = steps.flatMap((step) => (step.includes(name) ? step : []));
  const neighbours = [...new Set(joined)].filter((other) => other !== name);
  const circuit = board.circuit.includes(name);
  const context = neighbours.length ? circuit && "circuit" : "alone";
  return t("island_editor.space", { name, kinds: kindsOf(board, name), neighbours, context });
}

/** @param {import("./draft.js").Draft} draft @param {import("./page.js").Limits} limits */
export function createBench(draft, limits) {
  const map = createMap(t("island_editor.map"));
  const photo = createPhoto(map, () => {
    buttons[NAMES.indexOf("photo")].hidden = !photo.isThere();
    if (tool === "photo" && !photo.isThere()) choose("move");
  });
  const tip = html("p", { class: "ed-tip", role: "status" });
  const spoken = html("p", { class: "unseen", role: "status" });
  let tool = "";
  /** @type {string | null} */
  let chosen = null;
  /** @type {string[]} */
  let faulty = [];

  const buttons = NAMES.map((name) => {
    const input = html("input", { type: "radio", name: "tool", onchange: () => choose(name) });
    const face = html(
      "span",
      {},
      ART[name](),
      snug(html("b", {}, t(`island_editor.tool.${name}`))),
    );
    return html("label", { "data-tool": name, hidden: name === "photo" }, input, face);
  });

  /** @param {string} name */
  function choose(name) {
    [tool, chosen] = [name, null];
    remember("editor.tool", name);
    buttons.forEach((label, place) => {
      /** @type {HTMLInputElement} */ (label.firstChild).checked = NAMES[place] === name;
    });
    mark();
  }

  /** @param {string} [hint] */
  function mark(hint) {
    if (chosen !== null && !edits.has(draft.board(), chosen)) chosen = null;
    map.mark("chosen", [chosen]);
    map.mark("faulty", faulty);
    setText(tip, hint ?? t(`island_editor.tip.${tool}`, { context: chosen !== null && "chosen" }));
    tip.classList.toggle("refused", hint !== undefined);
  }

  /** @param {Point} point */
  function spaceAt(point) {
    const name = edits.nearest(draft.board(), point);
    const reach = Math.max(limits.gap, REACH / map.window().scale);
    return name !== undefined && distance(edits.pointOf(draft.board(), name), point) < reach
      ? name
      : null;
  }

  /** @param {Point} point @param {string} using */
  function tap(point, using = tool) {
    if (using === "photo") return photo.centreOn(point);
    /** @param {Board} board */
    function place(board) {
      if (Object.keys(board.spaces).length >= limits.spaces) throw new Hint("full", limits);
      return edits.place(board, point);
    }
    try {
      const asked = { point, space: spaceAt(point), chosen, place };
      chosen = draft.change((board) => TOOLS[using](board, asked));
      mark();
      hover(point);
    } catch (problem) {
      if (!(problem instanceof Hint)) throw problem;
      mark(problem.message);
    }
  }

  /** @param {Point} point @returns {import("./hands.js").Drag | null} */
  function grab(point) {
    const name = spaceAt(point);
    if (tool === "photo") return photo.grab();
    if (name === null) return null;
    const [board, from] = [structuredClone(draft.board()), edits.pointOf(draft.board(), name)];
    return {
      to({ x, y }) {
        edits.move(board, name, { x: from.x + x, y: from.y + y });
        map.draw(board);
        map.mark("chosen", [name]);
      },
      end(kept) {
        if (kept) draft.replace(board);
        redraw();
      },
    };
  }

  /** @param {Point} point */
  function hover(point) {
    const name = spaceAt(point);
    const [x, y] = [point.x, point.y].map(Math.round);
    setText(spoken, name ? describe(draft.board(), name) : t("island_editor.ground", { x, y }));
  }

  /** @param {Point} point @param {number} by */
  function next(point, by) {
    const names = Object.keys(draft.board().spaces);
    const here = spaceAt(point);
    const name = names.at(here ? (names.indexOf(here) + by) % names.length : 0);
    return name === undefined ? null : edits.pointOf(draft.board(), name);
  }

  function redraw() {
    map.draw(draft.board());
    mark();
  }

  /** @type {import("./hands.js").Work} */
  const work = {
    tap,
    grab,
    hover,
    next,
    erase: (at) => tap(at, "erase"),
    letGo: () => choose(tool),
  };
  followPointers(map, work);
  const aim = followKeys(map, work);
  const last = recall("editor.tool", "");
  choose(Object.hasOwn(TOOLS, last) ? last : "move");
  draft.watch(redraw);

  const zoom = html(
    "div",
    { class: "ed-zoom" },
    iconButton("plus", t("island_editor.zoom_in"), () => map.zoom(1.5)),
    iconButton("minus", t("island_editor.zoom_out"), () => map.zoom(1 / 1.5)),
  );
  const tools = { class: "ed-tools", role: "radiogroup", "aria-label": t("island_editor.tools") };
  const element = html(
    "div",
    { class: "ed-bench" },
    html("div", tools, ...buttons),
    html("div", { class: "ed-frame" }, map.element, zoom),
    tip,
    spoken,
  );
  return {
    ...{ element, photo, choose },
    /** @param {string[]} names */
    flag(names) {
      faulty = names;
      map.mark("faulty", faulty);
    },
    /** Takes the eye, and the keys, to a space. @param {string | undefined} name */
    pointAt(name) {
      element.scrollIntoView({ block: "nearest" });
      map.element.focus({ preventScroll: true });
      if (name === undefined || !edits.has(draft.board(), name)) return;
      aim(edits.pointOf(draft.board(), name));
      chosen = ["join", "move"].includes(tool) ? name : null;
      mark();
      map.mark("chosen", [name]);
    },
  };
}
