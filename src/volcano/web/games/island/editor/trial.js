/** "How hard is it?": bots play the board at every level and pace, a few games at a time. */

import { call } from "../../../net/api.js";
import { declare } from "../../../state/storage.js";
import { choice } from "../../../ui/fields.js";
import { build, html, render, set } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";

/** @typedef {{games: number, wins: {count: number, rate: number, low: number, high: number}}} Cell */

/** For each level and pace, at each press. */
const GAMES = 40;
const ASKED = { players: 3, bots: "steady", seconds: 12 };
export const lastAsked = declare("editor.trial.asked", ASKED);
export const lastTrial = declare("editor.trial", {
  subject: "",
  cells: /** @type {(Cell | null)[]} */ ([]),
});

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./problems.js").Problems} problems
 * @param {import("./page.js").Facts} facts
 */
export function createTrial(draft, problems, { levels, paces, limits }) {
  /** @type {typeof ASKED & Record<string, string | number>} */
  const asked = { ...ASKED, ...lastAsked.read() };
  const pairs = levels.flatMap((level) => paces.map((pace) => ({ level, pace })));
  const boxes = pairs.map(() => build(html("td")));
  const bar = build(html("progress", { "aria-label": t("island_editor.trial.progress") }));
  const news = build(html("p", { class: "soft" }));
  const go = build(
    html("button", { class: "button sand", onclick: () => (run ? stop() : start()) }),
  );
  /** The board and players that the figures are of. */
  let subject = "";
  /** @type {(Cell | null)[]} */
  let cells = [];
  /** @type {{until: number} | null} */
  let run = null;

  const fewest = () => Math.min(...pairs.map((_, place) => cells[place]?.games ?? 0));

  /** @param {Cell | null | undefined} cell */
  function figures(cell) {
    if (!cell) return ["–"];
    const { rate, low, high } = cell.wins;
    const range = build(html("i"));
    range.style.insetInline = `${100 * low}% ${100 * (1 - high)}%`;
    return [
      build(html("b", {}, t("island_editor.trial.rate", { rate }))),
      build(html("span", { class: "ed-range" }, range)),
      build(html("small", {}, t("island_editor.trial.interval", { low, high }))),
    ];
  }

  function show() {
    boxes.forEach((box, place) => {
      box.replaceChildren(...figures(cells[place]));
    });
    const played = cells.reduce((sum, cell) => sum + (cell?.games ?? 0), 0);
    const all = pairs.length * (run?.until ?? 0);
    set(bar, { hidden: !run, max: all || 1, value: played });
    const counts = { context: !!run && "running", played, all };
    render(news, run || played ? t("island_editor.trial.played", counts) : "");
    render(go, t("island_editor.trial.go", { context: run ? "running" : played ? "more" : "new" }));
  }

  function stop() {
    run = null;
    show();
  }

  /** Figures of another board, or of other players, would mislead. The name makes no difference. */
  function follow() {
    const now = JSON.stringify([{ ...draft.board(), name: "" }, asked]);
    if (now === subject) return;
    const kept = lastTrial.read();
    [subject, cells] = [now, kept.subject === now ? kept.cells : []];
    stop();
  }

  async function start() {
    const mine = { until: GAMES * (Math.floor(fewest() / GAMES) + 1) };
    run = mine;
    show();
    try {
      const board = await problems.demand();
      card.scrollIntoView({ block: "end" });
      while (run === mine && card.isConnected && fewest() < mine.until) {
        const place = pairs.findIndex((_, each) => (cells[each]?.games ?? 0) === fewest());
        const so_far = { games: fewest(), wins: cells[place]?.wins.count ?? 0 };
        const body = JSON.stringify({ board, ...pairs[place], ...asked, ...so_far, ...mine });
        const cell = await call("tools/island/trial", body, { patience: 120_000 });
        if (run !== mine) return;
        cells[place] = cell;
        lastTrial.write({ subject, cells });
        show();
      }
    } catch (problem) {
      if (run === mine) complain(problem);
    }
    if (run === mine) stop();
  }

  const movers = Array.from({ length: limits.movers }, (_, place) => place + 1);
  const offered = {
    players: movers,
    bots: ["rookie", "steady", "expert"],
    seconds: [8, 12, 15, 20],
  };
  const fields = build(html("div"));
  /** @param {[string, (string | number)[]]} offer */
  function field([name, values]) {
    const key = `island_editor.trial.${name}`;
    const label = (/** @type {string | number} */ value) =>
      t(`${key}.value`, { value, context: value });
    function change(/** @type {string | number} */ value) {
      lastAsked.write(Object.assign(asked, { [name]: value }));
      follow();
    }
    return choice({ title: t(key), values, label, change }, asked[name]);
  }
  render(fields, Object.entries(offered).map(field));
  const heading = (/** @type {string} */ key, scope = "col") =>
    build(html("th", { scope }, t(key)));
  const rows = levels.map((level) =>
    build(
      html(
        "tr",
        {},
        heading(`island.level.${level}`, "row"),
        ...boxes.filter((_, place) => pairs[place].level === level),
      ),
    ),
  );
  const columns = [
    "island_editor.trial.level",
    ...paces.map((pace) => `island_options.pace.value_${pace}`),
  ];
  const table = build(
    html(
      "table",
      { class: "ed-trial" },
      html("caption", { class: "soft" }, t("island_editor.trial.caption")),
      html("thead", {}, html("tr", {}, ...columns.map((key) => heading(key)))),
      html("tbody", {}, ...rows),
    ),
  );
  const title = build(html("h2", {}, t("island_editor.trial")));
  const card = build(html("section", { class: "card stack" }, title, fields, go, bar, table, news));
  draft.watch(follow);
  return card;
}
