/** The one control that opens a table to other phones, and its sheet. Each edition has its own panel. */
import { button } from "../../ui/fields.js";
import { parts } from "../../ui/page.js";
import { html } from "../../ui/render.js";
import { t } from "../../ui/text.js";
import { lockSwitch } from "./people/players.js";
import { openTableSheet } from "./sheet.js";

/** @import {Invitation} from "../../ui/page.js" */
/** @import {Visit} from "./visit.js" */

/** @type {(visit: Visit) => Invitation} */
let invitation;
/** @type {WeakMap<Visit, Invitation>} */
const known = new WeakMap();

export async function prepare() {
  invitation = /** @type {typeof invitation} */ ((await parts.invite()).invitation);
}

/** @param {Visit} visit */
function invitationAt(visit) {
  const own = known.get(visit) ?? invitation(visit);
  known.set(visit, own);
  return own;
}

/** @param {Visit} visit @param {() => void} [leaveMenu] For one that is in a menu. */
export function inviteButton(visit, leaveMenu) {
  const { link, open, panel, standIn } = invitationAt(visit);
  if (standIn) return standIn();
  function onclick() {
    leaveMenu?.();
    open();
    // The control may have gone with its menu, so the sheet has the link too.
    const content = () =>
      html(
        "div",
        { class: "stack", "data-invite": !!leaveMenu && link() },
        panel(),
        lockSwitch(visit),
      );
    openTableSheet(visit, t("setup.invite"), content);
  }
  return button("phone", t("setup.invite"), onclick, { "data-invite": link() ?? "" });
}

/** For a TV, which nobody taps. @param {Visit} visit */
export const inviteCard = (visit) => invitationAt(visit).panel();
