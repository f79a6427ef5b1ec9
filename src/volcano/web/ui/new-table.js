/** Making a table for whoever is playing on this device, and going to it. */

import { call } from "../net/api.js";
import { EDITION } from "../net/site.js";
import { go, tableUrl } from "../net/transport.js";
import { claimTable } from "../state/credit.js";
import { currentPlayer } from "../state/progress.js";
import { keepToken, listTable } from "../state/tickets.js";
import { needs } from "./modules.js";
import { leaving } from "./page.js";
import { hasText, loadText, t } from "./text.js";
import { complain, toast } from "./toast.js";

needs(loadText("home"));

/** The page from which one is on its way. @type {AbortSignal | null} */
let opening = null;

/** @param {string} game @param {object} wish More for `POST /tables`. */
export async function openTable(game, wish) {
  const page = leaving();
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
    if (!page.aborted) go(tableUrl(code));
  } catch (problem) {
    opening = null;
    dismiss();
    complain(problem);
  }
}

addEventListener("pageshow", ({ persisted }) => persisted && opening && location.reload());
