/** The home page's lists of this device's unfinished and finished games. */

import { Refused } from "../../net/api.js";
import { EDITION, tableUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { removeGame, summaryOf } from "../../state/summaries.js";
import { dropTable, forgetTable, myTables } from "../../state/tickets.js";
import { iconButton } from "../../ui/icons.js";
import { messageOf } from "../../ui/problems.js";
import { build, html, render } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { momentText, stockNames, t, titleOf } from "../../ui/text.js";
import { cover } from "../shared/about.js";

const SHOWN_AT_FIRST = 3;
// Fewer than the wrong codes that a server allows at once, since it may have deleted them all.
const ASKED_AT_ONCE = 50;

/**
 * @typedef {object} Entry
 * @property {"unfinished" | "finished"} kind
 * @property {string} code
 * @property {number} [number]
 * @property {string} game
 * @property {number} date
 * @property {string} href
 * @property {string[]} lines
 */

/** @param {import("../../state/summaries.js").Summary} table @returns {Promise<Entry[]>} */
async function entriesOf({ code, game, status, names: seated, yours }) {
  const stock = await stockNames(yours?.stock);
  const called = (/** @type {string} */ name) => stock.get(name) ?? name;
  /** @type {Entry[]} */
  const entries = (yours?.finished ?? []).map(({ number, game, date, winners, ...fact }) => {
    const last = fact.players.map(({ name }) => called(name));
    const names = [...new Set([...(fact.earlier ?? []).map(({ name }) => called(name)), ...last])];
    const context = winners.length === last.length ? "everyone" : !winners.length && "nobody";
    const when = { date: date && momentText(date), context: !date && "undated" };
    const lines = [
      t("home.won", { context, winners: winners.map((seat) => last[seat]) }),
      t("home.past", { code, number, names, ...when }),
    ];
    const href = `replay.html?table=${code}&game=${number}`;
    return { kind: "finished", code, number, game, date: date ?? 0, href, lines };
  });
  if (GAMES.includes(game) && status !== "over" && yours?.has_part) {
    const lines = [t("home.table", { code, names: seated.map(called) })];
    entries.push({ kind: "unfinished", code, game, date: 0, href: tableUrl(code), lines });
  }
  return entries;
}

/** @param {string} code */
const ask = (code) =>
  summaryOf(code).catch((problem) => {
    // Only a server deletes tables unasked. A browser's storage may be back next time.
    const gone = problem instanceof Refused && problem.code === "no_table";
    if (gone && EDITION === "served") forgetTable(code);
  });

/** @param {Entry} entry */
const about = ({ game, lines }) => [
  cover(game),
  build(
    html(
      "span",
      {},
      html("b", {}, titleOf(game)),
      ...lines.map((line) => build(html("small", {}, line))),
    ),
  ),
];

/** @param {Entry} entry @param {() => void} removed */
function confirmRemoval(entry, removed) {
  const fault = build(html("p", { role: "alert" }));
  async function onclick() {
    yes.disabled = true;
    try {
      await removeGame(entry.code, entry.number);
    } catch (problem) {
      const gone = ["no_table", "no_game", "players_only"];
      yes.disabled = false;
      // Another tab may have removed it.
      if (!(problem instanceof Refused && gone.includes(problem.code)))
        return render(fault, await messageOf(problem));
    }
    sheet.close();
    removed();
  }
  const yes = build(html("button", { class: "button primary", onclick }, t("home.remove.yes")));
  const note = build(html("p", {}, t("home.remove.note", { context: entry.kind })));
  const shown = build(html("div", { class: "toy" }, ...about(entry)));
  const sheet = openSheet(t("home.remove.title"), shown, note, yes, fault);
}

/**
 * Fills `place` with the lists, and resolves once the latest tables have answered.
 * @param {HTMLElement} place
 * @param {(news: {carryOn: string | undefined, earned: boolean}) => void} changed
 */
export async function myGames(place, changed) {
  const unasked = myTables();
  /** @type {Entry[]} */
  let entries = [];
  const opened = new Set();

  async function askMore() {
    const found = await Promise.all(unasked.splice(0, ASKED_AT_ONCE).map(ask));
    const tables = found.flatMap((table) => table ?? []);
    const more = (await Promise.all(tables.map(entriesOf))).flat();
    entries = [...entries, ...more].sort((one, other) => other.date - one.date);
    return tables.some(({ earned }) => earned);
  }

  /** @param {string} kind @param {number} row */
  const focus = (kind, row) =>
    /** @type {HTMLElement | undefined} */ (place.querySelectorAll(`.${kind} a`)[row])?.focus();

  /** @param {Entry} entry @param {number} position */
  function row(entry, position) {
    const removed = () => {
      entries = entries.filter((other) => other !== entry);
      draw();
      focus(entry.kind, Math.max(0, position - 1));
      // A table lists only its latest games, so it may have more.
      summaryOf(entry.code).then(
        ({ yours }) => yours?.has_part || yours?.finished.length || dropTable(entry.code),
        (problem) => problem.code === "no_table" && dropTable(entry.code),
      );
    };
    const label = t("home.remove", { title: titleOf(entry.game), about: entry.lines.at(-1) });
    return build(
      html(
        "li",
        {},
        html("a", { class: "toy", href: entry.href }, ...about(entry)),
        iconButton("close", label, () => confirmRemoval(entry, removed)),
      ),
    );
  }

  /** @param {Entry["kind"]} kind */
  function section(kind) {
    const all = entries.filter((entry) => entry.kind === kind);
    const shown = opened.has(kind) ? all : all.slice(0, SHOWN_AT_FIRST);
    if (!all.length && !(unasked.length && kind === "finished")) return [];
    async function onclick() {
      opened.add(kind);
      more.disabled = true;
      draw(await askMore());
      focus(kind, shown.length);
    }
    const more = build(html("button", { class: "button", onclick }, t("home.show_more")));
    const parts = [
      build(html("h2", {}, t(`home.${kind}`))),
      build(html("ul", {}, ...shown.map(row))),
    ];
    const hasMore = all.length > shown.length || unasked.length > 0;
    return build(html("section", { class: `card tables ${kind}` }, ...parts, hasMore && more));
  }

  function draw(earned = false) {
    place.replaceChildren(...[section("unfinished"), section("finished")].flat());
    changed({ carryOn: entries.find(({ kind }) => kind === "unfinished")?.href, earned });
  }

  draw(await askMore());
}
