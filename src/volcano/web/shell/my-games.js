/** The home page's lists of this device's unfinished and finished games. */
import { html } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { t } from "../base/text.js";
import { call, Refused } from "./api.js";
import { cover } from "./games.js";
import { forgetTable, myTables } from "./tickets.js";

const SHOWN_AT_FIRST = 3;

/** @typedef {{number: number, game: string}} Past */
/** @typedef {{code: string, game: string, names: string[], status: string, past: Past[]}} Summary */

/** @param {Summary} table @param {Past} [past] */
function row(table, past) {
  const { code, names } = table;
  const { game } = past ?? table;
  const replay = `replay.html?table=${code}&game=${past?.number}`;
  const about = t(past ? "home.past" : "home.table", { code, names, number: past?.number });
  return html(
    "li",
    {},
    html(
      "a",
      { class: "toy", href: `t/${code}` },
      cover(game),
      html("span", {}, html("b", {}, t(`common.game.${game}`)), html("small", {}, about)),
      !past && icon("next"),
    ),
    past && html("a", { class: "button", href: replay }, t("home.replay")),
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
      call(`tables/${code}`).catch((problem) => {
        if (problem instanceof Refused && problem.code === "no_table") forgetTable(code);
      }),
    ),
  );
  /** @type {Summary[]} */
  const tables = found.filter(Boolean);
  const open = tables.filter(({ status }) => status !== "over").map((table) => row(table));
  const ended = tables.flatMap((table) => table.past.map((past) => row(table, past)));
  return [...section("unfinished", open), ...section("finished", ended)];
}
