/** The way from a gadget to its game's sheets. */
import { siteUrl } from "../../net/site.js";
import { icon, iconLink } from "../icons.js";

/** @param {string} game @param {string} label */
export const printLink = (game, label) =>
  iconLink(icon("print"), label, { href: siteUrl(`print.html?game=${game}`) });
