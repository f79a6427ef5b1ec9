/** Labels that shrink to fit. */
import { build, html } from "./render.js";

/** The width of an ordinary bold letter, in hundredths of an em. */
const LETTER = 56;
/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** Lets a label with little room shrink to fit: see `.snug`. It is measured, since each device has
 * its own font. @template {Element} E @param {import("./render.js").Sketch<E>} label Only text. */
export function snug(label) {
  if (!ruler) {
    ruler = /** @type {CanvasRenderingContext2D} */ (build(html("canvas")).getContext("2d"));
    ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;
  }
  const { attributes, children } = label;
  const letters = (ruler.measureText(children.join("")).width / LETTER).toFixed(2);
  const look = { class: `${attributes.class ?? ""} snug`.trim(), style: `--letters: ${letters}` };
  return { ...label, attributes: { ...attributes, ...look } };
}
