/** What is still wrong with the board, each with a way to the place. */

import { button } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { tidy, turnRound } from "./edits.js";

/** @import {Board, BoardProblem} from "../types.js" */
/** @typedef {(board: Board) => unknown} Mend */
/** @typedef {{mend: (edit: Mend) => unknown, show: (tool: string, spaces: string[]) => unknown}} Help */

/** The tool that mends each kind. @type {Record<string, string>} */
const TOOLS = {
  ...{ no_start: "start", no_temple: "temple", obstacles: "obstacle_spaces", shrines: "shrines" },
  ...{ short_circuit: "circuit", crossing: "move", overlap: "move", unreachable: "join" },
  ...{ orange: "orange", start: "orange", shut: "tiki_spaces", temple: "temple" },
  roles: "obstacle_spaces",
};
/** Those that one press mends. @type {Record<string, Mend>} */
const MENDS = {
  ...{ unlisted: tidy, accents: tidy, repeat: tidy, trail: tidy, off_circuit: tidy, outside: tidy },
  anticlockwise: turnRound,
};
/** Those that the editor has its own words for. The rest are told as they are of a file. */
const REWORDED = [
  ...Object.keys(TOOLS),
  "anticlockwise",
  "no_number",
  "no_tiki",
  "no_draw",
  "face",
];

/** @param {BoardProblem} problem */
function kindOf({ key, values }) {
  const kind = key.replace("island_faults.board.", "");
  return kind === "unlisted" && values.name === "''" && `no_${values.key}` in TOOLS
    ? `no_${values.key}`
    : kind;
}

/** @param {string} kind @param {BoardProblem[]} problems @param {Help} help */
function row(kind, problems, { mend, show }) {
  const alike = problems.filter((each) => kindOf(each) === kind);
  const spaces = alike.flatMap((each) => each.spaces);
  const said = REWORDED.includes(kind)
    ? t(`island_editor.problem.${kind}`, { ...alike[0].values, count: alike.length })
    : alike.map((each) => t(alike[0].key, each.values)).join(" ");
  const showMe = t("island_editor.show", { context: !spaces.length && "placeless" });
  return html(
    "li",
    { key: kind, "data-problem": kind },
    html("span", {}, said),
    kind in MENDS &&
      button("yes", t("island_editor.mend", { context: kind }), () => mend(MENDS[kind])),
    kind in TOOLS && button("point", showMe, () => show(TOOLS[kind], spaces)),
  );
}

/** @param {import("./checks.js").Checks} checks @param {Help} help
 * @param {import("../../../ui/render.js").Child} uses What can be done with the board. */
export function problemsCard(checks, help, uses) {
  const [problems, trouble] = [checks.problems(), checks.trouble()];
  // Everything else hangs on the circuit, so that is drawn first.
  const isFirst = (/** @type {string} */ kind) => Number(kind === "short_circuit");
  const kinds = [...new Set(problems?.map(kindOf))].sort((a, b) => isFirst(b) - isFirst(a));
  const title = problems
    ? [icon(kinds.length ? "doubt" : "yes"), t("island_editor.problems", { count: kinds.length })]
    : t(trouble ? "island_editor.unchecked" : "island_editor.checking");
  const rows = problems && kinds.map((kind) => row(kind, problems, help));
  return html(
    "section",
    { class: "card stack ed-problems", "data-state": checks.verdict() },
    html("div", { role: "status" }, html("h2", {}, title)),
    html("ul", {}, trouble && html("li", {}, trouble), rows),
    uses,
  );
}
