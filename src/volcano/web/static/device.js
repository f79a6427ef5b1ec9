/** The home page's card about what this device keeps. */
import { html, set, setText } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { leaving } from "../base/page.js";
import { t } from "../base/text.js";
import { engine, state } from "./engine.js";
import { copy, install, installation, offline, update } from "./offline.js";
import { serverButton } from "./server.js";

const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** @param {Promise<unknown>} fetched Settles when the page has asked for its last file. */
export function deviceCard(fetched) {
  // Chromium puts an update off for long if the old version is asked for a file as it stops.
  const onclick = () => fetched.finally(update);
  const [kept, saved] = [html("p", { role: "status" }), html("p", { class: "soft" })];
  const swap = html("button", { class: "button sand", onclick }, t("static.update"));
  const add = html(
    "button",
    { class: "button", onclick: install },
    icon("save"),
    t("static.install"),
  );
  const byHand = html("p", { class: "soft" }, t("static.install.by_hand"));
  const card = html(
    "section",
    { class: "card stack device", "aria-labelledby": "device" },
    html("h2", { id: "device" }, t("static.device")),
    kept,
    saved,
    byHand,
    html("div", { class: "row" }, swap, add, serverButton()),
  );

  async function show() {
    set(card, { "data-copy": copy });
    setText(kept, t("static.copy", { context: copy }));
    swap.hidden = copy !== "update" && copy !== "crowded";
    add.hidden = !installation;
    byHand.hidden = isInstalled || !!installation;
    const promised = await navigator.storage?.persisted().catch(() => false);
    const storage = state.epoch === 0 ? "refused" : promised ? "promised" : "lent";
    setText(saved, t("static.storage", { context: storage }));
  }

  offline.addEventListener("change", show, { signal: leaving() });
  engine.addEventListener("news", show, { signal: leaving() });
  show();
  return card;
}
