/** The invite: a QR code, a link and the table's code. */
import { html, picture, siteUrl } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { t } from "../base/text.js";
import { call, messageOf } from "./api.js";
import { button } from "./fields.js";
import { complain, toast } from "./toast.js";

const QUIET_ZONE = 3;

/** @param {string[]} rows Of "0" and "1". */
function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const path = `<path d="${runs.join("")}" stroke="#15151d" shape-rendering="crispEdges"/>`;
  const code = picture(`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`, path);
  return html("div", { class: "qr", role: "img", "aria-label": t("setup.invite.qr") }, code);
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
    html(
      "option",
      { value: choice.address, selected: choice.address === chosen },
      t("setup.invite.network.choice", choice),
    ),
  );
  const select = html("select", { class: "field" }, ...options);
  // Not on change: an arrow key must not open the server to a network.
  const use = button("phone", t("setup.invite.network.use"), () => pick(select.value));
  const label = html("label", { class: "soft" }, t("setup.invite.network"), select);
  return html("div", { class: "network" }, label, use);
}

/** @param {import("./room.js").Room} room */
export function invitePanel(room) {
  const { code } = room.table;
  const panel = html("div", { class: "invite" });
  const tvLink = { class: "button", href: siteUrl(`tv/${code}`), target: "_blank" };
  let reachable = false;

  async function openToWifi() {
    await call("wifi", "").catch(complain);
    await load();
    panel.querySelector("button")?.focus();
  }

  async function closeWifi() {
    await call("wifi", undefined, { method: "DELETE" }).catch(complain);
    await load();
    panel.querySelector("button")?.focus();
  }

  /** @param {string} address */
  async function pickNetwork(address) {
    await call(`wifi?address=${address}`, "").catch(complain);
    await load();
    panel.querySelector("select")?.focus();
  }

  async function load() {
    const site = encodeURIComponent(siteUrl(""));
    let invite, networks;
    try {
      [invite, networks] = await Promise.all([
        call(`tables/${code}/invite?site=${site}`),
        call("wifi"),
      ]);
    } catch (problem) {
      const again = button("undo", t("common.try_again"), load);
      if (!reachable) panel.replaceChildren(html("p", {}, messageOf(problem)), again);
      return;
    }
    reachable = !!invite.url;
    const address = html("p", { class: "address" }, invite.url ?? siteUrl(`t/${code}`));
    const wifi = button("phone", t("setup.invite.open"), openToWifi);
    wifi.classList.add("sand");
    const closed = t(invite.can_open ? "setup.invite.closed" : "setup.invite.restart");
    panel.replaceChildren(
      reachable
        ? qrCode(invite.qr)
        : html("div", { class: "closed stack" }, html("p", {}, closed), invite.can_open && wifi),
      html(
        "div",
        { class: "details" },
        html("p", { class: "soft" }, t(reachable ? "setup.invite.how" : "setup.invite.code")),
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
    );
    const { choices, chosen } = networks;
    const undecided = chosen ? reachable && choices.length > 1 : choices.length > 0;
    if (undecided && !room.tv) panel.append(networkPicker(choices, chosen, pickNetwork));
    if (networks.can_close && !room.tv) {
      const close = button("close", t("setup.invite.close"), closeWifi);
      panel.append(html("div", { class: "network" }, close));
    }
  }

  // The Wi-Fi may have been opened from another tab.
  const recheck = () => {
    if (!panel.isConnected) removeEventListener("focus", recheck);
    else if (!reachable) load();
  };
  addEventListener("focus", recheck);
  load();
  return panel;
}
