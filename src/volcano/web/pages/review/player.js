/** Moves a stage through a replay: a step at a time, by a jump, or playing by itself. */
import { sentence } from "../../ui/events.js";
import { nameSeats, t } from "../../ui/text.js";
import { namesAt, pastOf, STILL_TABLE } from "./frames.js";

const BEAT_MS = 900;

/**
 * @typedef {object} Position
 * @property {number} entries
 * @property {number} step Counts only the entries at which something is seen to happen.
 * @property {string} caption
 * @property {boolean} playing
 */

/**
 * @param {HTMLElement} root
 * @param {import("../../ui/stage.js").Mount} mount
 * @param {import("./frames.js").Replay} replay
 * @param {(position: Position) => void} onMove
 */
export function createPlayer(root, mount, replay, onMove) {
  const { game, frames } = replay;
  const end = frames.length - 1;
  const stops = [...frames.keys()].filter((n) => frames[n].events.length || n === 0 || n === end);
  const lastStep = stops.length - 1;
  let entries = 0;
  let step = 0;
  /** The stage tells each event as it shows it, so a caption never gives a scene away. */
  let caption = "";
  /** Stands for one run of playing, so that a stopped run never wakes. @type {object | null} */
  let run = null;
  /** The scene that is playing. @type {Promise<void> | null} */
  let scene = null;

  const report = () => onMove({ entries, step, caption: caption.trim(), playing: run !== null });

  /** @param {import("../../ui/stage.js").GameEvent} event */
  function tell(event) {
    caption += ` ${sentence(game, event)}`;
    report();
  }

  nameSeats(replay.names);
  const shown = new AbortController();
  const stage = mount(root, { ...STILL_TABLE, tell }, shown.signal);

  /** @param {number} n @param {import("../../ui/stage.js").GameEvent[]} events @param {boolean} jump */
  function put(n, events, jump) {
    const { view, secrets } = frames[n];
    const names = namesAt(replay, n - 1);
    nameSeats(names);
    const seats = names.map((name) => ({ name, bot: null, away: false }));
    const watching = { seats, mine: [], views: {}, settings: {}, held: true };
    stage.show({
      ...watching,
      view,
      secrets,
      events,
      past: pastOf(frames, n),
      jump,
      elapsed: () => 0,
    });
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
    root.toggleAttribute("data-jumped", jump);
    put(entries, events, jump);
    const settling = stage.settled().then(() => {
      if (scene === settling) scene = null;
    });
    scene = settling;
    report();
  }

  /** @param {number} target The number of entries. */
  function goTo(target) {
    run = null;
    show(Math.max(0, Math.min(end, target)), true);
  }

  function forward() {
    pause();
    if (step < lastStep) show(stops[step + 1], false);
  }

  async function play() {
    if (step === lastStep) goTo(0);
    const mine = {};
    run = mine;
    while (run === mine && step < lastStep) {
      show(stops[step + 1], false);
      await scene;
      await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
    }
    if (run === mine) pause();
  }

  function pause() {
    run = null;
    report();
  }

  /** @param {number} target */
  const goToStep = (target) => goTo(stops[Math.max(0, Math.min(lastStep, target))]);

  return {
    lastStep,
    goTo,
    goToStep,
    forward,
    /** @param {number} steps */
    skip: (steps) => goToStep(step + steps),
    toggle: () => (run ? pause() : play()),
    destroy() {
      run = null;
      shown.abort();
    },
  };
}
