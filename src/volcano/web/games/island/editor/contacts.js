/** Tells taps, drags and pinches apart, whatever else is lying on the glass. All in pixels. */
import { LONGEST_TAP_MS } from "../../../ui/input/fingers.js";
import { between, distance } from "../stage/layout.js";

/** @import {Press} from "../../../ui/input/presses.js" */
/** @import {Point} from "../stage/layout.js" */
/** @typedef {{to: (by: Point) => unknown, end: (kept: boolean) => unknown}} Drag */
/**
 * @typedef {object} Surface
 * @property {(at: Point) => unknown} tap
 * @property {(at: Point) => Drag | null} grab What a drag from there carries, if not the map.
 * @property {(by: Point) => unknown} slide
 * @property {() => (scale: number, about: Point) => unknown} pinch Its scale counts from its start.
 */
/**
 * @typedef {object} Contact
 * @property {string} id
 * @property {boolean} finger
 * @property {Point} from
 * @property {Point} at
 * @property {number} landed
 * @property {{at: Point, when: number}} stirred Its last move that was more than a tremble.
 * @property {boolean} moved
 * @property {boolean} mayTap
 * @property {Drag | null} drag
 */

/** A contact that moves less than this is still. */
const SLIP = 8;
/** A finger that has been still this long is holding the device, and is no half of a pinch. */
export const REST_MS = 500;
/** Contacts that land closer together are one hand coming down. */
const TOGETHER_MS = 50;

/** @type {(from: Point, to: Point) => Point} */
const travel = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });

/** @param {Surface} surface */
export function followContacts(surface) {
  /** Those that may still do something, oldest first. @type {Contact[]} */
  let down = [];
  /** Two fingers that pinch as soon as either moves.
   * @type {{fingers: Contact[], span: number, scale?: ReturnType<Surface["pinch"]>} | null} */
  let pair = null;

  /** @param {Contact} contact @param {boolean} kept */
  function drop(contact, kept = false) {
    down = down.filter((other) => other !== contact);
    if (pair?.fingers.includes(contact)) pair = null;
    contact.drag?.end(kept);
  }

  /** Whatever was there before these began to work is only resting. @param {Contact[]} working */
  function dropOlder(working) {
    for (const contact of down.slice(0, down.indexOf(working[0]))) drop(contact);
  }

  /** @param {Press} press */
  function land({ id, finger, at, when: now }) {
    for (const contact of down.filter((each) => !finger || each.id === id)) drop(contact);
    const lively = down.filter(({ stirred }) => now - stirred.when < REST_MS);
    // The hand that holds a pen lands on the glass too, and so may the one that is carrying.
    const carrying = lively.some(({ drag, landed }) => drag && now - landed >= REST_MS);
    if (carrying || lively.length > 1 || down.some((each) => !each.finger)) return;
    const [other] = lively;
    const mayTap = !other || now - other.landed >= TOGETHER_MS;
    const fresh = { from: at, at, landed: now, stirred: { at, when: now }, moved: false };
    const contact = { id, finger, ...fresh, mayTap, drag: null };
    down.push(contact);
    pair = other ? { fingers: [other, contact], span: distance(other.at, at) || 1 } : null;
    if (other) other.mayTap = false;
  }

  /** @param {NonNullable<typeof pair>} both @param {Point} shift Of the finger that moved. */
  function pinch(both, shift) {
    const [one, other] = both.fingers;
    if (!both.scale) {
      dropOlder(both.fingers);
      one.drag?.end(false);
      for (const each of both.fingers) Object.assign(each, { moved: true, drag: null });
      both.scale = surface.pinch();
    }
    surface.slide({ x: shift.x / 2, y: shift.y / 2 });
    both.scale(distance(one.at, other.at) / both.span, between(one.at, other.at, 0.5));
  }

  /** @param {Press} press */
  function move({ id, at, when }) {
    const contact = down.find((each) => each.id === id);
    if (!contact) return;
    if (distance(contact.stirred.at, at) >= SLIP) contact.stirred = { at, when };
    else if (!contact.moved) return;
    const shift = travel(contact.at, at);
    contact.at = at;
    if (pair?.fingers.includes(contact)) return pinch(pair, shift);
    if (!contact.moved) {
      dropOlder([contact]);
      contact.moved = true;
      // A resting finger that slides takes nothing from the one that came after it.
      if (down.length > 1) return drop(contact);
      contact.drag = surface.grab(contact.from);
    }
    if (contact.drag) contact.drag.to(travel(contact.from, at));
    else surface.slide(shift);
  }

  /** @param {Press} press @param {boolean} meant */
  function lift({ id, when }, meant) {
    const contact = down.find((each) => each.id === id);
    if (!contact) return;
    const brief = !contact.finger || when - contact.landed <= LONGEST_TAP_MS;
    const tapped = meant && brief && contact.mayTap && !contact.moved;
    if (tapped) dropOlder([contact]);
    drop(contact, meant);
    if (tapped) surface.tap(contact.from);
  }

  return { land, move, lift };
}
