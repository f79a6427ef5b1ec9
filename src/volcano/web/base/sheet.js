/** A titled dialog that closes by its button, Escape or a tap outside. */
import { html } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./text.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openSheet(title, ...content) {
  const close = iconButton("close", t("common.close"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { class: "sheet", "aria-label": title, onclose: () => dialog.remove() },
    html("header", { role: "none" }, html("h2", {}, title), close),
    html("div", { class: "stack" }, ...content),
  );
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === dialog && outside) dialog.close();
  });
  // The key that was held to get here must not answer a question too.
  dialog.addEventListener("keydown", (event) => {
    if (
      event.repeat &&
      [" ", "Enter"].includes(event.key) &&
      event.target instanceof HTMLButtonElement
    )
      event.preventDefault();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
