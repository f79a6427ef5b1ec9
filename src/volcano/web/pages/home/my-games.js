/** This device's unfinished and finished games, as their tables tell them. */

import { tableUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { askSome, clearPractice, dropIfEmpty } from "../../state/summaries.js";
import { myTables } from "../../state/tickets.js";
import { locale, stockNames, t } from "../../ui/text.js";

/** @typedef {ReturnType<typeof myGames>} MyGames */

/**
 * @typedef {object} Entry
 * @property {"unfinished" | "finished"} kind
 * @property {string} code
 * @property {number} [number]
 * @property {string} game
 * @property {number} date
 * @property {string} href
 * @property {string[]} lines
 * @property {boolean} [practice]
 */

/** @param {number} seconds Since 1970. */
const momentText = (seconds) =>
  new Date(seconds * 1000).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** @param {import("../../net/frames.js").Summary} table @returns {Promise<Entry[]>} */
async function entriesOf({ code, game, status, names: seated, yours, practice }) {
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
    if (practice) lines.unshift(t("home.practice"));
    entries.push({
      kind: "unfinished",
      code,
      game,
      date: 0,
      href: tableUrl(code),
      lines,
      practice,
    });
  }
  return entries;
}

/** Starts asking the latest tables. @param {() => void} changed */
export function myGames(changed) {
  const unasked = myTables();
  /** Until the first answer, there are none. @type {Entry[] | undefined} */
  let entries;
  let asking = false;

  async function askMore() {
    if (asking) return;
    asking = true;
    const tables = await askSome(unasked);
    clearPractice(tables);
    const more = await Promise.all(tables.map(entriesOf));
    entries = [...(entries ?? []), ...more.flat()].sort((one, other) => other.date - one.date);
    asking = false;
    changed();
  }

  /** @param {Entry} entry Its table has let it go. */
  function forget(entry) {
    entries = entries?.filter((other) => other !== entry);
    changed();
    dropIfEmpty(entry.code);
  }

  askMore();
  return {
    askMore,
    forget,
    isKnown: () => !!entries,
    hasMore: () => unasked.length > 0,
    entries: () => entries ?? [],
    unfinished: () => entries?.find(({ kind, practice }) => kind === "unfinished" && !practice),
  };
}
