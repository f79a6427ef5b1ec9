/** The home page's lists of this device's unfinished and finished games. */

import { tableUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { askSome, dropIfEmpty, removeGame } from "../../state/summaries.js";
import { myTables } from "../../state/tickets.js";
import { iconButton } from "../../ui/icons.js";
import { messageOf } from "../../ui/problems.js";
import { html } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { momentText, stockNames, t, titleOf } from "../../ui/text.js";
import { cover } from "../shared/about.js";

const SHOWN_AT_FIRST = 3;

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

/** @param {import("../../net/frames.js").Summary} table @returns {Promise<Entry[]>} */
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

/** @param {Entry} entry */
const about = ({ game, lines }) => [
  cover(game),
  html(
    "span",
    {},
    html("b", {}, titleOf(game)),
    lines.map((line) => html("small", {}, line)),
  ),
];

/** @param {Entry} entry @param {() => void} removed */
function confirmRemoval(entry, removed) {
  let [busy, fault] = [false, ""];
  async function onclick() {
    busy = true;
    sheet.draw();
    fault = await removeGame(entry.code, entry.number).then(() => "", messageOf);
    busy = false;
    if (fault) return sheet.draw();
    sheet.close();
    removed();
  }
  const sheet = openSheet(t("home.remove.title"), () => [
    html("div", { class: "toy" }, about(entry)),
    html("p", {}, t("home.remove.note", { context: entry.kind })),
    html("button", { class: "button primary", disabled: busy, onclick }, t("home.remove.yes")),
    html("p", { role: "alert" }, fault),
  ]);
}

/** Starts asking the latest tables. @param {HTMLElement} root Holds the lists. @param {() => void} redraw */
export function myGames(root, redraw) {
  const unasked = myTables();
  /** Until the first answer, there are none. @type {Entry[] | undefined} */
  let entries;
  let asking = false;
  /** @type {Set<Entry["kind"]>} */
  const opened = new Set();

  async function askMore() {
    asking = true;
    const more = await Promise.all((await askSome(unasked)).map(entriesOf));
    entries = [...(entries ?? []), ...more.flat()].sort((one, other) => other.date - one.date);
    asking = false;
    redraw();
  }

  /** @param {string} kind @param {number} row */
  const focus = (kind, row) =>
    /** @type {HTMLElement | undefined} */ (root.querySelectorAll(`.${kind} a`)[row])?.focus();

  /** @param {Entry} entry @param {number} position */
  function row(entry, position) {
    const removed = () => {
      entries = entries?.filter((other) => other !== entry);
      redraw();
      focus(entry.kind, Math.max(0, position - 1));
      dropIfEmpty(entry.code);
    };
    const label = t("home.remove", { title: titleOf(entry.game), about: entry.lines.at(-1) });
    return html(
      "li",
      { key: entry.href },
      html("a", { class: "toy", href: entry.href }, about(entry)),
      iconButton("close", label, () => confirmRemoval(entry, removed)),
    );
  }

  /** @param {Entry["kind"]} kind @param {Entry[]} known */
  function section(kind, known) {
    const all = known.filter((entry) => entry.kind === kind);
    const shown = opened.has(kind) ? all : all.slice(0, SHOWN_AT_FIRST);
    if (!all.length && !(unasked.length && kind === "finished")) return null;
    async function onclick() {
      if (asking) return;
      opened.add(kind);
      await askMore();
      focus(kind, shown.length);
    }
    return html(
      "section",
      { class: `card tables ${kind}` },
      html("h2", {}, t(`home.${kind}`)),
      html("ul", {}, shown.map(row)),
      (all.length > shown.length || unasked.length > 0) &&
        html("button", { class: "button", onclick }, t("home.show_more")),
    );
  }

  askMore();
  return {
    lists: () => entries && [section("unfinished", entries), section("finished", entries)],
    carryOn: () => entries?.find(({ kind }) => kind === "unfinished")?.href,
  };
}
