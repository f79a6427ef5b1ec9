/**
 * Tells taps from everything else that fingers do, where the browser does not: it makes no click
 * while another finger is down, nor once it has taken a slow press for a long one.
 */

/** In pixels. A finger that goes further is sliding. */
export const SLIDE = 16;
/** A finger that stays longer is resting. */
export const LONGEST_TAP_MS = 900;

/** @typedef {{identifier: number, clientX: number, clientY: number}} Contact */
/**
 * @typedef {object} Finger
 * @property {number} since
 * @property {Map<number, Contact>} began Where every finger was when this one landed.
 * @property {boolean} ours The browser will not judge it.
 * @property {boolean} spoilt It slid, pinched, or rested while another tapped.
 */

/** @param {Omit<Contact, "identifier">} one @param {typeof one} other */
export const apart = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

export function watchFingers() {
  /** In the order in which they landed. @type {Map<number, Finger>} */
  const fingers = new Map();

  /** @param {Contact[]} contacts */
  function move(contacts) {
    for (const finger of fingers.values())
      for (const now of contacts) {
        const before = finger.began.get(now.identifier);
        if (!before) finger.began.set(now.identifier, now);
        else if (apart(before, now) > SLIDE) finger.spoilt = true;
      }
  }

  return {
    move,

    /** @param {Contact[]} landed @param {Contact[]} all @param {number} at */
    land(landed, all, at) {
      // Nothing is heard of a finger that lifts from an element which has left the page.
      for (const id of fingers.keys())
        if (!all.some(({ identifier }) => identifier === id)) fingers.delete(id);
      // Fingers that land as one are taking hold, or about to pinch.
      const spoilt = landed.length > 1;
      for (const { identifier } of landed) {
        fingers.delete(identifier);
        fingers.set(identifier, { since: at, began: new Map(), ours: false, spoilt });
      }
      move(all);
      if (all.length > 1) for (const finger of fingers.values()) finger.ours = true;
    },

    /** The browser has given up on those that are down. False if there are none. */
    adopt() {
      for (const finger of fingers.values()) finger.ours = true;
      return fingers.size > 0;
    },

    /**
     * @param {Contact} contact
     * @param {number} at
     * @returns {"tap" | "nothing" | "usual"} The last is left to the browser.
     */
    lift(contact, at) {
      move([contact]);
      const finger = fingers.get(contact.identifier);
      if (!finger) return "usual";
      for (const earlier of fingers.values()) {
        if (earlier === finger) break;
        earlier.spoilt = true;
      }
      fingers.delete(contact.identifier);
      for (const other of fingers.values()) other.began.delete(contact.identifier);
      if (!finger.ours) return "usual";
      return finger.spoilt || at - finger.since > LONGEST_TAP_MS ? "nothing" : "tap";
    },

    /** @param {Contact} contact */
    cancel: ({ identifier }) => fingers.delete(identifier),
  };
}
