/** The map with its tools, as one piece of the page. */

import { declare } from "../../../state/storage.js";
import { iconButton } from "../../../ui/icons.js";
import { FINGERTIP, GUARD_MS } from "../../../ui/input/taps.js";
import { build, html, render } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { distance } from "../stage/layout.js";
import { ART } from "./art.js";
import * as edits from "./edits.js";
import { followKeys, followPointers } from "./hands.js";
import { createMap } from "./map.js";
import { createPhoto } from "./photo.js";
import * as spaces from "./spaces.js";
import { Hint, TOOLS, useTool } from "./tools.js";

/** @typedef {import("../stage/layout.js").Point} Point */
/** @typedef {import("../types.js").Board} Board */
/** @typedef {ReturnType<typeof createBench>} Bench */

/** In pixels: a tap this near a space hits it. */
const REACH = 15;
export const lastTool = declare("editor.tool", "");
const NAMES = [...Object.keys(TOOLS), "photo"];

/** A space in words, for those who cannot see the map. @param {Board} board @param {string} name */
function describe(board, name) {
  const joined = edits.linksOf(board).flatMap((step) => (step.includes(name) ? step : []));
  const neighbours = [...new Set(joined)].filter((other) => other !== name);
  const circuit = board.circuit.includes(name);
  const context = neighbours.length ? circuit && "circuit" : "alone";
  const kinds = spaces.kindsOf(board, name);
  return t("island_editor.space", { name, kinds, neighbours, context });
}

/** @param {import("./draft.js").Draft} draft @param {import("./page.js").Limits} limits */
export function createBench(draft, limits) {
  const map = createMap(t("island_editor.map"));
  const photo = createPhoto(draft, map, () => {
    buttons[NAMES.indexOf("photo")].hidden = !photo.isThere();
    if (tool === "photo" && !photo.isThere()) choose("move");
  });
  const tip = build(html("p", { class: "ed-tip", role: "status" }));
  const spoken = build(html("p", { class: "unseen", role: "status" }));
  let tool = "";
  /** @type {string | null} */
  let chosen = null;
  /** @type {string[]} */
  let faulty = [];
  /** Where and when the last tap added a space. @type {{point: Point, when: number} | null} */
  let added = null;

  const buttons = NAMES.map((name) => {
    const input = build(
      html("input", { type: "radio", name: "tool", onchange: () => choose(name) }),
    );
    const face = build(
      html("span", {}, ART[name](), build(snug(html("b", {}, t(`island_editor.tool.${name}`))))),
    );
    return build(html("label", { "data-tool": name, hidden: name === "photo" }, input, face));
  });

  /** @param {string} name */
  function choose(name) {
    [tool, chosen, added] = [name, null, null];
    lastTool.write(name);
    buttons.forEach((label, place) => {
      /** @type {HTMLInputElement} */ (label.firstChild).checked = NAMES[place] === name;
    });
    mark();
  }

  /** @param {string} [news] Is said before the tip. @param {string} [warning] Takes its place. */
  function mark(news, warning) {
    if (chosen !== null && !edits.has(draft.board(), chosen)) chosen = null;
    map.mark("chosen", [chosen]);
    map.mark("faulty", faulty);
    const next = t(`island_editor.tip.${tool}`, { context: chosen !== null && "chosen" });
    const said = warning ?? news;
    const words = build(html("span", {}, said && html("b", {}, said), !warning && ` ${next}`));
    if (!words.isEqualNode(tip.firstChild)) tip.replaceChildren(words);
  }

  /** @param {Point} point */
  const spaceAt = (point) =>
    spaces.spaceAt(draft.board(), point, Math.max(limits.gap, REACH / map.window().scale));

  /** The second half of a double tap would take back half of what the first did. @param {Point} point */
  const repeats = (point) =>
    added &&
    performance.now() - added.when < GUARD_MS &&
    distance(added.point, point) * map.window().scale < FINGERTIP &&
    spaceAt(point) === spaceAt(added.point);

  /** @param {Point} point @param {string} using */
  function tap(point, using = tool) {
    if (using === "photo") return photo.centreOn(point);
    // With Trail, that second tap ends the trail, and changes nothing.
    if (!["place", "erase"].includes(using) && repeats(point)) return;
    try {
      const asked = { point, space: spaceAt(point), chosen };
      const { board, news, ...after } = useTool(draft.board(), using, asked, limits.spaces);
      draft.replace(board);
      chosen = after.chosen;
      added = news === "added" ? { point, when: performance.now() } : null;
      const words = news ? t(`island_editor.news.${news}`) : undefined;
      mark(words, news === "orange" ? words : undefined);
      hover(point);
    } catch (problem) {
      if (!(problem instanceof Hint)) throw problem;
      mark(undefined, t(`island_editor.hint.${problem.message}`, limits));
    }
  }

  /** @param {Point} point @returns {import("./hands.js").Drag | null} */
  function grab(point) {
    const name = spaceAt(point);
    if (tool === "photo") return photo.grab();
    if (name === null) return null;
    const before = draft.board();
    const [board, from] = [structuredClone(before), edits.pointOf(before, name)];
    return {
      to({ x, y }) {
        edits.move(board, name, { x: from.x + x, y: from.y + y });
        map.draw(board);
        map.mark("chosen", [name]);
      },
      end(kept) {
        // An undo, or another tab, may have changed the board under the finger.
        if (kept && before === draft.board()) draft.replace(board);
        redraw();
      },
    };
  }

  /** @param {Point} point */
  function hover(point) {
    const name = spaceAt(point);
    const [x, y] = [point.x, point.y].map(Math.round);
    render(spoken, name ? describe(draft.board(), name) : t("island_editor.ground", { x, y }));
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
  const last = lastTool.read();
  choose(Object.hasOwn(TOOLS, last) ? last : "move");
  draft.watch(redraw);

  const zoom = build(
    html(
      "div",
      { class: "ed-zoom" },
      iconButton("plus", t("island_editor.zoom_in"), () => map.zoom(1.5)),
      iconButton("minus", t("island_editor.zoom_out"), () => map.zoom(1 / 1.5)),
    ),
  );
  const tools = { class: "ed-tools", role: "radiogroup", "aria-label": t("island_editor.tools") };
  const element = build(
    html(
      "div",
      { class: "ed-bench" },
      html("div", { class: "ed-frame" }, map.element, zoom),
      photo.sliders,
      tip,
      html("div", tools, ...buttons),
      spoken,
    ),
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
      map.element.scrollIntoView({ block: "nearest" });
      map.element.focus({ preventScroll: true });
      if (name === undefined || !edits.has(draft.board(), name)) return;
      aim(edits.pointOf(draft.board(), name));
      chosen = ["join", "move"].includes(tool) ? name : null;
      mark();
      map.mark("chosen", [name]);
    },
  };
}
