/** The one control that opens a table to other phones, and its sheet. Each edition has its own panel. */
import { button } from "../../ui/fields.js";
import { parts } from "../../ui/page.js";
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

/** @param {Visit} visit */
export function openInvite(visit) {
  const { open, panel, standIn } = invitationAt(visit);
  if (!standIn) open();
  openTableSheet(visit, t("setup.invite"), () => [panel(), !standIn && lockSwitch(visit)]);
}

/** @param {Visit} visit @param {import("../../ui/render.js").Attributes} [more] */
export function inviteButton(visit, more) {
  const { link, standIn } = invitationAt(visit);
  if (standIn) return standIn();
  const own = { "data-invite": link() ?? "", ...more };
  return button("phone", t("setup.invite"), () => openInvite(visit), own);
}

/** For a TV, which nobody taps. @param {Visit} visit */
export const inviteCard = (visit) => invitationAt(visit).panel();
