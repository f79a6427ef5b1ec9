/** Plays frames in order, one scene an event, and hurries when it has fallen behind. */

/**
 * @template {{events: unknown[], jump: boolean}} Frame
 * @typedef {object} Take What a scene is given.
 * @property {Frame} frame The one that its event belongs to.
 * @property {() => void} tell Announces the event now, rather than when the scene ends.
 * @property {(ms: number) => number} hurried Shortens a beat when the game has moved on.
 * @property {() => boolean} behind Whether another frame is waiting.
 * @property {() => boolean} live False once a jump has dropped the scene.
 */

/**
 * @template {{events: unknown[], jump: boolean}} Frame
 * @param {object} stage
 * @param {(event: Frame["events"][number], take: Take<Frame>) => Iterable<unknown>} stage.scene Each beat is a
 *   number of milliseconds, or a promise.
 * @param {(event: Frame["events"][number]) => void} stage.tell
 * @param {(frame: Frame) => void} stage.arrive A frame's scenes are over.
 * @param {(frame: Frame) => void} stage.jump
 * @param {(waiting: Frame[]) => number} stage.speed With these frames still to come.
 * @param {number} stage.patience With more events than this untold, it jumps to the present.
 * @param {(busy: boolean) => void} [stage.draw] At each beat, and after the last.
 */
export function makeDirector({ scene, tell, arrive, jump, speed, patience, draw }) {
  /** @type {Frame[]} */
  let queue = [];
  /** @type {Frame["events"][number][]} */
  let untold = [];
  /** @type {Iterator<unknown> | null} */
  let playing = null;
  /** @type {(() => void)[]} */
  const waiting = [];
  let timer = 0;
  /** @type {Frame | undefined} */
  let latest;

  const hurried = (/** @type {number} */ ms) => ms / speed(queue);
  const behind = () => queue.length > 0;

  function* play() {
    const own = playing;
    const live = () => playing === own;
    for (let frame = queue.shift(); frame; frame = queue.shift()) {
      for (const event of frame.events) {
        let told = false;
        const tellOnce = () => {
          if (!told) tell(untold.shift() ?? event);
          told = true;
        };
        yield* scene(event, { frame, tell: tellOnce, hurried, behind, live });
        tellOnce();
      }
      arrive(frame);
    }
  }

  function stop() {
    clearTimeout(timer);
    [queue, playing] = [[], null];
    for (const resolve of waiting.splice(0)) resolve();
  }

  function proceed() {
    const own = playing;
    const beat = own?.next();
    if (beat?.done !== false) {
      stop();
      draw?.(false);
      return;
    }
    draw?.(true);
    if (typeof beat.value === "number") timer = setTimeout(proceed, hurried(beat.value));
    else Promise.resolve(beat.value).finally(() => playing === own && proceed());
  }

  /** @param {Frame} frame */
  function cutTo(frame) {
    const missed = untold;
    untold = [];
    stop();
    jump(frame);
    for (const event of missed) tell(event);
  }

  return {
    stop,
    busy: () => !!playing,

    /** Drops the scenes that are still to be shown. */
    catchUp() {
      if (playing && latest) cutTo(latest);
    },

    /** @param {Frame} frame */
    show(frame) {
      queue.push(frame);
      untold.push(...frame.events);
      const unwatched = document.hidden && frame.events.length > 0;
      const first = !latest;
      latest = frame;
      if (frame.jump || first || unwatched || untold.length > patience) cutTo(frame);
      else if (!playing) {
        playing = play();
        proceed();
      }
    },

    /** @returns {Promise<void>} */
    settled: () => (playing ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve()),
  };
}
