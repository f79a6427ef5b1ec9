/** Moves a stage through a replay: a step at a time, by a jump, or playing by itself. */

import { makeTimer } from "../../ui/motion.js";
import { nameSeats, sentence, t } from "../../ui/text.js";
import { namesAt, pastOf, STILL_TABLE } from "../shared/replay.js";

const BEAT_MS = 900;

/**
 * @param {(table: import("../../ui/stage.js").Table) => import("../../ui/stage.js").Stage} mountStage
 * @param {import("../shared/replay.js").Replay} replay
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function createPlayer(mountStage, replay, changed, signal) {
  const { game, frames } = replay;
  const end = frames.length - 1;
  const stops = [...frames.keys()].filter((n) => frames[n].events.length || n === 0 || n === end);
  const lastStep = stops.length - 1;
  let entries = 0;
  /** Counts only the entries at which something is seen to happen. */
  let step = 0;
  let jumped = false;
  /** The stage tells each event as it shows it, so a caption never gives a scene away. */
  let caption = "";
  /** Stands for one run of playing, so that a stopped run never wakes. @type {object | null} */
  let run = null;
  /** The scene that is playing. @type {Promise<void> | null} */
  let scene = null;
  const beat = makeTimer(signal);

  /** @param {import("../../net/frames.js").GameEvent} event */
  function tell(event) {
    caption += ` ${sentence(game, event)}`;
    changed();
  }

  nameSeats(replay.names);
  const stage = mountStage({ ...STILL_TABLE, tell });

  /** @param {number} n @param {import("../../net/frames.js").GameEvent[]} events @param {boolean} jump */
  function put(n, events, jump) {
    const { view, secrets } = frames[n];
    const names = namesAt(replay, n - 1);
    nameSeats(names);
    const seats = names.map((name) => ({ name, bot: null, away: false }));
    const watching = { seats, mine: [], views: {}, settings: {}, held: true };
    const past = pastOf(frames, n);
    stage.show({ ...watching, view, secrets, events, past, jump, elapsed: () => 0 });
  }

  /** @param {number} target The number of entries. @param {boolean} jump */
  function show(target, jump) {
    entries = target;
    step = stops.filter((stop) => stop <= entries).length - 1;
    const { events } = frames[stops[step]];
    // A stage shows events against the moment before them. Going there also ends any scene, so
    // quick steps never queue up.
    if (step && (jump || scene)) put(stops[step] - 1, [], true);
    caption = events.length ? "" : t(step ? "replay.end" : "replay.beginning");
    jumped = jump;
    changed();
    put(entries, events, jump);
    const settling = stage.settled().then(() => {
      if (scene === settling) scene = null;
    });
    scene = settling;
  }

  function halt() {
    run = null;
    beat.stop();
  }

  function pause() {
    halt();
    changed();
  }

  /** @param {number} target The number of entries. */
  function goTo(target) {
    halt();
    show(Math.max(0, Math.min(end, target)), true);
  }

  function forward() {
    pause();
    if (step < lastStep) show(stops[step + 1], false);
  }

  async function playOn() {
    if (step === lastStep) return pause();
    const mine = run;
    show(stops[step + 1], false);
    await scene;
    if (run === mine) beat.start(playOn, BEAT_MS);
  }

  function play() {
    if (step === lastStep) goTo(0);
    run = {};
    playOn();
  }

  /** @param {number} target */
  const goToStep = (target) => goTo(stops[Math.max(0, Math.min(lastStep, target))]);

  return {
    ...{ lastStep, goTo, goToStep, forward },
    position: () => ({ entries, step, jumped, caption: caption.trim(), playing: run !== null }),
    /** @param {number} steps */
    skip: (steps) => goToStep(step + steps),
    toggle: () => (run ? pause() : play()),
  };
}
