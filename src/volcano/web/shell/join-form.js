/** The box that takes a table's code. */
import { html, setText, siteUrl } from "../base/dom.js";
import { loadText, t } from "../base/text.js";
import { call } from "./api.js";
import { readCode } from "./tickets.js";

await loadText("home");

export function joinForm() {
  const field = html("input", {
    id: "code",
    class: "field code",
    required: true,
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: t("home.code"),
    "aria-describedby": "code-problem",
  });
  const fault = html("p", { id: "code-problem", role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const typed = readCode(field.value).replace(/[^A-Z0-9]/g, "_") || "_";
      location.assign(siteUrl(`t/${(await call(`tables/${typed}`)).code}`));
    } catch (problem) {
      setText(fault, problem instanceof Error ? problem.message : String(problem));
      field.select();
    }
  }
  return html(
    "form",
    { class: "card join", onsubmit },
    html("label", { for: "code" }, t("home.have_code")),
    field,
    html("button", { class: "button sand" }, t("home.join")),
    fault,
  );
}
