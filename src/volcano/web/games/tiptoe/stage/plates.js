/** The players along the top: who they are, their lives, and what they say. */

import { icon } from "../../../ui/icons.js";
import { build, html, render, set } from "../../../ui/render.js";
import { seatColour, seatMark } from "../../../ui/seats.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { pip } from "../art/pictures.js";
import { chaosAfterLoss } from "./view.js";

/** @typedef {import("./view.js").Moment} Moment */

/** @param {number} seat */
function makePlate(seat) {
  const name = build(html("bdi", { class: "tt-name" }));
  const pips = build(html("span", { class: "tt-pips", role: "img" }));
  const role = build(html("span", { class: "tt-role", role: "img" }));
  const avatar = build(html("span", { class: "tt-avatar" }, seatMark(seat), role));
  const element = build(html("li", { class: "tt-plate" }, avatar, name, pips));
  element.style.setProperty("--seat", seatColour(seat));
  let drawn = "";
  let bubbleTimer = 0;

  /** @param {Moment} moment @param {number} slots The most tiles that anyone has had. */
  function show({ frame, view, ending }, slots) {
    const lost = ending?.loser === seat ? 1 : 0;
    const lives = view.lives[seat] - lost;
    const chaos = lost ? chaosAfterLoss(view, seat) : view.chaos[seat];
    const info = frame.seats[seat];
    const kind = info.bot ? "bot" : info.away ? "away" : null;
    render(name, info.name);
    set(name, snug(html("bdi", { class: "tt-name" }, info.name)).attributes);
    set(element, {
      "aria-current": !ending && view.to_act.includes(seat) && "true",
      "data-out": !lives,
      "data-away": kind === "away",
      "data-fate": lost ? "lost" : (ending?.winner ?? view.winner) === seat && "won",
    });
    if (drawn === `${[lives, chaos, slots, kind]}`) return;
    drawn = `${[lives, chaos, slots, kind]}`;
    const kindOf = (/** @type {number} */ slot) =>
      slot < lives ? "life" : slot < lives + chaos ? "chaos" : "lost";
    const row = Array.from({ length: slots }, (_, slot) => pip(kindOf(slot)));
    if (lost) row[lives].classList.add("tt-just-lost");
    pips.replaceChildren(...row);
    const spoken = [t("tiptoe.lives", { count: lives }), t("tiptoe.chaos_tiles", { count: chaos })];
    set(pips, { "aria-label": spoken.join(" ").trim() });
    const label = kind && t(`tiptoe.seat.${kind}`);
    set(role, { hidden: !kind, "aria-label": label });
    role.replaceChildren(kind === "bot" ? build(icon("bot")) : (label ?? ""));
  }

  /** @param {string | Node} content @param {number} ms */
  function say(content, ms) {
    const hush = () => element.querySelector(".tt-bubble")?.remove();
    hush();
    const bubble = build(html("span", { class: "tt-bubble", dir: "auto" }, content));
    element.append(bubble);
    const { left, right } = bubble.getBoundingClientRect();
    const inward = Math.max(0, 6 - left) + Math.min(0, innerWidth - 6 - right);
    bubble.style.setProperty("--nudge", `${inward}px`);
    clearTimeout(bubbleTimer);
    bubbleTimer = setTimeout(hush, ms);
  }

  /** @param {Element} face */
  function wear(face) {
    avatar.querySelector(".tt-face")?.remove();
    face.classList.add("tt-face");
    avatar.append(face);
    element.classList.add("tt-rival");
  }

  return { element, show, say, wear };
}

export function makePlates() {
  const element = build(html("ul", { class: "tt-plates", "aria-label": t("tiptoe.players") }));
  /** @type {ReturnType<typeof makePlate>[]} */
  let plates = [];
  let slots = 0;
  return {
    element,
    /** @param {Moment} moment */
    show(moment) {
      const { lives, chaos, round } = moment.view;
      if (plates.length !== lives.length) {
        plates = lives.map((_, seat) => makePlate(seat));
        element.replaceChildren(...plates.map((plate) => plate.element));
        set(element, { "data-count": lives.length });
      }
      // Every round costs one life, which gives the number that players began with on average.
      const played = moment.view.phase === "over" ? round : round - 1;
      const began = (lives.reduce((sum, left) => sum + left) + played) / lives.length;
      slots = Math.max(slots, Math.ceil(began), ...lives.map((left, seat) => left + chaos[seat]));
      for (const plate of plates) plate.show(moment, slots);
    },
    /** @param {number} seat @param {Element} face */
    wear: (seat, face) => plates[seat]?.wear(face),
    /** @param {number} seat @param {string | Node} content */
    say: (seat, content, ms = 3500) => plates[seat]?.say(content, ms),
  };
}
