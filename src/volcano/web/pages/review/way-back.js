/** From a replay back to its table, which may start another game meanwhile. */

import { call } from "../../net/api.js";
import { tableUrl } from "../../net/site.js";
import { build, html, set } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";

const LOOK_EVERY = 3000;

/** @param {string} code @param {HTMLElement} link @param {HTMLElement} replaced @param {AbortSignal} left */
export async function offerWayBack(code, link, replaced, left) {
  const href = tableUrl(encodeURIComponent(code));
  set(link, { href, hidden: false });
  replaced.hidden = true;
  const latestGame = () =>
    call(`tables/${encodeURIComponent(code)}`).then(
      ({ number }) => number,
      () => 0,
    );
  const known = await latestGame();
  if (left.aborted) return;
  const watch = setInterval(async () => {
    if (document.hidden || !known || (await latestGame()) <= known) return;
    clearInterval(watch);
    const rejoin = build(
      html("a", { class: "button primary", href, autofocus: true }, t("replay.rejoin")),
    );
    openSheet(t("replay.next_game"), rejoin);
  }, LOOK_EVERY);
  left.addEventListener("abort", () => clearInterval(watch));
}
