/** Taking up an invitation where links do not open. */
import { keysIn } from "../../../net/peer/keys.js";
import { siteUrl, tableUrl } from "../../../net/site.js";
import { oneLineForm, prepare as prepareFields } from "../../../ui/fields.js";
import { go } from "../../../ui/page.js";
import { html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { loadText, t } from "../../../ui/text.js";
import { invitationIn } from "../addresses.js";

export const prepare = () => Promise.all([prepareFields(), loadText("phones")]);

export function openPasting() {
  let fault = "";

  /** @param {string} text */
  async function join(text) {
    const link = invitationIn(text);
    if (!link || !(await keysIn(link.fragment, link.alias))) fault = t("phones.paste.broken");
    else if (link.folder !== siteUrl("")) fault = t("phones.paste.elsewhere");
    else return go(tableUrl(link.alias) + link.fragment).then(() => true);
    sheet.draw();
    return true; // which leaves room for the next try
  }

  const field = { inputmode: "url", autocapitalize: "off", spellcheck: "false", required: true };
  const form = { label: t("phones.paste.field"), action: t("setup.join"), most: 2000, ...field };
  const sheet = openSheet(t("static.invitation"), () => [
    html("p", {}, t("phones.paste")),
    oneLineForm(form, join),
    html("p", { role: "alert" }, fault),
  ]);
  sheet.element.querySelector("input")?.focus();
}
