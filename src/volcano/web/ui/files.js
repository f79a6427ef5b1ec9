/** Choosing a file from the device, and saving one to it. */
import { build, html } from "./render.js";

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

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  build(html("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
