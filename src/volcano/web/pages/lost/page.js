/** What a server shows at an address that leads nowhere: the box for a code, and the way home. */

import { homeUrl } from "../../net/site.js";
import { codeForm, prepare } from "../../ui/code-form.js";
import { languageButton } from "../../ui/language.js";
import { html, render } from "../../ui/render.js";
import { t } from "../../ui/text.js";

export const STYLES = ["ui/shell.css"];

export const load = () => prepare();

/** @param {HTMLElement} root */
export function mount(root) {
  const home = html("a", { class: "button primary", href: homeUrl() }, t("common.home"));
  const title = html("h1", {}, t("errors.no_page"));
  const card = html("div", { class: "card stack" }, title, home, html("div", {}, languageButton()));
  const tv = /\/tv\b/i.test(location.pathname);
  document.body.className = "dusk";
  render(root, html("main", { class: "dead-end" }, card, codeForm(tv)));
}
