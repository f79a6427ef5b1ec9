/** The bar above a game's moments and its replay. */

import { tableUrl } from "../../net/site.js";
import { homeButton, icon, iconLink } from "../../ui/icons.js";
import { languageButton } from "../../ui/language.js";
import { html } from "../../ui/render.js";
import { t, titleOf } from "../../ui/text.js";

/** @import {Child} from "../../ui/render.js" */

/** @param {string} game */
export const pageTitle = (game) => t("replay.title_of", { title: titleOf(game) });

/** @param {import("./study.js").Study} study @param {Child} [more] */
export function bar({ game, table, save }, more) {
  const toTable = { class: "button sand", id: "to-table" };
  return html(
    "div",
    { class: "replay-bar" },
    table
      ? html("a", { ...toTable, href: tableUrl(table) }, icon("back"), t("replay.to_table"))
      : homeButton(),
    html("h1", { id: "title" }, pageTitle(game)),
    more,
    languageButton(),
    iconLink(icon("save"), t("replay.save"), { id: "save", ...save }),
  );
}
