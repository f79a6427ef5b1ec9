/** Plays frames in order, one scene an event, and hurries when it has fallen behind. */

/** @typedef {import("./view.js").Frame} Frame */
/** @typedef {import("./view.js").GameEvent} GameEvent */

/** With more events than this still to show, the stage jumps to the present. */
const HOPELESSLY_BEHIND = 14;

/**
 * @param {object} stage
 * @param {(event: GameEvent, tell: () => void) => Iterable<number>} stage.scene
 * @param {(event: GameEvent) => void} stage.tell
 * @param {(frame: Frame) => void} stage.arrive A frame's scenes are over.
 * @param {(frame: Frame) => void} stage.jump
 * @param {(busy: boolean) => void} stage.draw
 */
export function makeDirector({ scene, tell, arrive, jump, draw }) {
  /** @type {Frame[]} */
  let queue = [];
  /** @type {GameEvent[]} */
  let untold = [];
  /** @type {Iterator<number> | null} */
  let playing = null;
  /** @type {(() => void)[]} */
  const waiting = [];
  let timer = 0;
  let started = false;

  function* play() {
    for (let frame = queue.shift(); frame; frame = queue.shift()) {
      for (const event of frame.events) {
        let told = false;
        const tellOnce = () => {
          if (!told) tell(untold.shift() ?? event);
          told = true;
        };
        yield* scene(event, tellOnce);
        tellOnce();
      }
      arrive(frame);
    }
  }

  const behind = () =>
    queue.filter(({ events }) => events.some(({ event }) => event !== "hid")).length;

  function stop() {
    clearTimeout(timer);
    [queue, playing] = [[], null];
    for (const resolve of waiting.splice(0)) resolve();
  }

  function proceed() {
    const beat = playing?.next();
    if (beat?.done === false) {
      draw(true);
      timer = setTimeout(proceed, beat.value / (1 + behind() * 0.75));
    } else {
      stop();
      draw(false);
    }
  }

  return {
    stop,

    /** @param {Frame} frame */
    show(frame) {
      queue.push(frame);
      untold.push(...frame.events);
      const unwatched = document.hidden && frame.events.length > 0;
      if (frame.jump || !started || unwatched || untold.length > HOPELESSLY_BEHIND) {
        const missed = untold;
        [started, untold] = [true, []];
        stop();
        jump(frame);
        for (const event of missed) tell(event);
      } else if (!playing) {
        playing = play();
        proceed();
      }
    },

    /** @returns {Promise<void>} */
    settled: () => (playing ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve()),
  };
}
