/** The way into the chat, on any screen, with a mark for what has not been read. */

import { iconButton } from "../../../ui/icons.js";
import { build, set } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";

/**
 * @param {import("../room.js").Room} room
 * @param {() => unknown} open
 * @param {() => string} label
 */
export function chatButton(room, open, label = () => t("table.chat")) {
  const button = build(iconButton("chat", "", open));
  button.classList.add("for-chat");
  return room.watch(button, () => {
    const count = room.unread;
    const words = count ? t("table.chat.unread", { count }) : label();
    set(button, { "aria-label": words, title: words, "data-unread": count || null });
  });
}
