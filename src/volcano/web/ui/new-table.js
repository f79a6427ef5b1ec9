/** Making a table for whoever is playing on this device, and going to it. */

import { call } from "../net/api.js";
import { EDITION, tableUrl } from "../net/site.js";
import { claimTable } from "../state/credit.js";
import { currentPlayer } from "../state/progress.js";
import { keepToken, listTable } from "../state/tickets.js";
import { needs } from "./modules.js";
import { go } from "./page.js";
import { hasText, loadText, t } from "./text.js";
import { complain, toast } from "./toast.js";

needs(loadText("home"));

/** The address of the page from which one is on its way. */
let opening = "";

/** @param {string} game @param {object} wish More for `POST /tables`. */
export async function openTable(game, wish) {
  const page = location.href;
  if (opening === page) return;
  opening = page;
  const dismiss = toast(t("home.opening"), { ms: 0 });
  if (EDITION === "static") navigator.storage?.persist().catch(() => {});
  const { pace } = currentPlayer();
  const paced = pace && hasText(`${game}_about.paced`) && hasText(`common.pace.${pace}`);
  try {
    const body = JSON.stringify({ game, options: paced ? { pace } : {}, ...wish });
    const { code, token } = await call("tables", body, { patience: 60_000 });
    keepToken(code, token);
    // Here too, for a tab with no storage that comes back to this step of its history.
    if ("start" in wish && wish.start) listTable(code);
    if ("challenge" in wish) claimTable(code);
    if (location.href === page) await go(tableUrl(code));
  } catch (problem) {
    dismiss();
    complain(problem);
  }
  opening = "";
}
