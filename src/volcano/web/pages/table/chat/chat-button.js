/** The way into the chat, on any screen, with a mark for what has not been read. */

import { unread } from "../../../state/table.js";
import { iconButton } from "../../../ui/icons.js";
import { t } from "../../../ui/text.js";

/** @param {import("../../../state/table.js").TableState} state @param {() => unknown} open */
export function chatButton(state, open, label = t("table.chat")) {
  const count = unread(state);
  return iconButton("chat", count ? t("table.chat.unread", { count }) : label, open, {
    class: "button round for-chat",
    "data-unread": count || null,
    // What it opens is fetched on demand, and a page never retries a module that failed.
    disabled: !state.online,
  });
}
