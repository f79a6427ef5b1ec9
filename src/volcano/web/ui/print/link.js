/** The way from a gadget to its game's sheets. */
import { siteUrl } from "../../net/site.js";
import { icon } from "../icons.js";
import { html } from "../render.js";

/** @param {string} game @param {string} label */
export function printLink(game, label) {
  const href = siteUrl(`print.html?game=${game}`);
  return html(
    "a",
    { class: "button round", href, "aria-label": label, title: label },
    icon("print"),
  );
}
