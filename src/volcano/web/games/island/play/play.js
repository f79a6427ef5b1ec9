/** All that the stage needs only once the clock runs: the questions, the scenes and the drums. */

import { loadStyle } from "../../../ui/assets.js";
import { icon, seatColour } from "../../../ui/icons.js";
import { askFirst } from "../../../ui/sheet.js";
import { buzz, pauseMusic, playSound } from "../../../ui/sound/sound.js";
import { loadText, t } from "../../../ui/text.js";
import { createDrums } from "../../../ui/volcano/drums.js";
import { pulse } from "../../../ui/volcano/scenes.js";
import { cueFor, topicArt } from "../art/cues.js";
import * as tiles from "../art/tiles.js";
import { heatOf } from "../stage/countdown.js";
import { isRunning, questionIn, toShow } from "../stage/state.js";
import { createChoices } from "./choices.js";
import { effectsOn } from "./effects.js";
import { cardControls } from "./hands.js";
import { createMoves } from "./moves.js";
import { playScene } from "./scenes.js";
import { ping, yourTurn } from "./sounds.js";
import * as talk from "./talk.js";
import { createToll } from "./toll.js";

/** @import {Frame, Island, Question} from "../stage/state.js" */

const REPLY_MS = 9000;

export const prepare = () =>
  Promise.all([loadText("island_talk"), loadStyle("games/island/play/play.css")]);

/** @param {Island} island @param {Element} element @param {AbortSignal} signal */
export function join(island, element, signal) {
  const { table } = island;
  island.tiles = tiles;
  const effects = () => effectsOn(/** @type {Element} */ (element.firstChild), island.layout);
  const moves = createMoves(island, effects);
  const tray = createChoices(island);
  const playDrums = createDrums(
    () => heatOf(island.frame),
    () => element.firstChild && pulse(effects().part(".mountain")),
    signal,
  );
  signal.addEventListener("abort", () => pauseMusic(false));

  function askToReset() {
    const deal = { context: island.frame.settings.same_deal && "same" };
    if (signal.aborted) return;
    askFirst(
      t("island.reset.title"),
      t("island.reset.detail", island.frame.view.rules.par ? { context: "par" } : deal),
      [[icon("play"), t("island.reset.no", deal)], "sand"],
      [[icon("undo"), t("island.reset.yes", deal)], "primary", () => table.reset?.()],
    );
  }

  return {
    askToReset,
    cardControl: cardControls(island),
    charge: createToll(island, effects),

    /** Keeps the drums and the music to the frame, and sketches its question. */
    turn() {
      const { frame, question } = island;
      playDrums(isRunning(frame));
      pauseMusic(frame.view.clock === "paused");
      const cue =
        question && cueFor(questionIn(frame.view, question.view, island.armed), question.seat);
      return { moving: moves.sketch(), tray: tray(), cue };
    },

    beckon() {
      playSound(yourTurn, { after: 0.4 });
      buzz(25);
    },

    /** Hands the keyboard to a new question, unless the player is busy elsewhere on the page.
     * @param {Question} question */
    offerFocus({ view: { legal }, moves }) {
      const focused = document.activeElement;
      if (focused !== document.body && !element.parentElement?.contains(focused)) return;
      const first = legal[0].do === "take" ? legal[legal.length - 1] : legal[0];
      const { suggestion, picks, wanted } = island;
      const aims = [
        wanted,
        suggestion?.do === "move" && suggestion.to,
        ...picks.map(({ space }) => space),
      ];
      const space = moves.length
        ? (aims.find((aim) => aim && moves.includes(aim)) ?? moves[0])
        : "";
      const action = first.do === "move" ? "shortcut" : first.do;
      const control = space
        ? effects().space(space)
        : element.querySelector(`[data-action="${action}"]`);
      /** @type {HTMLElement | null} */ (control)?.focus({ preventScroll: true });
    },

    /** @param {Frame["events"][0]} event @param {import("../../../ui/director.js").Take<Frame>} take */
    scene(event, { frame, tell, hurried, live }) {
      const paint = () => live() && island.paint();
      if (event.event === "dealt") {
        island.shown = toShow(frame);
        paint();
      }
      tell();
      const { shown } = island;
      return playScene(
        { ...effects(), island, shown, view: frame.view, paint, hurried, live },
        event,
      );
    },

    /** Drops whatever a scene has left in flight. */
    cut: () => element.firstChild && effects().clear(),

    /** @param {number | null} seat @param {string} space */
    point(seat, space) {
      if (signal.aborted || !island.layout?.spot(space)) return;
      playSound(ping);
      effects().ping(space, seat === null ? "var(--foam)" : seatColour(seat));
      const place = effects().space(space).getAttribute("aria-label");
      island.spoken = t("island.points", { seat, place, context: seat === null && "spectator" });
      island.draw();
    },

    /** @param {number} seat @param {import("../../../net/frames.js").Phrase} plan */
    plan(seat, plan) {
      const replies = talk.repliesTo(seat, plan, island, moves.aim);
      const about = topicArt({ kind: plan.key.split(".").pop(), ...plan.values });
      island.say(seat, t(plan.key, plan.values), {
        about,
        ...(replies && { replies, ms: REPLY_MS }),
      });
    },

    /** @param {number} seat @param {string} wish @param {number | null} to */
    requested(seat, wish, to) {
      const { words, space, topic } = talk.readRequest(wish, to, island.frame.view);
      island.say(seat, words, { about: topicArt(topic) });
      if (space) effects().ping(space, seatColour(seat));
    },

    /** @param {() => void} done */
    requests: (done) => talk.requestButtons(island, moves.aim, done),
  };
}
