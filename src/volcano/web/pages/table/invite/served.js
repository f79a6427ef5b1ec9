/** A server's invite: a QR code, a link and the table's code. */

import { call } from "../../../net/api.js";
import { Refused, siteUrl } from "../../../net/site.js";
import { button } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { makeTimer } from "../../../ui/motion.js";
import { html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";
import { complain, messageOf } from "../../../ui/toast.js";
import { copy, qrCode } from "./link.js";

export { prepare } from "../../../ui/fields.js";

/** @import {Invite, Share, Wifi} from "../../../net/frames.js" */
/** @import {Sketch} from "../../../ui/render.js" */

/** How the server can be reached.
 * @typedef {{invite: Invite, wifi: Wifi, sharing: Share["state"]}} Reach */

// A tunnel can drop, come back or end by itself.
const WATCH_SHARING_EVERY = 3000;
// Longer than the server's own patience; see server/sharing.py.
const SHARE_WITHIN = 90_000;
/** @type {(string | null)[]} The states in which there is a tunnel to watch, and to stop. */
const RUNNING = ["starting", "on", "reconnecting"];

/** Says what sharing means before it starts. @param {() => Promise<unknown>} refresh */
function askToShare(refresh) {
  let [waiting, fault] = [false, ""];
  async function make() {
    waiting = true;
    sheet.draw();
    try {
      await call("share", "", { patience: SHARE_WITHIN });
      sheet.close();
      await refresh();
    } catch (problem) {
      [fault, waiting] = [await messageOf(problem), false];
      sheet.draw();
      const stopped = problem instanceof Refused && problem.code === "not_shared";
      if (sheet.signal.aborted && !stopped) complain(problem);
    }
  }
  const sheet = openSheet({ title: t("setup.invite.far"), look: "far" }, () => [
    html("p", {}, t("setup.invite.far.warning")),
    html("p", {}, t("setup.invite.far.terms")),
    button("link", t("setup.invite.far.make"), make, {
      class: "button primary",
      disabled: waiting,
    }),
    html("p", { role: "status" }, waiting ? t("setup.invite.far.starting") : fault),
  ]);
  // Closed during the wait, it leaves the panel to say that a link is on its way.
  sheet.signal.addEventListener("abort", () => waiting && refresh());
}

/** Keeps asking how the server can be reached, and sketches the latest answer.
 * @param {import("../visit.js").Visit} visit @returns {import("../../../ui/page.js").Invitation} */
export function invitation({ state: { table, tv }, redraw, signal }) {
  const { code } = table;
  /** @type {Reach | undefined} */
  let reach;
  /** @type {HTMLElement} */
  let panel;
  let [fault, showsNear, isShared] = ["", false, false];
  const nextLook = makeTimer(signal);
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (panel.querySelector(selector));

  async function look() {
    try {
      const [invite, wifi, { state }] = await Promise.all([
        call(`tables/${code}/invite?site=${encodeURIComponent(siteUrl(""))}`),
        call("wifi"),
        call("share"),
      ]);
      reach = { invite, wifi, sharing: state };
      // Other computers are not told the state, so once they have seen a link they keep looking.
      isShared = state ? RUNNING.includes(state) : isShared || !!invite.near;
    } catch (problem) {
      fault = await messageOf(problem);
    }
    if (isShared) nextLook.start(look, WATCH_SHARING_EVERY);
    if (!signal.aborted) redraw();
  }

  /** The control that was pressed may be gone afterwards. @param {boolean} near */
  async function show(near, focused = "button") {
    showsNear = near;
    await look();
    part(focused)?.focus();
  }

  /** @param {string} path @param {string} method */
  async function change(path, method, near = showsNear, focused = "button") {
    await call(path, undefined, { method }).catch(complain);
    await show(near, focused);
  }

  /** The ways to let others in, and to stop. @param {Reach} reach */
  function ways({ invite, wifi, sharing }) {
    /** @type {(name: Parameters<typeof button>[0], key: string, onclick: () => unknown, more?: object) => Sketch} */
    const way = (name, key, onclick, more) =>
      button(name, t(key, { context: showsNear && "near" }), onclick, { key, ...more });
    const open = () => change("wifi", "POST", true);
    return [
      invite.can_open && way("phone", "setup.invite.open", open, { class: "button sand" }),
      invite.near?.url && way("undo", "setup.invite.show", () => show(!showsNear)),
      RUNNING.includes(sharing)
        ? way("close", "setup.invite.far.stop", () => change("share", "DELETE"))
        : sharing && way("link", "setup.invite.far", () => askToShare(() => show(false))),
      wifi.can_close && way("close", "setup.invite.close", () => change("wifi", "DELETE")),
    ];
  }

  /** @param {Wifi} wifi */
  function networkPicker({ choices, chosen }) {
    const options = choices.map((choice) => {
      const option = { value: choice.address, selected: choice.address === chosen };
      return html("option", option, t("setup.invite.network.choice", choice));
    });
    const select = html("select", { key: chosen, class: "field" }, options);
    const picked = () => /** @type {HTMLSelectElement} */ (part("select")).value;
    // Not on change: an arrow key must not open the server to a network.
    const use = () => change(`wifi?address=${picked()}`, "POST", showsNear, "select");
    return html(
      "div",
      { class: "network" },
      html("label", { class: "soft" }, t("setup.invite.network"), select),
      button("phone", t("setup.invite.network.use"), use),
    );
  }

  /** The code and the link are offered only once others can use them. @param {string | null} url */
  function details(url) {
    const tvLink = { class: "button", href: siteUrl(`tv/${code}`), target: "_blank" };
    const tvView = html("a", tvLink, icon("tv"), t("setup.invite.tv"));
    if (!url) return !tv && html("div", { class: "details" }, tvView);
    const copier = button("link", t("setup.invite.copy"), () => copy(url, () => part(".address")));
    return html(
      "div",
      { class: "details" },
      html("p", { class: "soft" }, t("setup.invite.how")),
      html("p", { class: "code" }, code),
      html("p", { class: "address", dir: "ltr" }, url),
      !tv && html("div", { class: "row" }, copier, tvView),
    );
  }

  /** @param {Reach} reach */
  function content(reach) {
    const { invite, wifi, sharing } = reach;
    const { url, qr } = showsNear && invite.near?.url ? invite.near : invite;
    const afar = invite.near && url === invite.url;
    const news = sharing !== "on" && sharing !== "off" && sharing;
    const notes = [afar && "on", afar && "warning", news].map(
      (key) => key && html("p", { class: key, role: "status" }, t(`setup.invite.far.${key}`)),
    );
    const more = [...(tv ? [] : notes), ...(tv && url ? [] : ways(reach))];
    const closed = t(invite.can_open ? "setup.invite.closed" : "setup.invite.restart");
    const { choices, chosen } = wifi;
    const undecided = chosen ? !invite.can_open && choices.length > 1 : choices.length > 0;
    return [
      qr && qrCode(qr),
      !url && html("div", { class: "closed stack" }, html("p", {}, closed), more),
      details(url),
      undecided && !tv && networkPicker(wifi),
      url && more.some(Boolean) && html("div", { class: "network" }, more),
    ];
  }

  // It may have been changed from another tab.
  addEventListener("focus", look, { signal });
  look();
  const ref = (/** @type {HTMLElement} */ element) => (panel = element);
  function sketch() {
    const trouble = fault && [html("p", {}, fault), button("undo", t("common.try_again"), look)];
    return html("div", { class: "invite", ref }, reach ? content(reach) : trouble);
  }
  return { link: () => reach?.invite.url ?? null, open: look, panel: sketch };
}
