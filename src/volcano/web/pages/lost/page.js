/** What a server shows at an address that leads nowhere: the box for a code, and the way home. */
import { html, siteUrl } from "../../ui/dom.js";
import { joinForm } from "../../ui/join-form.js";
import { languageButton } from "../../ui/language.js";
import { onceLoaded } from "../../ui/modules.js";
import { pageReady } from "../../ui/page.js";
import { t, translatePage } from "../../ui/text.js";

onceLoaded(() => {
  translatePage();
  const home = html("a", { class: "button primary", href: siteUrl("") }, t("common.home"));
  const title = html("h1", {}, t("errors.no_page"));
  const card = html("div", { class: "card stack" }, title, home, html("div", {}, languageButton()));
  document.body.append(
    html("main", { class: "dead-end" }, card, joinForm(/\/tv\b/i.test(location.pathname))),
  );
  pageReady();
});
