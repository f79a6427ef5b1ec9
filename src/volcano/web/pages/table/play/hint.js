/** The coach's hint, which stays until it is put away or its question is over. */

import { decisionOf } from "../../../state/game.js";
import { gameOffer, mine } from "../../../state/table.js";
import { iconButton } from "../../../ui/icons.js";
import { html, render } from "../../../ui/render.js";
import { speak } from "../../../ui/sound/speech.js";
import { loadText, t } from "../../../ui/text.js";
import { complain, toast } from "../../../ui/toast.js";

/**
 * @param {import("../visit.js").Visit} visit
 * @param {import("../../../ui/stage.js").Stage} stage
 * @param {HTMLElement} element Where it is shown.
 */
export function makeHints(visit, stage, element) {
  /** On a device that rivals share, it is `secret`: it would give its reader's bluff away.
   * @type {{seat: number, decision: number | undefined, secret: boolean} | null} */
  let shown = null;

  /** @param {number} seat */
  const decision = (seat) => (visit.state.game ? decisionOf(visit.state.game, seat) : undefined);

  function putAway() {
    const hadFocus = element.contains(document.activeElement);
    render(element);
    const wasSecret = shown?.secret;
    shown = null;
    if (wasSecret) stage.suggest(null);
    if (hadFocus) /** @type {HTMLElement | null} */ (document.querySelector(".stage"))?.focus();
  }

  /** @param {string} text @param {import("../../../ui/render.js").Child[]} buttons */
  const say = (text, ...buttons) =>
    render(element, html("div", { class: "toast hint" }, html("p", {}, text), buttons));

  /** @param {string} key @param {() => void} onclick */
  const focusedButton = (key, onclick) =>
    html("button", { key, class: "button", onclick, ref: (own) => own.focus() }, t(key));

  /** @param {import("../../../net/frames.js").Advice} advice */
  function give({ action, reason }) {
    const words = t(reason.key, reason.values);
    const close = iconButton("close", t("common.close"), putAway);
    function reveal() {
      say(words, shown?.secret ? focusedButton("table.hint.done", putAway) : close);
      stage.suggest(action);
    }
    if (shown?.secret)
      return say(t("table.hint.look_away"), focusedButton("table.hint.show", reveal), close);
    speak(words);
    reveal();
  }

  return {
    putAway,

    async ask() {
      const seat = stage.asking();
      if (seat === null) return toast(t("errors.not_your_turn"));
      const { state } = visit;
      const secret = gameOffer(state).rivals && mine(state).length > 1;
      const asked = { seat, decision: decision(seat), secret };
      try {
        const coach = loadText(`${state.table.game}_coach`);
        const [advice] = await Promise.all([visit.query("hint", { seat }), coach]);
        const isOver = asked.decision !== decision(seat) || stage.asking() !== seat;
        if (isOver || visit.signal.aborted) return;
        putAway();
        shown = asked;
        give(advice);
      } catch (problem) {
        complain(problem);
      }
    },

    dropIfStale() {
      if (!shown) return;
      const passedOn = shown.secret && stage.asking() !== shown.seat;
      if (passedOn || shown.decision !== decision(shown.seat)) putAway();
    },
  };
}
