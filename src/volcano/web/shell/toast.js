/** Short messages that pass by themselves. */
import { html } from "../base/dom.js";

const MOST = 3;
const tray = html("div", { class: "toasts", role: "status" });

/**
 * @param {string | Node} content
 * @param {{ms?: number, kind?: string}} options With `ms` 0 it stays until removed.
 */
export function toast(content, { ms = 4500, kind = "" } = {}) {
  // A modal dialog covers everything outside it.
  const home = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (tray.parentElement !== home) home.append(tray);
  const note = html("p", { class: `toast ${kind}` }, content);
  tray.append(note);
  if (tray.children.length > MOST) tray.firstElementChild?.remove();
  if (ms) setTimeout(() => note.remove(), ms);
  return note;
}

/** @param {unknown} problem */
export const complain = (problem) =>
  toast(problem instanceof Error ? problem.message : String(problem), {
    kind: "problem",
    ms: 7000,
  });
