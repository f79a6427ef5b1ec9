/** The tools under the map, with what the one in hand will do and has done. */

import { html } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { ART } from "./art.js";
import { linksOf } from "./edits.js";
import { kindsOf } from "./spaces.js";
import { TOOLS } from "./tools.js";

/** @import {Bench, BenchState} from "./bench.js" */

/** A place in words, for those who cannot see the map.
 * @param {NonNullable<BenchState["visited"]>} visited */
function describe({ board, point, space: name }) {
  if (!name) return t("island_editor.ground", { x: Math.round(point.x), y: Math.round(point.y) });
  const joined = linksOf(board).flatMap((step) => (step.includes(name) ? step : []));
  const neighbours = [...new Set(joined)].filter((other) => other !== name);
  const context = neighbours.length ? board.circuit.includes(name) && "circuit" : "alone";
  return t("island_editor.space", { name, kinds: kindsOf(board, name), neighbours, context });
}

/** @param {Bench} bench @param {import("../types.js").Limits} limits @param {boolean} withPhoto */
export function toolbar(bench, limits, withPhoto) {
  const { tool, chosen, remark, visited } = bench.state();
  const said = remark && html("b", {}, t(`island_editor.${remark.key}`, limits));
  const next = t(`island_editor.tip.${tool}`, { context: chosen !== null && "chosen" });
  const buttons = [...Object.keys(TOOLS), ...(withPhoto ? ["photo"] : [])].map((name) => {
    const radio = { type: "radio", name: "tool", ".checked": name === tool };
    return html(
      "label",
      { "data-tool": name },
      html("input", { ...radio, onchange: () => bench.choose(name) }),
      html("span", {}, ART[name](), snug(html("b", {}, t(`island_editor.tool.${name}`)))),
    );
  });
  const tip = html("span", {}, said, !remark?.warns && ` ${next}`);
  const group = { class: "ed-tools", role: "radiogroup", "aria-label": t("island_editor.tools") };
  return [
    html("p", { class: "ed-tip", role: "status" }, tip),
    html("div", group, buttons),
    html("p", { class: "unseen", role: "status" }, visited && describe(visited)),
  ];
}
