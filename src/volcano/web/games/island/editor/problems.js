/** What the validator says is still wrong, each with a way to the place. */

import { call } from "../../../net/api.js";
import { button } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { messageOf } from "../../../ui/problems.js";
import { build, html, render } from "../../../ui/render.js";
import { hasText, t } from "../../../ui/text.js";
import { tidy, turnRound } from "./edits.js";

/** @typedef {{key: string, values: Record<string, any>, spaces: string[]}} Problem */
/** @typedef {import("../types.js").Board} Board */
/** @typedef {ReturnType<typeof createProblems>} Problems */

const RETRY_MS = 3000;
/** The tool that mends each kind. @type {Record<string, string>} */
const TOOLS = {
  ...{ no_start: "start", no_temple: "temple", obstacles: "obstacle_spaces", shrines: "shrines" },
  ...{ short_circuit: "circuit", crossing: "move", overlap: "move", unreachable: "join" },
  ...{ orange: "orange", start: "orange", shut: "tiki_spaces", temple: "temple" },
  roles: "obstacle_spaces",
};
/** Those that one press mends. @type {Record<string, (board: Board) => unknown>} */
const MENDS = {
  ...{ unlisted: tidy, accents: tidy, repeat: tidy, trail: tidy, off_circuit: tidy, outside: tidy },
  anticlockwise: turnRound,
};

/** @param {Problem} problem */
function kindOf({ key, values }) {
  const kind = key.replace("island_faults.board.", "");
  return kind === "unlisted" && values.name === "''" && `no_${values.key}` in TOOLS
    ? `no_${values.key}`
    : kind;
}

/** @param {import("./draft.js").Draft} draft @param {import("./bench.js").Bench} bench */
export function createProblems(draft, bench) {
  const [title, list] = [build(html("h2")), build(html("ul"))];
  const card = build(
    html(
      "section",
      { class: "card stack ed-problems" },
      html("div", { role: "status" }, title),
      list,
    ),
  );
  /** @type {{board: Board | null, sound: boolean}} */
  let checked = { board: null, sound: false };
  /** @type {Promise<void> | null} */
  let checking = null;

  /** @param {string} kind @param {Problem[]} alike */
  function row(kind, alike) {
    const [{ key, values }, spaces] = [alike[0], alike.flatMap((each) => each.spaces)];
    const own = `island_editor.problem.${kind}`;
    const counted = { ...values, count: alike.length };
    const said = hasText(own, counted)
      ? t(own, counted)
      : alike.map((each) => t(key, each.values)).join(" ");
    let shown = 0;
    function show() {
      if (kind in TOOLS) bench.choose(TOOLS[kind]);
      bench.pointAt(spaces[shown++ % spaces.length]);
    }
    const mend = () => draft.change(MENDS[kind]);
    return build(
      html(
        "li",
        { "data-problem": kind },
        html("span", {}, said),
        kind in MENDS && button("yes", t("island_editor.mend", { context: kind }), mend),
        kind in TOOLS &&
          button(
            "point",
            t("island_editor.show", { context: !spaces.length && "placeless" }),
            show,
          ),
      ),
    );
  }

  /** @param {Problem[]} problems */
  function show(problems) {
    // Everything else hangs on the circuit, so that is drawn first.
    const isFirst = (/** @type {string} */ kind) => Number(kind === "short_circuit");
    const kinds = [...new Set(problems.map(kindOf))].sort((a, b) => isFirst(b) - isFirst(a));
    const alike = (/** @type {string} */ kind) => problems.filter((each) => kindOf(each) === kind);
    const words = t("island_editor.problems", { count: kinds.length });
    title.replaceChildren(build(icon(kinds.length ? "doubt" : "yes")), words);
    list.replaceChildren(...kinds.map((kind) => row(kind, alike(kind))));
    bench.flag(problems.flatMap(({ spaces }) => spaces));
  }

  /** One question at a time, and always about the newest board. */
  async function catchUp() {
    while (checked.board !== draft.board()) {
      const board = draft.board();
      const { problems } = await call("tools/island/check", JSON.stringify(board));
      checked = { board, sound: !problems.length };
      if (board === draft.board()) show(problems);
    }
  }

  function check() {
    card.dataset.state = "checking";
    checking ??= catchUp()
      .then(() => {
        card.dataset.state = checked.sound ? "sound" : "faulty";
      })
      .catch(async (problem) => {
        render(title, t("island_editor.unchecked"));
        list.replaceChildren(build(html("li", {}, await messageOf(problem))));
        checked = { board: null, sound: false };
        setTimeout(() => card.isConnected && check(), RETRY_MS);
      })
      .finally(() => {
        checking = null;
      });
    return checking;
  }

  render(title, t("island_editor.checking"));
  draft.watch(check);
  return {
    card,
    /** The board, if it can be played. If not, the eye is taken to the reasons. */
    async demand() {
      await check();
      if (!checked.sound) card.scrollIntoView({ block: "nearest" });
      if (!checked.sound) throw new Error(t("island_editor.not_yet"));
      return /** @type {Board} */ (checked.board);
    },
  };
}
