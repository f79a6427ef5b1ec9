/** A day's scores, in lines that spoil nothing. */

import { homeUrl } from "../../net/site.js";
import { today } from "../../state/days.js";
import { streakOf } from "../../state/streak.js";
import { html } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";

/** Empty if there is no score. @param {import("../shared/day-parts.js").Part[]} parts
 * @param {import("../../state/progress.js").Player} player @param {string} day */
export function sharedText(parts, player, day) {
  const scores = parts.flatMap((part) => {
    const standing = part.standing(player, day);
    return standing?.place === undefined ? [] : `${part.EMOJI} ${standing.text}`;
  });
  if (!scores.length) return "";
  const count = day === today() ? streakOf(player, day) : 0;
  const streak = count > 1 ? [t("day.share.streak", { count })] : [];
  const title = `${t("common.title")} · ${t("day.title", { day })}`;
  return [title, ...scores, ...streak, homeUrl()].join("\n");
}

/** Plain http has neither sharing nor a clipboard, so the lines are always there to be copied.
 * @param {string} text */
export function openShare(text) {
  let news = "";
  async function copy() {
    getSelection()?.selectAllChildren(/** @type {Node} */ (sheet.element.querySelector("pre")));
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    news = t("day.share.copied", { context: copied && "copied" });
    sheet.draw();
  }
  const send = () => navigator.share({ text }).catch(() => {});
  const sheet = openSheet(
    t("day.share"),
    html("pre", { class: "day-share", tabindex: 0 }, text),
    "share" in navigator &&
      html("button", { class: "button primary", onclick: send }, t("day.share.send")),
    html("button", { class: "button sand", onclick: copy }, t("day.share.copy")),
    () => html("p", { role: "status" }, news),
  );
}
