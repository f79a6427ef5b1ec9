/** The island's own parts of a lobby's form: one rule for the clock, and a board's picture. */

import { choice } from "../../ui/fields.js";
import { inked, line, oval, patch, shape } from "../../ui/pen.js";
import { picture } from "../../ui/render.js";
import { t } from "../../ui/text.js";

/** @import {Board} from "./types.js" */

const COUNTDOWNS = [1, 2, 3, 4].map((totem) => `countdown_${totem}`);

/** The options that `ownRules` stands for. The pace is asked at the start. */
export const REPLACED = ["pace", "time_scale", ...COUNTDOWNS];

/** @param {Record<string, unknown>} options As they were chosen. */
export function clockOf({ time_scale, countdown_1 }) {
  if (time_scale === null) return "none";
  return countdown_1 ? "exact" : "pace";
}

/** The changes that make the clock so. Exact times are multiplied by nothing.
 * @param {string} clock @param {Record<string, unknown>} shown */
export function clockChanges(clock, shown) {
  const exact = clock === "exact";
  return {
    pace: exact ? "printed" : undefined,
    time_scale: clock === "none" ? null : undefined,
    ...Object.fromEntries(COUNTDOWNS.map((name) => [name, exact ? shown[name] : undefined])),
  };
}

/** @type {import("../../ui/stage.js").OwnForm["ownRules"]} */
export function ownRules({ options, shown, challenge }, save, control, enabled) {
  if (challenge) return null; // it has times of its own
  const clock = clockOf(options);
  /** @type {import("../../ui/fields.js").Spec<string>} */
  const spec = {
    title: t("island_options.time_scale"),
    values: ["pace", "exact", "none"],
    label: (context) => t("island_options.clock", { context }),
    change: (to) => save(clockChanges(to, shown)),
  };
  return [choice(spec, clock, enabled), clock === "exact" && COUNTDOWNS.map(control)];
}

/** A board as a small map. A kept one may be of any shape, so only numbers reach the markup.
 * @param {unknown} file */
export function fileArt(file) {
  const board = /** @type {Partial<Board>} */ (file);
  const { spaces = {}, circuit = [], trails = [], shrines = [], obstacle_spaces = [] } = board;
  const places = Object.values(spaces);
  if (!places.length) return null;
  const [across, down] = [0, 1].map((axis) => {
    const all = places.map((place) => Number(place[axis]));
    return { least: Math.min(...all), span: Math.max(...all) - Math.min(...all) };
  });
  const scale = 76 / (Math.max(across.span, down.span) || 1);
  /** @param {string} name */
  const at = (name) =>
    [across, down].map(
      ({ least, span }, axis) =>
        50 + (Number(spaces[name]?.[axis]) - least - span / 2) * scale || 0,
    );
  const paths = [[...circuit, ...circuit.slice(0, 1)], ...trails]
    .filter((path) => path.length)
    .map((path) => `M${path.map(at).join("L")}`)
    .join("");
  /** @param {string[]} names @param {number} size */
  const dots = (names, size) => names.map((name) => oval(at(name)[0], at(name)[1], size)).join("");
  const all = Object.keys(spaces);
  const parts = [
    line(paths, "#f3d8a0", 23) + patch(dots(all, 11.5), "#f3d8a0"),
    patch(paths, "#3c8f48") + line(paths, "#3c8f48", 16) + patch(dots(all, 8), "#3c8f48"),
    line(paths, "#c9a66b", 1.6) + patch(dots(all, 2.2), "#fff4dc"),
    shape(dots(obstacle_spaces, 4), "#a8692f") + shape(dots(shrines, 4.5), "#4fe3c1"),
  ];
  return picture("0 0 100 100", inked(parts), "file-art");
}
