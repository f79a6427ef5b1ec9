/** One Blink's program. It knows its own button and the tiles that it touches, nothing more. */
import { facing } from "./hex.js";

/** @typedef {"setup" | "hidden" | "erupting"} Phase */
/** @typedef {"safe" | "lava" | "chaos"} Secret */
/** @typedef {{phase: Phase}} Wave News that passes from tile to tile, once through each. */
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

const HOP_MS = 45;
const FACES = [0, 1, 2, 3, 4, 5];

export class Blink {
  /** @type {Phase} */
  phase = "setup";
  trap = false;
  chaos = false;
  /** Whether a step erupts: the trap, or what Chaos settled on. */
  armed = false;
  #dimmed = false;
  #sprung = false;
  /** @type {number[]} */
  #hues = [];
  #lava = FACES.map(() => false);
  /** @type {(Blink | null)[]} */
  #neighbours = FACES.map(() => null);
  /** @type {WeakSet<Wave>} */
  #heard = new WeakSet();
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
    this.#watchLava();
  }

  click() {
    if (this.phase === "erupting") return;
    if (this.phase === "setup") this.trap = !this.trap;
    else if (!this.armed) this.#dimmed = true;
    else {
      this.#sprung = true;
      this.#lava.fill(true);
      this.#hear({ phase: "erupting" });
      return;
    }
    this.#changed(this.look);
  }

  doubleClick() {
    this.#hear({ phase: this.phase === "setup" ? "hidden" : "setup" });
  }

  tripleClick() {
    if (this.phase !== "setup") return;
    this.chaos = !this.chaos;
    this.#changed(this.look);
  }

  /** Changes this tile alone. @param {Phase} phase */
  enter(phase) {
    if (phase === this.phase) return;
    if (this.phase === "setup") {
      this.#hues = FACES.map(() => 79 + Math.floor(this.#random() * 46));
    }
    if (phase !== "erupting") {
      this.#dimmed = this.#sprung = false;
      this.#lava.fill(false);
    }
    if (phase === "hidden") this.armed = this.chaos ? this.#random() < 0.5 : this.trap;
    this.phase = phase;
    this.#changed(this.look);
    this.#stir();
  }

  switchOff() {
    this.#changed = () => {};
    this.touch(FACES.map(() => null));
    this.enter("setup");
  }

  /** @param {Wave} wave */
  #hear(wave) {
    if (this.#heard.has(wave)) return;
    this.#heard.add(wave);
    this.enter(wave.phase);
    const touching = this.#neighbours;
    setTimeout(() => {
      for (const neighbour of touching) if (neighbour) neighbour.#hear(wave);
    }, HOP_MS);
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
