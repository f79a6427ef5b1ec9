/** The box that takes a table's code or its link. */

import { call } from "../net/api.js";
import { siteUrl, tableUrl } from "../net/site.js";
import { readCode } from "./input/codes.js";
import { go } from "./page.js";
import { html, render } from "./render.js";
import { loadText, t } from "./text.js";
import { messageOf } from "./toast.js";

export const prepare = () => loadText("home");

/** @param {HTMLFormElement} form @param {boolean} tv */
async function join(form, tv) {
  const field = /** @type {HTMLInputElement} */ (form.elements[0]);
  const fault = /** @type {Element} */ (form.lastElementChild);
  const [link] = field.value.match(/https?:\/\/[^\s"<>]+?\/tv?\/\w+/i) ?? [];
  // A new tab, since this one may hold all that the device remembers (see storage.js).
  const elsewhere =
    link &&
    !link.startsWith(siteUrl("")) &&
    html("a", { href: link, target: "_blank" }, t("home.other_server"));
  try {
    const { code } = await call(`tables/${readCode(field.value)}`);
    if (form.isConnected) go(tableUrl(code, tv));
  } catch (problem) {
    render(fault, await messageOf(problem), elsewhere && [" ", elsewhere]);
    field.select();
  }
}

/** @param {boolean} tv Whether it leads to the TV view. */
export function codeForm(tv = false) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    join(event.target, tv);
  }
  return html(
    "form",
    { class: "card join", onsubmit },
    html("label", { for: "code" }, t("home.have_code")),
    html("input", {
      id: "code",
      class: "field code",
      required: true,
      maxlength: 2000,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      placeholder: t("home.code"),
      "aria-describedby": "code-problem",
    }),
    html("button", { class: "button sand" }, t("home.join")),
    html("p", { id: "code-problem", role: "alert" }),
  );
}
