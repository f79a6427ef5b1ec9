/** Animation that respects reduced motion and never stalls a background tab. */

/** @type {MediaQueryList | undefined} */
let reduced;

/** Each element's latest animations, by the first property that they name.
 * @type {WeakMap<Element, Map<string, Animation>>} */
const running = new WeakMap();

export function calm() {
  reduced ??= matchMedia("(prefers-reduced-motion: reduce)");
  return reduced.matches;
}

/** A beat in a scene. @param {number} ms @returns {Promise<void>} */
export const wait = (ms) =>
  document.hidden ? Promise.resolve() : new Promise((resolve) => setTimeout(resolve, ms));

/** One deed to come, which the next or the signal calls off. @param {AbortSignal} signal */
export function makeTimer(signal) {
  let timer = 0;
  const stop = () => clearTimeout(timer);
  signal.addEventListener("abort", stop);
  return {
    stop,
    /** @param {() => unknown} deed */
    start(deed, ms = 0) {
      stop();
      if (!signal.aborted) timer = setTimeout(deed, ms);
    },
  };
}

/**
 * Plays keyframes over the element's own style; with reduced motion it only takes the time.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions & {duration: number}} options
 */
export function animate(element, keyframes, options) {
  if (!calm() && !document.hidden) {
    // Two animations of one property at once would both be run by the main thread.
    const property = Object.keys(Array.isArray(keyframes) ? keyframes[0] : keyframes)[0];
    const own = running.get(element) ?? new Map();
    own.get(property)?.cancel();
    own.set(property, element.animate(keyframes, { easing: "ease-out", ...options }));
    running.set(element, own);
  }
  return wait(options.duration + (options.delay ?? 0));
}
