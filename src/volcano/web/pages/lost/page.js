/** What a server shows at an address that leads nowhere: the box for a code, and the way home. */
import { siteUrl } from "../../net/site.js";
import { joinForm, prepare } from "../../ui/join-form.js";
import { languageButton } from "../../ui/language.js";
import { onceLoaded } from "../../ui/modules.js";
import { pageReady } from "../../ui/page.js";
import { build, html } from "../../ui/render.js";
import { t, translatePage } from "../../ui/text.js";

onceLoaded(async () => {
  await prepare();
  translatePage();
  const home = build(html("a", { class: "button primary", href: siteUrl("") }, t("common.home")));
  const title = build(html("h1", {}, t("errors.no_page")));
  const card = build(
    html("div", { class: "card stack" }, title, home, html("div", {}, languageButton())),
  );
  document.body.append(
    build(html("main", { class: "dead-end" }, card, joinForm(/\/tv\b/i.test(location.pathname)))),
  );
  pageReady();
});
