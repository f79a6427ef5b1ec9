/** A guest's connection to the host. It notices silence, finds the host again, and says how that is going. */

/** @import {Channel} from "./channel.js" */
/** @import {Step} from "./meeting.js" */
/** @import {FromGuest, Refusal} from "./messages.js" */

/** @typedef {(found: (channel: Channel) => void, signal: AbortSignal) => {step: () => Step, wake: () => void}} Seek */
/**
 * @typedef {object} Listeners
 * @property {(secret: string, version: unknown) => void} admitted Also for each new secret.
 * @property {() => void} lost Calls that were under way are void.
 * @property {(step: Step | "seeking") => void} stuck
 * @property {(why: Refusal) => void} refused There are no more tries.
 * @property {(message: Record<string, unknown>) => void} message
 */

const BEAT = 500;
// In beats, not by the clock, so that a phone that has slept does not blame the host for it.
const PING_EVERY = 2;
const DOUBT_AFTER = 4;
const TELL_AFTER = 2;
const EXPLAIN_AFTER = 18;
/** @type {Refusal[]} */
const REFUSALS = ["renewed", "removed", "ended"];

/**
 * @param {Seek} seek
 * @param {() => {secret: string, pass: string}} credentials
 * @param {Listeners} on
 * @param {AbortSignal} signal
 */
export function connectToHost(seek, credentials, on, signal) {
  /** One that has gone quiet stays until another is admitted, so a false alarm costs nothing.
   * @type {Channel | null} */
  let channel = null;
  /** @type {(ReturnType<Seek> & {life: AbortController, beats: number, told: string}) | null} */
  let search = null;
  let [silence, beats, isOver] = [0, 0, false];

  function startSearch() {
    if (search || isOver) return;
    const life = new AbortController();
    search = {
      ...seek((found) => greet(found, life.signal), life.signal),
      life,
      beats: 0,
      told: "",
    };
  }

  function endSearch() {
    search?.life.abort();
    search = null;
  }

  /** @param {Channel} found @param {AbortSignal} searching */
  function greet(found, searching) {
    searching.addEventListener("abort", () => found === channel || found.close());
    found.onmessage = (message) => {
      const { kind, secret, why } = message;
      if (kind === "refused") return refuse(REFUSALS.find((each) => each === why) ?? "ended");
      if (kind === "admitted" && found !== channel) adopt(found);
      if (found !== channel) return;
      silence = 0;
      endSearch();
      if (kind === "admitted") on.admitted(String(secret), message.version);
      else on.message(message);
    };
    found.onclose = () => {
      if (found !== channel) return;
      channel = null;
      on.lost();
      startSearch();
    };
    found.send({ kind: "greet", ...credentials() });
  }

  /** @param {Channel} found */
  function adopt(found) {
    const old = channel;
    channel = null;
    old?.close();
    if (old) on.lost();
    channel = found;
  }

  function end() {
    isOver = true;
    clearInterval(pulse);
    endSearch();
    channel?.close();
  }

  /** @param {Refusal} why */
  function refuse(why) {
    on.refused(why);
    end();
  }

  function beat() {
    if (++beats % PING_EVERY === 0) channel?.send({ kind: "ping" });
    if (++silence > DOUBT_AFTER) startSearch();
    if (!search || ++search.beats < TELL_AFTER) return;
    const step = search.beats < EXPLAIN_AFTER ? "seeking" : search.step();
    if (step !== search.told) on.stuck(step);
    search.told = step;
  }

  const pulse = setInterval(beat, BEAT);
  signal.addEventListener("abort", end);
  startSearch();
  return {
    isUp: () => !!channel,
    /** @param {FromGuest} message */
    send: (message) => channel?.send(message),
    /** After a sleep or a change of network. */
    wake() {
      channel?.send({ kind: "ping" });
      silence = Math.max(silence, DOUBT_AFTER - 1);
      search?.wake();
    },
  };
}
