/** Short chat, set phrases and one-tap reactions. */

import { hasCompany, hasVoice } from "../../../state/table.js";
import { oneLineForm } from "../../../ui/fields.js";
import { closeSheets, openWhenFetched } from "../../../ui/page.js";
import { html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t } from "../../../ui/text.js";
import { toast } from "../../../ui/toast.js";
import { nameForm } from "../people/name-form.js";
import { openTableSheet } from "../sheet.js";
import { REACTIONS, reactionPicture } from "./reactions.js";

export { prepare } from "../../../ui/fields.js";

/** @import {ChatLine, ReactNote, Reaction} from "../../../net/frames.js" */
/** @import {Child} from "../../../ui/render.js" */
/** @import {Visit} from "../visit.js" */

/** @param {Reaction} name */
export const reaction = (name) =>
  html(
    "span",
    { class: "reaction", role: "img", "aria-label": t(`table.reaction.${name}`) },
    reactionPicture(name),
  );

/** @param {ReactNote} note */
export function toastReaction(note) {
  const who = html("bdi", {}, note.name ?? t("table.spectator"));
  toast(html("span", { class: "row" }, who, reaction(note.reaction)), { ms: 2500 });
}

/** @param {Element | null} log */
const showLatest = (log) => log?.scrollTo(0, log.scrollHeight);

/** @param {ChatLine} line */
const chatLine = ({ id, name, text }) =>
  html(
    "p",
    { key: id, ref: (line) => showLatest(line.parentElement) },
    html("b", {}, name === null ? html("i", {}, t("table.spectator")) : html("bdi", {}, name)),
    html("bdi", {}, text),
  );

/** What can be said with one tap. @param {Visit} visit */
function oneTap(visit) {
  /** @param {() => unknown} say */
  const saying = (say) => () => {
    say();
    closeSheets();
  };
  const faces = REACTIONS.map((name) => {
    const onclick = saying(() => visit.ask("react", { reaction: name }));
    return html("button", { class: "button round", onclick }, reaction(name));
  });
  const phrases = visit.state.offer.phrases.map((phrase) => {
    const onclick = saying(() => visit.ask("chat", { phrase }));
    return html("button", { class: "button", onclick }, t(`table.phrase.${phrase}`));
  });
  const group = { class: "phrases", role: "group", "aria-label": t("table.chat.phrases") };
  return [html("div", { class: "reactions" }, faces), html("div", group, phrases)];
}

/** @param {Visit["state"]} state */
const canSpeak = (state) => hasVoice(state) && state.table.name !== null;

/**
 * @param {Visit} visit
 * @param {(done: () => void) => Promise<Child>} [requests] The game's own things to ask for.
 */
export function openChat(visit, requests) {
  openWhenFetched(requests?.(closeSheets), (asks) => visit.signal.aborted || showChat(visit, asks));
}

/** @param {Visit} visit @param {Child} asks */
function showChat(visit, asks) {
  const log = { class: "chat-log", role: "log", tabindex: 0, "aria-label": t("table.chat") };
  const introduce = (/** @type {string} */ name) => visit.ask("introduce", { name });
  const say = async (/** @type {string} */ text) => !!text.trim() && visit.ask("chat", { text });
  const message = {
    label: t("table.chat.message"),
    action: t("table.chat.send"),
    most: visit.state.offer.chat_length,
    // Whoever has to give a name first goes straight on to their message.
    ref: !canSpeak(visit.state) && ((/** @type {HTMLElement} */ field) => field.focus()),
  };

  /** @param {Visit["state"]} state */
  function talk(state) {
    visit.apply({ type: "chat_read" });
    const speaks = canSpeak(state);
    return [
      speaks && oneTap(visit),
      asks,
      html("div", log, state.table.chat.map(chatLine)),
      hasVoice(state) && !speaks && nameForm(visit, t("table.chat.introduce"), introduce),
      speaks && oneLineForm(message, say),
    ];
  }

  const sheet =
    asks && !hasCompany(visit.state)
      ? openSheet({ title: t("table.ask_team"), look: "talk" }, asks)
      : openTableSheet(visit, { title: t("table.chat"), look: "talk" }, talk);
  showLatest(sheet.element.querySelector(".chat-log"));
}
