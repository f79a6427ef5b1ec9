/** Under "This browser is too old": the way to the one view that it can show. */

import { siteUrl } from "../../net/site.js";
import { readCode } from "../../ui/input/codes.js";
import { html, render } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";

export const prepare = () => loadText("home", "setup");

/** @param {Element} root */
export function askForCode(root) {
  const [, value] = /\/t\/(\w+)$/.exec(location.pathname) ?? [];
  const name = t("home.code");
  const about = { class: "field code", required: true, placeholder: name, "aria-label": name };
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    location.assign(siteUrl(`tv/${readCode(root.querySelector("input")?.value ?? "")}`));
  }
  const button = html("button", { class: "button sand" }, t("setup.invite.tv"));
  render(root, html("form", { onsubmit }, html("input", { ...about, value }), button));
}
