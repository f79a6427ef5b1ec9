/** What stands in for an invite where there is no server: why, and how to get one. */

import { siteUrl } from "../../net/site.js";
import { icon } from "../../ui/icons.js";
import { needs } from "../../ui/modules.js";
import { build, html } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { loadText, t } from "../../ui/text.js";

needs(loadText("static"));

function explain() {
  openSheet(
    t("static.server"),
    html("p", {}, t("static.server.why")),
    html("p", {}, t("static.server.how")),
  );
}

export const serverButton = () =>
  build(
    html(
      "button",
      { type: "button", class: "button", onclick: explain },
      icon("phone"),
      t("static.server"),
    ),
  );

/** @param {import("../../pages/table/room.js").Room} room */
export function invitePanel(room) {
  if (room.tv) {
    const logo = { src: siteUrl("brand/logo.svg"), alt: "", width: 660, height: 270 };
    return build(
      html("div", { class: "stack alone" }, html("img", logo), html("p", {}, t("static.invite"))),
    );
  }
  // This page's own path is one that the host is known to serve with its query.
  const href = `${location.pathname}?table=${room.table.code}&tv`;
  const tv = build(
    html("a", { class: "button", href, target: "_blank" }, icon("tv"), t("setup.invite.tv")),
  );
  // Inside another site's page the games have storage apart, which a new window would not see.
  const ways = [serverButton(), (top === self || !!frameElement) && tv];
  return build(
    html(
      "div",
      { class: "stack alone" },
      html("p", {}, t("static.invite")),
      html("div", { class: "row" }, ...ways),
    ),
  );
}
