/** From a page about a game back to its table, which may start another game meanwhile. */

import { call } from "../../net/api.js";
import { tableUrl } from "../../net/site.js";
import { makeTimer } from "../../ui/motion.js";
import { html } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";

const LOOK_EVERY = 3000;

/** @param {string} code As in an address. @param {AbortSignal} signal */
export async function offerNextGame(code, signal) {
  const timer = makeTimer(signal);
  const latestGame = async () => (await call(`tables/${code}`).catch(() => null))?.number ?? 0;
  const known = await latestGame();
  async function look() {
    if (document.hidden || (await latestGame()) <= known) return timer.start(look, LOOK_EVERY);
    const rejoin = { class: "button primary", href: tableUrl(code), autofocus: true };
    if (!signal.aborted) openSheet(t("replay.next_game"), html("a", rejoin, t("replay.rejoin")));
  }
  if (known) timer.start(look, LOOK_EVERY);
}
