/** Rivals at the table. They react to public events alone, so neither face nor line can tell. */
import { needs } from "../../../ui/modules.js";
import { speak } from "../../../ui/sound/speech.js";
import { hasText, loadText, t } from "../../../ui/text.js";
import { faceArt, LADDER } from "../art/faces.js";

needs(loadText("tiptoe_rivals"));

/** @typedef {import("./view.js").GameEvent} GameEvent */

const LINE_MS = 4200;

/** A mood, and the kind of line that goes with it.
 * @param {GameEvent} event @param {number} seat @returns {[import("../art/faces.js").Mood, string?] | null} */
function feeling(event, seat) {
  if (event.event === "bidding_opened") return ["calm"];
  if (event.event === "challenged") return event.bidder === seat ? ["tense", "doubted"] : null;
  if (event.event === "stepped")
    return event.owner === seat && event.seat !== seat ? ["tense"] : null;
  if (event.event === "won") return event.seat === seat ? ["glad", "victory"] : ["sad", "defeat"];
  if (event.event !== "round_ended" || !event.lives_left) return null;
  return event.winner === seat ? ["glad", "won"] : event.loser === seat ? ["sad", "lost"] : null;
}

/**
 * @param {ReturnType<typeof import("./plates.js").makePlates>} plates
 * @param {import("./view.js").Moment} first
 */
export function seatRivals(plates, first) {
  /** @param {import("./view.js").Moment} moment */
  const seated = ({ frame }) =>
    frame.seats.flatMap(({ bot }, seat) =>
      bot && LADDER.includes(bot) ? [{ rival: bot, seat }] : [],
    );

  /** @param {number} seat @param {string} key */
  function say(seat, key) {
    if (!hasText(key)) return;
    plates.say(seat, t(key), LINE_MS);
    speak(t(key), { aside: true });
  }

  for (const { rival, seat } of seated(first)) {
    plates.wear(seat, faceArt(rival));
    if (first.view.round === 1 && first.view.phase === "hide")
      say(seat, `tiptoe_rivals.${rival}.hello.1`);
  }

  /** The game's events so far, so that a reload repeats no line. */
  const past = [...first.frame.past];

  return {
    /** @param {GameEvent} event @param {import("./view.js").Moment} moment */
    react(event, moment) {
      if (!past.includes(event)) past.push(event);
      const sofar = past.slice(0, past.indexOf(event) + 1);
      for (const { rival, seat } of seated(moment)) {
        const [mood, kind] = feeling(event, seat) ?? [];
        if (mood) plates.wear(seat, faceArt(rival, mood));
        const times = sofar.filter((other) => feeling(other, seat)?.[1] === kind).length;
        if (kind) say(seat, `tiptoe_rivals.${rival}.${kind}.${times}`);
      }
    },
  };
}
