/** The players along the top: who they are, their lives, and what they say. */

import { icon, seatColour, seatMark } from "../../../ui/icons.js";
import { makeTimer } from "../../../ui/motion.js";
import { html } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { pip } from "../art/pictures.js";
import { chaosAfterLoss, sizesOf } from "./moment.js";

/** @import {Child} from "../../../ui/render.js" */
/** @import {Moment} from "./moment.js" */

/** @param {HTMLElement} bubble */
function keepOnScreen(bubble) {
  const { left, right } = bubble.getBoundingClientRect();
  const inward = Math.max(0, 6 - left) + Math.min(0, innerWidth - 6 - right);
  if (inward) bubble.style.setProperty("--nudge", `${inward}px`);
}

/**
 * @param {Moment} moment @param {number} seat
 * @param {number} slots The most tiles that anyone has had.
 * @param {Child} face A rival's.
 * @param {Child} bubble
 */
function plate({ frame, view, ending }, seat, slots, face, bubble) {
  const lost = ending?.loser === seat;
  const lives = view.lives[seat] - Number(lost);
  const chaos = lost ? chaosAfterLoss(view, seat) : view.chaos[seat];
  const { name, bot, away } = frame.seats[seat];
  const role = (bot || away) && t(`tiptoe.seat.${bot ? "bot" : "away"}`);
  const spoken = `${t("tiptoe.lives", { count: lives })} ${t("tiptoe.chaos_tiles", { count: chaos })}`;
  const pips = Array.from({ length: slots }, (_, slot) =>
    pip(slot < lives ? "life" : slot < lives + chaos ? "chaos" : "lost", lost && slot === lives),
  );
  return html(
    "li",
    {
      class: face ? "tt-plate tt-rival" : "tt-plate",
      style: `--seat: ${seatColour(seat)}`,
      "aria-current": !ending && view.to_act.includes(seat) && "true",
      "data-out": !lives,
      "data-away": away && !bot,
      "data-fate": lost ? "lost" : (ending?.winner ?? view.winner) === seat && "won",
    },
    html(
      "span",
      { class: "tt-avatar" },
      seatMark(seat),
      role &&
        html(
          "span",
          { class: "tt-role", role: "img", "aria-label": role },
          bot ? icon("bot") : role,
        ),
      face && html("span", { class: "tt-face" }, face),
    ),
    snug(html("bdi", { class: "tt-name" }, name)),
    html("span", { class: "tt-pips", role: "img", "aria-label": spoken.trim() }, pips),
    bubble,
  );
}

/** @param {() => void} changed @param {AbortSignal} signal */
export function makePlates(changed, signal) {
  /** By seat. @type {{bubble: Child, timer: ReturnType<typeof makeTimer>}[]} */
  const speech = [];
  let [slots, remarks] = [0, 0];
  // Measuring at any other time would force a layout.
  const sizes = new ResizeObserver((bubbles) => {
    for (const { target } of bubbles) {
      sizes.unobserve(target);
      if (target instanceof HTMLElement) keepOnScreen(target);
    }
  });
  signal.addEventListener("abort", () => sizes.disconnect());

  return {
    /** @param {Moment} moment @param {Child[]} faces By seat. */
    sketch(moment, faces) {
      const { lives, round, phase } = moment.view;
      // Every round costs one life, which gives the number that players began with on average.
      const played = phase === "over" ? round : round - 1;
      const began = (lives.reduce((sum, left) => sum + left) + played) / lives.length;
      slots = Math.max(slots, Math.ceil(began), ...sizesOf(moment.view));
      return html(
        "ul",
        { class: "tt-plates", "aria-label": t("tiptoe.players"), "data-count": lives.length },
        lives.map((_, seat) => plate(moment, seat, slots, faces[seat], speech[seat]?.bubble)),
      );
    },

    /** @param {number} seat @param {Child} content */
    say(seat, content, ms = 3500) {
      speech[seat] ??= { bubble: null, timer: makeTimer(signal) };
      const look = {
        class: "tt-bubble",
        dir: "auto",
        ref: (/** @type {Element} */ bubble) => sizes.observe(bubble),
      };
      speech[seat].bubble = html("span", { key: `remark ${++remarks}`, ...look }, content);
      speech[seat].timer.start(() => {
        speech[seat].bubble = null;
        changed();
      }, ms);
      changed();
    },
  };
}

/** @typedef {ReturnType<typeof makePlates>["say"]} Say */
