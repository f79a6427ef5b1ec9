/** The bar above a game: the status line, the turn timer and the buttons. */

import { edition } from "../../../net/site.js";
import { timeLeft } from "../../../state/game.js";
import { hasCompany, isChatty, mine } from "../../../state/table.js";
import { homeButton, icon, iconButton } from "../../../ui/icons.js";
import { makeTimer } from "../../../ui/motion.js";
import { html } from "../../../ui/render.js";
import { speak } from "../../../ui/sound/speech.js";
import { clockText, t } from "../../../ui/text.js";
import { chatButton } from "../notices.js";

/** @import {Child} from "../../../ui/render.js" */

const MISSED_MS = 3000;
/** After so long over one question, the coach waves. */
const IDLE_MS = 10_000;

/** The countdown's number, the turn timer, and in how many milliseconds either will change.
 * @param {import("../../../state/game.js").Game} game @param {number} turnSeconds */
export function timers(game, turnSeconds) {
  const { countdown, turn } = timeLeft(game, performance.now());
  const ms = Math.min(turnSeconds * 1000, turn ?? 0);
  const look = ms < 5000 ? "turn-timer urgent" : "turn-timer";
  const running = countdown ?? turn ?? 0;
  return {
    count: countdown !== null && String(Math.max(1, Math.ceil(countdown / 1000))),
    timer: turn !== null && html("span", { class: look, role: "timer" }, clockText(ms)),
    changesIn: running > 0 ? (running % 1000) + 1 : null,
  };
}

/**
 * @param {Record<"menu" | "sit" | "hint" | "talk", () => unknown>} opens
 * @param {() => void} draw
 * @param {AbortSignal} signal
 */
export function makeBar(opens, draw, signal) {
  /** @type {{text: string, cue?: Child, missed?: string, idle?: boolean}} */
  let status = { text: "" };
  const [missing, idling] = [makeTimer(signal), makeTimer(signal)];

  /** @param {Partial<typeof status>} changes */
  function update(changes) {
    status = { ...status, ...changes };
    draw();
  }

  /** @param {boolean} disabled */
  function hintButton(disabled) {
    const label = t("table.hint");
    const look = status.idle ? "button round for-hint beckoning" : "button round for-hint";
    const plain = iconButton("hint", label, opens.hint, { class: look, disabled });
    return { ...plain, children: [icon("hint"), html("small", { "aria-hidden": "true" }, label)] };
  }

  return {
    /** @param {string} text @param {Child} [cue] */
    status(text, cue) {
      if (text === status.text) return void (cue !== status.cue && update({ cue }));
      if (cue || status.cue) speak(cue ? text : "");
      if (cue) idling.start(() => update({ idle: true }), IDLE_MS);
      else idling.stop();
      update({ text, cue, missed: undefined, idle: false });
    },

    /** Speaks a tip, and then the prompt that it has interrupted. @param {string} words */
    explain: (words) => void speak(status.cue ? `${words} ${status.text}`.trim() : words),

    /** @param {string} why */
    missed(why) {
      speak(why);
      missing.start(() => update({ missed: undefined }), MISSED_MS);
      update({ missed: why });
    },

    /** @param {import("../../../state/table.js").TableState} state @param {Child} timer */
    sketch(state, timer) {
      const { text, cue, missed } = status;
      const [{ house, code }, seated] = [state.table, mine(state).length > 0];
      // What they open is fetched on demand, and a page never retries a module that failed.
      const disabled = !state.online;
      const talk = t(hasCompany(state) ? "table.chat" : "table.ask_team");
      return html(
        "div",
        { class: "bar" },
        iconButton("menu", t("table.menu"), opens.menu, { disabled }),
        html("span", { class: "cue", hidden: !!missed, onclick: () => speak(text) }, cue),
        html("p", { class: missed ? "status missed" : "status", role: "status" }, missed ?? text),
        timer,
        state.tv &&
          edition.hasServer &&
          html("p", { class: "code-chip" }, t("table.code", { code })),
        !state.tv && !seated && iconButton("people", t("table.take_seat"), opens.sit, { disabled }),
        !!house.hints && seated && hintButton(disabled),
        state.table.status === "over" && !state.tv && homeButton(),
        isChatty(state) && chatButton(state, opens.talk, talk),
      );
    },
  };
}
