/** The home page's lists of this device's unfinished and finished games. */
import { EDITION, html } from "../base/dom.js";
import { GAMES } from "../base/games.js";
import { icon } from "../base/icons.js";
import { momentText, stockNames, t, titleOf } from "../base/text.js";
import { cover } from "./about.js";
import { call, Refused } from "./api.js";
import { forgetTable, myTables, tokenFor } from "./tickets.js";
import { tableUrl } from "./transport.js";

const SHOWN_AT_FIRST = 3;

/** @typedef {{number: number, game: string, date: number | null, players: {name: string}[], winners: number[]}} Finished */
/** @typedef {{code: string, game: string, names: string[], status: string, yours?: {has_part: boolean, finished: Finished[], stock: Record<string, import("../base/text.js").Phrase>}}} Summary */

/** @param {string} href @param {string} game @param {string[]} lines */
function row(href, game, ...lines) {
  const about = lines.map((line) => html("small", {}, line));
  const words = html("span", {}, html("b", {}, titleOf(game)), ...about);
  return html("li", {}, html("a", { class: "toy", href }, cover(game), words, icon("next")));
}

/** @param {Finished & {code: string}} fact */
function finishedRow({ code, number, game, date, players, winners }) {
  const names = players.map(({ name }) => name);
  const context = winners.length === names.length ? "everyone" : !winners.length && "nobody";
  return row(
    `replay.html?table=${code}&game=${number}`,
    game,
    t("home.won", { context, winners: winners.map((seat) => names[seat]) }),
    t("home.past", {
      code,
      number,
      names,
      date: date && momentText(date),
      context: !date && "undated",
    }),
  );
}

/** @param {"unfinished" | "finished"} kind @param {HTMLElement[]} rows */
function section(kind, rows) {
  if (!rows.length) return [];
  const list = html("ul", {}, ...rows.slice(0, SHOWN_AT_FIRST));
  const onclick = () => {
    list.append(...rows.slice(SHOWN_AT_FIRST));
    rows[SHOWN_AT_FIRST].querySelector("a")?.focus();
    more.remove();
  };
  const more = html("button", { class: "button", onclick }, t("home.show_all"));
  const parts = [html("h2", {}, t(`home.${kind}`)), list, rows.length > SHOWN_AT_FIRST && more];
  return [html("section", { class: `card tables ${kind}` }, ...parts)];
}

export async function myGames() {
  const found = await Promise.all(
    myTables().map((code) =>
      call(`tables/${code}`, undefined, {
        headers: { "volcano-token": tokenFor(code) ?? "" },
      }).catch((problem) => {
        // Only a server deletes tables. A browser's storage may be back next time.
        const gone = problem instanceof Refused && problem.code === "no_table";
        if (gone && EDITION === "served") forgetTable(code);
      }),
    ),
  );
  /** @type {Summary[]} */
  const tables = found.filter(Boolean);
  for (const table of tables) {
    const stock = await stockNames(table.yours?.stock);
    table.names = table.names.map((name) => stock.get(name) ?? name);
    for (const player of table.yours?.finished.flatMap(({ players }) => players) ?? [])
      player.name = stock.get(player.name) ?? player.name;
  }
  const open = tables
    .filter(
      ({ game, status, yours }) => GAMES.includes(game) && status !== "over" && yours?.has_part,
    )
    .map(({ code, game, names }) => row(tableUrl(code), game, t("home.table", { code, names })));
  const ended = tables
    .flatMap(({ code, yours }) => yours?.finished.map((fact) => ({ ...fact, code })) ?? [])
    .sort((one, other) => (other.date ?? 0) - (one.date ?? 0))
    .map(finishedRow);
  return [...section("unfinished", open), ...section("finished", ended)];
}
