/** The controls for raising and challenging. */

import { icon } from "../../../ui/icons.js";
import { build, html, render, set } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { playSound } from "../../../ui/sound/sound.js";
import { t } from "../../../ui/text.js";
import { footprint } from "../art/pictures.js";
import { control, offer } from "./controls.js";
import { press } from "./sounds.js";

/** @typedef {import("./view.js").Action} Action */

/**
 * @param {(action: Action) => unknown} send
 * @param {() => void} changed
 */
export function makeBidding(send, changed) {
  let [least, most, count] = [1, 1, 1];
  /** @type {Action[]} */
  let legal = [];

  /** @param {number} wanted */
  function choose(wanted) {
    count = Math.min(most, Math.max(least, wanted));
  }

  /** @param {number} wanted */
  function adjust(wanted) {
    choose(wanted);
    playSound(press);
    changed();
  }

  const fewer = control("round", () => adjust(count - 1), build(icon("minus")));
  const more = control("round", () => adjust(count + 1), build(icon("plus")));
  /** @type {HTMLInputElement} */
  const slider = build(
    html("input", {
      type: "range",
      "aria-label": t("tiptoe.your_bid"),
      oninput: () => adjust(slider.valueAsNumber),
      onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && bid.click(),
    }),
  );
  const knob = build(html("b", { "aria-hidden": "true" }));
  const track = build(html("div", { class: "tt-track" }, slider, knob));
  const picker = build(html("div", { class: "tt-picker" }, fewer, track, more));
  const offered = build(html("span"));
  const bid = control("primary", () => send({ do: "bid", count }), footprint(), offered);

  const challenge = control(
    "sand",
    () => send({ do: "challenge" }),
    build(icon("doubt")),
    build(snug(html("span", {}, t("tiptoe.challenge")))),
  );
  const buttons = build(html("div", { class: "tt-buttons" }, challenge, bid));
  set(fewer, { "aria-label": t("tiptoe.fewer") });
  set(more, { "aria-label": t("tiptoe.more") });
  set(challenge, { "aria-keyshortcuts": "C" });

  return {
    element: build(html("div", { class: "tt-panel" }, picker, buttons)),
    choose,

    /** @param {Action[]} actions */
    begin(actions) {
      legal = actions;
      const counts = legal.flatMap((action) => (action.do === "bid" ? [action.count] : []));
      [least, most] = [counts[0] ?? 0, counts.at(-1) ?? 0];
      count = least;
    },

    /** Whether it was one of theirs. @param {string} key */
    key(key) {
      const keyed = {
        c: challenge,
        b: bid,
        "+": more,
        ArrowUp: more,
        "-": fewer,
        ArrowDown: fewer,
      };
      /** @type {HTMLElement | undefined} */
      const button = Reflect.get(keyed, key);
      button?.click();
      return !!button;
    },

    /** @param {boolean} usable @param {Action | null} hint */
    show(usable, hint) {
      const mayChallenge = legal.some((action) => action.do === "challenge");
      set(slider, { min: least, max: most });
      slider.value = String(count);
      render(knob, String(count));
      render(offered, t("tiptoe.bid", { count }));
      track.style.setProperty("--at", String(most > least ? (count - least) / (most - least) : 1));
      track.style.setProperty("--notches", String(Math.max(1, most - least)));
      set(picker, { hidden: !most, inert: !usable });
      set(bid, { hidden: !most, "data-hinted": hint?.count === count });
      set(challenge, { hidden: !mayChallenge, "data-hinted": hint?.do === "challenge" });
      offer(fewer, usable && count > least);
      offer(more, usable && count < most);
      offer(bid, usable && most > 0, "bid");
      offer(challenge, usable && mayChallenge, "challenge");
      return most ? bid : challenge;
    },
  };
}
