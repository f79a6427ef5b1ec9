/** A titled dialog that closes by its button, Escape or a tap outside. */

import { iconButton } from "./icons.js";
import { build, html } from "./render.js";
import { t } from "./text.js";

/**
 * @param {string} title
 * @param {import("./render.js").Child[]} content
 */
export function openSheet(title, ...content) {
  const close = build(iconButton("close", t("common.close"), () => dialog.close()));
  /** @type {HTMLDialogElement} */
  const dialog = build(
    html(
      "dialog",
      { class: "sheet", "aria-label": title, onclose: () => dialog.remove() },
      html("header", { role: "none" }, html("h2", {}, title), close),
      html("div", { class: "stack" }, ...content),
    ),
  );
  /** @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const box = dialog.getBoundingClientRect();
    return target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  }
  // Neither a thumb that comes to rest outside is a tap, nor a mouse that is dragged out.
  let dragged = false;
  dialog.addEventListener("pointerdown", (event) => {
    dragged = event.pointerType === "mouse" && !isOutside(event);
  });
  dialog.addEventListener("click", (event) => !dragged && isOutside(event) && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
