/** What stands in for an invite where there is no server: why, and how to get one. */

import { siteUrl } from "../../net/site.js";
import { button } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { html } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { loadText, t } from "../../ui/text.js";

export const prepare = () => loadText("static");

function explain() {
  openSheet(
    t("static.server"),
    html("p", {}, t("static.server.why")),
    html("p", {}, t("static.server.how")),
  );
}

export const serverButton = () => button("phone", t("static.server"), explain);

/** @type {import("../../ui/page.js").InvitePanel} */
export function invitePanel({ code, tv }) {
  const logo = html("img", { src: siteUrl("brand/logo.svg"), alt: "", width: 660, height: 270 });
  // This page's own path is one that the host is known to serve with its query.
  const href = `${location.pathname}?table=${code}&tv`;
  const tvLink = { class: "button", href, target: "_blank" };
  const tvView = html("a", tvLink, icon("tv"), t("setup.invite.tv"));
  // Inside another site's page the games have storage apart, which a new window would not see.
  const ways = html(
    "div",
    { class: "row" },
    serverButton(),
    (top === self || !!frameElement) && tvView,
  );
  const why = html("p", {}, t("static.invite"));
  return () => html("div", { class: "stack alone" }, tv ? [logo, why] : [why, ways]);
}
