/** From a replay back to its table, which may start another game meanwhile. */

import { call } from "../../net/api.js";
import { tableUrl } from "../../net/transport.js";
import { leaving } from "../../ui/page.js";
import { build, html, set } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";

const LOOK_EVERY = 3000;

/** @param {string} code @param {HTMLElement} link @param {HTMLElement} replaced */
export async function offerWayBack(code, link, replaced) {
  const href = tableUrl(encodeURIComponent(code));
  const left = leaving();
  set(link, { href, hidden: false });
  replaced.hidden = true;
  const latestGame = () =>
    call(`tables/${encodeURIComponent(code)}`).then(
      ({ number }) => number,
      () => 0,
    );
  const known = await latestGame();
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
