/** The socket to a table. It notices silence, reconnects, and resends what has no answer yet. */

import { carrierFor, newId, Refused } from "./site.js";

/** @import {Frame} from "./frames.js" */
/** @import {Delay, Socket} from "./site.js" */

// The server is never quiet for so long. Together these replace a dead socket in three seconds.
const PING_AFTER = 2400;
const SILENCE_AFTER_SENDING = 1000;
const ANSWER_WITHIN = 600;
// Any message is a sign of life, and the server wants one every five seconds.
const SPEAK_EVERY = 3000;
const RETRY = 500;
const SIGNS_OF_A_BLOCK = 3;
const OPEN = 1;
const PONG = '{"type":"pong"}';
const FINAL = ["no_table", "damaged", "not_invited"];

/**
 * What a connection has to tell. `blocked`: something between here and the server stops WebSockets.
 * `refused`: the table would not have us, and if that is `final` there are no more tries.
 * @typedef {Exclude<Frame, {type: "ping" | "pong" | "ok" | "error"}>
 *   | {type: "online"}
 *   | {type: "offline", blocked: boolean, delay?: Delay}
 *   | {type: "refused", problem: Refused, final: boolean}} Report
 */

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Connection {
  /** @type {Socket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: (result: unknown) => void, reject: (problem: Error) => void}>} */
  #unanswered = new Map();
  #to;
  #report;
  #carrier;
  /** @type {Delay | undefined} */
  #delay;
  /** The latest welcome's, in case the device could not keep it. @type {string | null} */
  #token = null;
  #pulse = 0;
  #breath = 0;
  #spoke = 0;
  #online = false;
  #dialling = false;
  #ended = false;
  /** Dials in a row that never opened, though the server answers plain requests. */
  #shutOut = 0;

  /**
   * @param {{code: string, token: () => string | null}} to
   * @param {(report: Report) => void} report
   * @param {AbortSignal} signal
   */
  constructor(to, report, signal) {
    this.#to = to;
    this.#report = report;
    this.#carrier = carrierFor(`tables/${to.code}`);
    this.#carrier.ready().then(() =>
      this.#carrier.watch?.((delay) => {
        this.#delay = delay;
        this.#goOffline();
      }, signal),
    );
    signal.addEventListener("abort", () => {
      this.#ended = true;
      clearTimeout(this.#breath);
      this.#hangUp();
    });
    if (!signal.aborted) this.#reconnect();
  }

  /** Resolves with the server's result, however many reconnections that takes.
   * @param {{type: string}} message @returns {Promise<unknown>} */
  send(message) {
    const id = newId();
    const text = JSON.stringify({ ...message, id });
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { text, resolve, reject });
      this.#post(text);
      if (this.#unanswered.size === 1) this.#expectAnswer(SILENCE_AFTER_SENDING);
    });
  }

  /** @param {string} text */
  #post(text) {
    if (this.#socket?.readyState !== OPEN) return;
    this.#socket.send(text);
    this.#spoke = performance.now();
    clearTimeout(this.#breath);
    this.#breath = setTimeout(() => this.#post(PONG), SPEAK_EVERY);
  }

  /** @param {number} within */
  #expectAnswer(within) {
    clearTimeout(this.#pulse);
    this.#pulse = setTimeout(() => this.probe(), within);
  }

  /** Finds out now whether the socket is alive, as when the device wakes. */
  probe() {
    if (!this.#socket) return;
    clearTimeout(this.#pulse);
    this.#post('{"type":"ping"}');
    // The old socket stays until a new one is welcomed, so a false alarm costs nothing.
    this.#pulse = setTimeout(() => this.#reconnect(), ANSWER_WITHIN);
  }

  async #reconnect() {
    if (this.#dialling) return;
    this.#dialling = true;
    await this.#carrier.ready();
    for (let tries = 0; !this.#ended && !(await this.#dial(tries)); tries++) {
      this.#goOffline();
      // Browsers delay a socket for seconds after many have failed, so knock by HTTP instead.
      do await pause(this.#blocked() ? 6 * RETRY : RETRY);
      while (!this.#ended && !(await this.#serverAnswers(tries++)));
    }
    this.#dialling = false;
  }

  #goOffline() {
    this.#online = false;
    const delay = this.#delay && { delay: this.#delay };
    if (!this.#ended) this.#report({ type: "offline", blocked: this.#blocked(), ...delay });
  }

  #blocked = () => this.#shutOut >= SIGNS_OF_A_BLOCK;

  /** Every fourth try is patient, for the sake of a slow network. @param {number} tries */
  #patience = (tries) => (tries % 4 === 3 || !this.#token ? 5000 : 1500);

  /** @param {number} tries */
  async #serverAnswers(tries) {
    await this.#carrier.ready();
    const signal = AbortSignal.timeout(tries % 8 === 7 ? 4000 : 1500);
    const response = await this.#carrier.request("health", { signal }).catch(() => null);
    const answers = response?.status === 200 || response?.status === 503;
    this.#shutOut = answers ? this.#shutOut + 1 : 0;
    return answers;
  }

  /** @param {number} tries @returns {Promise<boolean>} Whether the table welcomed us. */
  #dial(tries) {
    const socket = this.#carrier.connect(this.#to.code);
    return new Promise((resolve) => {
      const giveUp = setTimeout(() => {
        socket.onclose = socket.onmessage = null;
        socket.close();
        resolve(false);
      }, this.#patience(tries));
      socket.onopen = () =>
        socket.send(JSON.stringify({ type: "hello", token: this.#to.token() ?? this.#token }));
      socket.onclose = () => {
        clearTimeout(giveUp);
        resolve(false);
      };
      socket.onmessage = ({ data }) => {
        const frame = JSON.parse(data);
        clearTimeout(giveUp);
        if (this.#ended) return socket.close();
        this.#shutOut = 0;
        if (frame.type === "error") {
          this.#ended = FINAL.includes(frame.error.code);
          this.#report({ type: "refused", problem: new Refused(frame.error), final: this.#ended });
          socket.onclose = null;
          setTimeout(resolve, 3000, false);
          return;
        }
        this.#token = frame.token;
        this.#adopt(socket);
        this.#receive(frame);
        resolve(true);
      };
    });
  }

  #hangUp() {
    clearTimeout(this.#pulse);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {Socket} socket */
  #adopt(socket) {
    this.#hangUp();
    this.#socket = socket;
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => {
      this.#socket = null;
      clearTimeout(this.#pulse);
      this.#reconnect();
    };
    for (const { text } of this.#unanswered.values()) socket.send(text);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    this.#expectAnswer(PING_AFTER);
    if (!this.#online) this.#report({ type: "online" });
    this.#online = true;
    this.#delay = undefined;
    // A background tab's timers sleep, but it still gets frames.
    if (performance.now() - this.#spoke >= SPEAK_EVERY) this.#post(PONG);
    if (frame.type === "ping" || frame.type === "pong") return;
    if (frame.type === "ok" || frame.type === "error") {
      const waiting = this.#unanswered.get(frame.id ?? "");
      this.#unanswered.delete(frame.id ?? "");
      if (frame.type === "ok") waiting?.resolve(frame.result);
      else waiting?.reject(new Refused(frame.error));
    } else this.#report(frame);
  }
}
