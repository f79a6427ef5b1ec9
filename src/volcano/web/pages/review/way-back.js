/** From a replay back to its table, which may start another game meanwhile. */

import { call } from "../../net/api.js";
import { tableUrl } from "../../net/site.js";
import { html } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";

const LOOK_EVERY = 3000;

/** @param {string} code As in an address. @param {AbortSignal} signal */
export async function offerNextGame(code, signal) {
  const latestGame = () =>
    call(`tables/${code}`).then(
      ({ number }) => number,
      () => 0,
    );
  const known = await latestGame();
  if (!known || signal.aborted) return;
  const watch = setInterval(async () => {
    if (document.hidden || (await latestGame()) <= known || signal.aborted) return;
    clearInterval(watch);
    const rejoin = { class: "button primary", href: tableUrl(code), autofocus: true };
    openSheet(t("replay.next_game"), html("a", rejoin, t("replay.rejoin")));
  }, LOOK_EVERY);
  signal.addEventListener("abort", () => clearInterval(watch));
}
