/** The invite: a QR code, a link and the table's code. */

import { call, Refused } from "../../net/api.js";
import { siteUrl } from "../../net/site.js";
import { button as sketchButton } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { messageOf } from "../../ui/problems.js";
import { build, html, picture } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";
import { complain, toast } from "../../ui/toast.js";

const button = (/** @type {Parameters<typeof sketchButton>} */ ...spec) =>
  build(sketchButton(...spec));

const QUIET_ZONE = 3;
// A tunnel can drop, come back or end by itself.
const WATCH_SHARING_EVERY = 3000;
// Longer than the server's own patience; see server/sharing.py.
const SHARE_WITHIN = 90_000;
/** @type {(string | null)[]} The states in which there is a tunnel to watch, and to stop. */
const RUNNING = ["starting", "on", "reconnecting"];

/** @param {string[]} rows Of "0" and "1". */
function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const path = `<path d="${runs.join("")}" stroke="#15151d" shape-rendering="crispEdges"/>`;
  const code = build(picture(`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`, path));
  return build(html("div", { class: "qr", role: "img", "aria-label": t("setup.invite.qr") }, code));
}

/** @param {HTMLElement} address */
async function copy(address) {
  getSelection()?.selectAllChildren(address);
  // Plain http has no clipboard API, but the old command still works there.
  const copied = await navigator.clipboard?.writeText(address.textContent ?? "").then(
    () => true,
    () => false,
  );
  toast(
    t(copied || document.execCommand("copy") ? "setup.invite.copied" : "setup.invite.selected"),
  );
}

/**
 * @param {{address: string, adapter: string}[]} choices
 * @param {string | null} chosen
 * @param {(address: string) => unknown} pick
 */
function networkPicker(choices, chosen, pick) {
  const options = choices.map((choice) =>
    build(
      html(
        "option",
        { value: choice.address, selected: choice.address === chosen },
        t("setup.invite.network.choice", choice),
      ),
    ),
  );
  const select = build(html("select", { class: "field" }, ...options));
  // Not on change: an arrow key must not open the server to a network.
  const use = button("phone", t("setup.invite.network.use"), () => pick(select.value));
  const label = build(html("label", { class: "soft" }, t("setup.invite.network"), select));
  return build(html("div", { class: "network" }, label, use));
}

/** Says what sharing means before it starts. @param {() => Promise<unknown>} refresh */
function askToShare(refresh) {
  const news = build(html("p", { role: "status" }));
  const make = button("link", t("setup.invite.far.make"), async () => {
    make.disabled = true;
    news.textContent = t("setup.invite.far.starting");
    try {
      await call("share", "", { patience: SHARE_WITHIN });
      sheet.close();
      await refresh();
    } catch (problem) {
      news.textContent = await messageOf(problem);
      make.disabled = false;
      const stopped = problem instanceof Refused && problem.code === "not_shared";
      if (!sheet.element.open && !stopped) complain(problem);
    }
  });
  make.classList.add("primary");
  const terms = ["warning", "terms"].map((key) =>
    build(html("p", {}, t(`setup.invite.far.${key}`))),
  );
  const sheet = openSheet(t("setup.invite.far"), ...terms, make, news);
  sheet.element.classList.add("far");
  // Closed during the wait, it leaves the panel to say that a link is on its way.
  sheet.signal.addEventListener("abort", () => make.disabled && refresh());
}

