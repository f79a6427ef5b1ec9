/** The one way to open a dialog. */

import { iconButton } from "./icons.js";
import { build, html, render } from "./render.js";
import { t } from "./text.js";

/** @import {Child} from "./render.js" */

/** A function is asked again by each `draw`. @typedef {Child | (() => Child)} Content */
/** `signal` aborts once it has closed.
 * @typedef {{element: HTMLDialogElement, draw: () => void, close: () => void, signal: AbortSignal}} Sheet */

/**
 * A titled dialog that closes by its button, Escape or a tap outside.
 * @param {string | {title: string, look: string}} heading `look` is one more class.
 * @param {Content[]} content
 * @returns {Sheet}
 */
export function openSheet(heading, ...content) {
  const { title, look = "" } = typeof heading === "string" ? { title: heading } : heading;
  const life = new AbortController();
  // Neither a thumb that comes to rest outside is a tap, nor a mouse that is dragged out.
  let dragged = false;
  const dialog = html("dialog", {
    class: `sheet ${look}`.trim(),
    "aria-label": title,
    onpointerdown(event) {
      dragged = event.pointerType === "mouse" && !isOutside(event);
    },
    onclick: (event) => !dragged && isOutside(event) && close(),
    onclose() {
      element.remove();
      life.abort();
    },
  });
  /** @type {HTMLDialogElement} */
  const element = document.body.appendChild(build(dialog));
  const close = () => element.close();

  /** @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return target === element && (x < left || x > right || y < top || y > bottom);
  }

  function draw() {
    const parts = content.map((part) => (typeof part === "function" ? part() : part));
    const closer = iconButton("close", t("common.close"), close);
    render(
      element,
      html("header", { role: "none" }, html("h2", {}, title), closer),
      html("div", { class: "stack" }, html("div", { class: "notice-place" }), parts),
    );
  }

  draw();
  element.showModal();
  return { element, draw, close, signal: life.signal };
}

/** A sheet that any answer closes.
 * @param {string} title @param {string} question
 * @param {[face: Child, look: "primary" | "sand" | "", deed?: () => unknown][]} answers */
export function askFirst(title, question, ...answers) {
  const buttons = answers.map(([face, look, deed]) => {
    const onclick = () => {
      sheet.close();
      deed?.();
    };
    return html("button", { class: `button ${look}`.trim(), onclick }, face);
  });
  const sheet = openSheet(title, html("p", {}, question), buttons);
}

/** `key` names the deed, and its `.note` says what will come of it.
 * @param {string} key @param {() => unknown} deed */
export const confirmFirst = (key, deed) =>
  askFirst(t(key), t(`${key}.note`), [t(key), "primary", deed]);
