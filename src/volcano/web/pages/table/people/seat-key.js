/** The key that moves a player's seats to another device, with no host to ask. */

import { edition } from "../../../net/site.js";
import { seatKeyUse } from "../../../state/seating.js";
import { hasCompany } from "../../../state/table.js";
import { button, oneLineForm } from "../../../ui/fields.js";
import { closeSheets, openWhenFetched } from "../../../ui/page.js";
import { html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";

export { prepare } from "../../../ui/fields.js";

/** @import {Visit} from "../visit.js" */

/** @param {Visit} visit @param {string} key */
function showSeatKey(visit, key) {
  const { code } = visit.state.table;
  openSheet(
    t("setup.key"),
    html("p", { class: "seat-key" }, key.replace(/.{4}(?=.)/g, "$& ")),
    html("p", {}, t("setup.key.use", { code, context: !edition.hasServer && "static" })),
    html("p", { class: "soft" }, t("setup.key.keep")),
  );
}

/** @param {Visit} visit */
export function enterSeatKey(visit) {
  const spec = { label: t("setup.key.label"), action: t("setup.key.claim"), most: 40 };
  const typing = { autocapitalize: "characters", autofocus: true };
  const form = oneLineForm({ ...spec, ...typing }, async (key) => {
    const moved = await visit.ask("claim", { key });
    if (moved) closeSheets();
    return moved;
  });
  openSheet(t("table.enter_key"), form, html("p", { class: "soft" }, t("setup.key.where")));
}

/** @param {Visit} visit */
export function keyButton(visit) {
  const key = (edition.hasServer || hasCompany(visit.state)) && seatKeyUse(visit.state);
  const show = () =>
    openWhenFetched(visit.query("key"), (own) => showSeatKey(visit, own.key)).catch(complain);
  const way =
    key === "show"
      ? button("phone", t("setup.key"), show)
      : button("phone", t("table.enter_key"), () => enterSeatKey(visit));
  return key && html("div", { key, class: "stack" }, way);
}
