/** Short messages that pass by themselves. */

import { messageOf } from "./problems.js";
import { build, html } from "./render.js";
import { t } from "./text.js";

const MOST = 3;
const tray = build(html("div", { class: "toasts reading", role: "status" }));

addEventListener("pageleft", () => tray.replaceChildren());

/** A modal dialog covers everything outside it, and must not take a message away as it closes. */
function placeTray() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const home = dialog ?? document.querySelector(".strip") ?? document.body;
  if (tray.parentElement !== home) home.append(tray);
  dialog?.addEventListener("close", placeTray);
}

/**
 * @param {string | Node} content
 * @param {{ms?: number, kind?: string}} options With `ms` 0 it stays until removed.
 */
export function toast(content, { ms = 4500, kind = "" } = {}) {
  placeTray();
  const note = build(html("p", { class: `toast ${kind}` }, content));
  const repeated = [...tray.children].find((other) => other.isEqualNode(note));
  repeated?.remove();
  tray.append(note);
  if (tray.children.length > MOST) tray.firstElementChild?.remove();
  if (ms) setTimeout(() => note.remove(), ms);
  return note;
}

/** @param {unknown} problem */
export const complain = async (problem) =>
  toast(await messageOf(problem), { kind: "problem", ms: 7000 });

/** @param {{name: string | null, text: string}} remark */
export const toastChat = ({ name, text }) =>
  toast(t("table.chat.line", { name: name ?? t("table.spectator"), text }), { ms: 6000 });
