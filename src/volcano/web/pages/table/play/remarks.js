/** What happens and what is said during a game, in words. By a seat, unlike in a toast, a remark
 * moves no board. */

import { mine, seatNames } from "../../../state/table.js";
import { prepared } from "../../../ui/assets.js";
import { html } from "../../../ui/render.js";
import { speak } from "../../../ui/sound/speech.js";
import { asNamed, loadText, sentence, t } from "../../../ui/text.js";
import { toast } from "../../../ui/toast.js";

/** @import {GameEvent} from "../../../net/frames.js" */

const SPOKEN_LINES = 8;

/** @param {import("../visit.js").Visit} visit @param {() => void} draw */
export function gameHistory(visit, draw) {
  const { game } = visit.state.table;
  /** Their scenes have yet to play. @type {WeakSet<GameEvent>} */
  const untold = new WeakSet();
  /** @type {import("../../../ui/render.js").Sketch[]} */
  let spoken = [];
  let said = 0;

  /** @param {GameEvent} event */
  const words = (event) => asNamed(event.names?.map(visit.called), () => sentence(game, event));

  /** For screen readers. @param {string} line */
  function announce(line) {
    spoken = [...spoken, html("p", { key: said++ }, line)].slice(-SPOKEN_LINES);
    // Many lines can come at once, and are drawn once.
    const number = said;
    queueMicrotask(() => number === said && draw());
  }

  return {
    announce,
    log: () => html("div", { class: "unseen", role: "log" }, spoken),
    /** @param {GameEvent} event */
    withhold: (event) => untold.add(event),

    /** @param {GameEvent} event */
    tell(event) {
      untold.delete(event);
      const line = words(event);
      if (line) announce(line);
    },

    lines() {
      const { past = [], vague } = visit.state.game ?? {};
      return past.slice(vague).flatMap((event) => (untold.has(event) ? [] : words(event) || []));
    },
  };
}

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
