/** Making a table for whoever is playing on this device, and going to it. */

import { call } from "../net/api.js";
import { edition, tableUrl } from "../net/site.js";
import { claimTable } from "../state/company.js";
import { keepToken, listTable } from "../state/tickets.js";
import { go } from "./page.js";
import { loadText, t } from "./text.js";
import { complain, toast } from "./toast.js";

/** @import {NewPractice, NewTable} from "../net/frames.js" */

export const prepare = () => loadText("home");

/** The pages from which one is on its way. @type {WeakSet<AbortSignal>} */
const opening = new WeakSet();

/** @param {string} game @param {NewTable | NewPractice} asked @param {AbortSignal} page
 * @param {import("../state/progress.js").Player[]} people Whom of the household it seats. */
export async function openTable(game, asked, page, people) {
  if (opening.has(page)) return;
  opening.add(page);
  const dismiss = toast(t("home.opening"), { ms: 0 });
  if (!edition.hasServer) navigator.storage?.persist().catch(() => {});
  try {
    const isPractice = "record" in asked;
    const body = JSON.stringify(isPractice ? asked : { game, ...asked });
    const { code, token } = await call(isPractice ? "practice" : "tables", body, {
      patience: 60_000,
    });
    keepToken(code, token);
    // Here too, for a tab with no storage that comes back to this step of its history.
    if (isPractice || asked.start) listTable(code);
    claimTable(code, people);
    if (!page.aborted) await go(tableUrl(code));
  } catch (problem) {
    dismiss();
    if (!page.aborted) complain(problem);
  }
  opening.delete(page);
}
