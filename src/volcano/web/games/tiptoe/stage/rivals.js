/** Rivals at the table. They react to public events alone, so neither face nor line can tell. */
import { speak } from "../../../ui/sound/speech.js";
import { loadText, t } from "../../../ui/text.js";
import { faceArt, LADDER } from "../art/faces.js";

/** @import {GameEvent} from "../types.js" */
/** @import {Moment} from "./moment.js" */

const LINE_MS = 4200;
/** How many of each kind a rival has. None is said twice in a game. */
export const LINES = { hello: 1, doubted: 1, won: 2, lost: 2, victory: 1, defeat: 1 };

export const prepare = () => loadText("tiptoe_rivals");

/** A mood, and the kind of line that goes with it.
 * @param {GameEvent} event @param {number} seat @returns {[import("../art/faces.js").Mood, (keyof typeof LINES)?] | null} */
function feeling(event, seat) {
  if (event.event === "bidding_opened") return ["calm"];
  if (event.event === "challenged") return event.bidder === seat ? ["tense", "doubted"] : null;
  if (event.event === "stepped")
    return event.owner === seat && event.seat !== seat ? ["tense"] : null;
  if (event.event === "won") return event.seat === seat ? ["glad", "victory"] : ["sad", "defeat"];
  if (event.event !== "round_ended" || !event.lives_left) return null;
  return event.winner === seat ? ["glad", "won"] : event.loser === seat ? ["sad", "lost"] : null;
}

/** @param {Moment} moment */
const seated = ({ frame }) =>
  frame.seats.flatMap(({ bot }, seat) =>
    bot && LADDER.includes(bot) ? [{ rival: bot, seat }] : [],
  );

/** @param {import("./plates.js").Say} say @param {Moment} first */
export function seatRivals(say, first) {
  /** By seat. @type {import("../../../ui/render.js").Child[]} */
  const faces = [];
  /** The game's events so far, so that a reload repeats no line. */
  const past = [...first.frame.past];

  /** @param {number} seat @param {string} line */
  function remark(seat, line) {
    say(seat, t(`tiptoe_rivals.${line}`), LINE_MS);
    speak(t(`tiptoe_rivals.${line}`), { aside: true });
  }

  for (const { rival, seat } of seated(first)) {
    faces[seat] = faceArt(rival);
    if (first.view.round === 1 && first.view.phase === "hide") remark(seat, `${rival}.hello.1`);
  }

  return {
    faces,

    /** @param {GameEvent} event @param {Moment} moment */
    react(event, moment) {
      if (!past.includes(event)) past.push(event);
      const sofar = past.slice(0, past.indexOf(event) + 1);
      for (const { rival, seat } of seated(moment)) {
        const [mood, kind] = feeling(event, seat) ?? [];
        if (mood) faces[seat] = faceArt(rival, mood);
        const times = sofar.filter((other) => feeling(other, seat)?.[1] === kind).length;
        if (kind && times <= LINES[kind]) remark(seat, `${rival}.${kind}.${times}`);
      }
    },
  };
}
