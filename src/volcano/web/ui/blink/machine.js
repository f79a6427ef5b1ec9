/** One Blink's program. It knows its own button and the tiles that it touches, nothing more. */
import { facing } from "./hex.js";

/** @typedef {"setup" | "hidden" | "erupting"} Phase */
/** @typedef {"safe" | "lava" | "chaos"} Secret */
/**
 * All that can be seen of a tile.
 * @typedef {object} Look
 * @property {Phase} phase
 * @property {Secret | null} [secret] Shown in setup; null where the viewer may not see it.
 * @property {number[]} [hues] Each face's green.
 * @property {boolean[]} [lava] The faces that lava has reached.
 * @property {boolean} [dimmed]
 * @property {boolean} [sprung] This is the trap that set off the eruption.
 */

/** @typedef {1 | 2 | 3} Clicks */

/** Clicks that come closer than this are one gesture. */
const GESTURE_GAP_MS = 330;
const HOP_MS = 45;
/** The phase that each gives way to, when it touches a tile that is in it. @type {Record<Phase, Phase>} */
const GIVES_WAY_TO = { setup: "hidden", hidden: "erupting", erupting: "setup" };
const FACES = [0, 1, 2, 3, 4, 5];

export class Blink {
  /** @type {Phase} */
  phase = "setup";
  /** Chaos tosses for this each time that the tile hides. */
  trap = false;
  chaos = false;
  #dimmed = false;
  #sprung = false;
  /** @type {number[]} */
  #hues = [];
  #lava = FACES.map(() => false);
  /** @type {(Blink | null)[]} */
  #neighbours = FACES.map(() => null);
  /** Runs while its return to setup is news, which any phase gives way to. */
  #resetting = 0;
  #looking = 0;
  #creeping = 0;
  #changed;
  #random;

  /**
   * @param {(look: Look) => void} changed
   * @param {() => number} random
   */
  constructor(changed, random = Math.random) {
    this.#changed = changed;
    this.#random = random;
  }

  /** @returns {Look} */
  get look() {
    const { phase } = this;
    if (phase === "setup") {
      return { phase, secret: this.chaos ? "chaos" : this.trap ? "lava" : "safe" };
    }
    const lava = [...this.#lava];
    return { phase, hues: this.#hues, lava, dimmed: this.#dimmed, sprung: this.#sprung };
  }

  /** @param {(Blink | null)[]} neighbours By face. */
  touch(neighbours) {
    this.#neighbours = neighbours;
    this.#lookSoon();
    this.#watchLava();
  }

  click() {
    if (this.phase === "erupting") return;
    if (this.phase === "setup") this.trap = !this.trap;
    else if (!this.trap) this.#dimmed = true;
    else {
      this.#sprung = true;
      this.#lava.fill(true);
      this.enter("erupting");
      return;
    }
    this.#changed(this.look);
  }

  doubleClick() {
    if (this.phase === "setup") this.enter("hidden");
    else this.#reset();
  }

  tripleClick() {
    if (this.phase !== "setup") return;
    this.chaos = !this.chaos;
    this.#changed(this.look);
  }

  /** @param {Phase} phase */
  enter(phase) {
    if (phase === this.phase) return;
    if (this.phase === "setup") {
      this.#hues = FACES.map(() => 79 + Math.floor(this.#random() * 46));
    }
    if (phase !== "erupting") {
      this.#dimmed = this.#sprung = false;
      this.#lava.fill(false);
    }
    if (phase === "hidden" && this.chaos) this.trap = this.#random() < 0.5;
    clearTimeout(this.#resetting);
    this.#resetting = 0;
    this.phase = phase;
    this.#changed(this.look);
    for (const blink of [this, ...this.#neighbours]) if (blink) blink.#lookSoon();
    this.#stir();
  }

  /** All that must outlast a reload. */
  get memory() {
    const { phase, trap, chaos } = this;
    const [hues, lava, dimmed, sprung] = [this.#hues, this.#lava, this.#dimmed, this.#sprung];
    return { phase, trap, chaos, hues, lava, dimmed, sprung };
  }

  set memory({ phase, trap, chaos, hues, lava, dimmed, sprung }) {
    [this.phase, this.trap, this.chaos] = [phase, trap, chaos];
    [this.#hues, this.#lava, this.#dimmed, this.#sprung] = [hues, [...lava], dimmed, sprung];
    this.#changed(this.look);
  }

  switchOff() {
    this.#neighbours = FACES.map(() => null);
    for (const timer of [this.#resetting, this.#looking, this.#creeping]) clearTimeout(timer);
  }

  #reset() {
    this.enter("setup");
    this.#resetting = setTimeout(() => {
      this.#resetting = 0;
      this.#lookSoon();
    }, 3 * HOP_MS);
  }

  #lookSoon() {
    this.#looking ||= setTimeout(() => this.#lookAround(), HOP_MS);
  }

  #lookAround() {
    this.#looking = 0;
    if (this.#resetting) return;
    const touching = this.#neighbours.flatMap((neighbour) => neighbour ?? []);
    const recalled = this.phase !== "setup" && touching.some((blink) => blink.#resetting);
    const next = GIVES_WAY_TO[this.phase];
    if (!recalled && !touching.some(({ phase }) => phase === next)) return;
    if (recalled || next === "setup") this.#reset();
    else this.enter(next);
  }

  /** Grass faces with exactly one lava neighbour, which is what makes streams branch. */
  #facesAtRisk() {
    if (this.phase !== "erupting") return [];
    return FACES.filter((face) => {
      const neighbour = this.#neighbours[face];
      const across = neighbour ? neighbour.#lava[facing(face)] : false;
      const beside = [this.#lava[(face + 1) % 6], this.#lava[(face + 5) % 6], across];
      return !this.#lava[face] && beside.filter(Boolean).length === 1;
    });
  }

  #stir() {
    for (const blink of [this, ...this.#neighbours]) if (blink) blink.#watchLava();
  }

  /** The timer runs only while lava has somewhere to go. */
  #watchLava() {
    if (this.#creeping || !this.#facesAtRisk().length) return;
    this.#creeping = setTimeout(() => this.#creep(), 500 + this.#random() * 500);
  }

  #creep() {
    this.#creeping = 0;
    const reached = this.#facesAtRisk().filter(() => this.#random() < 1 / 3);
    for (const face of reached) this.#lava[face] = true;
    if (reached.length) this.#changed(this.look);
    this.#stir();
  }
}

/**
 * Each tile counts its own clicks. Four or more are no gesture.
 * @template Target
 * @param {(target: Target, clicks: Clicks) => void} gesture
 * @param {AbortSignal} signal
 */
export function clickCounter(gesture, signal) {
  /** @type {Map<Target, {clicks: number, timer: number}>} */
  const open = new Map();

  signal.addEventListener("abort", () => {
    for (const { timer } of open.values()) clearTimeout(timer);
  });

  /** @param {Target} target */
  function end(target) {
    const { clicks = 0, timer } = open.get(target) ?? {};
    clearTimeout(timer);
    open.delete(target);
    if (clicks === 1 || clicks === 2 || clicks === 3) gesture(target, clicks);
  }

  function finish() {
    for (const target of [...open.keys()]) end(target);
  }

  /** @param {Target} target @param {MouseEvent} event */
  function click(target, event) {
    const { clicks = 0, timer } = open.get(target) ?? {};
    clearTimeout(timer);
    open.set(target, { clicks: clicks + 1, timer: setTimeout(end, GESTURE_GAP_MS, target) });
    // A key is always one click: the other gestures have keys of their own.
    if (event.detail === 0) finish();
  }

  return { click, finish };
}
