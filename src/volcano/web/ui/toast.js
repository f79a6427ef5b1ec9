/** Short messages that pass by themselves, and what went wrong in the reader's words. */

import { Refused } from "../net/site.js";
import { topSheet } from "./page.js";
import { build, html, render } from "./render.js";
import { entryOf, loadText, t } from "./text.js";

/** @param {unknown} problem */
export async function messageOf(problem) {
  if (!(problem instanceof Refused))
    return problem instanceof Error ? problem.message : String(problem);
  const { code, values, message } = problem;
  const cause = /** @type {import("../net/frames.js").Phrase | undefined} */ (values.cause);
  if (code === "offline") return t("common.offline");
  // A proxy may have codes of its own.
  if (!entryOf(`errors.${code}`, values)) return message || t("common.offline");
  if (!cause) return t(`errors.${code}`, values);
  const keys = [...JSON.stringify(cause).matchAll(/[{,]"key":"(\w*faults)\./g)];
  return loadText("faults", ...keys.map(([, section]) => section)).then(
    () => t(`errors.${code}`, { reason: t(cause.key, cause.values) }),
    () => message,
  );
}

const MOST = 3;
/** @type {HTMLElement | undefined} */
let tray;
/** @type {import("./render.js").Sketch[]} */
let notes = [];
let made = 0;

/** A modal dialog covers everything outside it. Neither it nor a screen that has gone may keep them. */
export function placeToasts() {
  tray ??= build(html("div", { class: "toasts reading", role: "status" }));
  const dialog = topSheet();
  const home =
    dialog?.querySelector(".notice-place") ??
    document.querySelector(".toast-place") ??
    document.body;
  if (tray.parentElement !== home) home.append(tray);
  dialog?.addEventListener("close", placeToasts);
}

/** @param {typeof notes} next */
function show(next) {
  notes = next;
  if (tray) render(tray, notes);
}

/**
 * A message that is repeated takes the place of its twin.
 * @param {string | import("./render.js").Sketch} content
 * @param {{ms?: number, kind?: string}} options With `ms` 0 it stays until it is taken away.
 * @returns {() => void} Takes it away.
 */
export function toast(content, { ms = 4500, kind = "" } = {}) {
  placeToasts();
  const note = html("p", { key: made++, class: `toast ${kind}` }, content);
  const says = JSON.stringify(note.children);
  show([...notes.filter(({ children }) => JSON.stringify(children) !== says), note].slice(-MOST));
  const dismiss = () => show(notes.filter((other) => other !== note));
  if (ms) setTimeout(dismiss, ms);
  return dismiss;
}

export function clearToasts() {
  show([]);
  tray?.remove();
}

/** @param {unknown} problem */
export const complain = async (problem) =>
  toast(await messageOf(problem), { kind: "problem", ms: 7000 });
