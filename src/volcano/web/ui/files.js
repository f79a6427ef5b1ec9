/** Choosing a file from the device. */
import { html } from "./render.js";

/**
 * A button, and the input behind it. The same file may be chosen twice running.
 * @param {import("./render.js").Child} face
 * @param {(file: File) => unknown} read
 * @param {import("./render.js").Attributes} more The button's, apart from `accept`.
 */
export function filePicker(face, read, { accept = ".json,application/json", ...more } = {}) {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    if (target.files?.[0]) await read(target.files[0]);
    target.value = "";
  }
  const onclick = (/** @type {{currentTarget: Element}} */ { currentTarget }) =>
    /** @type {HTMLElement} */ (currentTarget.nextSibling).click();
  return [
    html("button", { type: "button", class: "button", onclick, ...more }, face),
    html("input", { type: "file", accept, hidden: true, onchange }),
  ];
}
