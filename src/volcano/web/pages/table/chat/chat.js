/** Short chat, set phrases and one-tap reactions. */

import { oneLineForm } from "../../../ui/fields.js";
import { build, html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";
import { toast } from "../../../ui/toast.js";
import { nameForm } from "../people/name-form.js";
import { reactionPicture } from "./reactions.js";

const REACTIONS = /** @type {const} */ (["cheer", "laugh", "gasp", "think", "fire", "heart"]);

/** @param {typeof REACTIONS[number]} name */
export const reaction = (name) =>
  build(
    html(
      "span",
      { class: "reaction", role: "img", "aria-label": t(`table.reaction.${name}`) },
      reactionPicture(name),
    ),
  );

/** @param {{name: string | null, reaction: typeof REACTIONS[number]}} note */
export function toastReaction(note) {
  const who = html("bdi", {}, note.name ?? t("table.spectator"));
  toast(html("span", { class: "row" }, who, reaction(note.reaction)), { ms: 2500 });
}

/**
 * @param {import("../room.js").Room} room
 * @param {(done: () => void) => Promise<import("../../../ui/render.js").Child>} [requests] The game's own things to ask for.
 */
export async function openChat(room, requests) {
  const asks = await requests?.(() => sheet.close());
  if (document.querySelector("dialog.talk")) return;
  const log = build(
    html("div", {
      class: "chat-log",
      role: "log",
      tabindex: 0,
      "aria-label": t("table.chat"),
    }),
  );
  const reactions = REACTIONS.map((name) => {
    const onclick = () => {
      room.ask("react", { reaction: name });
      sheet.close();
    };
    return build(html("button", { class: "button round", onclick }, reaction(name)));
  });
  const form = build(
    oneLineForm(
      {
        label: t("table.chat.message"),
        action: t("table.chat.send"),
        most: room.offer.chat_length,
      },
      async (text) => !!text.trim() && room.ask("chat", { text }),
    ),
  );
  const introduction = nameForm(room, t("table.chat.introduce"), (name) =>
    room.ask("introduce", { name }),
  );
  const phrases = build(
    html(
      "div",
      { class: "phrases", role: "group", "aria-label": t("table.chat.phrases") },
      ...room.offer.phrases.map((phrase) => {
        const onclick = () => {
          room.ask("chat", { phrase });
          sheet.close();
        };
        return build(html("button", { class: "button", onclick }, t(`table.phrase.${phrase}`)));
      }),
    ),
  );
  const faces = build(html("div", { class: "reactions" }, ...reactions));
  const sheet =
    asks && !room.hasCompany
      ? openSheet(t("table.ask_team"), asks)
      : openSheet(t("table.chat"), faces, phrases, asks, log, introduction, form);
  sheet.element.classList.add("talk");
  let shown = -1;
  room.watch(log, ({ chat, name: own }) => {
    const wasHidden = form.hidden;
    introduction.hidden = !room.hasVoice || own !== null;
    faces.hidden = phrases.hidden = form.hidden = !room.hasVoice || own === null;
    if (wasHidden && !form.hidden) form.querySelector("input")?.focus();
    for (const { id, name, text } of chat.filter((line) => line.id > shown)) {
      const who =
        name === null ? build(html("i", {}, t("table.spectator"))) : build(html("bdi", {}, name));
      log.append(build(html("p", {}, html("b", {}, who), html("bdi", {}, text))));
      shown = id;
    }
    log.scrollTop = log.scrollHeight;
    if (log.isConnected) room.noteChatRead();
  });
}
