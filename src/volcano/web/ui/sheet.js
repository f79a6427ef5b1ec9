/** The one way to open a dialog. Whatever changes the screen beneath them closes them all. */

import { iconButton } from "./icons.js";
import { build, html, render, set } from "./render.js";
import { t } from "./text.js";

/** @import {Attributes, Child} from "./render.js" */

/** A function is asked again by each `draw`. @typedef {Child | (() => Child)} Content */
/** `signal` aborts once it has closed.
 * @typedef {{element: HTMLDialogElement, draw: () => void, close: () => void, signal: AbortSignal}} Sheet */

/** @param {Attributes} attributes @param {() => Child} content @returns {Sheet} */
export function openDialog(attributes, content) {
  const life = new AbortController();
  const onclose = () => {
    element.remove();
    life.abort();
  };
  const element = document.body.appendChild(build(html("dialog", { ...attributes, onclose })));
  const draw = () => render(element, content());
  draw();
  element.showModal();
  return { element, draw, close: () => element.close(), signal: life.signal };
}

/**
 * A titled dialog that closes by its button, Escape or a tap outside.
 * @param {string | {title: string, look: string}} heading `look` is one more class.
 * @param {Content[]} content
 * @returns {Sheet}
 */
export function openSheet(heading, ...content) {
  const { title, look = "" } = typeof heading === "string" ? { title: heading } : heading;
  const close = iconButton("close", t("common.close"), () => sheet.close());
  const parts = () => content.map((part) => (typeof part === "function" ? part() : part));
  const sheet = openDialog({ class: `sheet ${look}`.trim(), "aria-label": title }, () => [
    html("header", { role: "none" }, html("h2", {}, title), close),
    html("div", { class: "stack" }, html("div", { class: "notice-place" }), parts()),
  ]);
  /** @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = sheet.element.getBoundingClientRect();
    return target === sheet.element && (x < left || x > right || y < top || y > bottom);
  }
  // Neither a thumb that comes to rest outside is a tap, nor a mouse that is dragged out.
  let dragged = false;
  set(sheet.element, {
    onpointerdown: (event) => {
      dragged = event.pointerType === "mouse" && !isOutside(event);
    },
    onclick: (event) => !dragged && isOutside(event) && sheet.close(),
  });
  return sheet;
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

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
