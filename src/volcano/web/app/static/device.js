/** The home page's card about what this device keeps. */

import { engine, state } from "../../net/worker/engine.js";
import { icon } from "../../ui/icons.js";
import { build, html, render, set } from "../../ui/render.js";
import { t } from "../../ui/text.js";
import { adviceFor } from "./advice.js";
import { checkCopy, copy, install, installation, offline, update } from "./offline.js";
import { serverButton } from "./server.js";

// No event says that another page has cleared the copy.
const CHECK_EVERY = 15_000;
const NATURE = {
  installed: matchMedia("(display-mode: standalone)").matches,
  framed: top !== self,
  handheld: matchMedia("(pointer: coarse)").matches,
  apple: "standalone" in navigator,
};

/** @param {Promise<unknown>} fetched Settles when the page has asked for its last file.
 * @param {AbortSignal} signal */
export function deviceCard(fetched, signal) {
  // Chromium puts an update off for long if the old version is asked for a file as it stops.
  const onclick = () => fetched.finally(update);
  const [kept, saved] = [build(html("p", { role: "status" })), build(html("p", { class: "soft" }))];
  const swap = build(html("button", { class: "button sand", onclick }, t("static.update")));
  const add = build(
    html("button", { class: "button", onclick: install }, icon("save"), t("static.install")),
  );
  const byHand = build(html("p", { class: "soft" }));
  const card = build(
    html(
      "section",
      { class: "card stack device", "aria-labelledby": "device" },
      html("h2", { id: "device" }, t("static.device")),
      kept,
      saved,
      byHand,
      html("div", { class: "row" }, swap, add, serverButton()),
    ),
  );

  async function show() {
    set(card, { "data-copy": copy });
    render(kept, copy === "unknown" ? "" : t("static.copy", { context: copy }));
    swap.hidden = copy !== "update" && copy !== "crowded";
    add.hidden = !installation;
    const promised = await navigator.storage?.persisted().catch(() => false);
    const advice = adviceFor({
      ...NATURE,
      stores: !!state.epoch,
      promised,
      offered: !!installation,
    });
    saved.hidden = state.stage !== "ready";
    render(saved, t("static.storage", { context: advice.storage }));
    byHand.hidden = !advice.byHand;
    render(byHand, t("static.install.by_hand", { context: advice.byHand }));
  }

  offline.addEventListener("change", show, { signal });
  engine.addEventListener("news", show, { signal });
  const checking = setInterval(() => document.hidden || checkCopy(), CHECK_EVERY);
  signal.addEventListener("abort", () => clearInterval(checking));
  if (copy === "kept") checkCopy();
  show();
  return card;
}
