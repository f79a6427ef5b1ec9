/** Animation that respects reduced motion and never stalls a background tab. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const calm = () => reduced.matches;

/** A beat in a scene. @param {number} ms @returns {Promise<void>} */
export const wait = (ms) =>
  document.hidden ? Promise.resolve() : new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Plays keyframes over the element's own style; with reduced motion it only takes the time.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions & {duration: number}} options
 */
export function animate(element, keyframes, options) {
  if (!calm() && !document.hidden) element.animate(keyframes, { easing: "ease-out", ...options });
  return wait(options.duration + (options.delay ?? 0));
}
