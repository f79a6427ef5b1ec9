/** The home page's card about what this device keeps. */

import { engine, state } from "../../net/worker/engine.js";
import { prepared } from "../../ui/assets.js";
import { icon } from "../../ui/icons.js";
import { openWhenFetched } from "../../ui/page.js";
import { build, html, render } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";
import { adviceFor, takesPastedLinks } from "./advice.js";
import { checkCopy, copy, install, installation, offline, update } from "./offline.js";
import { canMeet } from "./phones/browser.js";

export const prepare = () => loadText("static");

// No event says that another page has cleared the copy.
const CHECK_EVERY = 15_000;

const natureOfDevice = () => ({
  installed: matchMedia("(display-mode: standalone)").matches,
  framed: top !== self,
  handheld: matchMedia("(pointer: coarse)").matches,
  apple: "standalone" in navigator,
});

/** Null where an invitation's link opens by itself, or could not be followed. */
export function invitationButton() {
  if (!takesPastedLinks(natureOfDevice()) || !canMeet()) return null;
  const onclick = () =>
    openWhenFetched(prepared(import("./phones/pasting.js")), (part) => part.openPasting());
  return html("button", { class: "button", onclick }, icon("link"), t("static.invitation"));
}

/** @param {Promise<unknown>} fetched Settles when the page has asked for its last file.
 * @param {AbortSignal} signal @param {(copy: string) => void} tell Hears how the copy stands. */
export function deviceCard(fetched, signal, tell) {
  // Chromium puts an update off for long if the old version is asked for a file as it stops.
  const onclick = () => fetched.finally(update);
  const root = build(html("div"));
  const nature = natureOfDevice();
  let promised = false;

  function draw() {
    const facts = { stores: !!state.epoch, promised, offered: !!installation };
    const { storage, byHand } = adviceFor({ ...nature, ...facts });
    const isWaiting = copy === "update" || copy === "crowded";
    const card = html(
      "section",
      { class: "stack device", "aria-labelledby": "device" },
      html("h3", { id: "device" }, t("static.device")),
      html("p", { role: "status" }, copy !== "unknown" && t("static.copy", { context: copy })),
      state.stage === "ready" &&
        html("p", { class: "soft" }, t("static.storage", { context: storage })),
      byHand && html("p", { class: "soft" }, t("static.install.by_hand", { context: byHand })),
      html(
        "div",
        { class: "row" },
        isWaiting && html("button", { class: "button sand", onclick }, t("static.update")),
        installation &&
          html("button", { class: "button", onclick: install }, icon("save"), t("static.install")),
      ),
    );
    render(root, card);
    tell(copy);
  }

  async function refresh() {
    promised = await navigator.storage?.persisted().catch(() => false);
    draw();
  }

  offline.addEventListener("change", refresh, { signal });
  engine.addEventListener("news", refresh, { signal });
  const checking = setInterval(() => document.hidden || checkCopy(), CHECK_EVERY);
  signal.addEventListener("abort", () => clearInterval(checking));
  if (copy === "kept") checkCopy();
  refresh();
  return root;
}
