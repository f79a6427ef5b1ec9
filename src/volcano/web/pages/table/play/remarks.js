/** What is said during a game. By a seat, unlike in a toast, a remark moves no board. */

import { mine, seatNames } from "../../../state/table.js";
import { prepared } from "../../../ui/assets.js";
import { html } from "../../../ui/render.js";
import { speak } from "../../../ui/sound/speech.js";
import { loadText, t } from "../../../ui/text.js";
import { toast } from "../../../ui/toast.js";

const isCovered = () => !!document.querySelector("dialog[open], [data-result]");

/**
 * @param {import("../visit.js").Visit} visit
 * @param {import("../../../ui/stage.js").Stage} stage
 * @param {(line: string) => void} announce For screen readers.
 * @param {AbortSignal} signal
 * @returns {import("../page.js").Hear}
 */
export function remarksOn(visit, stage, announce, signal) {
  /** @param {number} seat @param {string} text */
  function remark(seat, text, spoken = text) {
    stage.say(seat, html("bdi", { class: "remark", "aria-hidden": "true" }, text));
    announce(spoken);
  }

  /** @param {import("../../../net/frames.js").SayNote} note */
  async function sayPlan({ seat, phrase }) {
    await loadText(`${visit.state.table.game}_coach`);
    if (signal.aborted) return;
    const words = t(phrase.key, phrase.values);
    if (stage.plan) stage.plan(seat, phrase);
    else stage.say(seat, words);
    speak(words, { aside: true });
  }

  return (note) => {
    const { state } = visit;
    if (note.kind === "point") stage.point?.(note.seat, note.place);
    else if (note.kind === "request") stage.requested?.(note.seat, note.wish, note.to);
    else if (note.kind === "say") sayPlan(note);
    else if (note.kind === "react") {
      const { seat } = note;
      if (seat === null || isCovered()) return false;
      prepared(import("../chat/chat.js"), signal).then(({ reaction }) =>
        stage.say(seat, reaction(note.reaction)),
      );
    } else if (note.kind === "chat") {
      const speaker = state.table.seats.findIndex(({ id }) => id === note.seat);
      // A TV has no chat to open for the rest of a long line.
      if (seatNames(state)[speaker] !== note.name || state.tv || isCovered()) return false;
      remark(speaker, note.text, t("table.chat.line", note));
    } else if (!mine(state).includes(note.seat))
      remark(note.seat, t(`table.note.${note.kind}`, note));
    else if (note.kind === "timeout") toast(t("table.note.timeout", note));
    return true;
  };
}
