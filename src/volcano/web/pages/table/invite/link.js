/** Passing a table's link on. */
import { button } from "../../../ui/fields.js";
import { html, picture } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";
import { toast } from "../../../ui/toast.js";

const QUIET_ZONE = 3;

/** @param {string[]} rows Of "0" and "1". */
export function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const path = `<path d="${runs.join("")}" stroke="#15151d" shape-rendering="crispEdges"/>`;
  const code = picture(`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`, path);
  return html("div", { class: "qr", role: "img", "aria-label": t("setup.invite.qr") }, code);
}

/** @param {string} url @param {() => Element} shown Where it is written out, should that be needed. */
export async function copy(url, shown) {
  let isCopied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  if (!isCopied) {
    // Plain http has no clipboard API, but the old command still works there.
    getSelection()?.selectAllChildren(shown());
    isCopied = document.execCommand("copy");
  }
  toast(t(isCopied ? "setup.invite.copied" : "setup.invite.selected"));
}

/** A phone offers its ways to send it, and anything else copies it.
 * @param {string} url @param {Parameters<typeof button>[0]} sign @param {string} label
 * @param {import("../../../ui/render.js").Attributes} [more] */
export function shareButton(url, sign, label, more) {
  const address = html("p", { class: "address", dir: "ltr" }, url);
  const spelt = () =>
    /** @type {Element} */ (openSheet(label, address).element.querySelector(".address"));
  function share() {
    if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(url, spelt);
    navigator
      .share({ url })
      .catch(({ name }) => (name === "AbortError" ? undefined : copy(url, spelt)));
  }
  return button(sign, label, share, more);
}
