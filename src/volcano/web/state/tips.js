/** Which first-time tip is due. A game says which of its rules matter at the moment. */

/** So long a tip stays, however quickly the others play. */
const READ_MS = 6000;
/** A move made sooner than this after it came was made without it. */
const GLANCE_MS = 1500;

/**
 * @param {string[]} mattering The most pressing first.
 * @param {(topic: string) => boolean} isKnown
 * @param {{topic: string, age: number, moved: boolean} | null} showing `moved` is whether this
 *   device has made a move since it came.
 * @returns {string | null} What to show from here on.
 */
export function dueTip(mattering, isKnown, showing) {
  const next = mattering.find((topic) => !isKnown(topic)) ?? null;
  if (!showing) return next;
  const { topic, age, moved } = showing;
  if (age < (moved ? GLANCE_MS : READ_MS)) return topic;
  return next ?? (!moved && mattering.includes(topic) ? topic : null);
}
