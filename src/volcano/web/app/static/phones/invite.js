/** The invite where there is no server: a link that leads other phones to this one. */

import { qrCode, shareButton } from "../../../pages/table/invite/link.js";
import { given, isAlias, taken } from "../../../state/invitations.js";
import { isHost } from "../../../state/table.js";
import { button, prepare as prepareFields } from "../../../ui/fields.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { askFirst, confirmFirst } from "../../../ui/sheet.js";
import { loadText, t } from "../../../ui/text.js";
import { canMeet, linkTo } from "./browser.js";
import { encodeQr } from "./libraries.js";
import { hostingPart } from "./routing.js";

/** @import {Visit} from "../../../pages/table/visit.js" */
/** @typedef {Awaited<ReturnType<typeof hostingPart>>} Hosting */

export const prepare = () => Promise.all([loadText("phones"), prepareFields()]);

/** The other devices that have a place, and the names that they go by. @param {Visit} visit */
function guestsAt({ state: { table } }) {
  /** @type {Map<number, string[]>} */
  const guests = new Map();
  for (const { device, name } of [...table.seats, ...table.waiting])
    if (device !== null && device !== table.you)
      guests.set(device, [...(guests.get(device) ?? []), name]);
  return guests;
}

/** @param {Visit} visit @param {Hosting} hosting @param {number} device */
async function remove(visit, { showOut }, device) {
  const { code, seats, waiting } = visit.state.table;
  showOut(code, device);
  if (waiting.some((each) => each.device === device)) await visit.ask("unqueue", { device });
  for (const seat of seats)
    if (seat.device === device) await visit.ask("remove", { seat_id: seat.id });
}

/** @param {Visit} visit @param {Hosting} hosting */
function guestList(visit, hosting) {
  const rows = [...guestsAt(visit)].map(([device, names]) => {
    const label = t("setup.remove", { name: names });
    const confirm = () =>
      askFirst(label, t("phones.remove"), [label, "primary", () => remove(visit, hosting, device)]);
    const who = html("span", {}, t("phones.guest", { names }));
    return html("li", { key: device }, who, iconButton("close", label, confirm));
  });
  return rows.length > 0 && html("ul", { class: "guests" }, rows);
}

/** @param {Visit} visit @param {Hosting} hosting */
function hostsControls(visit, hosting) {
  const { code } = visit.state.table;
  /** @param {"undo" | "close"} sign @param {string} key @param {() => unknown} deed */
  const way = (sign, key, deed) => button(sign, t(key), () => confirmFirst(key, deed));
  const renew = () => hosting.renew(code, [...guestsAt(visit).keys()]);
  const ways = [
    way("undo", "phones.renew", renew),
    way("close", "phones.stop", () => hosting.stopInviting(code)),
  ];
  return html(
    "div",
    { class: "network" },
    isHost(visit.state) && guestList(visit, hosting),
    html("div", { class: "row" }, ways),
  );
}

/** @param {Visit} visit @returns {import("../../../ui/page.js").Invitation} */
export function invitation(visit) {
  const { signal, redraw } = visit;
  const { code } = visit.state.table;
  const isGuest = isAlias(code);
  /** @type {Hosting | undefined} */
  let hosting;
  let drawn = { link: "", qr: html("div") };

  async function fetchHosting() {
    hosting = await hostingPart();
    hosting.hosting.addEventListener("change", redraw, { signal });
    return hosting;
  }

  /** @param {boolean} [tv] */
  function link(tv) {
    const [own, theirs] = [given(code).read(), taken(code).read()];
    if (theirs) return linkTo(code, theirs, tv);
    return own?.isOpen ? linkTo(own.alias, { ...own, hostKey: own.keys.publicKey }, tv) : null;
  }

  /** @param {string} url */
  function qrOf(url) {
    if (drawn.link !== url) {
      const rows = encodeQr(url, { ecc: "L", border: 0 }).data;
      drawn = { link: url, qr: qrCode(rows.map((row) => row.map(Number).join(""))) };
    }
    return drawn.qr;
  }

  const open = async () => isGuest || (await fetchHosting()).invite(code);

  /** Inside another site's page the games have storage apart, which a new window would not see. */
  function tvWindow() {
    const view = {
      class: "button",
      href: `${location.pathname}?table=${code}&tv`,
      target: "_blank",
    };
    return (top === self || !!frameElement) && html("a", view, icon("tv"), t("setup.invite.tv"));
  }

  /** @param {string} url */
  function opened(url) {
    const { tv } = visit.state;
    const reach = hosting?.reachOf(code);
    const status = { role: "status", "data-reach": reach };
    const line = t("phones.how", { context: reach });
    const ways = [
      shareButton(url, "link", t("phones.send"), { class: "button sand" }),
      shareButton(`${link(true)}`, "tv", t("phones.tv")),
      // A phone has no second screen for it.
      !matchMedia("(pointer: coarse)").matches && tvWindow(),
    ];
    return [
      qrOf(url),
      html(
        "div",
        { class: "details" },
        html("p", status, line),
        !tv && html("p", { class: "soft" }, t("phones.involves")),
        !tv && html("div", { class: "row" }, ways),
      ),
      !tv && hosting && hostsControls(visit, hosting),
    ];
  }

  function closed() {
    if (visit.state.tv) return html("p", {}, t("phones.closed"));
    const start = button("phone", t("setup.invite"), open, { class: "button sand" });
    return html(
      "div",
      { class: "closed stack" },
      html("p", { class: "soft" }, t(canMeet() ? "phones.involves" : "phones.unable")),
      html("div", { class: "row" }, canMeet() && start, tvWindow()),
    );
  }

  if (given(code).read()?.isOpen) fetchHosting().then(redraw);
  given(code).watch(redraw, signal);
  return {
    link,
    open,
    standIn: canMeet() ? undefined : () => html("div", { class: "cannot-invite" }, closed()),
    panel() {
      const url = link();
      return html("div", { class: "invite by-link" }, url ? opened(url) : closed());
    },
  };
}