/** @param {import("./room.js").Room} room */
export function invitePanel(room) {
  const { code } = room.table;
  const panel = build(html("div", { class: "invite" }));
  const tvLink = { class: "button", href: siteUrl(`tv/${code}`), target: "_blank" };
  let [shown, showsNear, isShared, watch] = ["", false, false, 0];

  /** @param {string} focused */
  async function reload(focused = "button") {
    await load();
    /** @type {HTMLElement | null} */ (panel.querySelector(focused))?.focus();
  }

  /** @param {string} path @param {string} method @param {string} [focused] */
  async function change(path, method, focused) {
    await call(path, undefined, { method }).catch(complain);
    await reload(focused);
  }

  /** The ways to let others in, and to stop. @param {any} invite @param {any} networks @param {string | null} sharing */
  function doors({ can_open, near }, networks, sharing) {
    const wifi = button("phone", t("setup.invite.open"), () => {
      showsNear = true;
      change("wifi", "POST");
    });
    wifi.classList.add("sand");
    const showLink = (/** @type {boolean} */ wanted) => () => {
      showsNear = wanted;
      return reload();
    };
    return [
      can_open && wifi,
      near?.url &&
        button(
          "undo",
          t("setup.invite.show", { context: showsNear && "near" }),
          showLink(!showsNear),
        ),
      RUNNING.includes(sharing)
        ? button("close", t("setup.invite.far.stop"), () => change("share", "DELETE"))
        : sharing && button("link", t("setup.invite.far"), () => askToShare(showLink(false))),
      networks.can_close &&
        button("close", t("setup.invite.close"), () => change("wifi", "DELETE")),
    ].filter(Boolean);
  }

  /** @param {any} invite @param {any} networks @param {string | null} sharing */
  function draw(invite, networks, sharing) {
    const { url, qr } = showsNear && invite.near?.url ? invite.near : invite;
    const address = build(html("p", { class: "address", dir: "ltr" }, url ?? siteUrl(`t/${code}`)));
    const closed = t(invite.can_open ? "setup.invite.closed" : "setup.invite.restart");
    const ways = room.tv && url ? [] : doors(invite, networks, sharing);
    const afar = invite.near && url === invite.url;
    const news = sharing !== "on" && sharing !== "off" && sharing;
    const notes = [afar && "on", afar && "warning", news].flatMap((key) =>
      key && !room.tv
        ? build(html("p", { class: key, role: "status" }, t(`setup.invite.far.${key}`)))
        : [],
    );
    panel.replaceChildren(
      url
        ? qrCode(qr)
        : build(html("div", { class: "closed stack" }, html("p", {}, closed), ...notes, ...ways)),
      build(
        html(
          "div",
          { class: "details" },
          html("p", { class: "soft" }, t(url ? "setup.invite.how" : "setup.invite.code")),
          html("p", { class: "code" }, code),
          address,
          !room.tv &&
            html(
              "div",
              { class: "row" },
              button("link", t("setup.invite.copy"), () => copy(address)),
              html("a", tvLink, icon("tv"), t("setup.invite.tv")),
            ),
        ),
      ),
    );
    const { choices, chosen } = networks;
    const undecided = chosen ? !invite.can_open && choices.length > 1 : choices.length > 0;
    const pick = (/** @type {string} */ ip) => change(`wifi?address=${ip}`, "POST", "select");
    if (undecided && !room.tv) panel.append(networkPicker(choices, chosen, pick));
    if (url && notes.length + ways.length)
      panel.append(build(html("div", { class: "network" }, ...notes, ...ways)));
  }

  async function load() {
    const paths = [
      `tables/${code}/invite?site=${encodeURIComponent(siteUrl(""))}`,
      "wifi",
      "share",
    ];
    try {
      const [invite, networks, { state }] = await Promise.all(paths.map((path) => call(path)));
      const now = JSON.stringify([invite, networks, state, showsNear]);
      if (now !== shown) draw(invite, networks, state);
      shown = now;
      // Other computers are not told the state, so once they have seen a link they keep looking.
      isShared = state ? RUNNING.includes(state) : isShared || !!invite.near;
    } catch (problem) {
      const again = button("undo", t("common.try_again"), load);
      if (!shown) panel.replaceChildren(build(html("p", {}, await messageOf(problem))), again);
    }
    clearTimeout(watch);
    if (isShared) watch = setTimeout(recheck, WATCH_SHARING_EVERY);
  }

  // It may have been changed from another tab.
  function recheck() {
    if (panel.isConnected) load();
    else removeEventListener("focus", recheck);
  }
  addEventListener("focus", recheck);
  load();
  return panel;
}
