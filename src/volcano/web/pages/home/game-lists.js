/** The lists of this device's games, under More. */

import { removeGame } from "../../state/summaries.js";
import { iconButton } from "../../ui/icons.js";
import { html } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t, titleOf } from "../../ui/text.js";
import { messageOf } from "../../ui/toast.js";
import { cover } from "../shared/about.js";
import { tile } from "./next.js";

/** @import {Entry, MyGames} from "./my-games.js" */

const SHOWN_AT_FIRST = 3;

/** @param {Entry} entry */
const entryTile = ({ href, game, lines }) =>
  tile(
    { href },
    cover(game),
    titleOf(game),
    lines.map((line) => html("span", {}, line)),
  );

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
    html("div", { class: "tile" }, entryTile(entry).children),
    html("p", {}, t("home.remove.note", { context: entry.kind })),
    html("button", { class: "button primary", disabled: busy, onclick }, t("home.remove.yes")),
    html("p", { role: "alert" }, fault),
  ]);
}

/** @param {MyGames} mine @param {() => void} redraw */
export function gameLists(mine, redraw) {
  /** @type {Set<Entry["kind"]>} */
  const opened = new Set();

  /** @param {string} kind @param {number} row */
  const focus = (kind, row) =>
    /** @type {HTMLElement | undefined} */ (document.querySelectorAll(`.${kind} a`)[row])?.focus();

  /** @param {Entry} entry @param {number} position */
  function row(entry, position) {
    const removed = () => {
      mine.forget(entry);
      focus(entry.kind, Math.max(0, position - 1));
    };
    const label = t("home.remove", { title: titleOf(entry.game), about: entry.lines.at(-1) });
    return html(
      "li",
      { key: entry.href, class: "tile-row" },
      entryTile(entry),
      iconButton("close", label, () => confirmRemoval(entry, removed)),
    );
  }

  /** @param {Entry["kind"]} kind */
  function section(kind) {
    const all = mine.entries().filter((entry) => entry.kind === kind);
    const shown = opened.has(kind) ? all : all.slice(0, SHOWN_AT_FIRST);
    if (!all.length && !(mine.hasMore() && kind === "finished")) return null;
    async function onclick() {
      opened.add(kind);
      redraw();
      await mine.askMore();
      focus(kind, shown.length);
    }
    return html(
      "section",
      { class: `tables ${kind}` },
      html("h3", {}, t(`home.${kind}`)),
      html("ul", {}, shown.map(row)),
      (all.length > shown.length || mine.hasMore()) &&
        html("button", { class: "button", onclick }, t("home.show_more")),
    );
  }

  return () => mine.isKnown() && [section("unfinished"), section("finished")];
}
