/** The box that takes a table's code or its link. */

import { call } from "../net/api.js";
import { EDITION, siteUrl } from "../net/site.js";
import { go, tableUrl } from "../net/transport.js";
import { readCode } from "../state/tickets.js";
import { needs } from "./modules.js";
import { messageOf } from "./problems.js";
import { build, html, render } from "./render.js";
import { loadText, t } from "./text.js";

needs(loadText("home"));

/** @param {boolean} tv Whether it leads to the TV view. */
export function joinForm(tv = false) {
  const field = build(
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
  );
  const fault = build(html("p", { id: "code-problem", role: "alert" }));
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const code = readCode(field.value);
    const [link] = field.value.match(/https?:\/\/[^\s"<>]+?\/tv?\/\w+/i) ?? [];
    // A new tab, since this one may hold all that the device remembers (see storage.js).
    const elsewhere =
      link &&
      !link.startsWith(siteUrl("")) &&
      build(html("a", { href: link, target: "_blank" }, t("home.other_server")));
    if (elsewhere && EDITION === "static") {
      fault.replaceChildren(elsewhere);
      return elsewhere.click();
    }
    try {
      go(tableUrl((await call(`tables/${code}`)).code, tv));
    } catch (problem) {
      render(fault, await messageOf(problem));
      if (elsewhere) fault.append(" ", elsewhere);
      field.select();
    }
  }
  return build(
    html(
      "form",
      { class: "card join", onsubmit },
      html("label", { for: "code" }, t("home.have_code")),
      field,
      html("button", { class: "button sand" }, t("home.join")),
      fault,
    ),
  );
}
