/** The coach's hint, which stays until it is put away or its question is over. */

import { iconButton } from "../../../ui/icons.js";
import { build, html } from "../../../ui/render.js";
import { speak } from "../../../ui/sound/speech.js";
import { loadText, t } from "../../../ui/text.js";
import { complain, toast } from "../../../ui/toast.js";

/**
 * @param {import("../room.js").Room} room
 * @param {import("../../../ui/stage.js").Stage} stage
 * @param {(seat: number) => number | undefined} decisionOf
 * @param {HTMLElement} element Where it is shown.
 */
export function makeHints(room, stage, decisionOf, element) {
  const { game } = room.table;
  /** @type {{seat: number, decision: number | undefined, secret: boolean} | null} */
  let shown = null;

  function putAway() {
    const hadFocus = element.contains(document.activeElement);
    element.replaceChildren();
    const wasSecret = shown?.secret;
    shown = null;
    if (wasSecret) stage.suggest(null);
    if (hadFocus) /** @type {HTMLElement | null} */ (document.querySelector(".stage"))?.focus();
  }

  /** @param {string} text @param {HTMLElement[]} buttons */
  function say(text, ...buttons) {
    const line = build(html("p", {}, text));
    if (!shown?.secret) speak(text);
    element.replaceChildren(build(html("div", { class: "toast hint" }, line, ...buttons)));
  }

  /** @param {string} key @param {() => void} onclick */
  const button = (key, onclick) => build(html("button", { class: "button", onclick }, t(key)));
  const closer = () => build(iconButton("close", t("common.close"), putAway));

  /** On a device that rivals share, a hint would give its reader's bluff away.
   * @param {string} advice @param {import("../../../ui/stage.js").Action} action */
  function offerPrivately(advice, action) {
    const reveal = button("table.hint.show", () => {
      const done = button("table.hint.done", putAway);
      say(advice, done);
      stage.suggest(action);
      done.focus();
    });
    say(t("table.hint.look_away"), reveal, closer());
    reveal.focus();
  }

  async function ask() {
    const seat = stage.asking();
    if (seat === null) return toast(t("errors.not_your_turn"));
    const decision = decisionOf(seat);
    try {
      const [{ action, reason }] = await Promise.all([
        room.link.send({ type: "hint", seat }),
        loadText(`${game}_coach`),
      ]);
      if (decision !== decisionOf(seat) || stage.asking() !== seat) return;
      putAway();
      shown = { seat, decision, secret: room.game.rivals && room.mine.length > 1 };
      const advice = t(reason.key, reason.values);
      if (shown.secret) return offerPrivately(advice, action);
      say(advice, closer());
      stage.suggest(action);
    } catch (problem) {
      complain(problem);
    }
  }

  return {
    ask,
    putAway,
    dropIfStale() {
      if (!shown) return;
      const passedOn = shown.secret && stage.asking() !== shown.seat;
      if (passedOn || shown.decision !== decisionOf(shown.seat)) putAway();
    },
  };
}
