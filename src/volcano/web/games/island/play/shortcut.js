/** The mover's Shortcut card, while tapping it would light more spaces. */
import { HAND } from "../../../ui/icons.js";
import { drawn, moved } from "../../../ui/pen.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { cardArt } from "../art/cards.js";
import { yesArt } from "../art/cues.js";
import { offered } from "../stage/state.js";

const FINGER = drawn([moved("translate(24 6) scale(1.6)", HAND)]);

/** @param {import("../stage/state.js").Island} island */
export function shortcutCard(island) {
  const { question, suggestion, picks, wanted, armed = false } = island;
  if (!question?.further.length) return null;
  const aims = [suggestion?.do === "move" ? suggestion.to : picks[0]?.space, wanted];
  const needed = !armed && question.further.some((space) => aims.includes(space));
  const count = question.view.hands[question.seat].filter((card) => card === "shortcut").length;
  const attributes = {
    key: "shortcut",
    type: "button",
    class: "isle-card isle-shortcut",
    "data-card": "shortcut",
    "aria-label": t("island.shortcut"),
    "aria-pressed": String(armed),
    "aria-keyshortcuts": "S",
    title: t("island.shortcut"),
    onclick: (/** @type {MouseEvent} */ event) => island.toggleShortcut(!event.detail),
    ...offered(question.usable && "shortcut"),
  };
  return html(
    "button",
    attributes,
    cardArt("shortcut"),
    count > 1 && html("b", { "data-count": count }),
    needed && html("span", { class: "isle-finger" }, FINGER),
    armed && html("span", { class: "isle-tick" }, yesArt()),
  );
}
